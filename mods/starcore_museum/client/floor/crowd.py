"""The figures that walk the floor. They act out the routes of the day's result, and decide nothing."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from starcore.kit import divide, to_float
from starcore_arcade.toolkit import Frame, Painter, Picture, Point, Rect, theme

from ...rules.views import Feeling, FloorView, Role, Stop, Tile, Visitor, total
from ..art import people
from ..common.looks import costume_of
from ..common.screen import Screen
from .grid import Grid

_STEP = 0.7
"""Seconds to cross a tile."""
_PAUSES = {"look": 2.6, "donate": 1.4, "use": 3.0, "feel": 1.8}
_MOST_VISITORS, _TILES_EACH = 30, 9
_AHEAD = 0.45
"""A figure's patch of screen covers this many seconds of its walk, which lasts past the next rebuild."""
_BUBBLE = 13


class _Moment(NamedTuple):
    """From this moment to the next, the figure goes from `tile` to the next one's."""

    tile: Tile
    left: bool
    sign: str | None = None
    good: bool = True


class _Walk(NamedTuple):
    times: list[float]
    moments: list[_Moment]


class _Figure(NamedTuple):
    walk: _Walk
    start: float
    lane: Point
    costume: int
    """Its row in the sheet of pictures."""
    shows: int
    """At which stop of every three it shows a feeling. At all three, the floor would be full of bubbles."""

    def at(self, time: float) -> tuple[Point, _Moment, bool]:
        """Its place in tiles, what it is doing, and whether it is walking."""
        times, moments = self.walk
        time = (time + self.start) % times[-1]
        index = bisect_right(times, time) - 1
        now, (x2, y2) = moments[index], moments[index + 1].tile
        (x1, y1), share = now.tile, (time - times[index]) / (times[index + 1] - times[index])
        if now.sign and index % 3 != self.shows:
            now = now._replace(sign=None)
        return (x1 + (x2 - x1) * share + self.lane[0], y1 + (y2 - y1) * share + self.lane[1]), now, (x1, y1) != (x2, y2)


def _walk(route: Sequence[Tile], stops: Sequence[Stop]) -> _Walk:
    times, moments, left = [0.0], [], False
    for index, tile in enumerate(route):
        for stop in (stop for stop in stops if stop.index == index):
            sign = stop.feeling.icon if stop.feeling else "🪙" if stop.action == "donate" else None
            moments.append(_Moment(tile, left, sign, stop.feeling is None or stop.feeling.good))
            times.append(times[-1] + _PAUSES[stop.action])
        across = route[min(index + 1, len(route) - 1)][0] - tile[0]
        left = across < 0 if across else left
        moments.append(_Moment(tile, left))
        times.append(times[-1] + _STEP)
    return _Walk(times, [*moments, moments[-1]])


def _rounds(route: Sequence[Tile], feeling: Feeling) -> _Walk:
    """Staff stop now and then to work."""
    stops = [Stop(index, "look", None, None if index else feeling) for index in range(0, len(route), 5)]
    return _walk(route, stops)


def _cast(floor: FloorView) -> Iterator[tuple[Visitor | Role, _Walk, float]]:
    """Each figure, and how far along its walk it begins. One figure stands for several when the floor is crowded."""
    groups = [group for group in floor.groups if group.count > 0 and len(group.route) > 1]
    most = min(_MOST_VISITORS, floor.width * floor.height / _TILES_EACH)
    share = min(0.6, divide(most, total(group.count for group in groups) or 1))
    for number, group in enumerate(groups):
        walk, count = _walk(group.route, group.stops), max(1, round(to_float(group.count * share)))
        for each in range(count):
            yield group.entry, walk, (each + number * 0.618) / count
    for worker in floor.workers:
        if worker.route:
            yield worker.role, _rounds(worker.route, worker.feeling), worker.number * 0.618


def _figures(screen: Screen, floor: FloorView, density: int) -> tuple[Picture, int, list[_Figure]]:
    """The sheet of pictures, its number of rows, and the figures. Kept until the day's result changes."""
    kept, key = screen.client.state("museum:crowd"), (floor.groups, floor.workers, density)
    if kept.get("key") != key:
        costumes: dict[people.Costume, int] = {}
        figures = []
        for number, (entry, walk, along) in enumerate(_cast(floor)):
            costume = costume_of(screen.client, entry, number % 3)
            lane = ((number * 0.377) % 0.5 - 0.25, (number * 0.291) % 0.4 - 0.4)
            row = costumes.setdefault(costume, len(costumes))
            figures.append(_Figure(walk, along * walk.times[-1], lane, row, number % 3))
        kept.update(key=key, crowd=(people.sheet(tuple(costumes), density), len(costumes), figures))
    crowd: tuple[Picture, int, list[_Figure]] = kept["crowd"]
    return crowd


def draw_crowd(screen: Screen, frame: Frame, grid: Grid, floor: FloorView) -> None:
    """Each figure animates a small patch of its own, so a frame redraws those patches and not the floor."""
    zoom, now = min(1.3, max(0.6, grid.side / 32)), frame.painter.time
    sheet, rows, figures = _figures(screen, floor, 2 if zoom * frame.scale <= 1.5 else 3)
    body = Rect(-people.WIDTH / 2 * zoom, -people.FEET * zoom, people.WIDTH * zoom, people.HEIGHT * zoom)
    radius = _BUBBLE * min(1, zoom + 0.1)
    bubble, ceiling = (10 * zoom, -34 * zoom - radius), frame.clip.y + radius

    def paint(figure: _Figure, corner: Point, painter: Painter, _: Rect) -> None:
        place, moment, walking = figure.at(painter.time)
        x, y = grid.middle(place)
        x, y = x - corner[0], y - corner[1]
        pose = (0, 1, 0, 2)[int((painter.time + figure.start) * 7) % 4] if walking else 0
        part = Rect((pose + moment.left) / 3, figure.costume / rows, (-1 if moment.left else 1) / 3, 1 / rows)
        painter.sprite(sheet, part, Rect(x + body.x, y + body.y, body.width, body.height))
        if moment.sign:
            at = x + bubble[0], max(y + bubble[1], ceiling - corner[1])
            at = (at[0] + 10 * zoom, at[1]) if at[1] > y + bubble[1] else at
            rim = "#E2E7F8" if moment.good else theme.ROSE
            painter.ellipse((at[0] - 6, at[1] + radius + 1), 2.5, rim)
            painter.ellipse(at, (radius + 1, radius - 1), "#252E5E", border=rim, border_width=1.5)
            painter.text(moment.sign, at, round(radius + 1))

    for figure in sorted(figures, key=lambda figure: -figure.at(now)[0][1]):
        (here, doing, _), (there, next_doing, _) = figure.at(now), figure.at(now + _AHEAD)
        (x1, y1), (x2, y2) = grid.middle(here), grid.middle(there)
        patch = Rect(min(x1, x2) + body.x, min(y1, y2) + body.y, abs(x2 - x1) + body.width, abs(y2 - y1) + body.height)
        if doing.sign or next_doing.sign:
            patch = patch.inset((0, -2 * radius, -2 * radius, 0))
        frame.animate(partial(paint, figure, (patch.x, patch.y)), patch)
