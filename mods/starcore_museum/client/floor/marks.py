"""What is painted over the floor's picture: overlays, ranges, labels, and marks on what is wrong."""

import math
from collections.abc import Set
from itertools import pairwise

from starcore_arcade.toolkit import Color, Frame, Painter, Point, Rect, fade, mix, theme

from ...rules import views
from ...rules.views import Exhibit, FloorView, ThingView, Tile
from ..common.cabinets import paint_pieces
from ..common.looks import is_drawn, light_color, rarity_color
from ..common.screen import Screen
from ..common.tools import area_of, standing_at
from .grid import Grid
from .tags import PLATE, Tags

SCALES = {"buzz": ("#8A3CD8", theme.AMBER), "traffic": ("#2F6FE0", theme.EMERALD), "cover": ("#A03C78", theme.ROSE)}
"""Each overlay's colours for little and for much."""
_SHADES = 12


def paint_ground(screen: Screen, painter: Painter, grid: Grid, floor: FloorView) -> None:
    """All that the crowd walks over."""
    for thing in floor.things:
        if thing.pieces:
            paint_pieces(screen, thing.pieces, painter, grid.rect(area_of(thing)).inset(grid.side * 0.17))
        elif not is_drawn(thing.entry):
            place = grid.rect(area_of(thing))
            painter.text(thing.entry.emoji or screen.say(thing.entry)[:1], place.center, min(place[2:]) * 0.45)
    if overlay := screen.chosen.overlay:
        painter.box(grid.whole, "#070A1860")
        for tile, strength in views.overlay(screen.game, floor.hall, overlay).items():
            share = round(strength * _SHADES) / _SHADES
            # Size as well as colour shows the strength.
            place = grid.rect((*tile, 1, 1)).inset(1 + grid.side * 0.25 * (1 - share))
            painter.box(place, fade(mix(*SCALES[overlay], share), 0.35 + 0.25 * share), radius=3)
    if floor.beams:
        _paint_beams(painter, grid, floor)


def _paint_beams(painter: Painter, grid: Grid, floor: FloorView) -> None:
    exhibits = [thing for thing in floor.things if isinstance(thing.entry, Exhibit)]
    taken = {(each.x + x, each.y + y) for each in exhibits for x in range(each.width) for y in range(each.height)}
    for beam in floor.beams:
        color = light_color(beam.color)
        # It starts and ends at the edges of things, so as not to cross their pictures.
        for here, there in pairwise(beam.path):
            (x1, y1), (x2, y2) = grid.middle(here), grid.middle(there)
            edge = (x1 + x2) / 2, (y1 + y2) / 2
            start, end = (edge if tile in taken else grid.middle(tile) for tile in (here, there))
            if start != end:
                painter.line(start, end, mix(color, theme.WHITE, 0.4), 2, glow=color)


def paint_reach(painter: Painter, grid: Grid, tiles: Set[Tile], color: Color) -> None:
    """A wash over the tiles, with a line round them."""
    for x, y in tiles:
        place = grid.rect((x, y, 1, 1))
        painter.box(place, fade(color, 0.16))
        sides = (
            ((x - 1, y), place._replace(width=1)),
            ((x + 1, y), place._replace(x=place.right - 1, width=1)),
            ((x, y + 1), place._replace(height=1)),
            ((x, y - 1), place._replace(y=place.bottom - 1, height=1)),
        )
        for neighbour, side in sides:
            if neighbour not in tiles:
                painter.box(side, fade(color, 0.8))


def _paint_alarm(painter: Painter, at: Point, sign: str, color: Color) -> None:
    painter.ellipse(at, 8, color, border=theme.ON_ACCENT, glow=fade(color, 0.7))
    painter.text(sign, at, 11, theme.ON_ACCENT, bold=True)


