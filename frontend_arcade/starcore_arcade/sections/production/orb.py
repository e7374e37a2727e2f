"""The crystal orb with its ring, and drones at work around it."""

import math
import random
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple, Unpack

from starcore import Formula, phrase
from starcore.views import Buff, Drone, OrbLook, Tide

from ...client import Client
from ...following import follow
from ...parts.numbers import total_of
from ...parts.panels import section_panel
from ...parts.tables import SectionTable
from ...toolkit import (
    Canvas,
    Caption,
    Color,
    Options,
    Painter,
    Picture,
    Point,
    Rect,
    Stack,
    Widget,
    fade,
    mix,
    paint_crystal,
    paint_nebula,
    paint_sparkle,
    theme,
)
from ...toolkit.art.crystal import TURNING
from ...toolkit.theme import WHITE

# Everything is laid out for an area 300 pixels square, then zoomed.
_SIDE = 300
_CORE = 68
_ORBIT = 118
_MOST_DRONES, _MOST_SPECKS, _MOST_RINGS = 12, 30, 4
_DIALS: dict[object, bytes] = {}
_CORES: dict[object, bytes] = {}
_HULLS: dict[object, bytes] = {}


def build(client: Client, table: SectionTable) -> Widget:
    drones = working_drones(client)
    scene = Stack(Canvas(partial(paint_nebula, radius=8)), orb(client, drones), height=_SIDE, clip=True, key="orb")
    title = orb_look(client).name or phrase("ui.drones")
    return section_panel(client, table, title, scene, color=theme.FUCHSIA, end=fleet_status(client, drones))


def fleet_status(client: Client, drones: Sequence[Drone]) -> Widget:
    count = total_of(client.game.evaluate(it.count) if it.count else 1.0 for it in drones)
    return Caption(client.phrase("ui.drones_at_work", count=count) if drones else client.phrase("ui.no_drones"))


def working_drones(client: Client) -> list[Drone]:
    return [
        entry
        for entry in client.game.content.entries(Drone)
        if client.game.view(entry).working and client.game.shows(entry)
    ]


def orb_look(client: Client) -> OrbLook:
    """The hud's looks that hold now, as one."""
    fields = {"name": client.hud.orb, "color": client.hud.orb_color}
    for look in client.hud.orb_looks:
        if client.game.holds(look.when):
            fields.update(look.fields)
    return OrbLook({key: value for key, value in fields.items() if value is not None})


def orb(client: Client, drones: list[Drone], **options: Unpack[Options]) -> Widget:
    """As the hud has it. It sleeps while the main resource does not grow."""
    game, look, memory = client.game, orb_look(client), client.state("orb")
    main = client.hud.resource and game.view(client.hud.resource)
    buffs = (it for it in game.content.entries(Buff) if game.timer(it) is not None)
    passing: list[Tide | Buff] = [*game.content.entries(Tide), *buffs]

    def held(formula: Formula | None, most: float, default: float = 0) -> float:
        return default if formula is None else float(max(0, min(most, game.evaluate(formula))))

    def knock() -> None:
        memory["knocked"] = client.time
        if (action := client.hud.orb_click) and (button := game.button(f"act {action.id}")).enabled:
            client.do(button.command)

    if client.hud.orb_click:
        options.update({"on_click": knock, "plain": True, "key": "orb click"})
    return Orb(
        [client.color(entry) for entry in drones if not entry.count],
        color=look.color,
        awake=not main or follow(lambda: main.income > 0 and not main.full),
        signs=Signs(
            picture=client.picture(look.picture) if look.picture else None,
            rings=int(held(look.rings, _MOST_RINGS, 1)),
            progress=round(held(look.progress, 1), 2),
            tide=next((client.color(it) for it in passing if game.view(it).active), None),
            swarms=tuple((client.color(it), int(held(it.count, 1e6))) for it in drones if it.count),
            knocked=None if client.reduced_motion else memory.get("knocked"),
        ),
        **options,
    )


class Signs(NamedTuple):
    """What the orb shows of the game."""

    picture: Picture | None = None
    rings: int = 1
    progress: float = 0
    tide: Color | None = None
    swarms: tuple[tuple[Color, int], ...] = ()
    knocked: float | None = None
    """When it was last clicked."""


def Orb(
    drones: Sequence[Color] = (),
    *,
    color: Color | None = None,
    awake: bool = True,
    signs: Signs | None = None,
    **options: Unpack[Options],
) -> Widget:
    """Fills any area. Each colour in `drones` is one drone; their beams fire only while it is `awake`."""
    shown = signs or Signs()

    def paint(painter: Painter, area: Rect) -> None:
        with painter.moved(*area.center, max(0.01, min(area.width, area.height) / _SIDE)):
            painter.reuse(
                _DIALS, (color, shown.progress), lambda: _paint_dial(painter, color or "#8A3CF0", shown.progress)
            )

    def animate(painter: Painter, area: Rect) -> None:
        zoom = max(0.01, min(area.width, area.height) / _SIDE)
        # All but the beams moves slowly, so it is worked out again only when the core's face has moved by a pixel.
        step = 1 / (TURNING * _CORE * zoom * painter.scale)
        time, fleet = painter.time // step * step, tuple(drones[:_MOST_DRONES])
        angles = [4.05 + number * math.tau / len(fleet) + time * 0.07 for number in range(len(fleet))]

        def core() -> None:
            with painter.moved(*area.center, zoom):
                _paint_sparks(painter)
                _paint_rings(painter, shown.rings, math.pi, 0.55)
            if not shown.picture:
                paint_crystal(painter, area.center, _CORE * zoom, color)
            with painter.moved(*area.center, zoom):
                breath = 0.5 + 0.1 * math.sin(time * 1.3) if awake else 0.15
                if not shown.picture:
                    painter.glow((-18, -20), 74, fade(color or "#FF9CF4", breath * 0.5))
                _paint_rings(painter, shown.rings, 0, 1)

        def hulls() -> None:
            for number, swarm in enumerate(shown.swarms):
                _paint_swarm(painter, number, *swarm, time)
            for angle, tint in zip(angles, fleet, strict=True):
                _paint_drone(painter, angle, tint)

        if shown.picture:
            painter.picture(shown.picture, Rect.around(area.center, 4 * _CORE * zoom, 4 * _CORE * zoom))
        painter.reuse(_CORES, (area, color, awake, time, shown.rings, not shown.picture), core)
        with painter.moved(*area.center, zoom):
            for wave in range(3) if shown.tide else ():
                _paint_wave(painter, (painter.time / 4 + wave / 3) % 1, shown.tide or WHITE)
            # It answers twice, as it was knocked on.
            for delay in (0, 0.25) if shown.knocked is not None else ():
                _paint_wave(painter, (painter.time - (shown.knocked or 0) - delay) / 0.8, WHITE)
            for number, tint in enumerate(fleet if awake else ()):
                _paint_beam(painter, angles[number], tint, painter.time + number * 1.7)
            painter.reuse(_HULLS, (fleet, shown.swarms, time), hulls)

    return Canvas(paint, animate, **options)


