"""Figures that follow the day's routes and keep apart.

A tile is four cells. At each beat a figure may step to a neighbouring cell that nobody is on or leaving. Two who
block each other squeeze past.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from starcore.kit import divide, to_float
from starcore_arcade.toolkit import Point

from ...rules.views import FloorView, Role, Stop, Tile, Visitor, total

BEAT = 0.35
"""Seconds."""
_PAUSES = {"look": 8, "donate": 4, "use": 8, "feel": 5}
_MOST_VISITORS, _TILES_EACH = 26, 7
_SHOWN_EVERY = 4
"""A figure shows its feeling at one stop in so many. At all, the floor would be full of bubbles."""
_PATIENCE, _SQUEEZE = 2, 0.16
"""The beats that one waits before squeezing past, and how far aside it then leans, in tiles."""
_GIVES_UP = 24
"""After so many beats in a jam a figure slips out, and comes in again by the door."""
_KEPT = 8
"""How many beats can be asked for at once."""

Cell = tuple[int, int]


class _Step(NamedTuple):
    """One that stays on its tile is a beat's pause."""

    tile: Tile
    sign: str | None = None
    good: bool = True


class Pose(NamedTuple):
    place: Point
    """In tiles."""
    walking: bool
    left: bool
    sign: str | None
    good: bool


class _Standing(NamedTuple):
    cell: Cell
    step: _Step
    left: bool
    squeezed: bool


@dataclass(eq=False)
class Figure:
    entry: Visitor | Role
    number: int
    walk: Sequence[_Step]
    index: int = 0
    cell: Cell | None = None
    """None while it is outside."""
    heading: Cell = (0, 0)
    stuck: int = 0
    """The beats for which the cell ahead has been taken."""
    delay: int = 0
    """The beats since it last got a tile further."""
    left: bool = False
    way_back: list[Tile] = field(default_factory=list)
    """The tiles that it has been pushed off, to be walked from the last."""


def _walk(route: Sequence[Tile], stops: Sequence[Stop], number: int) -> list[_Step]:
    steps = []
    for index, tile in enumerate(route):
        steps.append(_Step(tile))
        for stop in (it for it in stops if it.index == index):
            sign = stop.feeling.icon if stop.feeling else "🪙" if stop.action == "donate" else None
            shown = None if (len(steps) + number) % _SHOWN_EVERY else sign
            steps += [_Step(tile, shown, stop.feeling is None or stop.feeling.good)] * _PAUSES[stop.action]
    return steps


def _cells_of(tile: Tile) -> list[Cell]:
    return [(2 * tile[0] + x, 2 * tile[1] + y) for y in (1, 0) for x in (0, 1)]


def headcounts(floor: FloorView) -> list[int]:
    """For each group. One figure stands for several when the floor is crowded."""
    most = min(_MOST_VISITORS, floor.width * floor.height / _TILES_EACH)
    share = min(0.6, divide(most, total(it.count for it in floor.groups) or 1))
    walking = [it.count if len(it.route) > 1 else 0 for it in floor.groups]
    return [max(1, round(to_float(it * share))) if it > 0 else 0 for it in walking]


def _figures(floor: FloorView) -> Iterator[Figure]:
    for worker in (it for it in floor.workers if it.route):
        # Staff stop now and then to work, but not in the doorway.
        calls = (at for at in range(0, len(worker.route), 5) if worker.route[at] != floor.entrance)
        stops = [Stop(at, "look", None, worker.feeling) for at in calls]
        yield Figure(worker.role, worker.number, _walk(worker.route, stops, worker.number))
    visitors = (group for group, count in zip(floor.groups, headcounts(floor), strict=True) for _ in range(count))
    for number, group in enumerate(visitors):
        yield Figure(group.entry, number, _walk(group.route, group.stops, number))


