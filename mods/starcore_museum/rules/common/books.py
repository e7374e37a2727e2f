"""The museum's money and time: bills, the ledger and the calendar."""

from collections.abc import Mapping
from typing import Any

from starcore import Entry, Formula, Game, Quantity, Refused, System, function, joined
from starcore.views import Price, Resource

from .schemas import kind
from .words import say

DAY = 60.0
DAYS_KEPT = 30
INCOME = ("donations", "tickets", "drinks", "gifts", "sets", "sales")
COSTS = ("wages", "building", "staffing", "digs", "workshop", "other")

Bill = Mapping[Entry, float]


def blank_page() -> dict[str, Any]:
    return {"visitors": 0.0, "income": {}, "costs": {}}


class Books(System):
    name = "museum_books"
    kinds = (kind("season"),)
    initial_state = {"began": None, "day": 0, "today": blank_page(), "total": blank_page(), "pages": []}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.clock = game.content.entry("clock", "museum.museum_time")
        self.credits = game.content.entry("resource", "museum.museum_credits")
        self.kudos = game.content.entry("resource", "museum.museum_kudos")

    @function("museum_begun", label="museum.rule_fn_begun", yes_or_no=True)
    def begun(self) -> bool:
        return self.state["began"] is not None

    @function("museum_day", label="museum.rule_fn_day")
    def day(self) -> int:
        return int(self.state["day"])

    @function("museum_takings", "word?")
    def takings(self, source: str | None = None) -> float:
        """Yesterday's, from one source or all."""
        income = self.state["pages"][-1]["income"] if self.state["pages"] else {}
        return float(income.get(source, 0) if source else sum(income.values()))

    @function("museum_visitors")
    def visitors(self) -> float:
        return float(self.state["pages"][-1]["visitors"] if self.state["pages"] else 0)

    def now(self) -> float:
        return self.game.time(self.clock)

    def has_reached(self, reading: float) -> bool:
        # The clock counts whole microseconds, and a reading in seconds may miss one by a rounding error.
        return self.now() >= reading - 6e-7

    def after(self, seconds: float) -> float:
        return round(self.now() + seconds, 6)

    def day_ends(self) -> float:
        return float(self.state["began"] + DAY * (self.day() + 1))

    def season(self) -> tuple[Entry, int]:
        """The season, and the days left of it."""
        seasons = self.game.content.entries("museum_season")
        day = self.day() % sum(it["days"] for it in seasons)
        for season in seasons:
            if day < season["days"]:
                break
            day -= season["days"]
        return season, season["days"] - day

    def begin(self) -> None:
        if not self.begun():
            with self.edit() as state:
                state["began"] = self.now()

    def close_day(self, visitors: float) -> None:
        with self.edit() as state:
            state["today"]["visitors"] = visitors
            state["total"]["visitors"] += visitors
            state["pages"] = [*state["pages"], state["today"]][-DAYS_KEPT:]
            state["today"] = blank_page()
            state["day"] += 1

    def bill(self, cost: Mapping[Entry, Formula] | None, times: float = 1) -> Bill:
        return {it: max(0.0, self.game.evaluate(amount)) * times for it, amount in (cost or {}).items()}

    def prices(self, bill: Bill) -> tuple[Price, ...]:
        held = {self.game.entry(Resource, it): (self.game.amount(it), amount) for it, amount in bill.items()}
        return tuple(Price(it, amount, have, have >= amount * (1 - 1e-9)) for it, (have, amount) in held.items())

    def require(self, bill: Bill) -> None:
        short = [it for it in self.prices(bill) if not it.met]
        if short:
            lacks = [Quantity(-(-(it.amount - it.have) // 1), it.resource, named=True) for it in short]
            raise Refused(say("short", what=joined(lacks)))

    def pay(self, source: str, bill: Bill) -> None:
        """A negative amount is a refund."""
        for resource, amount in bill.items():
            self.game.add(resource, -amount)
        self._write("costs", {source: bill.get(self.credits, 0)})

    def earn(self, takings: Mapping[str, float]) -> None:
        self.game.add(self.credits, sum(takings.values()))
        self._write("income", takings)

    def _write(self, column: str, amounts: Mapping[str, float]) -> None:
        with self.edit() as state:
            for page in (state["today"][column], state["total"][column]):
                for source, amount in amounts.items():
                    if amount:
                        page[source] = page.get(source, 0) + amount
