"""The stars that halls earn, each on a day that meets all its needs."""

from typing import NamedTuple

from starcore import Game, joined
from starcore.kit import at_least, grant

from ..common.words import say
from ..floor.floors import Floor
from ..floor.specs import Star
from .hall_day import HallDay


class StarNeed(NamedTuple):
    name: str
    have: float
    need: float

    @property
    def met(self) -> bool:
        return at_least(self.have, self.need)


def next_star(game: Game, floor: Floor) -> Star | None:
    earned = game.record(floor.hall).stars
    return floor.hall.stars[earned] if earned < len(floor.hall.stars) else None


def needs_of(star: Star, floor: Floor, today: HallDay) -> list[StarNeed]:
    needs = (
        StarNeed("happiness", today.attendance.happiness, star.happiness),
        StarNeed("reviews", today.attendance.reviews, star.reviews),
        StarNeed("buzz", sum(today.buzz), star.buzz),
        StarNeed("sets", len(floor.sets), star.sets),
    )
    return [it for it in needs if it.need]


def is_due_a_star(game: Game, floor: Floor, today: HallDay) -> bool:
    star = next_star(game, floor)
    return bool(star and today.attendance.visitors and all(it.met for it in needs_of(star, floor, today)))


def award_star(game: Game, floor: Floor, today: HallDay) -> None:
    if is_due_a_star(game, floor, today):
        hall, earned = floor.hall, game.record(floor.hall).stars
        game.update(hall, stars=earned + 1)
        game.add("museum.museum_stars", 1)
        gains = joined(grant(game, hall.stars[earned].rewards))
        game.emit("museum_star", hall, say("star_earned", hall=hall, number=earned + 1, gains=gains))
