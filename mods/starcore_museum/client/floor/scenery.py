"""From the view of a floor to the picture of all on it that stands still."""

from starcore_arcade.toolkit import Picture

from ...rules.views import FloorView, ThingView
from ..art.building import Blueprint, Placed, Room, Wall, floor_plan
from ..common.looks import piece_of, rarity_color, style_of


def scenery(floor: FloorView, pixels: int) -> Picture:
    top = floor.height

    def placed(thing: ThingView) -> Placed:
        piece = piece_of(thing.entry, thing.turn, thing.parts, thing.thriving)
        lit = thing.buzz > 0 and thing.thriving and thing.reachable and (thing.x, thing.y) not in wet
        return Placed(piece, thing.x, top - thing.y - thing.height, rarity_color(thing.entry) if lit else None)

    styles = {finish: style_of(finish) for finish in set(floor.finishes.values())}
    water = [room for room in floor.rooms if room.entry.habitat == "water"]
    wet = {(room.x + x, room.y + y) for room in water for x in range(room.width) for y in range(room.height)}
    plan = Blueprint(
        floor.width,
        floor.height,
        style_of(floor.hall),
        floor.entrance[0],
        tuple(
            ((x, top - 1 - y), styles[each]) for (x, y), each in floor.finishes.items() if styles[each].shape != "plain"
        ),
        tuple(
            Room(style_of(each.entry), each.x, top - each.y - each.height, each.width, each.height)
            for each in floor.rooms
        ),
        tuple(map(placed, floor.things)),
        tuple(
            Wall(each.x, top - each.y - (each.side == "west"), each.side == "south", each.door) for each in floor.walls
        ),
        frozenset((x, top - 1 - y) for x, y in floor.cut_off - wet),
    )
    return floor_plan(plan, pixels)
