"""Where tiles fall on the screen."""

import math
from typing import NamedTuple

from starcore_arcade.toolkit import Point, Rect

from ...rules.views import FloorView, Tile, WallView
from ..art.building import MARGIN
from ..common.tools import Area

_LARGEST_TILE = 72
ZOOMS = (1, 1.5, 2.25)


class Grid(NamedTuple):
    """The floor's y runs up and the screen's down. `left` and `bottom` are the floor's corner on the screen."""

    left: float
    bottom: float
    side: float
    width: int
    height: int

    @classmethod
    def fitting(cls, floor: FloorView, room: Rect, scale: float, zoom: int, focus: Point | None) -> "Grid":
        """As large as fits, times the zoom. A tile is a whole number of physical pixels wide."""
        wide, high = floor.width + 2 * MARGIN, floor.height + 2 * MARGIN
        most = min(room.width / wide, room.height / high, _LARGEST_TILE) * ZOOMS[zoom]
        side = max(4, math.floor(most * scale)) / scale

        def off_centre(at: float, tiles: int, spare: float) -> float:
            return max(-spare, min(spare, (at - tiles / 2) * side))

        at, (x, y) = focus or (floor.width / 2, floor.height / 2), room.center
        x -= off_centre(at[0], floor.width, max(0, wide * side - room.width) / 2)
        y += off_centre(at[1], floor.height, max(0, high * side - room.height) / 2)
        return cls(x - side * floor.width / 2, y + side * floor.height / 2, side, floor.width, floor.height)

    def tiles_at(self, on_screen: Point) -> Point:
        return (on_screen[0] - self.left) / self.side, (self.bottom - on_screen[1]) / self.side

    @property
    def whole(self) -> Rect:
        return self.rect((0, 0, self.width, self.height))

    def rect(self, area: Area) -> Rect:
        x, y, width, height = area
        return Rect(
            self.left + x * self.side, self.bottom - (y + height) * self.side, width * self.side, height * self.side
        )

    def middle(self, tile: Tile | Point) -> Point:
        return self.left + (tile[0] + 0.5) * self.side, self.bottom - (tile[1] + 0.5) * self.side

    def ends(self, wall: WallView) -> tuple[Point, Point]:
        x, y = self.left + wall.x * self.side, self.bottom - wall.y * self.side
        return (x, y), (x + self.side, y) if wall.side == "south" else (x, y - self.side)

    def point(self, within: Point) -> Point:
        """From a point that counts from the top left of `whole` to tiles, held inside the floor."""
        x, y = within[0] / self.side, self.height - within[1] / self.side
        return max(0, min(x, self.width - 0.01)), max(0, min(y, self.height - 0.01))
