"""The dome, the ground under it, and the weather inside."""

import math

from starcore_arcade.toolkit import Painter, Rect, fade, mix, paint_crystal, paint_nebula, theme

from ...rules.spec import Season, Weather
from .seasons import LOOKS, paint_floor, paint_glass, paint_tree
from .shell import APEX, arch, bowed_line, half_width, height_of_glass, specks

_GLASS = "#A9F5E6"


_PAINTED: dict[object, bytes] = {}


def paint_dome(painter: Painter, area: Rect, season: Season, horizon: float) -> None:
    paint_nebula(painter, area._replace(height=area.height + 12), 12)
    key = (area, season.scenery, season.color, horizon)
    painter.reuse(_PAINTED, key, lambda: _paint_dome(painter, area, season, horizon))


def _paint_dome(painter: Painter, area: Rect, season: Season, horizon: float) -> None:
    tint = season.color or theme.EMERALD
    painter.glow((area.width * 0.9, area.height * 0.16), (area.width * 0.3, area.height * 0.45), "#7A30D060")
    painter.glow((area.width * 0.08, area.height * 0.3), (area.width * 0.22, area.height * 0.4), "#5A28B050")
    paint_crystal(painter, (area.width - 38, 78), 16)
    painter.polygon(arch(area, 1)[::2], LOOKS[season.scenery].air[0], to=LOOKS[season.scenery].air[1])
    for spread in (0.8, 0.58, 0.36, 0.16):
        painter.path(arch(area, spread)[::2], fade(_GLASS, 0.13))
    for share in (0.3, 0.62, 0.95):
        painter.path(bowed_line(area, APEX + (horizon + 40) * share, 26 * share), fade(_GLASS, 0.11))
    _paint_ground(painter, area, season, horizon)
    paint_glass(painter, area, season)
    painter.path(arch(area, 1), _GLASS, 2.2, glow=fade(theme.EMERALD, 0.1))
    middle = area.width / 2
    painter.glow((middle, APEX + 14), (70, 48), fade(mix(tint, theme.WHITE, 0.6), 0.5))
    painter.box(Rect.around((middle, APEX + 1), 72, 14), "#39467E", "#232C58", radius=7, border=_GLASS)
    painter.line((middle - 18, APEX + 8), (middle + 18, APEX + 8), theme.WHITE, 3, glow="#FFFFFF80")
    for x in (4, area.width - 18):
        painter.box(Rect(x, area.height - 54, 14, 54), "#39467E", "#232C58", radius=2, border="#5867A8")
        painter.line((x + 7, area.height - 42), (x + 7, area.height - 26), tint, 4, glow=fade(tint, 0.5))


def paint_weather(painter: Painter, area: Rect, weather: Weather, horizon: float) -> None:
    """What hangs in the air, and so need not be drawn on every frame."""
    color, width = weather.color or theme.WHITE, area.width
    if weather.sky == "mist":
        for x, y in ((0.25, 0.95), (0.5, 0.7), (0.74, 1.0), (0.5, 1.5)):
            painter.glow((width * x, horizon * y), (width * 0.22, 34), fade(color, 0.3))
    elif weather.sky == "rays":
        for spread in (-0.3, -0.13, 0.04, 0.21):
            foot = [(width * (0.5 + spread + it), area.height * 0.8) for it in (0.09, 0)]
            painter.polygon([(width / 2, APEX + 8), *foot], fade(color, 0.3), to=fade(color, 0))
    elif weather.sky == "aurora":
        for step in range(26):
            center = width * (0.24 + step * 0.02), horizon * (0.6 + 0.12 * math.sin(step * 0.5))
            painter.glow(center, (24, horizon * 0.36), fade(mix(color, theme.FUCHSIA, step / 36), 0.22))


def animate_weather(painter: Painter, area: Rect, weather: Weather, horizon: float) -> None:
    """Rain, snow or drifting motes, kept above the plots."""
    color, sky = weather.color or theme.WHITE, weather.sky
    pace, count = {"rain": (0.7, 22), "snow": (0.09, 26)}.get(sky, (0.025, 8))
    for across, start, size in specks(count):
        fallen = (start + painter.time * pace * (0.7 + size * 0.6)) % 1
        y = APEX + 24 + fallen * max(10, horizon - APEX - 40)
        x = area.width / 2 + (across * 2 - 1) * half_width(area, y) * 0.85
        ink = fade(color, round(0.7 * math.sin(fallen * math.pi), 1))
        if sky == "rain":
            painter.line((x, y), (x - 3, y + 9), ink)
        else:
            painter.ellipse((x + math.sin(fallen * 9) * 5, y), 1 + size * (1.4 if sky == "snow" else 0.5), ink)


def _paint_ground(painter: Painter, area: Rect, season: Season, horizon: float) -> None:
    tint, look = season.color or theme.EMERALD, LOOKS[season.scenery]
    edge = bowed_line(area, horizon + area.height * 0.1, area.height * 0.1, 56)
    for (x, y), (_, tall, _) in zip(edge[4:-4:6], specks(9), strict=True):
        room = y - height_of_glass(area, x) - 10
        paint_tree(painter, season, (x, y + 4), min(room, area.height * (0.15 + 0.07 * tall)))
    for (x, y), (_, tall, tone) in zip(edge[2:-2], specks(len(edge) - 4), strict=True):
        leaves = mix(look.ground[0], look.hedge, 0.35 + 0.5 * tone)
        painter.ellipse((x, y), (10 + 5 * tone, 6 + 11 * tall), leaves, to=look.ground[0])
    edge = edge[::4]
    walls = [point for point in arch(area, 1)[::2] if point[1] > edge[0][1]]
    half = len(walls) // 2
    painter.polygon([*walls[:half], *edge, *walls[half:]], look.ground[0], to=look.ground[1])
    painter.path(edge, fade(tint, 0.55), 1.5)
    painter.glow((area.width / 2, area.height * 0.6), (area.width * 0.42, area.height * 0.32), fade(tint, 0.1))
    for x, y in edge[1:-1:2]:
        foot = area.width / 2 + (x - area.width / 2) * 1.2
        painter.line((x, y), (foot, area.height), fade(_GLASS, 0.07))
    paint_floor(painter, area, season, edge[0][1])
