"""A hall, and the sets that it collects."""

from starcore import Game, Text
from starcore.kit import Frozen
from starcore.views import Need

from ...common.views import Offer, offer
from ..halls import Halls
from ..specs import Exhibit, ExhibitSet, Hall


class SetView(Frozen):
    """A member is True while it is on show, in reach and thriving. `income` multiplies the hall's."""

    entry: ExhibitSet
    members: tuple[tuple[Exhibit, bool], ...]
    complete: bool
    income: float
    gains: tuple[Text, ...]
    """What it gives the first time, and what it changes for good."""


class HallView(Frozen):
    """`entry.desc` tells its way to collect."""

    entry: Hall
    opened: bool
    stars: int
    need: Need | None
    open: Offer | None


def hall_view(game: Game, hall: Hall) -> HallView:
    halls = game.system(Halls)
    opened = halls.opened(hall)
    need = game.need(hall.unlock) if hall.unlock is not None and not game.record(hall).unlocked else None
    opening = None if opened else offer(game, hall.cost, f"museum_open {hall.id}")
    return HallView(hall, opened, halls.rating(hall), need, opening)


def sets(game: Game, hall: Hall) -> tuple[SetView, ...]:
    floor = game.system(Halls).floor(hall)
    return tuple(
        SetView(it, tuple((x, x in floor.thriving) for x in it.exhibits), it in floor.sets, it.income, _gains(game, it))
        for it in game.content.entries(ExhibitSet)
        if it.hall is hall
    )


def _gains(game: Game, group: ExhibitSet) -> tuple[Text, ...]:
    return (*(() if game.record(group).completed else game.describe(group.rewards)), *game.effects(group))
