"""The figures that walk the floor. They act out the routes of the day's result, and decide nothing."""

from functools import partial
from typing import NamedTuple

from starcore_arcade.toolkit import Frame, Painter, Picture, Point, Rect, theme

from ...rules.views import FloorView
from ..art import people
from ..common.looks import costume_of
from ..common.screen import Screen
from .grid import Grid
from .throng import Figure, Throng, headcounts

_AHEAD = (0, 0.25, 0.5)
"""A figure's patch of screen covers these moments of its walk, which last past the next rebuild."""
_BUBBLE = 13


class _Cast(NamedTuple):
    throng: Throng
    sheet: Picture
    rows: dict[Figure, int]
    """Each figure's row in the sheet."""


def _cast(screen: Screen, floor: FloorView, density: int) -> _Cast:
    """Kept until the routes change."""
    kept = screen.client.state("museum:crowd")
    key = [(it.entry, it.route) for it in floor.groups], headcounts(floor), [it.route for it in floor.workers]
    if kept.get("key") != key:
        throng, costumes = Throng(floor), dict[people.Costume, int]()
        worn = {it: costume_of(screen.client, it.entry, it.number % 3) for it in throng.figures}
        rows = {it: costumes.setdefault(costume, len(costumes)) for it, costume in worn.items()}
        kept.update(key=key, throng=throng, costumes=tuple(costumes), rows=rows)
    return _Cast(kept["throng"], people.sheet(kept["costumes"], density), kept["rows"])


def draw_crowd(screen: Screen, frame: Frame, grid: Grid, floor: FloorView) -> None:
    """Each figure animates a small patch of its own, so a frame redraws those patches and not the floor."""
    zoom, now = min(2.2, max(0.6, grid.side / 44)), frame.painter.time
    throng, sheet, row_of = _cast(screen, floor, 2 if zoom * frame.scale <= 1.5 else 3)
    rows = 1 + max(row_of.values(), default=0)
    body = Rect(-people.WIDTH / 2 * zoom, -people.FEET * zoom, people.WIDTH * zoom, people.HEIGHT * zoom)
    radius = _BUBBLE * min(1, zoom + 0.1)
    bubble, ceiling = (10 * zoom, -34 * zoom - radius), frame.clip.y + radius

    def paint(figure: Figure, corner: Point, painter: Painter, _: Rect) -> None:
        if not (pose := throng.pose(figure, painter.time)):
            return
        x, y = grid.middle(pose.place)
        x, y = x - corner[0], y - corner[1]
        stride = (0, 1, 0, 2)[int(painter.time * 7 + figure.number) % 4] if pose.walking else 0
        part = Rect((stride + pose.left) / 3, row_of[figure] / rows, (-1 if pose.left else 1) / 3, 1 / rows)
        painter.sprite(sheet, part, Rect(x + body.x, y + body.y, body.width, body.height))
        if pose.sign:
            at = x + bubble[0], max(y + bubble[1], ceiling - corner[1])
            at = (at[0] + 10 * zoom, at[1]) if at[1] > y + bubble[1] else at
            rim = "#E2E7F8" if pose.good else theme.ROSE
            painter.ellipse((at[0] - 6, at[1] + radius + 1), 2.5, rim)
            painter.ellipse(at, (radius + 1, radius - 1), "#252E5E", border=rim, border_width=1.5)
            painter.text(pose.sign, at, round(radius + 1))

    ahead = {it: [pose for later in _AHEAD if (pose := throng.pose(it, now + later))] for it in throng.figures}
    for figure, poses in sorted((it for it in ahead.items() if it[1]), key=lambda it: -it[1][0].place[1]):
        xs, ys = zip(*(grid.middle(it.place) for it in poses), strict=True)
        patch = Rect(
            min(xs) + body.x, min(ys) + body.y, max(xs) - min(xs) + body.width, max(ys) - min(ys) + body.height
        )
        if any(it.sign for it in poses):
            patch = patch.inset((0, -2 * radius, -2 * radius, 0))
        frame.animate(partial(paint, figure, (patch.x, patch.y)), patch)
