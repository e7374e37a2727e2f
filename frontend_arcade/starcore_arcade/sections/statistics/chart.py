"""A value over time, as steps. Pointing at the chart reads it off."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from starcore import Number, Span

from ...client import Client
from ...parts.numbers import digits_for
from ...parts.panels import section_panel
from ...parts.tables import ChartTable
from ...toolkit import Canvas, Choice, Color, Label, Painter, Point, Rect, Widget, fade, theme
from .axis import Axis, axis_for

_RANGES = {"hour": 3600.0, "day": 86400.0, "all": math.inf}
_LEAST_MARGIN, _LETTER = 60, 7
_OTHER_MARGINS = (12, 16, 26)
_STEPS = 20
Sample = tuple[float, Number]


def build(client: Client, table: ChartTable) -> Widget:
    view = client.game.view(table["chart"])
    entry, state = view.entry, client.state(f"chart {view.entry.id}")
    now, color, chosen = view.samples[-1][0], client.color(entry, theme.EMERALD), state.get("range", "all")
    start = max(view.samples[0][0], now - _RANGES[chosen])
    points = [(start, _value_at(view.samples, start)), *(it for it in view.samples if it[0] > start)]
    axis = axis_for([value for _, value in points])
    left = max(_LEAST_MARGIN, _LETTER * (2 + max(map(len, _labels(client, axis)))))

    def point_at(point: Point) -> None:
        state["cursor"] = min(1, max(0, (point[0] - left) / max(1, canvas.rect.inset((left, *_OTHER_MARGINS)).width)))

    def step(key: str) -> bool:
        if by := {"left": -1, "right": 1}.get(key):
            state["cursor"] = min(1, max(0, state.get("cursor", 1) + by / _STEPS))
        return bool(by)

    cursor = state.get("cursor", 1)
    moment = start + (now - start) * cursor
    value = _value_at(points, moment)
    reading = client.voice.number(value, digits=digits_for(value)) + client.say(entry.unit or "")
    paint = partial(_paint, client, points, axis, left, cursor, color)
    canvas = Canvas(paint, height=200, look=theme.LOCKED, key=f"chart:{entry.id}", on_move=point_at, on_key=step)
    names = {name: client.phrase(f"ui.range.{name}") for name in _RANGES}
    ranges = Choice(names, chosen, lambda name: state.update(range=name, cursor=1), key=f"range:{entry.id}")
    shown = Label(f"{reading} · {_when(client, now - moment)}", bold=True, color=color)
    return section_panel(client, table, entry, canvas, color=color, beside=shown, end=ranges)


def _value_at(samples: Sequence[Sample], age: float) -> Number:
    return samples[max(0, bisect_right(samples, age, key=lambda sample: sample[0]) - 1)][1]


def _labels(client: Client, axis: Axis) -> list[str]:
    short = [client.say(mark) for mark in axis.marks]
    are_distinct = len(set(short)) == len(short)
    return short if are_distinct else [client.voice.number(mark, digits=digits_for(mark)) for mark in axis.marks]


def _when(client: Client, ago: float) -> str:
    return client.phrase("ui.ago", time=Span(ago)) if ago >= 1 else client.phrase("ui.now")


def _paint(
    client: Client,
    points: Sequence[Sample],
    axis: Axis,
    margin: float,
    cursor: float,
    color: Color,
    painter: Painter,
    area: Rect,
) -> None:
    plot, (start, _), (now, latest) = area.inset((margin, *_OTHER_MARGINS)), points[0], points[-1]

    def height(value: Number) -> float:
        return plot.bottom - plot.height * axis.share(value)

    for mark, label in zip(axis.marks, _labels(client, axis), strict=True):
        painter.line((plot.x, height(mark)), (plot.right, height(mark)), theme.LINE)
        painter.text(label, (plot.x - 8, height(mark)), 12, theme.MUTED, anchor=(1, 0.5))
    for part in (0, 0.5, 1) if now > start else (1,):
        at = (plot.x + plot.width * part, plot.bottom + 14)
        painter.text(_when(client, (now - start) * (1 - part)), at, 12, theme.MUTED, anchor=(part, 0.5))
    xs = [plot.x + plot.width * (age - start) / (now - start or 1) for age, _ in points]
    line: list[Point] = []
    for left, right, (_, value) in zip(xs, [*xs[1:], plot.right], points, strict=True):
        # A box is at least a pixel wide, so many thin ones would pile up into a bright stripe.
        if round(left * painter.scale) < round(right * painter.scale):
            painter.box(Rect(left, height(value), right - left, plot.bottom - height(value)), fade(color, 0.14))
        line += [(left, height(value)), (right, height(value))]
    painter.path(line, color, 2)
    x, value = plot.x + plot.width * cursor, _value_at(points, start + (now - start) * cursor) if cursor < 1 else latest
    painter.line((x, plot.y), (x, plot.bottom), theme.MUTED, dash=3)
    painter.ellipse((x, height(value)), 4, theme.TEXT, glow=color)
