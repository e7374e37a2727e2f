"""Roles and surfaces. A colour is a role, `#rrggbb`, `#rrggbbaa`, or the name of an accent.

A role is resolved by the theme when it is painted, and so is whatever `mix` and `fade` make of one. A box that is
filled or edged with a role takes the theme's corners too. Any other colour is painted as it is, which suits art.
"""

from functools import lru_cache
from typing import NamedTuple

from .colors import Color, channels, fade, mix, named, readable, shade

__all__ = [
    "ACCENT", "AMBER", "BACKING", "BUTTON", "CARD", "CHIP", "CYAN", "DISABLED", "EDGE", "EMERALD", "EMPTY", "FAINT",
    "FLOATING", "FOCUS", "FUCHSIA", "HEADER", "HOVER", "LINE", "LOCKED", "MUTED", "ON_ACCENT", "PANEL", "ROSE", "SCRIM",
    "SECONDARY", "SPACE", "STRIP", "SUNKEN", "SURFACE", "TEXT", "TITLE", "TRACK", "WASH", "WELL", "WHITE", "Color",
    "Look", "accent_card", "channels", "fade", "main_button", "mix", "readable", "shade", "tinted",
]  # fmt: skip

WHITE = "#FFFFFF"
"""No role: it is white in every theme."""

SPACE = named("background", "#070A18")
SURFACE = named("surface", "#0E132A")
"""A panel as it looks over the background, with nothing showing through."""
SUNKEN = named("sunken", "#0B1023")
TEXT = named("text", "#F1F4FF")
TITLE = named("title", "#F1F4FF")
SECONDARY = named("secondary", "#B9C3E2")
MUTED = named("muted", "#9AA6CB")
ON_ACCENT = named("on_accent", "#0A0E1F")
LINE = named("line", "#2C3660")
EDGE = named("edge", "#47548C")
TRACK = named("track", "#2A335A")
ACCENT = named("accent", "#EE94FC")
# These five are called by their colours in the default theme.
EMERALD = named("good", "#4BE3A9")
ROSE = named("bad", "#FF8FA6")
AMBER = named("attention", "#FCC650")
FUCHSIA = named("special", "#EE94FC")
CYAN = named("info", "#7CDDFB")

FAINT = shade("#6472A3", mix(EDGE, MUTED, 0.5))
WASH = shade("#131934", named("card", "#1D254A"))
"""What a colour is mixed into, to wash a card with it."""
FOCUS = shade(WHITE, TEXT)
HOVER = fade(FOCUS, 0.11)
SCRIM = shade("#03050ED0", fade(mix(SPACE, "#000000", 0.7), 0.7))


class Look(NamedTuple):
    """The surface behind a widget. The fields are the arguments of `Painter.box`."""

    fill: Color | None = None
    to: Color | None = None
    across: bool = False
    radius: float = 8
    border: Color | None = None
    border_width: float = 1
    glow: Color | None = None
    glow_size: float = 14
    dash: float = 0
    cut: bool = False


def _graded(name: str, top: Color, bottom: Color, border: Color | None, radius: float = 8) -> Look:
    return Look(named(name, top), named(name, bottom), radius=radius, border=border)


PANEL = _graded("panel", "#151B38F0", "#0E132AF0", named("panel_edge", "#2C3660"), 12)
FLOATING = _graded("surface", "#1A2145", "#10152E", EDGE, 12)._replace(
    glow=shade("#000000B0", "#00000050"), glow_size=28
)
CARD = _graded("card", "#1D254A", "#171E3D", LINE)
WELL = _graded("well", "#36426F", "#222B52", shade("#47548C90", LINE))
LOCKED = Look(SUNKEN, border=shade("#222A4D", LINE))
EMPTY = Look(fade(SUNKEN, 0.5), border=FAINT, dash=3)
CHIP = Look(shade("#0B1026C0", SUNKEN), border=LINE)
BUTTON = _graded("button", "#2B3565", "#212950", EDGE)
DISABLED = Look(shade("#0D1227", SUNKEN), border=shade("#252D52", LINE))
HEADER = _graded("header", "#141A38", "#0C1126", None, 0)
BACKING = Look(named("backing", "#00000000"), radius=12)
"""Behind text that stands in no panel. It shows only if the text could not be read on the background."""
STRIP = Look(named("header", "#090D20"), radius=0)


@lru_cache(maxsize=256)
def accent_card(color: Color, lit: bool = False) -> Look:
    """A card washed with a colour. A lit one asks for the player's attention."""
    wash = Look(shade(mix(WASH, color, 0.17), mix(WASH, color, 0.06)), WASH, across=True, border=fade(color, 0.38))
    return wash._replace(border=color, glow=fade(color, 0.4)) if lit else wash


@lru_cache(maxsize=256)
def main_button(color: Color) -> Look:
    return Look(shade(mix(color, WHITE, 0.3), color), color, glow=fade(color, 0.5), glow_size=16)


@lru_cache(maxsize=256)
def tinted(color: Color, radius: float = 16) -> Look:
    return Look(shade(mix(SURFACE, color, 0.15), mix(SURFACE, color, 0.08)), radius=radius, border=fade(color, 0.6))
