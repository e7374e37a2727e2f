"""The window, taking the files that are dropped on it."""

from pathlib import Path
from typing import Any

from .window import GameWindow

# Arcade settles whether there is a display as it is imported, so it must come before pyglet's window.
from pyglet.window import Window  # isort: skip


class _AcceptsDrops(Window):  # type: ignore[misc, valid-type, unused-ignore]
    """Arcade does not pass `file_drops` on to pyglet, so this stands between the two."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"file_drops": True})


class DropWindow(GameWindow, _AcceptsDrops):
    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._point(x, y)
        self.app.drop(map(Path, paths))
