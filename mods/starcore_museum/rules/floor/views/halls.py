"""A hall, and the sets that it collects."""

from dataclasses import dataclass

from starcore import Entry, Game
from starcore.views import Need

from ...common.views import Offer, priced
from ..halls import Halls


@dataclass(frozen=True)
class SetView:
    """A member is True while it is on show, in reach and thriving. `income` multiplies the hall's."""

    entry: Entry
    members: tuple[tuple[Entry, bool], ...]
    complete: bool
    income: float


@dataclass(frozen=True)
class HallView:
    """`entry["desc"]` tells its way to collect."""

    entry: Entry
    opened: bool
    need: Need | None
    open: Offer | None
    sets: tuple[SetView, ...]


def hall_view(game: Game, hall: Entry) -> HallView:
    halls = game.system(Halls)
    opened, floor = halls.opened(hall), halls.floor(hall)
    sets = tuple(
        SetView(it, tuple((x, x in floor.thriving) for x in it["exhibits"]), it in floor.sets, it["income"])
        for it in game.content.entries("museum_set")
        if it["hall"] is hall
    )
    need = game.need(hall["unlock"]) if "unlock" in hall and not game.record(hall)["unlocked"] else None
    return HallView(hall, opened, need, None if opened else priced(game, hall, f"museum_open {hall.id}"), sets)
