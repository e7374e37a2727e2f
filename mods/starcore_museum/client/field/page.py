"""The field page: a hall's map, the shuttles under it, and a dig or a shuttle at the side."""

from starcore_arcade.toolkit import Column, Shortcuts, Stack

from ...rules import views
from ..common.screen import Page, Screen
from .chart import Chart
from .finds import cabinets_panel, unveiling
from .odds import card_tray, finds_strip
from .planning import closed_site_panel, dig_panel, plan_dig
from .shuttles import reports_panel, shuttle_panel, shuttle_tray


def field_page(screen: Screen) -> Page:
    view, fleet, chosen = views.field_map(screen.game, screen.hall.entry), views.shuttles(screen.game), screen.chosen
    site = next((each for each in view.sites if each.entry is chosen.site), None)
    shuttle = next((each for each in fleet.shuttles if each.entry is chosen.shuttle), None)
    if not shuttle and not site:
        shuttle = next((each for each in fleet.shuttles if each.state == "asking"), None)
    if not chosen.site and not shuttle and (find := views.unveiling(screen.game)):
        return Page(unveiling(screen, find), shuttle_tray(screen, fleet), reports_panel(screen, fleet))
    chart = Chart(screen, view, fleet) if view.sites else cabinets_panel(screen)
    main = Stack(chart, Shortcuts({"escape": screen.choosing(site=None, shuttle=None)}), grow=1)
    if shuttle:
        return Page(main, shuttle_tray(screen, fleet), shuttle_panel(screen, shuttle), focused=True)
    if site is None:
        return Page(main, shuttle_tray(screen, fleet), reports_panel(screen, fleet))
    if site.state != "open":
        return Page(main, shuttle_tray(screen, fleet), closed_site_panel(screen, site))
    dig = plan_dig(screen, view, site)
    main_with_odds = Column(main, finds_strip(screen, dig) if dig.preview.finds else None, grow=1)
    return Page(main_with_odds, card_tray(screen, dig), dig_panel(screen, view, dig), focused=True)
