"""A hall before it opens."""

from starcore_arcade import need_text
from starcore_arcade.toolkit import Bar, Column, Flow, Image, Label, Scroll, Stack, Widget, theme

from ...rules import views
from ..common.looks import map_of
from ..common.screen import Screen
from ..common.widgets import named, offer_button, price_list, sentence, well


def closed_hall(screen: Screen) -> Widget:
    hall, first = screen.hall, not screen.overview.begun
    need = hall.need if hall.need and not hall.need.met else None
    members = dict.fromkeys(entry for each in views.sets(screen.game, hall.entry) for entry, _ in each.members)
    poster = Column(
        Label(named(screen, hall.entry), size=32, bold=True),
        Label(screen.words("welcome"), size=16, lines=0) if first else None,
        Label(screen.say(hall.entry.desc), color=theme.SECONDARY, lines=0),
        Flow(*(well(screen, entry, size=56) for entry in list(members)[:8])),
        sentence(need_text(screen.client, need), theme.AMBER) if need else None,
        Bar(need.progress, theme.AMBER) if need else None,
        price_list(screen, hall.open.prices) if hall.open and hall.open.prices else None,
        offer_button(screen, screen.words("open_hall"), hall.open, kind="main", height=48, size=16),
        gap=14,
        pad=28,
    )
    card = Scroll(poster, key="museum:poster", look=theme.FLOATING, width=568, at=(0.5, 0.5))
    return Stack(Image(map_of(hall.entry), "cover", 12), card, grow=1)
