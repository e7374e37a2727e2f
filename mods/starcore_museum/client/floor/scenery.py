"""From the view of a floor to the picture of all on it that stands still."""

from starcore_arcade.toolkit import Picture

from ...rules.views import FloorView, ThingView
from ..art.building import Blueprint, Landmark, Placed, Room, Wall, floor_plan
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
    # A nook behind an exhibit is no fault, so it is hatched only once something or much is lost.
    is_stranded = not all(it.reachable for it in floor.things) or not all(it.reachable for it in floor.rooms)
    is_stranded = is_stranded or 5 * len(floor.cut_off) > floor.width * floor.height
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
        frozenset((x, top - 1 - y) for x, y in (floor.cut_off - wet if is_stranded else ())),
        tuple(Landmark(it.shape, it.x, top - it.y - it.height, it.width, it.height) for it in floor.landmarks),
    )
    return floor_plan(plan, pixels)
