"""The window: it passes events on to the `App`, and draws no more often than it must."""

import logging
import sys
import time
from collections.abc import Callable

import arcade
import pyglet
from PIL import Image

from ..app import App
from ..toolkit import theme
from ..toolkit.runtime.renderer import Renderer
from ..toolkit.text.symbols import draw_symbol
from .memory import return_freed_memory, tune_memory
from .stopping import stop_requests

SMALLEST = (800, 500)
_MOVING, _LABOURED, _STILL, _UNFOCUSED = 1 / 30, 1 / 12, 1 / 8, 1.0
# Unfocused, drawing may take this share of a core. The pointer wakes the window for a few seconds.
_IDLE_SHARE, _LONGEST_REST, _AWAKE = 0.004, 20, 3
# Arcade would run every fixed update that a sleeping machine had missed.
_NEVER = 1e9
_TRIM_EVERY = 30
_ICON = 64
_SHARE_OF_SCREEN = 0.9
_log = logging.getLogger(__name__)
_KEY_NAMES = {"return": "enter", "num_enter": "enter"}
_REPEATING = {
    pyglet.window.key.MOTION_BACKSPACE: "backspace",
    pyglet.window.key.MOTION_UP: "up",
    pyglet.window.key.MOTION_DOWN: "down",
    pyglet.window.key.MOTION_LEFT: "left",
    pyglet.window.key.MOTION_RIGHT: "right",
}


def _within_screen(size: tuple[int, int]) -> tuple[int, int]:
    """A window's size is multiplied by the desktop's scale. macOS has already divided its screen's by that."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if sys.platform == "darwin" else screen.get_scale()
    room = screen.width / scale, screen.height / scale
    width, height = (it if it <= most else int(most * _SHARE_OF_SCREEN) for it, most in zip(size, room, strict=True))
    return width, height


class GameWindow(arcade.Window):
    """Give it an app with `show` before it runs."""

    app: App

    def __init__(self, size: tuple[int, int], *, visible: bool = True) -> None:
        self._focused = self._exposed = True
        self._pace = _MOVING
        self._awake_until = self._next_glance = self._trimmed_at = 0.0
        self._down, self._typed = "", False
        self._held: str | None = None
        tune_memory()
        self._asked_to_stop: Callable[[], bool] = lambda: False
        super().__init__(
            *(_within_screen(size) if visible and not arcade.headless else size),
            "Starcore",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            visible=visible,
            update_rate=_MOVING,
            draw_rate=_MOVING,
            fixed_rate=_NEVER,
        )
        driver = self.context.get_info()
        _log.info("OpenGL %s on %s (%s)", driver.get_version_string(), driver.get_renderer(), driver.get_vendor())

    def run(self, view: arcade.View | None = None) -> None:
        """Until the window is closed, or Ctrl-C or the system asks the game to end."""
        with stop_requests() as self._asked_to_stop:
            super().run(view)

    def show(self, app: App) -> None:
        self.app, self._renderer = app, Renderer(self.ctx)
        # Without a graphics card, thirty frames a second would take more than a whole core.
        self._motion_pace = _LABOURED if "llvmpipe" in self.ctx.info.RENDERER else _MOVING
        self._fit()
        if not self.headless:
            self.set_minimum_size(*SMALLEST)
            icon = Image.new("RGBA", (_ICON, _ICON), theme.FUCHSIA)
            icon.putalpha(draw_symbol("✦", _ICON) or 255)
            self.set_icon(pyglet.image.ImageData(_ICON, _ICON, "RGBA", icon.tobytes()))

    def screenshot(self, size: tuple[int, int] | None = None) -> Image.Image:
        """What the window shows, or would show at another size."""
        if size:
            self.app.fit(size)
        self._renderer.render(self.app.ui)
        return self._renderer.image()

    def _fit(self) -> None:
        pixels = self.get_framebuffer_size()
        if min(pixels) > 0:
            self.app.fit(pixels, pixels[0] / self.width)

    @property
    def _watched(self) -> bool:
        """While a modder has the packs watched, the focus is in the editor."""
        return self._focused or self.app.watching or self.app.busy or time.monotonic() < self._awake_until

    def _dispatch_frame(self, delta_time: float) -> None:
        if self._asked_to_stop():
            self.close()
            return
        watched = self._watched
        self.app.update(delta_time, animate=watched)
        if watched:
            self.draw(delta_time)
            ui = self.app.ui
            moving = ui.frame().animations and not ui.reduced_motion
            self._set_pace(_MOVING if self.app.busy else self._motion_pace if moving else _STILL)
            return
        self._set_pace(_UNFOCUSED)
        if self._exposed or time.monotonic() >= self._next_glance:
            # The dearer a frame is on this machine, the rarer it is drawn.
            started = time.process_time()
            self.draw(delta_time)
            self._next_glance = time.monotonic() + min(_LONGEST_REST, (time.process_time() - started) / _IDLE_SHARE)

    def draw(self, dt: float) -> None:
        """Present a frame only if it differs from the last."""
        self.switch_to()
        self._fit()
        if self._renderer.render(self.app.ui) or self._exposed:
            self._exposed = False
            self._renderer.present()
            self.flip()
        if self.caption != self.app.title:
            self.set_caption(self.app.title)
        if abs(self.app.ui.time - self._trimmed_at) >= _TRIM_EVERY:
            self._trimmed_at = self.app.ui.time
            return_freed_memory()

    def _set_pace(self, pace: float) -> None:
        if pace != self._pace:
            self._pace = pace
            self.set_update_rate(pace)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """From the window's coordinates to the interface's. Any input also wakes a slow window."""
        self._set_pace(_MOVING)
        self._awake_until = time.monotonic() + _AWAKE
        area = self.app.ui.window
        return x * area.width / self.width, (self.height - y) * area.height / self.height

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.input.pointer_moved(self._point(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.app.input.pointer_moved(self._point(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.app.input.pointer_moved(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.app.input.pointer_pressed(self._point(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.app.input.pointer_released(self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.app.input.wheel(self._point(x, y), scroll_y, scroll_x)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = pyglet.window.key.symbol_string(symbol).lower().removeprefix("_")
        held = "ctrl+" * bool(modifiers & arcade.key.MOD_CTRL) + "shift+" * bool(modifiers & arcade.key.MOD_SHIFT)
        self._set_pace(_MOVING)
        self._held, self._down, self._typed = None, held + _KEY_NAMES.get(name, name), False
        if name == "f11":
            self.set_fullscreen(not self.fullscreen)
        elif not modifiers & (arcade.key.MOD_ALT | arcade.key.MOD_COMMAND):
            self.app.input.key(held + _KEY_NAMES.get(name, name))

    def on_text(self, text: str) -> None:
        """A held key repeats only as this event, whose first comes with the key press itself."""
        if self._typed and self._down:
            self.app.input.key_held(self._down)
        self._typed = True
        self.app.input.text(text)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._down = ""

    def on_text_motion(self, motion: int) -> None:
        """A held arrow repeats only as this event, whose first comes with the key press itself."""
        name = _REPEATING.get(motion)
        if name and name == self._held:
            self.app.input.key(name)
        self._held = name

    def on_activate(self) -> None:
        self._focused = True
        self._set_pace(_MOVING)

    def on_deactivate(self) -> None:
        self._focused = False
        self.app.save()

    def on_expose(self) -> None:
        self._exposed = True

    def on_resize(self, width: int, height: int) -> None:
        self._exposed = True
        self._awake_until = time.monotonic() + _AWAKE
