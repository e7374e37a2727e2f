"""The whole window as one tree: the frame, the current tab, and any screens over them."""

from collections.abc import Callable
from functools import partial

from starcore import phrase

from ..chrome.events import afloat, event_strip
from ..chrome.footer import footer
from ..chrome.header import header
from ..chrome.open_tabs import OpenTabs
from ..chrome.sidebar import sidebar
from ..chrome.tabs import bleeds, page_body, tab_strip
from ..client import Client
from ..extensions import Sections
from ..screens.unopened import unopened_dialog
from ..services import Services
from ..services.navigation import BoundScreen
from ..toolkit import Canvas, Caption, Column, Dialog, Label, Row, Rule, Shortcuts, Stack, Widget, paint_nebula
from ..toolkit.widgets.guard import Guard


def scene(client: Client, services: Services, tabs: OpenTabs, sections: Sections, quit: Callable[[], object]) -> Widget:
    pages, screens = tabs.pages(), services.navigation.open_screens
    # What a full-window screen hides is not built.
    full = [number for number, screen in enumerate(screens) if screen.full_window]
    layers = [_screen(client, screen) for screen in screens[full[-1] if full else 0 :]]
    if (unopened := services.play.unopened) and services.saves and services.mods:
        refusal = unopened_dialog(client, services.saves, services.mods, unopened, quit) if unopened.reason else None
        return Stack(Canvas(paint_nebula), refusal, *layers)
    if full:
        return Stack(Shortcuts({"escape": client.close}), *layers)
    page = next(page for page in pages if page.id == client.tab)
    body = Row(
        None if page.wide else sidebar(client),
        page_body(client, sections, services.notices, page),
        gap=0,
        align="stretch",
        grow=1,
    )
    keys: dict[str, Callable[[], object]] = {
        "f1": partial(client.open, "keys"),
        "f10": partial(client.open, "settings"),
        "v": partial(client.open, "cruise"),
        "c": client.doing("claim_all"),
    }
    frame = Column(
        header(client),
        Rule(),
        tab_strip(client, pages, tabs.marked(pages)),
        Rule(),
        body,
        event_strip(client),
        Rule(),
        footer(client, services.play.session),
        gap=0,
    )
    sky = None if page.wide and bleeds(sections, page) else Canvas(paint_nebula)
    return Stack(sky, Shortcuts(keys), frame, afloat(client), *layers)


def _screen(client: Client, screen: BoundScreen) -> Widget:
    name = f"screen {screen.name}"

    def close() -> None:
        client.attention.faults.pop(name, None)
        client.close()

    def fallback(error: Exception) -> Widget:
        words = client.phrase("ui.screen_failed", name=screen.name, pack=screen.pack or phrase("ui.client"))
        detail = Caption(f"{type(error).__name__}: {error}", lines=6)
        return Dialog(client.phrase("ui.fault"), Label(words, lines=4), detail, close=close)

    return Guard(name, screen.build, fallback)
