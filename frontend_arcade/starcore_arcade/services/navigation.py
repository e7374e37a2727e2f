"""Where the player is: on which tab, and under which screens."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from starcore import Text

from ..toolkit import Widget


class BoundScreen(NamedTuple):
    """A screen whose `build` has been given its client. `pack` is None for the client's own."""

    name: str
    build: Callable[[], Widget]
    full_window: bool = False
    label: Text | None = None
    pack: str | None = None


class Navigation:
    def __init__(self, tab: str, on_change: Callable[[], object]) -> None:
        self.tab, self._on_change = tab, on_change
        self.screens: dict[str, BoundScreen] = {}
        """Those that can be opened by name."""
        self.open_screens: list[BoundScreen] = []
        """The topmost is last."""

    def offer(self, screens: Iterable[BoundScreen]) -> None:
        """In place of those offered before. Of two with one name, the later counts."""
        self.screens = {screen.name: screen for screen in screens}

    def select_tab(self, tab: str) -> None:
        self.tab = tab
        self._on_change()

    def open(self, screen: BoundScreen) -> None:
        self.open_screens.append(screen)
        self._on_change()

    def close(self) -> None:
        del self.open_screens[-1:]
        self._on_change()

    def close_all(self) -> None:
        self.open_screens.clear()
        self._on_change()
