"""The dome, the ground under it, and the season and weather inside."""

import math
import random
from collections.abc import Iterator

from starcore_arcade.toolkit import Color, Painter, Point, Rect, fade, mix, paint_crystal, paint_nebula, theme

from ...rules.spec import Season, Weather

_APEX = 14
_SQUARENESS = 2.5
_GLASS = "#A9F5E6"


def paint_dome(painter: Painter, area: Rect, season: Season, horizon: float) -> None:
    """The season tints the hedge and the ground."""
    tint = season.color or theme.EMERALD
    paint_nebula(painter, area._replace(height=area.height + 12), 12)
    painter.glow((area.width * 0.9, area.height * 0.16), (area.width * 0.3, area.height * 0.45), "#7A30D060")
    painter.glow((area.width * 0.08, area.height * 0.3), (area.width * 0.22, area.height * 0.4), "#5A28B050")
    paint_crystal(painter, (area.width - 38, 78), 16)
    painter.polygon(_arch(area, 1)[::2], "#6FB8D82C", to="#123C4C70")
    for spread in (0.8, 0.58, 0.36, 0.16):
        painter.path(_arch(area, spread)[::2], fade(_GLASS, 0.13))
    for share in (0.3, 0.62, 0.95):
        painter.path(_bowed_line(area, _APEX + (horizon + 40) * share, 26 * share), fade(_GLASS, 0.11))
    _paint_ground(painter, area, tint, horizon)
    painter.path(_arch(area, 1), _GLASS, 2.2, glow=fade(theme.EMERALD, 0.1))
    middle = area.width / 2
    painter.glow((middle, _APEX + 14), (70, 48), fade(mix(tint, theme.WHITE, 0.6), 0.5))
    painter.box(Rect.around((middle, _APEX + 1), 72, 14), "#39467E", "#232C58", radius=7, border=_GLASS)
    painter.line((middle - 18, _APEX + 8), (middle + 18, _APEX + 8), theme.WHITE, 3, glow="#FFFFFF80")
    for x in (4, area.width - 18):
        painter.box(Rect(x, area.height - 54, 14, 54), "#39467E", "#232C58", radius=2, border="#5867A8")
        painter.line((x + 7, area.height - 42), (x + 7, area.height - 26), tint, 4, glow=fade(tint, 0.5))


def paint_lamp(painter: Painter, foot: Point) -> None:
    x, y = foot
    painter.ellipse(foot, (10, 4), "#2C3868")
    painter.line(foot, (x, y - 38), "#35437C", 5)
    painter.glow((x, y - 41), 28, fade(theme.CYAN, 0.55))
    painter.ellipse((x, y - 41), 4.5, "#DDF7FF")


def paint_weather(painter: Painter, area: Rect, weather: Weather, horizon: float) -> None:
    """What hangs in the air, and so need not be drawn on every frame."""
    color, width = weather.color or theme.WHITE, area.width
    if weather.sky == "mist":
        for x, y in ((0.25, 0.95), (0.5, 0.7), (0.74, 1.0), (0.5, 1.5)):
            painter.glow((width * x, horizon * y), (width * 0.22, 34), fade(color, 0.3))
    elif weather.sky == "rays":
        for spread in (-0.3, -0.13, 0.04, 0.21):
            foot = [(width * (0.5 + spread + it), area.height * 0.8) for it in (0.09, 0)]
            painter.polygon([(width / 2, _APEX + 8), *foot], fade(color, 0.3), to=fade(color, 0))
    elif weather.sky == "aurora":
        for step in range(26):
            center = width * (0.24 + step * 0.02), horizon * (0.6 + 0.12 * math.sin(step * 0.5))
            painter.glow(center, (24, horizon * 0.36), fade(mix(color, theme.FUCHSIA, step / 36), 0.22))


def animate_weather(painter: Painter, area: Rect, weather: Weather, horizon: float) -> None:
    """Rain, snow or drifting motes, kept above the plots."""
    color, sky = weather.color or theme.WHITE, weather.sky
    pace, count = {"rain": (0.7, 22), "snow": (0.09, 26)}.get(sky, (0.025, 8))
    for across, start, size in _specks(count):
        fallen = (start + painter.time * pace * (0.7 + size * 0.6)) % 1
        y = _APEX + 24 + fallen * max(10, horizon - _APEX - 40)
        x = area.width / 2 + (across * 2 - 1) * _half_width(area, y) * 0.85
        ink = fade(color, round(0.7 * math.sin(fallen * math.pi), 1))
        if sky == "rain":
            painter.line((x, y), (x - 3, y + 9), ink)
        else:
            painter.ellipse((x + math.sin(fallen * 9) * 5, y), 1 + size * (1.4 if sky == "snow" else 0.5), ink)


def _paint_ground(painter: Painter, area: Rect, tint: Color, horizon: float) -> None:
    edge = _bowed_line(area, horizon + area.height * 0.14, area.height * 0.14, 56)
    for (x, y), (_, tall, tone) in zip(edge[2:-2], _specks(len(edge) - 4), strict=True):
        tall *= min(1, horizon / 150)
        leaves = mix("#0C2630", tint, 0.1 + 0.14 * tone)
        painter.ellipse((x, y), (9 + 4 * tone, 8 + 26 * tall), leaves, to="#0C2630")
    edge = edge[::4]
    walls = [point for point in _arch(area, 1)[::2] if point[1] > edge[0][1]]
    half = len(walls) // 2
    painter.polygon([*walls[:half], *edge, *walls[half:]], mix("#11323E", tint, 0.1), to="#0A1424")
    painter.path(edge, fade(tint, 0.55), 1.5)
    painter.glow((area.width / 2, area.height * 0.6), (area.width * 0.42, area.height * 0.32), fade(tint, 0.1))
    for x, y in edge[1:-1:2]:
        foot = area.width / 2 + (x - area.width / 2) * 1.2
        painter.line((x, y), (foot, area.height), fade(_GLASS, 0.07))


def _half_width(area: Rect, y: float) -> float:
    rise = min(1.0, max(0.0, (area.height - y) / (area.height - _APEX)))
    return float((area.width / 2 - 11) * (1 - rise**_SQUARENESS) ** (1 / _SQUARENESS))


def _arch(area: Rect, spread: float) -> list[Point]:
    """A rib from the floor on the left to the floor on the right. At a `spread` of 1 it is the dome's outline."""
    heights = [area.height - (area.height - _APEX) * math.sin(step * math.pi / 48) ** 0.8 for step in range(25)]
    left = [(area.width / 2 - _half_width(area, y) * spread, y) for y in heights]
    return [*left, *((area.width - x, y) for x, y in reversed(left[:-1]))]


def _bowed_line(area: Rect, y: float, bow: float, steps: int = 16) -> list[Point]:
    """From wall to wall, bowed upward in the middle."""
    shares = (step * 2 / steps - 1 for step in range(steps + 1))
    return [(area.width / 2 + it * _half_width(area, y), y - bow * (1 - it * it)) for it in shares]


def _specks(count: int) -> Iterator[tuple[float, float, float]]:
    """The same scatter every time."""
    chance = random.Random(7).random
    return ((chance(), chance(), chance()) for _ in range(count))
