"""The whole tab: the dome over the tray, and a panel of pages beside them."""

from typing import get_args

from starcore.views import Resource
from starcore_arcade import Client, Table, entry_icon, entry_tip
from starcore_arcade.toolkit import Button, Child, Column, Label, Rect, Row, Scroll, Shortcuts, Stack, Widget, theme

from .dome import dome
from .fitted import Fitted
from .pages import book_page, journal_page, store_page
from .plot_page import plot_page
from .tray import tray
from .visit import Page, Visit


def greenhouse(client: Client, table: Table) -> Widget:
    visit = Visit(client)
    keys = {f"shift+{command[0]}": client.doing(command) for command in ("harvest_all", "replant_all", "tend_all")}
    escape = {"escape": visit.selecting(moving=None)} if visit.selection.moving else {}

    def columns(area: Rect) -> Widget:
        roomy = area.width > 1150
        garden = Column(dome(visit), tray(visit, headed=area.height > 560), grow=1)
        side = _side_panel(visit, table["tags"], 336 if roomy else 296)
        return Row(garden, side, gap=16 if roomy else 8, align="stretch")

    return Stack(Fitted(columns), Shortcuts({**keys, **escape}), grow=1, min_height=400)


def _side_panel(visit: Visit, tags: tuple[str, ...], width: float) -> Widget:
    page = visit.selection.page
    pages = {"plot": plot_page, "store": lambda _: store_page(visit, tags), "book": book_page, "journal": journal_page}
    balances = [_balance(visit, it) for it in visit.game.content.entries(Resource) if it.tagged(tags)]
    return Column(
        Row(*balances, gap=6, pad=(14, 0)),
        Row(*(_page_button(visit, it) for it in get_args(Page)), gap=2, justify="center", pad=(14, 0)),
        Scroll(Column(*pages[page](visit), pad=(14, 4)), key=f"garden:page:{page}", grow=1),
        Column(*_bulk_buttons(visit), gap=6, pad=(14, 0)),
        look=theme.PANEL,
        pad=(0, 14),
        width=width,
    )


def _balance(visit: Visit, resource: Resource) -> Widget:
    client = visit.client
    amount = Label(client.voice.number(visit.game.amount(resource), resource, down=True), bold=True)
    return Row(
        entry_icon(client, resource, 14),
        amount,
        gap=5,
        justify="center",
        look=theme.CHIP,
        height=32,
        grow=1,
        key=f"garden:{resource.id}",
        tip=lambda: entry_tip(client, resource),
    )


def _page_button(visit: Visit, page: Page) -> Widget:
    return Button(
        visit.say(f"page_{page}"),
        visit.selecting(page=page),
        kind="tinted" if page == visit.selection.page else "bare",
        color=theme.EMERALD,
        size=13,
        pad=(11, 0),
        height=28,
        key=f"garden:{page}",
    )


def _bulk_buttons(visit: Visit) -> list[Child]:
    small = (visit.button(it, it, size=13, pad=4, height=30, grow=1) for it in ("tend_all", "replant_all"))
    return [Row(*small, gap=6), visit.button("harvest_all", "harvest_all", kind="main", size=16, height=40)]