def paint_signs(screen: Screen, frame: Frame, grid: Grid, floor: FloorView, *, pointing: bool) -> None:
    """All that stands over the crowd. While the player is `pointing` at the floor, that tile is marked."""
    chosen, painter = screen.chosen, frame.painter
    selected = standing_at(floor, chosen.selected)
    if isinstance(selected, ThingView) and (detail := views.thing(screen.game, floor.hall, selected.x, selected.y)):
        paint_reach(painter, grid, detail.reach, theme.CYAN)
    for room in floor.rooms:
        place = grid.rect(area_of(room))
        if room.problem or not room.reachable:
            _paint_alarm(
                painter, place.center, "!" if room.reachable else "✕", theme.AMBER if room.reachable else theme.ROSE
            )
    for thing in floor.things:
        _paint_state(painter, grid, thing)
    for incident in screen.overview.incidents:
        if incident.hall is floor.hall and incident.tile:
            at = grid.middle(incident.tile)
            painter.ellipse(at, 15, PLATE, border=theme.ROSE, border_width=2, glow=theme.ROSE, glow_size=16)
            painter.text(incident.entry.emoji or "!", at, 16)
    pointed = standing_at(floor, chosen.hand.tile) if pointing else None
    if pointing and chosen.hand.tile:
        area = area_of(pointed) if pointed else (*chosen.hand.tile, 1, 1)
        painter.box(grid.rect(area), "#FFFFFF14", radius=3, border="#FFFFFF90")
    if selected:
        _paint_corners(painter, grid.rect(area_of(selected)).inset(-3), grid.side * 0.4)
    exhibits = [grid.rect(area_of(it)) for it in floor.things if isinstance(it.entry, Exhibit)]
    _label(screen, Tags(painter, frame.clip, exhibits), grid, floor, selected, pointed).paint()


def _label(screen: Screen, tags: Tags, grid: Grid, floor: FloorView, selected: object, pointed: object) -> Tags:
    """The most telling first, since one that finds no room is left out."""
    named = [it for it in floor.things if it is selected] + [it for it in floor.things if it is pointed is not selected]
    for thing in named:
        buzz = f" · {screen.words('buzz_of', amount=screen.number(thing.buzz))}" if thing.buzz else ""
        color = theme.AMBER if thing is selected else theme.TEXT
        tags.over(grid.rect(area_of(thing)), screen.say(thing.entry) + buzz, color, filled=thing is selected)
    x, y = grid.middle(floor.entrance)
    tags.add(screen.words("entrance"), [(x, y + grid.side * 0.5)])
    for thing in sorted(floor.things, key=lambda it: -it.buzz):
        place, amount = grid.rect(area_of(thing)), screen.number(thing.buzz)
        if thing.buzz and thing not in named and (screen.chosen.overlay == "buzz" or place.width >= 56):
            tags.over(
                place,
                screen.words("buzz_of", amount=amount) if place.width >= 72 else amount,
                rarity_color(thing.entry),
            )
    for room in (it for it in floor.rooms if not it.entry.habitat):
        place, name = grid.rect(area_of(room)), screen.say(room.entry)
        places = [(place.center[0], place.y + down) for down in (0, 20)]
        if tags.width_of(name) > 1.5 * place.width or not tags.add(name, places):
            tags.add(room.entry.emoji or name[:1], places, theme.SECONDARY, filled=True)
    return tags


def _paint_state(painter: Painter, grid: Grid, thing: ThingView) -> None:
    place = grid.rect(area_of(thing))
    if thing.fill:
        gauge = Rect(place.x + 4, place.bottom - 5, place.width - 8, 4)
        painter.box(gauge.inset(-1), PLATE, radius=3)
        painter.box(
            gauge._replace(width=gauge.width * thing.fill), theme.ROSE if thing.fill >= 1 else theme.AMBER, radius=2
        )
    if thing.laurels:
        _paint_laurels(painter, (place.x + 7, place.bottom - 7), thing.laurels)
    corner = (place.right - 6, place.y + 8)
    if not thing.reachable:
        _paint_alarm(painter, corner, "✕", theme.ROSE)
    elif thing.problem:
        _paint_alarm(painter, corner, "!", theme.AMBER)
    elif thing.condition < 0.5:
        painter.ellipse(corner, 9, PLATE)
        painter.text("🧹", corner, 11)


def _paint_laurels(painter: Painter, at: Point, count: int) -> None:
    """A wreath, open at the top, round their number."""
    painter.ellipse(at, 10, PLATE)
    for degrees in (-135, -100, -65, -30, 30, 65, 100, 135):
        stem, tip = (math.radians(degrees + it * math.copysign(11, degrees)) for it in (-1, 1))
        ends = [(at[0] + far * math.sin(it), at[1] + far * math.cos(it)) for far, it in ((6.5, stem), (8.5, tip))]
        painter.line(ends[0], ends[1], theme.AMBER, 2.4)
    painter.text(str(count), (at[0], at[1] - 1), 10, theme.TEXT, bold=True)


def _paint_corners(painter: Painter, place: Rect, arm: float) -> None:
    for x, dx in ((place.x, arm), (place.right, -arm)):
        for y, dy in ((place.y, arm), (place.bottom, -arm)):
            painter.path([(x + dx, y), (x, y), (x, y + dy)], theme.AMBER, 3)
