"""From entries to their pictures. Whatever has no drawing here shows its own icon."""

import math
from collections.abc import Sequence

from starcore import Entry
from starcore_arcade import Client
from starcore_arcade.toolkit import Color, IconSource, Picture, theme

from ...rules.views import Drawn, Exhibit, Finish, Hall, Placeable, Role, Room, Thing, Visitor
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


def rarity_color(thing: Thing) -> Color:
    return _RARITY_COLORS[thing.rarity - 1 if isinstance(thing, Exhibit) else 0]


def style_of(entry: Drawn) -> Style:
    shape, color, accent = (entry.look.shape, entry.look.color, entry.look.accent) if entry.look else ("", None, None)
    return Style(shape, _opaque(color or "#2D3157"), _opaque(accent or theme.CYAN))


def _opaque(color: Color) -> Color:
    """As `#rrggbb`, so that a drawing can add its own alpha."""
    return theme.fade(color, 1)[:7]


def tint_of(client: Client, entry: Entry) -> Color:
    """For the ground behind its picture."""
    return rarity_color(entry) if isinstance(entry, Exhibit) else client.color(entry, theme.AMBER)


def is_drawn(entry: Drawn) -> bool:
    return style_of(entry).shape in things.DRAWINGS


def footprint(entry: Placeable, turn: int = 0) -> tuple[int, int]:
    width, height = map(int, entry.size)
    return (height, width) if turn % 2 else (width, height)


def least_room(entry: Room, turn: int = 0) -> tuple[int, int]:
    """The squarest shape with enough tiles."""
    tiles = int(entry.least)
    short = math.isqrt(tiles)
    long = math.ceil(tiles / short)
    return (short, long) if turn % 2 else (long, short)


def costume_of(client: Client, entry: Visitor | Role, variety: int = 0) -> people.Costume:
    if isinstance(entry, Role):
        return people.Costume(entry.job, client.color(entry.hall or entry), variety)
    return people.Costume(entry.local_id, client.color(entry), variety)


def piece_of(entry: Thing, turn: int, parts: Sequence[bool] = (), thriving: bool = True) -> Piece:
    lights = (entry.takes, entry.gives) if isinstance(entry, Exhibit) else (None, None)
    takes, gives = (light_color(light) if light else None for light in lights)
    # Fixtures are drawn small, so that the eye finds the exhibits among them.
    size = 1 if isinstance(entry, Exhibit) else 0.76
    return Piece(style_of(entry), *footprint(entry, turn), turn, tuple(parts), thriving, takes, gives, size)


def map_of(hall: Hall) -> Picture:
    style = style_of(hall)
    return backdrop(style.shape, style.accent)


def picture_of(client: Client, entry: Entry, parts: Sequence[bool] = (), *, pixels: float = math.inf) -> IconSource:
    """What stands for an entry in lists and panels, where it is at most so many `pixels` high."""
    match entry:
        case Exhibit() if entry.cabinet:
            pass
        case Placeable() if is_drawn(entry):
            return things.portrait(style_of(entry), () if all(parts) else tuple(parts), small=pixels <= 48)
        case Visitor() | Role():
            return people.portrait(costume_of(client, entry, int(entry.order) // 10 % 3))
        case Finish():
            return finish_sample(style_of(entry))
        case Room() if sample := room_sample(style_of(entry)):
            return sample
    return client.icon(entry)
