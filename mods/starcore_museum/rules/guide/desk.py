"""What each of the curator's jobs works with: the museum's systems, and a sense of what it can afford."""

from starcore import Entry, Game
from starcore.kit import Cost, to_float

from ..common.books import Bill, Books
from ..day.days import Days
from ..day.hall_day import HallDay
from ..floor.floors import Floor
from ..floor.halls import Halls, reserve_at
from ..floor.store import Store
from ..people.staff import Staff

Errand = tuple[Entry, str]
"""A command, and what it is about."""
HOUR = 60
"""In museum days."""


class Desk:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.books, self.halls, self.store = game.system(Books), game.system(Halls), game.system(Store)
        self.staff, self.days = game.system(Staff), game.system(Days)
        self._takings = -1, 0.0

    def today(self) -> dict[Floor, HallDay]:
        return self.days.hall_days(self.staff.members())

    def price(self, cost: Cost | Bill | None, times: float = 1) -> float:
        """In credits."""
        return to_float(self.game.amounts(cost, times).get(self.books.credits, 0))

    def takings(self) -> float:
        """What a day should bring, as last reckoned."""
        if self._takings[0] != self.books.day():
            closings = (it.closing_by_hand for it in self.today().values())
            self._takings = self.books.day(), sum(to_float(amount) for it in closings for amount in it.takings.values())
        return self._takings[1]

    def can_spare(self, price: float, hours: float) -> bool:
        """Whether it leaves enough for digs, and is a small part of the money or at most so many hours' takings."""
        credits = to_float(self.game.amount(self.books.credits))
        is_small = price <= min(credits, max(credits * hours / 50, self.takings() * HOUR * hours))
        return is_small and price <= credits - 2 * reserve_at(self.halls.level())
