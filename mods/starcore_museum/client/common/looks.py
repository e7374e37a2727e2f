"""From entries to their pictures. Whatever has no drawing here shows its own icon."""

import math
from collections.abc import Sequence

from starcore import Entry
from starcore_arcade import Client
from starcore_arcade.toolkit import Color, IconSource, Picture, theme

from ..art import people, things
from ..art.backdrops import backdrop
from ..art.building import finish_sample
from ..art.furniture import room_sample
from ..art.things import Piece, Style

_RARITY_COLORS = (theme.CYAN, theme.EMERALD, theme.FUCHSIA, theme.AMBER)
_LIGHTS = {
    "red": "#FF6B6B",
    "yellow": "#FFD24F",
    "green": "#6BFF9D",
    "blue": "#6B9CFF",
    "violet": "#D98BFF",
    "white": "#FFFFFF",
    "cyan": "#6FF0FF",
}


def light_color(light: str) -> Color:
    return light if light.startswith("#") else _LIGHTS.get(light, theme.WHITE)


def rarity_color(entry: Entry) -> Color:
    return _RARITY_COLORS[min(len(_RARITY_COLORS), int(entry.get("rarity", 1))) - 1]


def style_of(entry: Entry) -> Style:
    look = entry.get("look") or {}
    color, accent = look.get("color", "#2D3157"), look.get("accent", theme.CYAN)
    return Style(look.get("shape", ""), _opaque(color), _opaque(accent))


def _opaque(color: Color) -> Color:
    """As `#rrggbb`, so that a drawing can add its own alpha."""
    return theme.fade(color, 1)[:7]


def tint_of(client: Client, entry: Entry) -> Color:
    """For the ground behind its picture."""
    return rarity_color(entry) if "rarity" in entry else client.color(entry, theme.AMBER)


def is_drawn(entry: Entry) -> bool:
    return style_of(entry).shape in things.DRAWINGS


def footprint(entry: Entry, turn: int = 0) -> tuple[int, int]:
    width, height = map(int, entry.get("size", (1, 1)))
    return (height, width) if turn % 2 else (width, height)


def least_room(entry: Entry, turn: int = 0) -> tuple[int, int]:
    """The squarest shape with enough tiles."""
    tiles = int(entry.get("least", 1))
    short = math.isqrt(tiles)
    long = math.ceil(tiles / short)
    return (short, long) if turn % 2 else (long, short)


def costume_of(client: Client, entry: Entry, variety: int = 0) -> people.Costume:
    return people.Costume(entry.get("job") or entry.local_id, client.color(entry.get("hall") or entry), variety)


def piece_of(entry: Entry, turn: int, parts: Sequence[bool] = (), thriving: bool = True) -> Piece:
    takes, gives = (light_color(light) if (light := entry.get(key)) else None for key in ("takes", "gives"))
    return Piece(style_of(entry), *footprint(entry, turn), turn, tuple(parts), thriving, takes, gives)


def map_of(hall: Entry) -> Picture:
    style = style_of(hall)
    return backdrop(style.shape, style.accent)


def picture_of(client: Client, entry: Entry, parts: Sequence[bool] = ()) -> IconSource:
    """What stands for an entry in lists and panels."""
    match entry.kind:
        case "museum_exhibit" | "museum_fixture" if is_drawn(entry):
            return things.portrait(style_of(entry), () if all(parts) else tuple(parts))
        case "museum_visitor" | "museum_role":
            return people.portrait(costume_of(client, entry, int(entry.get("order", 0)) // 10 % 3))
        case "museum_finish":
            return finish_sample(style_of(entry))
        case "museum_room" if sample := room_sample(style_of(entry)):
            return sample
    return client.icon(entry)
