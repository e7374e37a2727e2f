"""Open the window, or say in a sentence why it cannot be opened."""

import os
import sys
from typing import TYPE_CHECKING

from starcore import StarcoreError, phrase

if TYPE_CHECKING:
    from .window import GameWindow

# pyglet defines these beside the code that loads OpenGL, so they are known here by name.
_OLD_OPENGL = ("ContextException", "NoSuchConfigException", "NoOpenGLException", "ConfigException")
_NO_DISPLAY = "NoSuchDisplayException"


def draw_without_display() -> None:
    """Must come before Arcade is imported. Only Linux can; elsewhere a screenshot uses a hidden window."""
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"


def leave_gamepads_alone() -> None:
    """Must come before Arcade is imported, or on Windows a thread polls for them every 16 ms."""
    import pyglet

    pyglet.options.win32_disable_xinput = True


def open_window(size: tuple[int, int], *, visible: bool = True) -> "GameWindow":
    try:
        from .dropping import DropWindow

        return DropWindow(size, visible=visible)
    except ImportError as error:
        raise StarcoreError(phrase("ui.no_opengl", detail=str(error))) from error
    except Exception as error:
        if type(error).__name__ == _NO_DISPLAY:
            raise StarcoreError(phrase("ui.no_display")) from error
        if type(error).__name__ in _OLD_OPENGL:
            raise StarcoreError(phrase("ui.old_opengl")) from error
        raise