def _polar(angle: float, reach: float) -> Point:
    return reach * math.cos(angle), reach * math.sin(angle)


def _paint_dial(painter: Painter, color: Color, progress: float) -> None:
    painter.glow((0, 0), 150, fade(color, 0.9))
    painter.glow((0, 0), 112, color)
    painter.ellipse((0, 0), _ORBIT, border="#B9C3E240", border_width=0.9)
    if progress:
        lit = mix(color, WHITE, 0.6)
        painter.ellipse((0, 0), 142, border=lit, border_width=2.5, glow=color, arc=(-math.pi / 2, math.tau * progress))
    for tick in range(72):
        angle, major = tick * math.tau / 72, tick % 6 == 0
        painter.line(
            _polar(angle, 132), _polar(angle, 138 if major else 135), "#B9C3E260" if major else "#B9C3E238", 0.8
        )


def _paint_rings(painter: Painter, count: int, start: float, strength: float) -> None:
    for ring in range(count):
        light = strength / (1 + ring / 2)
        painter.ellipse(
            (0, 0), (130 - 9 * ring, 36), border=fade("#FBD5FF", light), border_width=1.6,
            glow=fade(theme.FUCHSIA, 0.4 * light), glow_size=7, arc=(start, math.pi),
            angle=-0.43 + 0.8 * ring + 0.03 * math.sin(painter.time * 0.3),
        )  # fmt: skip


def _paint_wave(painter: Painter, share: float, color: Color) -> None:
    if 0 < share < 1:
        ink = fade(color, round(1 - share, 2))
        painter.ellipse((0, 0), _CORE + 76 * share, border=ink, border_width=2, glow=fade(ink, 0.6), glow_size=10)


def _paint_swarm(painter: Painter, number: int, color: Color, count: int, time: float) -> None:
    """One speck each for the first few, and ever fewer for the rest."""
    for speck in range(min(count, int(2.5 * math.sqrt(count)), _MOST_SPECKS)):
        angle = speck * 2.4 + number + time * (0.16 - 0.02 * number) * (-1) ** number
        at = _polar(angle, 82 + (5 * number + speck * 7) % 30)
        painter.plate(at, (3.2, 5.5), angle, mix(color, WHITE, 0.35), cut=1)


@cache
def _sparks() -> list[tuple[Point, float, float, Color]]:
    chance = random.Random(8).random
    tints = (WHITE, theme.FUCHSIA, theme.CYAN)
    return [(_polar(n * 2.4, 80 + 52 * chance()), 2.5 + 3 * chance(), chance() * 9, tints[n % 3]) for n in range(10)]


def _paint_sparks(painter: Painter) -> None:
    for at, size, phase, color in _sparks():
        paint_sparkle(painter, at, size * (0.75 + 0.35 * math.sin(painter.time * 1.1 + phase)), color)


def _paint_beam(painter: Painter, angle: float, color: Color, time: float) -> None:
    x, y = _polar(angle, _ORBIT)
    flicker = 0.8 + 0.2 * math.sin(time * 5)
    hit = _polar(angle + 0.14 * math.sin(time * 0.6), _CORE * 0.78)
    painter.line((x, y), hit, color, 1.8, to=mix(color, WHITE, 0.7), glow=fade(color, 0.7 * flicker), glow_size=8)
    for lump in range(2):
        along = (time * 0.55 + lump / 2) % 1
        painter.glow((hit[0] + (x - hit[0]) * along, hit[1] + (y - hit[1]) * along), 5, WHITE)
    painter.glow(hit, 24 * flicker, fade(color, 0.8))
    paint_sparkle(painter, hit, 9 * flicker, WHITE)


def _paint_drone(painter: Painter, angle: float, color: Color) -> None:
    x, y = _polar(angle, _ORBIT)
    painter.ellipse((0, 0), _ORBIT + 0.4, border=fade(color, 0.45), border_width=1.5, arc=(angle - 0.5, 0.5))
    for span in (45, 33):
        painter.plate((x, y), (10, span), angle, mix("#10152E", color, 0.22), border=color)
    painter.plate((x, y), (18.5, 18.5), angle, "#F4F7FF", to="#A9B4D8", cut=5.4)
    painter.ellipse((x, y), 5.6, "#10152E")
    painter.ellipse((x, y), 3.2, color, glow=fade(color, 0.7), glow_size=4)
