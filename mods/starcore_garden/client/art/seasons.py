"""What a season's `scenery` does to the air, the trees, the floor, the glass and the planters."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from starcore_arcade.toolkit import Color, Painter, Point, Rect, fade, mix, theme

from ...rules.spec import Scenery, Season
from .shell import APEX, half_width, height_of_glass, specks

_SNOW = "#E8F3FF"


class SeasonLook(NamedTuple):
    air: tuple[Color, Color]
    ground: tuple[Color, Color]
    hedge: Color
    crowns: tuple[Color, ...]
    """With none, the trees are bare."""
    litter: tuple[Color, ...]
    """What hangs in the trees, lies on the floor and drifts in the air."""


LOOKS: Mapping[Scenery, SeasonLook] = {
    "plain": SeasonLook(("#6FB8D82C", "#123C4C70"), ("#14393F", "#0A1424"), "#1F6B5C", ("#17584E", "#1F6B5C"), ()),
    "blossom": SeasonLook(
        ("#7FD8D030", "#1E6A6280"), ("#164A42", "#0A1A24"), "#2C8A62", ("#5A3868", "#7C4A80"), ("#FFC9DE", "#FFF0F5")
    ),
    "fruit": SeasonLook(
        ("#FFD98A48", "#7A7A2890"), ("#2C4A22", "#101C18"), "#4F8F34", ("#1A482E", "#265C34"), ("#FFD84A", "#FFF3A8")
    ),
    "leaf_fall": SeasonLook(
        ("#FF9E6B38", "#7A3A2490"), ("#48301F", "#1A1220"), "#9A5A24", ("#62291F", "#804420"), ("#F0A03C", "#D9552E")
    ),
    "snow": SeasonLook(("#BFDCFF40", "#4A68A890"), ("#52699A", "#1A2448"), "#C9DDF7", (), (_SNOW,)),
}


def paint_tree(painter: Painter, season: Season, foot: Point, height: float) -> None:
    look, (x, y) = LOOKS[season.scenery], foot
    if height < 20:
        return
    painter.line(foot, (x, y - height * 0.7), "#2E2638", height * 0.07)
    for side, start, reach in ((-1, 0.32, 0.3), (1, 0.42, 0.28), (-1, 0.58, 0.18), (1, 0.68, 0.12)):
        fork, tip = (x, y - height * start), (x + side * height * reach, y - height * (start + 0.27))
        painter.line(fork, tip, "#2E2638", height * 0.04)
        if not look.crowns:
            painter.line((fork[0] + side * 2, fork[1] - 3), (tip[0], tip[1] - 1.5), fade(_SNOW, 0.55), height * 0.025)
    if not look.crowns:
        return
    for number, (dx, dy, radius) in enumerate(((-0.24, 0.55, 0.22), (0.24, 0.57, 0.22), (0, 0.72, 0.28))):
        crown = look.crowns[number // 2]
        center = (x + dx * height, y - dy * height)
        painter.ellipse(center, (radius * height * 1.1, radius * height), crown, to=mix(crown, "#101830", 0.5))
    for across, up, tone in specks(12 if look.litter else 0, round(x)):
        dot = (x + (across - 0.5) * height * (0.85 - up * 0.45), y - height * (0.45 + up * 0.48))
        painter.ellipse(dot, height * 0.022, fade(look.litter[int(tone * len(look.litter))], 0.5))


def paint_floor(painter: Painter, area: Rect, season: Season, top: float) -> None:
    look = LOOKS[season.scenery]
    for across, down, tone in specks(110 if look.litter else 0, 11):
        y = top + down * (area.height - top - 4)
        at = (area.width / 2 + (across * 2 - 1) * (half_width(area, y) - 22), y)
        color = look.litter[int(tone * len(look.litter))]
        if season.scenery == "snow":
            painter.glow(at, (26 + 40 * tone, 7 + 6 * tone), fade(color, 0.2), shade=True)
        elif season.scenery == "fruit":
            for lean in (-3, 0, 3):
                painter.line(at, (at[0] + lean, y - 7 + abs(lean) / 2), look.hedge, 1.2)
            if tone > 0.7:
                painter.ellipse((at[0], y - 8), 1.8, color)
        else:
            size = 4.2 if season.scenery == "leaf_fall" else 2.6
            painter.ellipse(at, (size, size / 2), fade(color, 0.45), angle=across * 40 % 1.6 - 0.8)


def paint_glass(painter: Painter, area: Rect, season: Season) -> None:
    """Icicles in the snow; otherwise a creeper, which climbs furthest in summer."""
    look = LOOKS[season.scenery]
    if season.scenery == "snow":
        for across, length, _ in specks(70, 5):
            x = area.width * (0.06 + across * 0.88)
            y = height_of_glass(area, x)
            painter.glow((x, y + 6), (34, 16), "#CFE6FF14")
            painter.polygon([(x - 2.5, y), (x + 2.5, y), (x, y + 6 + 20 * length**2)], _SNOW, to="#9FD0FF70")
        return
    reach = 0.97 if season.scenery == "fruit" else 0.82
    for side, up, tone in specks(120 if look.litter else 0, 5):
        y = area.height - (area.height - APEX) * (0.14 + (reach - 0.14) * up**0.7)
        at = (area.width / 2 + math.copysign(half_width(area, y) - 2 - tone * 8, side - 0.5), y)
        painter.ellipse(at, (6, 3), mix(look.hedge, look.crowns[0], tone * 0.5), angle=side * 90)
        if tone > 0.65:
            painter.ellipse(at, 2.4, look.litter[int(side * 99) % len(look.litter)])


def paint_on_rim(painter: Painter, season: Season, front: Rect, depth: float, seed: int) -> None:
    """Snow, petals or leaves on a planter's far edge."""
    litter, y = LOOKS[season.scenery].litter, front.y - depth
    if season.scenery == "snow":
        painter.line((front.x + 9, y), (front.right - 9, y), _SNOW, 3)
    elif season.scenery in ("blossom", "leaf_fall"):
        for number in range(2):
            x = front.center[0] + math.sin(seed * 2.3 + number * 2.9) * front.width * 0.38
            painter.ellipse((x, y + 1), (3.6, 1.8), litter[number], angle=number - 0.5)


def animate_season(painter: Painter, area: Rect, season: Season, horizon: float) -> None:
    """Petals and leaves fall from the trees, and fireflies wander among them."""
    litter = LOOKS[season.scenery].litter
    for across, start, tone in specks(6 if len(litter) > 1 else 0, 3):
        share = (start + painter.time * 0.07) % 1
        y = horizon * (0.55 + 0.35 * (abs(share * 2 - 1) if season.scenery == "fruit" else share))
        x = area.width / 2 + (across * 2 - 1) * half_width(area, y) * 0.8 + math.sin(share * math.tau * 2) * 9
        ink = fade(litter[tone > 0.5], round(math.sin(share * math.pi), 1))
        if season.scenery == "fruit":
            painter.ellipse((x, y), 1.6, ink, glow=fade(theme.AMBER, 0.4), glow_size=5)
        else:
            painter.ellipse((x, y), (3.4, 1.7), ink, angle=share * 9)
