"""The report's charts, as inline SVG."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape

from starcore.numbers.big import Number
from starcore.numbers.operations import log10, power
from starcore.text.voice import Voice
from starcore.tools.simulate.report import Report

_MOST_RESETS_DRAWN = 40
_TICK_STEPS = (1, 5, 15, 60, 300, 900, 1800, 3600, 7200, 21600, 43200, 86400)
_LEFT, _RIGHT, _TOP, _BOTTOM = 104, 24, 12, 28
_LANE = 26


class _Plot:
    """A drawing with time along the bottom, and a dashed line at each prestige."""

    def __init__(self, report: Report, width: int, height: int) -> None:
        self._report, self._width, self._height = report, width, height
        self._shapes = list(self._time_axis())

    def x(self, second: float) -> str:
        return f"{_LEFT + (self._width - _LEFT - _RIGHT) * second / self._report.seconds:.1f}"

    def add(self, shape: str) -> None:
        self._shapes.append(shape)

    def rule(self, y: float, label: str) -> None:
        self.add(f'<path class="grid" d="M{_LEFT} {y:.1f}H{self._width - _RIGHT}"/>')
        self.add(f'<text x="{_LEFT - 10}" y="{y + 4:.1f}" text-anchor="end">{escape(label)}</text>')

    def svg(self, label: str) -> str:
        box = f"0 0 {self._width} {self._height}"
        return f'<svg viewBox="{box}" role="img" aria-label="{escape(label)}">{"".join(self._shapes)}</svg>'

    def _time_axis(self) -> Iterator[str]:
        span, floor = self._report.seconds, self._height - _BOTTOM
        least = span / (self._width // 80)
        step = next((it for it in _TICK_STEPS if it >= least), math.ceil(least / 86400) * 86400)
        for second in range(0, int(span) + 1, step):
            yield f'<text x="{self.x(second)}" y="{floor + 20}" text-anchor="middle">{Voice().duration(second)}</text>'
        resets = self._report.prestiges
        # Thousands of quick resets would hide the chart, so then only the rarest kinds are drawn.
        counts = Counter(key for key, _ in resets)
        for at in (at for key, at in resets if counts[key] <= _MOST_RESETS_DRAWN):
            yield f'<path class="reset" d="M{self.x(at)} {_TOP}V{floor}"/>'


def timeline_chart(report: Report) -> str:
    """A lane a kind, and a dot where each entry was first reached."""
    lanes = {kind: index for index, kind in enumerate(sorted({key.split(".")[0] for key in report.reached}))}
    plot = _Plot(report, 960, _TOP + _LANE * len(lanes) + _BOTTOM)
    for kind, lane in lanes.items():
        plot.rule(_TOP + _LANE * (lane + 0.5), kind)
    for key, second in report.reached.items():
        y = _TOP + _LANE * (lanes[key.split(".")[0]] + 0.5)
        title = escape(f"{report.name(key)}, {Voice().duration(second)}")
        plot.add(f'<circle cx="{plot.x(second)}" cy="{y}" r="5"><title>{title}</title></circle>')
    return plot.svg("When each entry was first reached")


def growth_chart(report: Report, name: str, points: Sequence[tuple[float, Number]]) -> str:
    """A total over time, on a scale of powers of ten that starts at 1."""
    height = 200
    plot = _Plot(report, 470, height)
    decades = max(1, math.ceil(log10(max(1, *(total for _, total in points)))))

    def y(exponent: float) -> float:
        return height - _BOTTOM - (height - _BOTTOM - _TOP) * exponent / decades

    for exponent in range(0, decades + 1, math.ceil(decades / 5)):
        plot.rule(y(exponent), Voice().number(power(10.0, exponent)))
    line = " ".join(f"{plot.x(second)},{y(log10(max(1, total))):.1f}" for second, total in points)
    plot.add(f'<polyline points="{line}"/>')
    return plot.svg(f"{name}, total earned")
