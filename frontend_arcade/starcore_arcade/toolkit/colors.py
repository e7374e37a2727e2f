"""Colours, and the palette that resolves the roles among them when they are painted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

Color = str

_HUES = {"emerald": "#4BE3A9", "rose": "#FF8FA6", "amber": "#FCC650", "fuchsia": "#EE94FC", "cyan": "#7CDDFB"}
_KEPT = 8192


class Role(str):
    """A colour that the theme decides. As a string it is that of the default theme, so art can be drawn with it."""

    # Two roles may share a default, and no cache may take one for the other.
    __hash__ = object.__hash__
    resolve: Callable[["Palette"], Color]

    def __new__(cls, default: Color, resolve: Callable[["Palette"], Color]) -> "Role":
        role = super().__new__(cls, default)
        role.resolve = resolve
        return role

    def __reduce__(self) -> tuple[type["Role"], tuple[Color, Callable[["Palette"], Color]]]:
        return Role, (str(self), self.resolve)


@dataclass(frozen=True, eq=False)
class Palette:
    """A theme as the toolkit needs it. With no arguments it is the default one."""

    colors: Mapping[str, Color] = field(default_factory=dict)
    """By the names of the roles. One that is left out keeps its default."""
    readable: Callable[[Color], Color] = str
    """The nearest colour that can be read on a panel."""
    light: bool = False
    roundness: float = 1
    glow: float = 1
    spacing: float = 1
    ruled: bool = False
    """Panels have no surface, and so no padding at their sides."""
    heading: str = "mark"
    tabs: str = "glow"
    packed: dict[object, bytes] = field(default_factory=dict, init=False)

    def color(self, color: Color) -> Color:
        """As `#rrggbb` or `#rrggbbaa`."""
        if isinstance(color, Role):
            return color.resolve(self)
        return self.readable(_HUES[color]) if color in _HUES else color

    def pack(self, fill: Color | None, to: Color | None, border: Color | None, glow: Color | None) -> bytes:
        """The four colours of a shape, for the shader. They are kept in `packed`."""
        if len(self.packed) > _KEPT:
            self.packed.clear()
        halo = fade(self.color(glow), self.glow) if glow and _is_themed(glow) else glow
        colors = b"".join([channels(it and self.color(it)) for it in (fill, to or fill, border, halo)])
        self.packed[fill, to, border, glow] = colors
        return colors


DEFAULT_PALETTE = Palette()


def _is_themed(color: Color) -> bool:
    return isinstance(color, Role) or color in _HUES


@lru_cache(maxsize=4096)
def channels(color: Color | None) -> bytes:
    """Red, green, blue and alpha, in the default theme; no colour is transparent."""
    if color is None:
        return bytes(4)
    return (bytes.fromhex(_HUES.get(color, color).removeprefix("#")) + b"\xff")[:4]


@lru_cache(maxsize=4096)
def mix(start: Color, end: Color, share: float) -> Color:
    """The colour `share` of the way from `start` to `end`."""
    mixed = "#" + bytes(round(a + (b - a) * share) for a, b in zip(channels(start), channels(end), strict=True)).hex()
    if _is_themed(start) or _is_themed(end):
        return Role(mixed, lambda palette: mix(palette.color(start), palette.color(end), share))
    return mixed


def fade(color: Color, opacity: float) -> Color:
    return _with_alpha(color, max(0, min(255, round(channels(color)[3] * opacity))))


@lru_cache(maxsize=4096)
def _with_alpha(color: Color, alpha: int) -> Color:
    rgba = channels(color)
    faded = f"#{rgba[:3].hex()}{alpha:02x}"
    if _is_themed(color):
        return Role(faded, lambda palette: fade(palette.color(color), alpha / (rgba[3] or 255)))
    return faded


def named(name: str, default: Color) -> Color:
    """A role that a theme sets by this name. The default may be another role."""
    return Role(default, lambda palette: palette.colors.get(name) or palette.color(default))


@lru_cache(maxsize=1024)
def shade(default: Color, otherwise: Color) -> Color:
    """A shade that was picked for the default theme's panels, and what stands for it on any others."""
    return Role(default, lambda palette: palette.color(otherwise if "panel" in palette.colors else default))


@lru_cache(maxsize=1024)
def readable(color: Color) -> Color:
    """A pack's own colour, made as much lighter or darker as it takes to be read in the theme."""
    return color if _is_themed(color) else Role(color, lambda palette: palette.readable(color))
