"""The whole window as one tree: the frame, the current tab, and any screens over them."""

from collections.abc import Callable
from functools import partial

from starcore import phrase

from ..client import Client
from ..extensions import Screen
from ..screens.unopened import unopened_dialog
from ..toolkit import Canvas, Caption, Column, Dialog, Label, Row, Rule, Shortcuts, Stack, Widget, paint_nebula
from ..toolkit.guard import Guard
from .footer import footer
from .header import header
from .sidebar import sidebar
from .tab_book import TabBook
from .tabs import bleeds, page_body, tab_strip


def scene(client: Client, book: TabBook) -> Widget:
    pages, screens = book.pages(), client._open_screens
    # What a full-window screen hides is not built.
    full = [number for number, (_, screen) in enumerate(screens) if screen.full_window]
    layers = [_screen(client, *each) for each in screens[full[-1] if full else 0 :]]
    if client._unopened and client._shelf:
        slot, reason = client._unopened
        refusal = unopened_dialog(client, client._shelf, slot, reason) if reason else None
        return Stack(Canvas(paint_nebula), refusal, *layers)
    if full:
        return Stack(Shortcuts({"escape": client.close}), *layers)
    page = next(page for page in pages if page.id == client.tab)
    body = Row(None if page.get("wide") else sidebar(client), page_body(client, page), gap=0, align="stretch", grow=1)
    keys: dict[str, Callable[[], object]] = {
        "f1": partial(client.open, "keys"),
        "f10": partial(client.open, "settings"),
        "v": partial(client.open, "cruise"),
        "c": client.doing("claim_all"),
    }
    frame = Column(
        header(client),
        Rule(),
        tab_strip(client, pages, book.marked(pages)),
        Rule(),
        body,
        Rule(),
        footer(client),
        gap=0,
    )
    sky = None if page.get("wide") and bleeds(client, page) else Canvas(paint_nebula)
    return Stack(sky, Shortcuts(keys), frame, *layers)


def _screen(client: Client, pack: str | None, screen: Screen) -> Widget:
    name = f"screen {screen.name}"

    def close() -> None:
        client.attention._faults.pop(name, None)
        client.close()

    def fallback(error: Exception) -> Widget:
        words = client.phrase("ui.screen_failed", name=screen.name, pack=pack or phrase("ui.client"))
        detail = Caption(f"{type(error).__name__}: {error}", lines=6)
        return Dialog(client.phrase("ui.fault"), Label(words, lines=4), detail, close=close)

    return Guard(name, partial(screen.build, client), fallback)
