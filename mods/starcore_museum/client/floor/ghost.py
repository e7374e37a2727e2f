"""The ghost of what is about to be built, with what it would serve."""

from itertools import product

from starcore import Entry
from starcore.kit import multiply
from starcore_arcade.toolkit import Painter, Picture, Rect, fade, theme

from ...rules import views
from ...rules.views import Exhibit, Fixture, FloorView
from ..art.things import standing_picture
from ..common.looks import is_drawn, picture_of, piece_of
from ..common.screen import Screen
from ..common.tools import Area, Draft, Enclose, Move, Partition, Pave, Remove
from .grid import Grid
from .marks import paint_reach
from .tags import Tags


def paint_ghost(screen: Screen, painter: Painter, grid: Grid, floor: FloorView, draft: Draft, *, allowed: bool) -> Rect:
    """Returns the place that it takes."""
    hand, entry = screen.chosen.hand, draft.entry
    removing = hand.tool in (Remove(), Partition("unwall"))
    color = theme.ROSE if not allowed else theme.AMBER if removing else theme.EMERALD
    if draft.area is None:
        start, end = grid.ends(draft.walls[0])[0], grid.ends(draft.walls[-1])[1]
        painter.line(start, end, color, grid.side / 4, glow=fade(color, 0.6), dash=4 if draft.walls[0].door else 0)
        return Rect(start[0], end[1], end[0] - start[0], start[1] - end[1]).inset(-4)
    place = grid.rect(draft.area)
    if isinstance(entry, Fixture):
        paint_reach(painter, grid, views.reach(screen.game, floor.hall, entry, *draft.area[:2], hand.turn), theme.CYAN)
    painter.box(place, fade(color, 0.25))
    with painter.faded(0.85 if allowed else 0.5):
        if isinstance(entry, Exhibit | Fixture):
            parts = hand.tool.thing.parts if isinstance(hand.tool, Move) else ()
            painter.picture(standing_picture(piece_of(entry, hand.turn, parts)), place.inset(-grid.side / 2), "stretch")
            if not is_drawn(entry):
                painter.text(entry.emoji or "✦", place.center, min(place.width, place.height) * 0.45)
        elif entry and isinstance(sign := picture_of(screen.client, entry), Picture):
            painter.picture(sign, Rect.around(place.center, grid.side * 0.9, grid.side * 0.9))
    painter.box(place, radius=3, border=color, border_width=2, dash=0 if allowed else 4)
    if entry and isinstance(hand.tool, Enclose | Pave):
        tags = Tags(painter, screen.client.window)
        tags.add(_measure(screen, floor, entry, draft.area), [(place.center[0], place.y)], color)
        tags.paint()
    return place


def _measure(screen: Screen, floor: FloorView, entry: Entry, area: Area) -> str:
    """The size of an area, and the price of the tiles that would change."""
    (x, y, width, height), shop = area, views.shop(screen.game)
    tiles = sum(floor.finishes.get(tile) is not entry for tile in product(range(x, x + width), range(y, y + height)))
    prices = [price for ware in (*shop.rooms, *shop.finishes) if ware.entry is entry for price in ware.prices]
    totals = (f"{price.resource.emoji or ''} {screen.number(multiply(price.amount, tiles))}" for price in prices)
    return " · ".join([f"{width} × {height}", *totals])
