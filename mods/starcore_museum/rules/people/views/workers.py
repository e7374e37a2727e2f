"""The rounds that staff are seen to walk."""

from starcore.kit import Frozen

from ...floor.floors import Floor
from ...floor.grid import Area, Tile
from ...floor.specs import Fixture, Room, Thing
from ..members import Member
from ..specs import Role
from .feelings import Feeling

ROUND = 4
"""The calls on a worker's round."""


class WorkerView(Frozen):
    """A member of staff at work on this floor. `route` is a round, tile by tile, that ends where it starts."""

    number: int
    role: Role
    route: tuple[Tile, ...]
    feeling: Feeling


def round_of(floor: Floor, member: Member, counter: Area[Room | Fixture] | None) -> tuple[Tile, ...]:
    grid, job = floor.grid, member.role.job
    if counter:
        return (counter.tiles[-1],)
    calls: list[Area[Thing]]
    if job == "guard":
        watched = floor.patrol(member.post, member.patrol)[1]
        things: list[Area[Thing]] = [*floor.boxes, *grid.exhibits]
        calls = [it for it in things if it.key in watched]
    else:
        calls = [it.thing for it in floor.appraisals if it.viewpoints and job != "assistant"]
        first = member.number * ROUND % len(calls) if calls else 0
        calls = calls[first:] + calls[:first]
    route = [floor.post(member.post)]
    for call in calls[:ROUND]:
        route += grid.walk(route[-1], floor.way_to(call))
    return (*route, *route[-2::-1])
