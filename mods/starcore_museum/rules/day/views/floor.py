"""A whole floor as it is today, with those who walk it."""

from collections.abc import Mapping
from typing import Literal

from starcore import Entry, Game, Number, Text
from starcore.kit import Frozen, multiply
from starcore.views import Button

from ...common.views import Check, Offer, offer
from ...common.words import say
from ...floor.grid import Tile
from ...floor.halls import Halls
from ...floor.specs import Finish, Hall
from ...floor.views.layout import BeamView, LandmarkView, RoomView, WallView, room_view
from ...people.specs import Visitor
from ...people.staff import Staff
from ...people.tours import Tour
from ...people.views.feelings import Feeling, feeling, feelings_of
from ...people.views.workers import WorkerView, round_of
from ..growth import Growth
from ..hall_day import GIFT, HallDay
from ..stars import StarNeed, needs_of, next_star
from .things import ThingView, thing_views, today_in


class Stop(Frozen):
    """At `route[index]` the group does something, and may show a feeling."""

    index: int
    action: Literal["look", "donate", "use", "feel"]
    about: Entry | None
    feeling: Feeling | None


class GroupView(Frozen):
    """A day's visitors of one type. `route` goes tile by tile from the entrance and back."""

    entry: Visitor
    count: Number
    route: tuple[Tile, ...]
    stops: tuple[Stop, ...]
    happiness: float
    moods: tuple[tuple[Text, float], ...]
    """What each source added to `happiness`, which runs from 0 to 1."""
    buzz: float
    knowledge: float
    donation: float
    """From one visitor."""
    dream: Check


class FloorView(Frozen):
    hall: Hall
    width: int
    height: int
    entrance: Tile
    layout: object
    """Compares equal until something is built, moved or removed."""
    things: tuple[ThingView, ...]
    walls: tuple[WallView, ...]
    rooms: tuple[RoomView, ...]
    landmarks: tuple[LandmarkView, ...]
    finishes: Mapping[Tile, Finish]
    cut_off: frozenset[Tile]
    """Free tiles that nobody can walk to."""
    beams: tuple[BeamView, ...]
    groups: tuple[GroupView, ...]
    workers: tuple[WorkerView, ...]
    expand: Offer | None
    next_size: tuple[int, int] | None
    empty_boxes: Button
    star_needs: tuple[StarNeed, ...]
    """What the next star needs, if there is one."""
    star_rewards: tuple[Text, ...]
    crush: float
    """The happiness that the crowd costs each visitor."""


def floor(game: Game, hall: Hall) -> FloorView:
    halls, staff = game.system(Halls), game.system(Staff)
    layout = halls.floor(hall)
    grid, hall_day, growth = layout.grid, today_in(game, layout), game.system(Growth).next_size(hall)
    crew = [it for it in staff.at_work() if it.hall is hall]
    moods = staff.moods(staff.members(), halls.floors())
    assistants = [it for it in crew if it.role.job == "assistant"]
    counters = layout.counters
    posts = dict(zip(assistants, counters, strict=False))
    unstaffed = counters[len(assistants) :]
    star = next_star(game, layout)
    return FloorView(
        hall=hall,
        width=grid.width,
        height=grid.height,
        entrance=grid.entrance,
        layout=grid,
        things=tuple(thing_views(game, layout, hall_day).values()),
        walls=tuple(
            WallView(x, y, "south" if side == "south" else "west", sort == "door")
            for (x, y, side), sort in grid.walls.items()
            if sort != "glass"
        ),
        rooms=tuple(room_view(game, layout, it, say("no_assistant") if it in unstaffed else None) for it in grid.rooms),
        landmarks=tuple(LandmarkView(it.key, it.x, it.y, it.width, it.height) for it in grid.landmarks),
        finishes=grid.finishes,
        cut_off=frozenset(grid.steps.keys() - grid.from_entrance.keys()),
        beams=tuple(BeamView(*it) for it in layout.beams),
        groups=tuple(_group(hall_day, *it) for it in hall_day.attendance.groups) if hall_day else (),
        workers=tuple(
            WorkerView(it.number, it.role, round_of(layout, it, posts.get(it)), feelings_of(it, moods[it])[0])
            for it in crew
        ),
        expand=offer(game, growth[1], f"museum_expand {hall.id}") if growth else None,
        next_size=growth[0] if growth else None,
        empty_boxes=game.button(f"museum_empty {hall.id}"),
        star_needs=tuple(needs_of(star, layout, hall_day)) if star and hall_day else (),
        star_rewards=game.describe(star.rewards) if star else (),
        crush=-hall_day.attendance.welcome.crowd if hall_day and hall_day.attendance.groups else 0.0,
    )


def _group(hall_day: HallDay, tour: Tour, count: float) -> GroupView:
    dream = tour.visitor.dream
    return GroupView(
        entry=tour.visitor,
        count=multiply(count, hall_day.attendance.scale),
        route=tuple(tour.route),
        stops=tuple(Stop(at, action, about, feeling(felt) if felt else None) for at, action, about, felt in tour.stops),
        happiness=tour.happiness,
        moods=tuple((say(f"mood_{name}"), amount) for name, amount in tour.moods.items()),
        buzz=tour.buzz,
        knowledge=tour.knowledge * hall_day.attendance.guiding,
        donation=GIFT
        * hall_day.attendance.zeal
        * tour.generosity
        * sum(share * hall_day.buzz[index] for _, index, share in tour.gifts),
        dream=Check(dream.text if dream else "", tour.dream_met),
    )
