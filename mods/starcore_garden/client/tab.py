"""The whole tab: the dome over the tray, and a panel of pages beside them."""

from collections.abc import Callable

from starcore.views import Resource
from starcore_arcade import Client, Table, entry_icon, entry_tip
from starcore_arcade.toolkit import (
    Button,
    Child,
    Column,
    Dot,
    Label,
    Rect,
    Row,
    Scroll,
    Shortcuts,
    Stack,
    Widget,
    theme,
)

from .dome import dome
from .fitted import Fitted
from .pages.book import book_page
from .pages.decor import decor_page
from .pages.journal import journal_page
from .pages.layouts import layouts_page
from .pages.orders import orders_page
from .pages.plot import plot_page
from .pages.store import store_page
from .tray import tray
from .visit import Page, Visit

_PAGES: dict[Page, Callable[[Visit], list[Child]]] = {
    "journal": journal_page,
    "orders": orders_page,
    "store": store_page,
    "book": book_page,
    "plot": plot_page,
    "layouts": layouts_page,
    "decor": decor_page,
}


def greenhouse(client: Client, table: Table) -> Widget:
    visit = Visit(client, table["tags"])
    client.music = visit.garden.sky.season.music
    keys = {f"shift+{command[0]}": client.doing(command) for command in ("harvest_all", "replant_all", "tend_all")}
    if seed := visit.selection.seed:
        keys["shift+s"] = client.doing(f"plant_all {seed.id}")
    escape = {"escape": visit.selecting(moving=None)} if visit.selection.moving else {}

    def columns(area: Rect) -> Widget:
        roomy, headed = area.width > 1150, area.height > 560
        garden = Column(dome(visit), tray(visit, headed=headed), grow=1)
        side = _side_panel(visit, 336 if roomy else 296, None if headed else _sow_all(visit))
        return Row(garden, side, gap=16 if roomy else 8, align="stretch")

    return Stack(Fitted(columns), Shortcuts({**keys, **escape}), grow=1, min_height=400)


def _side_panel(visit: Visit, width: float, sowing: Child) -> Widget:
    page = visit.selection.page
    balances = [_balance(visit, it) for it in visit.game.content.entries(Resource) if it.tagged(visit.tags)]
    buttons = [_page_button(visit, it) for it in _PAGES]
    return Column(
        Row(*balances, gap=4, pad=(14, 0)),
        Column(Row(*buttons[:4], gap=2), Row(*buttons[4:], gap=2), gap=2, pad=(14, 0)),
        Scroll(Column(*_PAGES[page](visit), pad=(14, 4)), key=f"garden:page:{page}", grow=1),
        Column(sowing, *_bulk_buttons(visit), gap=6, pad=(14, 0)),
        look=theme.PANEL,
        pad=(0, 14),
        width=width,
    )


def _balance(visit: Visit, resource: Resource) -> Widget:
    client = visit.client
    amount = client.voice.number(visit.game.amount(resource), resource, down=True)
    return Row(
        entry_icon(client, resource, 13),
        Label(amount, size=13, bold=True),
        gap=2,
        justify="center",
        look=theme.CHIP,
        height=30,
        grow=len(amount) + 3,
        key=f"garden:{resource.id}",
        tip=lambda: entry_tip(client, resource),
    )


def _page_button(visit: Visit, page: Page) -> Widget:
    button = Button(
        visit.say(f"page_{page}"),
        visit.selecting(page=page, stand=None),
        kind="tinted" if page == visit.selection.page else "bare",
        color=theme.EMERALD,
        size=13,
        pad=0,
        height=26,
        key=f"garden:{page}",
    )
    calls = page == "orders" and any(it.ready for it in visit.garden.orders)
    return Stack(button, Dot(at=(1, 0)) if calls else None, grow=1.25 if page == "book" else 1)


def _sow_all(visit: Visit) -> Child:
    """For a window too low for the tray's heading, which has this button otherwise."""
    seed = visit.selection.seed
    if not seed or not visit.game.button(command := f"plant_all {seed.id}").enabled:
        return None
    return visit.button("plant_all", command, size=13, height=28, key="garden:plant_all")


def _bulk_buttons(visit: Visit) -> list[Child]:
    small = (visit.button(it, it, size=13, pad=4, height=28, grow=1) for it in ("tend_all", "harvest_all"))
    return [Row(*small, gap=6), visit.button("replant_all", "replant_all", kind="main", size=16, height=40)]
