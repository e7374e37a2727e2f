"""The formula functions that read whole floors. They are apart from `Halls`, whose own are cheap to follow."""

from starcore import Game, System, function

from .halls import Halls
from .specs import Exhibit, Fixture, Room


class Measures(System):
    name = "museum_measures"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.halls = game.system(Halls)

    @function("museum_level", label="museum.rule_fn_level")
    def level(self) -> int:
        return self.halls.level()

    @function("museum_buzz", "museum_exhibit?", label="museum.rule_fn_buzz")
    def buzz(self, exhibit: Exhibit | None = None) -> float:
        """The buzz of one exhibit or of all, before wear."""
        if exhibit is None:
            return sum(it.buzz for it in self.halls.floors())
        return sum(it.buzz for floor in self.halls.floors() for it in floor.appraisals if it.thing.entry is exhibit)

    @function("museum_shown", label="museum.rule_fn_shown")
    def shown(self) -> int:
        return sum(it.shown for it in self.halls.floors())

    @function("museum_thriving", "museum_exhibit", yes_or_no=True)
    def thriving(self, exhibit: Exhibit) -> bool:
        return any(exhibit in it.thriving for it in self.halls.floors())

    @function("museum_built", "museum_fixture", label="museum.rule_fn_built")
    @function("museum_rooms", "museum_room", label="museum.rule_fn_built")
    def built(self, entry: Fixture | Room) -> int:
        """Counts only those that visitors can reach."""
        return sum(it.entry is entry for floor in self.halls.floors() for it in floor.reachable)
