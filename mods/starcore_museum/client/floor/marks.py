"""What is painted over the floor's picture: overlays, ranges, labels, and marks on what is wrong."""

from collections.abc import Set
from itertools import pairwise

from starcore_arcade.toolkit import Color, Painter, Point, Rect, fade, mix, theme

from ...rules import views
from ...rules.views import Exhibit, FloorView, ThingView, Tile
from ..common.looks import is_drawn, light_color, rarity_color
from ..common.screen import Screen
from ..common.tools import area_of, standing_at
from .grid import Grid

SCALES = {"buzz": ("#8A3CD8", theme.AMBER), "traffic": ("#2F6FE0", theme.EMERALD), "cover": ("#A03C78", theme.ROSE)}
"""Each overlay's colours for little and for much."""
_PLATE = "#0A0E1FE0"
_SHADES = 12


def paint_ground(screen: Screen, painter: Painter, grid: Grid, floor: FloorView) -> None:
    """All that the crowd walks over."""
    for thing in floor.things:
        if not is_drawn(thing.entry):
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


def paint_tag(painter: Painter, text: str, at: Point, color: Color = theme.TEXT, *, filled: bool = False) -> None:
    width = painter.text_width(text, 12, bold=True) + 12
    painter.box(Rect.around(at, width, 18), color if filled else _PLATE, radius=4)
    painter.text(text, at, 12, theme.ON_ACCENT if filled else color, bold=True)


def _paint_alarm(painter: Painter, at: Point, sign: str, color: Color) -> None:
    painter.ellipse(at, 8, color, border=theme.ON_ACCENT, glow=fade(color, 0.7))
    painter.text(sign, at, 11, theme.ON_ACCENT, bold=True)


def paint_signs(screen: Screen, painter: Painter, grid: Grid, floor: FloorView, *, pointing: bool) -> None:
    """All that stands over the crowd. While the player is `pointing` at the floor, that tile is marked."""
    chosen = screen.chosen
    selected = standing_at(floor, chosen.selected)
    if isinstance(selected, ThingView) and (detail := views.thing(screen.game, floor.hall, selected.x, selected.y)):
        paint_reach(painter, grid, detail.reach, theme.CYAN)
    for room in floor.rooms:
        place, name = grid.rect(area_of(room)), screen.say(room.entry)
        fits = painter.text_width(name, 12, bold=True) + 12 <= place.width
        paint_tag(painter, name if fits else room.entry.emoji or name[:1], (place.center[0], place.y - 2))
        if room.problem or not room.reachable:
            _paint_alarm(
                painter, place.center, "!" if room.reachable else "✕", theme.AMBER if room.reachable else theme.ROSE
            )
    x, y = grid.middle(floor.entrance)
    paint_tag(painter, screen.words("entrance"), (x, y + grid.side * 0.5))
    for thing in floor.things:
        _paint_state(screen, painter, grid, thing)
    for incident in screen.overview.incidents:
        if incident.hall is floor.hall and incident.tile:
            at = grid.middle(incident.tile)
            painter.ellipse(at, 15, _PLATE, border=theme.ROSE, border_width=2, glow=theme.ROSE, glow_size=16)
            painter.text(incident.entry.emoji or "!", at, 16)
    pointed = standing_at(floor, chosen.hand.tile) if pointing else None
    if pointing and chosen.hand.tile:
        area = area_of(pointed) if pointed else (*chosen.hand.tile, 1, 1)
        painter.box(grid.rect(area), "#FFFFFF14", radius=3, border="#FFFFFF90")
    if selected:
        _paint_corners(painter, grid.rect(area_of(selected)).inset(-3), grid.side * 0.4)
    for part in (pointed, selected):
        if isinstance(part, ThingView):
            _paint_name(screen, painter, grid, part, filled=part is selected)


def _paint_state(screen: Screen, painter: Painter, grid: Grid, thing: ThingView) -> None:
    place = grid.rect(area_of(thing))
    if thing.fill:
        gauge = Rect(place.x + 4, place.bottom - 5, place.width - 8, 4)
        painter.box(gauge.inset(-1), _PLATE, radius=3)
        painter.box(
            gauge._replace(width=gauge.width * thing.fill), theme.ROSE if thing.fill >= 1 else theme.AMBER, radius=2
        )
    if thing.buzz and (screen.chosen.overlay == "buzz" or place.width >= 56):
        amount = screen.number(thing.buzz)
        text = screen.words("buzz_of", amount=amount) if place.width >= 56 else amount
        paint_tag(painter, text, (place.center[0], max(place.y - 8, grid.whole.y + 2)), rarity_color(thing.entry))
    corner = (place.right - 6, place.y + 8)
    if not thing.reachable:
        _paint_alarm(painter, corner, "✕", theme.ROSE)
    elif thing.problem:
        _paint_alarm(painter, corner, "!", theme.AMBER)
    elif thing.condition < 0.5:
        painter.ellipse(corner, 9, _PLATE)
        painter.text("🧹", corner, 11)


def _paint_name(screen: Screen, painter: Painter, grid: Grid, thing: ThingView, *, filled: bool) -> None:
    place = grid.rect(area_of(thing))
    name = screen.say(thing.entry) + (
        f" · {screen.words('buzz_of', amount=screen.number(thing.buzz))}" if thing.buzz else ""
    )
    half = painter.text_width(name, 12, bold=True) / 2 + 6
    x = max(grid.whole.x + half, min(place.center[0], grid.whole.right - half))
    paint_tag(
        painter, name, (x, max(place.y - 10, grid.whole.y + 2)), theme.AMBER if filled else theme.TEXT, filled=filled
    )


def _paint_corners(painter: Painter, place: Rect, arm: float) -> None:
    for x, dx in ((place.x, arm), (place.right, -arm)):
        for y, dy in ((place.y, arm), (place.bottom, -arm)):
            painter.path([(x + dx, y), (x, y), (x, y + dy)], theme.AMBER, 3)
