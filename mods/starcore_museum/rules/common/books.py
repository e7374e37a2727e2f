"""The museum's money and time: bills, the ledger and the calendar."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

from starcore import Game, Number, function
from starcore.kit import Clock, Cost, Price, Resource, add, deadline, is_due, multiply, place_in_cycle

from .specs import Season
from .stateful import Stateful
from .sums import add_to, total

DAY = 60.0
DAYS_KEPT = 30
INCOME = ("donations", "tickets", "drinks", "gifts", "sets", "sales")
COSTS = ("wages", "building", "staffing", "digs", "workshop", "other")

Bill = Mapping[Resource, Number]
"""What a cost has come to. A negative amount is a refund, and an undefined one is infinite."""


class Page(TypedDict):
    visitors: Number
    income: dict[str, Number]
    costs: dict[str, Number]


class BooksState(TypedDict):
    began: float | None
    day: int
    today: Page
    total: Page
    pages: list[Page]


class Date(NamedTuple):
    """The year and the day of the season count from 1."""

    year: int
    season: Season
    day: int


def blank_page() -> Page:
    return {"visitors": 0.0, "income": {}, "costs": {}}


class Books(Stateful[BooksState]):
    name = "museum_books"
    kinds = (Season,)
    self_contained = True
    initial_state = {"began": None, "day": 0, "today": blank_page(), "total": blank_page(), "pages": []}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.clock = game.content.entry(Clock, "museum.museum_time")
        self.credits = game.content.entry(Resource, "museum.museum_credits")
        self.kudos = game.content.entry(Resource, "museum.museum_kudos")

    @function("museum_begun", label="museum.rule_fn_begun", yes_or_no=True)
    def begun(self) -> bool:
        return self.state["began"] is not None

    @function("museum_day", label="museum.rule_fn_day")
    def day(self) -> int:
        return self.state["day"]

    @function("museum_takings", "word?")
    def takings(self, source: str | None = None) -> Number:
        """Yesterday's, from one source or all."""
        income = self.state["pages"][-1]["income"] if self.state["pages"] else {}
        return income.get(source, 0.0) if source else total(income.values())

    @function("museum_visitors")
    def visitors(self) -> Number:
        return self.state["pages"][-1]["visitors"] if self.state["pages"] else 0.0

    def now(self) -> float:
        return self.game.time(self.clock)

    def has_reached(self, reading: float) -> bool:
        return is_due(reading, self.now())

    def after(self, seconds: float) -> float:
        return deadline(self.now(), seconds)

    def day_ends(self) -> float:
        return (self.state["began"] or 0.0) + DAY * (self.day() + 1)

    def date(self, days: int | None = None) -> Date:
        """Today, or so many days after the opening."""
        days, seasons = self.day() if days is None else days, self.game.content.entries(Season)
        lengths = [it.days for it in seasons]
        index, left = place_in_cycle(lengths, days)
        return Date(1 + days // sum(lengths), seasons[index], lengths[index] - left + 1)

    def begin(self) -> None:
        if not self.begun():
            with self.edit() as state:
                state["began"] = self.now()

    def close_day(self, visitors: Number) -> None:
        with self.edit() as state:
            state["today"]["visitors"] = visitors
            state["total"]["visitors"] = add(state["total"]["visitors"], visitors)
            state["pages"] = [*state["pages"], state["today"]][-DAYS_KEPT:]
            state["today"] = blank_page()
            state["day"] += 1

    def proceeds(self, amounts: Cost | None, times: float) -> Bill:
        """What a sale or a dig brings. Unlike a price, an undefined amount counts as 0."""
        return {it: multiply(max(0.0, self.game.evaluate(amount)), times) for it, amount in (amounts or {}).items()}

    def prices(self, cost: Cost | Bill | None) -> tuple[Price, ...]:
        """The museum's money comes by the day and has no rate, so the engine's forecast from rates is left out."""
        bill = self.game.amounts(cost)
        return tuple(
            it if it.met or bill[it.resource] == math.inf else replace(it, wait=None, obstacle=None)
            for it in self.game.prices(bill)
        )

    def pay(self, source: str, bill: Bill) -> None:
        """Pays, or takes a refund, and enters it in the ledger."""
        self.game.pay({it: amount for it, amount in bill.items() if amount >= 0})
        for resource, amount in bill.items():
            if amount < 0:
                self.game.add(resource, -amount)
        self._write("costs", {source: bill.get(self.credits, 0)})

    def earn(self, takings: Mapping[str, Number]) -> None:
        self.game.add(self.credits, total(takings.values()))
        self._write("income", takings)

    def _write(self, column: Literal["income", "costs"], amounts: Mapping[str, Number]) -> None:
        with self.edit() as state:
            add_to(state["today"][column], amounts)
            add_to(state["total"][column], amounts)
