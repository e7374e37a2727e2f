"""Names the keys alike on every layout and system."""

from typing import Any

from pyglet.window import key

_DIGITS = range(ord("0"), ord("9") + 1)
_LETTERS = range(ord("a"), ord("z") + 1)
_ALT_GR = 1 << 7
_NUMBER_PAD = {
    **{key.NUM_0 + place: digit for place, digit in enumerate(_DIGITS)},
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_HOME: key.HOME,
    key.NUM_END: key.END,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
    key.NUM_ENTER: key.ENTER,
    key.NUM_ADD: key.PLUS,
    key.NUM_SUBTRACT: key.MINUS,
}


def key_name(symbol: int | None, modifiers: int) -> str:
    """As `Input.key` takes it. macOS gives no symbol for a letter such as `é`."""
    symbol = _NUMBER_PAD.get(symbol or 0, symbol or 0)
    name = "enter" if symbol == key.ENTER else key.symbol_string(symbol).lower().removeprefix("_") if symbol else ""
    return "ctrl+" * bool(modifiers & key.MOD_CTRL) + "shift+" * bool(modifiers & key.MOD_SHIFT) + name


def x11_symbol(event: Any, typed: int) -> int:
    """X11 names a key by what it types. This gives the digit that is on it, or the Latin letter under another."""
    from pyglet.libs.x11 import xlib

    plain, shifted = (xlib.XKeycodeToKeysym(event.display, event.keycode, level) for level in (0, 1))
    if event.state & _ALT_GR:
        return typed
    if typed == key.user_key(event.keycode) and plain in _LETTERS:
        return int(plain)
    return next((int(it) for it in (plain, shifted) if it in _DIGITS), _NUMBER_PAD.get(typed, typed))
