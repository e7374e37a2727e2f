"""A value over time, as steps. Pointing at the chart reads it off."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from starcore import Span

from ...client import Client
from ...parts.panels import section_panel
from ...parts.tables import ChartTable
from ...toolkit import Canvas, Choice, Color, Label, Painter, Point, Rect, Widget, fade, theme

_RANGES = {"hour": 3600.0, "day": 86400.0, "all": math.inf}
_MARGINS = (60, 12, 16, 26)
_LOGARITHMIC_FROM = 200
_STEPS = 20


def build(client: Client, table: ChartTable) -> Widget:
    view = client.game.view(table["chart"])
    entry, state = view.entry, client.state(f"chart {view.entry.id}")
    now, color, chosen = view.samples[-1][0], client.color(entry, theme.EMERALD), state.get("range", "all")
    start = max(view.samples[0][0], now - _RANGES[chosen])
    points = [(start, _value_at(view.samples, start)), *(it for it in view.samples if it[0] > start)]

    def point_at(point: Point) -> None:
        state["cursor"] = min(1, max(0, (point[0] - _MARGINS[0]) / max(1, canvas.rect.inset(_MARGINS).width)))

    def step(key: str) -> bool:
        if by := {"left": -1, "right": 1}.get(key):
            state["cursor"] = min(1, max(0, state.get("cursor", 1) + by / _STEPS))
        return bool(by)

    cursor = state.get("cursor", 1)
    moment = start + (now - start) * cursor
    reading = client.voice.number(_value_at(points, moment)) + client.say(entry.unit or "")
    paint = partial(_paint, client, points, cursor, color)
    canvas = Canvas(paint, height=200, look=theme.LOCKED, key=f"chart:{entry.id}", on_move=point_at, on_key=step)
    names = {name: client.phrase(f"ui.range.{name}") for name in _RANGES}
    ranges = Choice(names, chosen, lambda name: state.update(range=name, cursor=1), key=f"range:{entry.id}")
    shown = Label(f"{reading} · {_when(client, now - moment)}", bold=True, color=color)
    return section_panel(client, table, entry, canvas, color=color, beside=shown, end=ranges)


def _value_at(samples: Sequence[Point], age: float) -> float:
    return samples[max(0, bisect_right(samples, age, key=lambda sample: sample[0]) - 1)][1]


def _when(client: Client, ago: float) -> str:
    return client.phrase("ui.ago", time=Span(ago)) if ago >= 1 else client.phrase("ui.now")


def _axis(values: Sequence[float]) -> tuple[list[float], Callable[[float], float]]:
    """Round marks that span the values, and the share of the height at which a value stands."""
    low, high = min(values), max(values)
    if low > 0 and high / low > _LOGARITHMIC_FROM:
        first, last = math.floor(math.log10(low)), math.ceil(math.log10(high))
        marks = [10.0**power for power in range(first, last + 1, math.ceil((last - first) / 5))]
        return marks, lambda value: (math.log10(value) - first) / (last - first)
    low, high = min(0, low), max(0, high)
    rough = max(high - low, 1e-9) / 4 if high > low else 0.25
    unit = 10.0 ** math.floor(math.log10(rough))
    size = next(unit * it for it in (1, 2, 2.5, 5, 10, 20) if unit * it >= rough)
    marks = [size * it for it in range(math.floor(low / size), max(1, math.ceil(high / size)) + 1)]
    return marks, lambda value: (value - marks[0]) / (marks[-1] - marks[0])


def _paint(client: Client, points: Sequence[Point], cursor: float, color: Color, painter: Painter, area: Rect) -> None:
    plot, (start, _), (now, latest) = area.inset(_MARGINS), points[0], points[-1]
    marks, share = _axis([value for _, value in points])

    def height(value: float) -> float:
        return plot.bottom - plot.height * share(value)

    for mark in marks:
        painter.line((plot.x, height(mark)), (plot.right, height(mark)), theme.LINE)
        painter.text(client.say(mark), (plot.x - 8, height(mark)), 12, theme.MUTED, anchor=(1, 0.5))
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
