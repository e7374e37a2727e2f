"""Growing a hall. It widens on both sides, so all that stands in it moves along with the entrance."""

from collections.abc import Mapping

from starcore import Game, Steps, System, command

from ..common.books import Bill, Books
from ..common.words import refusal
from ..floor.edits import Edits
from ..floor.halls import Halls
from ..floor.specs import Hall
from ..people.staff import Staff


class Growth(System):
    name = "museum_growth"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls, self.staff = game.system(Books), game.system(Halls), game.system(Staff)

    def next_size(self, hall: Hall) -> tuple[tuple[int, int], Bill] | None:
        """The first of its sizes that is larger than it is now, and the price."""
        grid = self.halls.grid(hall)
        for listed in hall.sizes:
            size = listed.width, listed.height
            if size != (grid.width, grid.height) and size[0] >= grid.width and size[1] >= grid.height:
                return size, self.game.amounts(listed.cost)
        return None

    @command("museum_expand", "museum_hall", usage="HALL")
    def expand(self, hall: Hall) -> Steps:
        self.halls.require_open(hall)
        if not (growth := self.next_size(hall)):
            raise refusal("largest")
        (width, height), bill = growth
        self.game.require(cost=bill)
        yield
        self.books.pay("building", bill)
        grid = self.halls.grid(hall)
        shift = max(0, min(width - grid.width, width // 2 - grid.entrance[0]))
        self._move_along(hall, shift)
        self.game.update(hall, size=[width, height], entrance=grid.entrance[0] + shift, size_index=None)
        self.game.system(Edits).forget()

    def _move_along(self, hall: Hall, shift: int) -> None:
        """It works on what is saved, so that the things of a pack that is switched off move too."""
        record = self.game.record(hall)
        self.game.update(
            hall,
            things={key: {**it, "x": it["x"] + shift} for key, it in record.things.items()},
            rooms={key: {**it, "at": [it["at"][0] + shift, *it["at"][1:]]} for key, it in record.rooms.items()},
            walls=_shifted(record.walls, shift),
            finishes=_shifted(record.finishes, shift),
        )
        with self.staff.edit() as state:
            for saved in state["members"].values():
                if saved["hall"] == hall.id:
                    saved["post"] = [saved["post"][0] + shift, saved["post"][1]]


def _shifted(table: Mapping[str, str], shift: int) -> dict[str, str]:
    """Its keys start with an x."""
    places = ((key.partition(","), value) for key, value in table.items())
    return {f"{int(x) + shift},{rest}": value for (x, _, rest), value in places}