class Throng:
    def __init__(self, floor: FloorView) -> None:
        self.figures = list(_figures(floor))
        self._beats: dict[int, dict[Figure, _Standing]] = {}
        taken: set[Cell] = set()
        for number, it in enumerate(self.figures):
            start = int(number * 0.618 % 1 * len(it.walk))
            places = ((at, cell) for at in range(start, len(it.walk)) for cell in _cells_of(it.walk[at].tile))
            it.index, it.cell = next((place for place in places if place[1] not in taken), (0, None))
            taken.update([it.cell] if it.cell else [])

    def pose(self, figure: Figure, time: float) -> Pose | None:
        """None while it is outside."""
        beat, share = divmod(time / BEAT, 1)
        if not (now := self._at(int(beat)).get(figure)):
            return None
        after = self._at(int(beat) + 1).get(figure, now._replace(squeezed=False))
        (x1, y1), (x2, y2), lean = now.cell, after.cell, after.squeezed * _SQUEEZE * math.sin(share * math.pi)
        place = (
            (x1 + (x2 - x1) * share) / 2 - 0.25 + lean * (y2 - y1),
            (y1 + (y2 - y1) * share) / 2 - 0.38 - lean * (x2 - x1),
        )
        return Pose(place, (x1, y1) != (x2, y2), x2 < x1 if x1 != x2 else now.left, now.step.sign, now.step.good)

    def _at(self, beat: int) -> dict[Figure, _Standing]:
        if beat not in self._beats:
            last = max(self._beats, default=beat - 1)
            # After a gap in time the figures go on from where they were.
            for each in range(last + 1 if 0 < beat - last < _KEPT else beat, beat + 1):
                self._beats[each] = self._step_all()
            self._beats = {each: it for each, it in self._beats.items() if beat - _KEPT < each <= beat}
        return self._beats[beat]

    def _step_all(self) -> dict[Figure, _Standing]:
        was = {it: it.cell for it in self.figures}
        taken = {cell: it for it, cell in was.items() if cell}
        for it in self.figures:
            if it.cell == was[it]:
                _move(it, taken)
        return {
            it: _Standing(it.cell, it.walk[it.index], it.left, taken[it.cell] is not it)
            for it in self.figures
            if it.cell
        }


def _tile_of(cell: Cell) -> Tile:
    return cell[0] // 2, cell[1] // 2


def _move(it: Figure, taken: dict[Cell, Figure]) -> None:
    """`taken` has who was on each cell as the beat began, and who has stepped onto one since."""
    if it.cell is None:
        # Those who are leaving go first, but staff may stand by the door.
        free = [cell for cell in _cells_of(it.walk[0].tile) if cell not in taken]
        if free and all(isinstance(taken[at].entry, Role) for at in _cells_of(it.walk[0].tile) if at in taken):
            it.index, it.cell, it.way_back, it.delay, taken[free[-1]] = 0, free[-1], [], 0, it
    elif it.delay > _GIVES_UP:
        it.cell = None
    elif it.index == len(it.walk) - 1 and not it.way_back:
        it.index, it.cell = 0, it.cell if isinstance(it.entry, Role) else None
    elif (there := _bound_for(it)) == (here := _tile_of(it.cell)):
        it.index, it.stuck = it.index + 1, 0
    else:
        (x, y), dx, dy = it.cell, there[0] - here[0], there[1] - here[1]
        ahead, right, left = (x + dx, y + dy), (x + dy, y - dx), (x - dy, y + dx)
        # Keeping to the right lets two streams pass, and one who has stopped is passed on the left.
        is_blocked = ahead in taken
        choices = [ahead, right] if _tile_of(right) == here else [ahead, left]
        is_clear = right not in taken and (right[0] + dx, right[1] + dy) not in taken
        step = right if right in choices and is_clear else next((cell for cell in choices if cell not in taken), None)
        it.stuck = it.stuck + 1 if is_blocked else 0
        other, it.heading, it.delay = taken.get(ahead), (dx, dy), it.delay + 1
        if (
            other
            and other.heading != it.heading
            and other.cell == ahead
            and min(it.stuck, other.stuck) >= _PATIENCE
            and _is_unmoved(other, taken)
        ):
            _step_to(other, it.cell)
            _step_to(it, ahead)
            it.stuck = other.stuck = 0
        elif step:
            _step_to(it, step)
            taken[step] = it


def _is_unmoved(it: Figure, taken: dict[Cell, Figure]) -> bool:
    return sum(each is it for each in taken.values()) == 1


def _bound_for(it: Figure) -> Tile:
    return it.way_back[-1] if it.way_back else it.walk[min(it.index + 1, len(it.walk) - 1)].tile


def _step_to(it: Figure, cell: Cell) -> None:
    assert it.cell
    if (tile := _tile_of(cell)) != _tile_of(it.cell):
        if tile != _bound_for(it):
            it.way_back.append(_tile_of(it.cell))
        elif it.way_back:
            it.way_back.pop()
        else:
            it.index, it.delay = it.index + 1, 0
    it.cell, it.left = cell, cell[0] < it.cell[0] if cell[0] != it.cell[0] else it.left
