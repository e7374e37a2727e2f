"""The tab as a whole: the strip on top, the page and its dock on the left, and the side panel."""

from collections.abc import Callable

from starcore_arcade import Client, Table
from starcore_arcade.toolkit import (
    Column,
    Dot,
    Frame,
    Label,
    Look,
    Panel,
    Rect,
    Row,
    Shortcuts,
    Spacer,
    Stack,
    Widget,
    theme,
)

from ..rules import views
from .collection.album import album_page
from .collection.page import collection_page
from .common.screen import Page, Screen
from .field.page import field_page
from .field.workshop import workshop_page
from .floor.closed import closed_hall
from .floor.page import floor_page
from .people.page import staff_page
from .progress.goals import goal_card
from .progress.ledger import ledger_page
from .progress.orders import orders_page
from .progress.strip import balance, strip

_PAGES: dict[str, Callable[[Screen], Page]] = {
    "floor": floor_page,
    "staff": staff_page,
    "field": field_page,
    "workshop": workshop_page,
    "collection": collection_page,
    "album": album_page,
    "ledger": ledger_page,
    "orders": orders_page,
}
_OF_ONE_HALL = ("floor", "field")
_SIDE_WIDTH = 304


class _Filling(Widget):
    """Takes the room that the tab has and asks for none, so that the panels scroll and the tab does not."""

    def __init__(self, child: Widget) -> None:
        super().__init__(grow=1, min_height=400)
        self._child = child

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        self._child.draw(frame, rect)


def museum_section(client: Client, _: Table) -> Widget:
    screen = Screen(client)
    client.music = screen.hall.entry.music
    orders = views.orders(screen.game) if screen.overview.begun else ()
    waiting = {
        "floor": bool(screen.overview.incidents),
        "field": screen.overview.cards_waiting > 0 or views.unveiling(screen.game) is not None,
        "orders": any(it.offer.button.enabled for it in orders),
    }
    pages = {name: waiting.get(name, False) for name in _PAGES if orders or name != "orders"}
    if screen.chosen.page not in pages:
        screen.go("floor")
    if not screen.hall.opened and (screen.chosen.page in _OF_ONE_HALL or not screen.overview.begun):
        return _Filling(Column(strip(screen), closed_hall(screen)))
    page = _PAGES[screen.chosen.page](screen)
    dock = Panel(_pages(screen, pages), Row(page.tray, align="start", height=68), gap=6, pad=(14, 8, 14, 2))
    side = Column(None if page.focused else goal_card(screen), page.side, width=_SIDE_WIDTH)
    body = Row(Column(page.main, dock, grow=1), side, gap=16 if screen.roomy else 8, align="stretch", grow=1)
    return _Filling(Stack(Shortcuts(_page_keys(screen, list(pages))), Column(strip(screen), body)))


def _page_keys(screen: Screen, names: list[str]) -> dict[str, Callable[[], object]]:
    here = names.index(screen.chosen.page)
    return {"q": screen.going(names[here - 1]), "e": screen.going(names[(here + 1) % len(names)])}


def _pages(screen: Screen, waiting: dict[str, bool]) -> Widget:
    """`waiting` says of each page whether something on it waits for the player."""

    def button(name: str) -> Widget:
        here = name == screen.chosen.page
        return Row(
            Label(screen.words(f"page_{name}"), bold=here, color=theme.AMBER if here else theme.SECONDARY),
            Dot(key=f"museum:dot:{name}") if waiting.get(name) else None,
            gap=4,
            look=theme.tinted(theme.AMBER, 8) if here else Look(),
            pad=(12 if screen.roomy else 6, 0),
            height=32,
            shrink=False,
            key=f"museum:page:{name}",
            on_click=screen.going(name),
        )

    hint = (
        Label("Q / E", size=12, color=theme.MUTED, pad=(8, 0), tip=screen.words("page_keys")) if screen.roomy else None
    )
    return Row(*map(button, waiting), hint, Spacer(), balance(screen), gap=2)
