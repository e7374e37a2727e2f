"""The whole window as one tree: the frame, the current tab, and any screens over them."""

from collections.abc import Callable
from functools import partial

from starcore import phrase

from ..chrome.events import afloat
from ..chrome.frame import frame
from ..chrome.open_tabs import OpenTabs
from ..client import Client
from ..extensions import Sections
from ..following import follow
from ..parts.pressing import entry_keys
from ..screens.unopened import unopened_dialog
from ..services import Services
from ..services.navigation import BoundScreen
from ..toolkit import Canvas, Caption, Dialog, Label, Shortcuts, Stack, Widget
from ..toolkit.widgets.guard import Guard
from ..toolkit.widgets.pieces import Piece


def scene(client: Client, services: Services, tabs: OpenTabs, sections: Sections, quit: Callable[[], object]) -> Widget:
    pages, screens = follow(tabs.pages), services.navigation.open_screens
    follow(lambda: client.tab)
    # What a full-window screen hides is not built.
    full = [number for number, screen in enumerate(screens) if screen.full_window]
    layers = [Piece(partial(_screen, client, it), opaque=True) for it in screens[full[-1] if full else 0 :]]
    if (unopened := services.play.unopened) and services.saves and services.mods:
        refusal = unopened_dialog(client, services.saves, services.mods, unopened, quit) if unopened.reason else None
        return Stack(Canvas(client.paint_background), refusal, *layers)
    if full:
        return Stack(Shortcuts({"escape": client.close}), *layers)
    keys: dict[str, Callable[[], object]] = {
        **entry_keys(client),
        "f1": partial(client.open, "keys"),
        "f2": partial(client.open, "games"),
        "f10": partial(client.open, "settings"),
        "v": partial(client.open, "cruise"),
        "c": client.doing("claim_all"),
    }
    if not client.hud.cruise:
        del keys["v"]
    page = frame(client, services, sections, pages, follow(partial(tabs.marked, pages)))
    return Stack(Shortcuts(keys), page, Piece(partial(afloat, client)), *layers)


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
