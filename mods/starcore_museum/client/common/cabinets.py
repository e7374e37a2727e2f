"""What a cabinet holds: the player's own finds, each with its own icon."""

import math
from collections.abc import Sequence
from functools import partial

from starcore import Entry
from starcore_arcade.toolkit import Canvas, Flow, Painter, Picture, Rect, Tip, Widget, mix, theme

from .screen import Screen

Pieces = Sequence[tuple[Entry, bool]]


def _paint_piece(screen: Screen, entry: Entry, painter: Painter, place: Rect) -> None:
    """One with no icon, such as a plant, is a sprig in its own colour."""
    icon, side, (x, y) = screen.client.icon(entry), min(place.width, place.height), place.center
    if isinstance(icon, Picture):
        painter.picture(icon, Rect.around(place.center, side * 0.9, side * 0.9))
    elif icon:
        painter.text(icon, place.center, round(side * 0.68))
    else:
        color = screen.client.color(entry, theme.EMERALD)
        painter.line((x, y + side * 0.4), (x, y - side * 0.1), "#4FB080", max(1, side / 14))
        for way in (-1, 1):
            painter.ellipse(
                (x + way * side * 0.15, y + side * 0.22), (side * 0.16, side * 0.07), "#4FB080", angle=-way * 0.6
            )
        petals = 3 + len(entry.id) % 4
        for turn in (math.tau * it / petals for it in range(petals)):
            painter.ellipse(
                (x + math.sin(turn) * side * 0.15, y - side * (0.15 + math.cos(turn) * 0.15)), side * 0.12, color
            )
        painter.ellipse((x, y - side * 0.15), side * 0.08, mix(color, theme.WHITE, 0.7))


def paint_pieces(screen: Screen, pieces: Pieces, painter: Painter, place: Rect) -> None:
    """In the rows that let them be largest. One that is still to be found is an empty ring."""
    count = len(pieces)
    rows = max(range(1, count + 1), key=lambda it: min(place.height / it, place.width / math.ceil(count / it)))
    across = math.ceil(count / rows)
    wide, high = place.width / across, place.height / rows
    for index, (entry, is_held) in enumerate(pieces):
        row, column = divmod(index, across)
        indent = (across - min(across, count - row * across)) / 2
        cell = Rect(place.x + (column + indent) * wide, place.y + row * high, wide, high)
        if is_held:
            _paint_piece(screen, entry, painter, cell)
        else:
            painter.ellipse(cell.center, min(wide, high) * 0.26, border="#FFFFFF50", dash=2)


def piece_wells(screen: Screen, pieces: Pieces) -> Widget:
    """What has not been found keeps its name to itself."""
    wells = (
        Canvas(
            partial(_paint_piece, screen, entry),
            width=40,
            height=40,
            pad=3,
            look=theme.WELL,
            tip=Tip(screen.say(entry)),
        )
        if is_held
        else Widget(width=40, height=40, look=theme.EMPTY)
        for entry, is_held in pieces
    )
    return Flow(*wells, gap=4)
