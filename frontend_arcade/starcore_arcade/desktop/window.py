"""The window: it passes events on to the `App`, and draws no more often than it must."""

import logging
import sys
import time
from collections.abc import Callable
from typing import Any

import arcade
import pyglet
from PIL import Image

from starcore.cli import held_signals

from ..app import App
from ..toolkit.runtime.renderer import Renderer
from . import macos
from .icon import window_icon
from .keyboard import key_name, x11_symbol
from .memory import return_freed_memory, tune_memory
from .resting import Rest

SMALLEST = (800, 500)
_MOVING, _LABOURED, _STILL = 1 / 30, 1 / 12, 1 / 8
# The pointer wakes an unfocused window for a few seconds.
_AWAKE = 3
# Arcade would run every fixed update that a sleeping machine had missed.
_NEVER = 1e9
_TRIM_EVERY = 30
_ICON = 64
_SHARE_OF_SCREEN, _TITLE_BAR = 0.9, 40
_log = logging.getLogger(__name__)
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
    width, height = screen.width / scale, screen.height / scale
    if size[0] < width and size[1] <= height - _TITLE_BAR:
        return size
    return min(size[0], int(width * _SHARE_OF_SCREEN)), min(size[1], int(height * _SHARE_OF_SCREEN))


class GameWindow(arcade.Window):
    """Give it an app with `show` before it runs."""

    app: App

    def __init__(self, size: tuple[int, int], *, visible: bool = True) -> None:
        self._focused = self._exposed = True
        self._pace = _MOVING
        self._awake_until = self._trimmed_at = self._titled_at = 0.0
        self._rest, self._minimised = Rest(), False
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
        self._size_kept = self._size_in_a_window = self.get_size()
        driver = self.context.get_info()
        _log.info("OpenGL %s on %s (%s)", driver.get_version_string(), driver.get_renderer(), driver.get_vendor())

    def run(self, view: arcade.View | None = None) -> None:
        """Until the window is closed, or Ctrl-C or the system asks the game to end."""
        with held_signals(passed_on=False) as self._asked_to_stop:
            if sys.platform == "darwin":
                macos.name_digits_by_place()
                self._quit_observer = macos.before_quitting(self._put_away)
                # There is no timer to slow down until the loop runs.
                pyglet.clock.schedule_once(lambda _: macos.rest_between_frames(self._pace), 0)
            super().run(view)

    def close(self) -> None:
        if hasattr(self, "app") and not self.closed:
            self._keep_size()
        super().close()

    def fill_screen(self, fills: bool) -> None:
        if fills and not self.fullscreen:
            self._size_in_a_window = self.get_size()
        self.set_fullscreen(fills)
        self._exposed = True
        if not fills:
            # pyglet goes back to the size that the window opened with. On X11 alone it takes a size in pixels.
            scale = self.scale if sys.platform == "linux" else 1
            self.set_size(*(round(it * scale) for it in self._size_in_a_window))
            self.set_minimum_size(*SMALLEST)

    def _keep_size(self) -> None:
        """Only one that the player chose: not that of `--size`, or one that was cut down to a small screen."""
        size = self._size_in_a_window if self.fullscreen else self.get_size()
        # Scaling there and back may lose a pixel.
        if min(size) > 1 and max(abs(now - kept) for now, kept in zip(size, self._size_kept, strict=True)) > 1:
            self._size_kept = size
            self.app.services.settings.change(width=size[0], height=size[1])

    def _put_away(self) -> None:
        self.app.save()
        self._keep_size()

    def show(self, app: App) -> None:
        self.app, self._renderer = app, Renderer(self.ctx)
        # Without a graphics card, thirty frames a second would take more than a whole core.
        self._motion_pace = _LABOURED if "llvmpipe" in self.ctx.info.RENDERER else _MOVING
        self._renderer.keeps_buffers = self._motion_pace == _LABOURED and sys.platform == "linux"
        self._titled_at = -1.0
        self._fit()
        if not self.headless:
            self.set_minimum_size(*SMALLEST)
            icon = window_icon(_ICON).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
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
        watched, started = self._watched, time.process_time()
        self.app.update(delta_time, animate=watched)
        if watched:
            self.draw(delta_time)
            self._retitle()
            ui = self.app.ui
            moving = ui.frame().animations and not ui.reduced_motion
            self._set_pace(_MOVING if self.app.busy else self._motion_pace if moving else _STILL)
            return
        if draws := not self._minimised and (self._rest.is_over() or self._exposed):
            self.draw(delta_time)
        self._retitle()
        if draws:
            self._rest.begin(time.process_time() - started)
        self._set_pace(self._rest.step)

    def _retitle(self) -> None:
        """The count of what waits comes first, since a taskbar cuts a title short."""
        app = self.app
        if abs(app.ui.time - self._titled_at) >= 0.9:
            self._titled_at = app.ui.time
            waiting = app.count_waiting()
            if (caption := f"({waiting}) {app.title}" if waiting else app.title) != self.caption:
                self.set_caption(caption)

    def draw(self, dt: float) -> None:
        """Present a frame only if it differs from the last."""
        self.switch_to()
        self._fit()
        if self._renderer.render(self.app.ui) or self._exposed:
            self._renderer.present(whole=self._exposed)
            self._exposed = False
            self.flip()
        if abs(self.app.ui.time - self._trimmed_at) >= _TRIM_EVERY:
            self._trimmed_at = self.app.ui.time
            self.app.ui.atlas.close_fonts()
            return_freed_memory()

    def _set_pace(self, pace: float) -> None:
        if pace != self._pace:
            self._pace = pace
            self.set_update_rate(pace)
            if sys.platform == "darwin":
                macos.rest_between_frames(pace)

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
        # pyglet turns the vertical axis over on macOS alone, and there alone counts leftward as positive.
        turn = -1 if sys.platform == "darwin" else 1
        self.app.input.wheel(self._point(x, y), scroll_y * turn, -scroll_x * turn)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """pyglet's window calls this on X11 alone."""
        text, symbol = super()._event_text_symbol(event)
        return text, symbol and x11_symbol(event.xkey, symbol)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = key_name(symbol, modifiers)
        # On AZERTY a digit is typed with Shift.
        if name[:-1].endswith("shift+") and name[-1].isdigit() and name not in self.app.ui.frame().shortcuts:
            name = name.replace("shift+", "")
        self._set_pace(_MOVING)
        self._held, self._down, self._typed = None, name, False
        if symbol == arcade.key.F11:
            self.fill_screen(not self.fullscreen)
            self.app.services.settings.change(fullscreen=self.fullscreen)
        elif not modifiers & (arcade.key.MOD_ALT | arcade.key.MOD_COMMAND):
            self.app.input.key(name)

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
        self._focused, self._minimised = True, False
        self._set_pace(_MOVING)

    def on_deactivate(self) -> None:
        self._focused = False
        self._put_away()

    def on_hide(self) -> None:
        self._minimised = True

    def on_show(self) -> None:
        self._minimised, self._exposed = False, True

    def on_expose(self) -> None:
        self._exposed = True

    def on_resize(self, width: int, height: int) -> None:
        self._exposed = True
        self._awake_until = time.monotonic() + _AWAKE
