"""What visitors say of the museum, which decides how many come and come back."""

from typing import TypedDict

from starcore import function

from ..common.stateful import Stateful

MEMORY = 0.8
"""The weight of the old rating against one more day's reviews."""


class ReviewsState(TypedDict):
    stars: float


class Reviews(Stateful[ReviewsState]):
    name = "museum_reviews"
    initial_state = {"stars": 2.0}  # noqa: RUF012

    @function("museum_reviews", label="museum.rule_fn_reviews")
    def stars(self) -> float:
        return float(self.state["stars"])

    def crowd_factor(self) -> float:
        return 0.5 + 0.25 * self.stars()

    def add_day(self, stars: float) -> None:
        self.shift((1 - MEMORY) * (stars - self.stars()))

    def shift(self, stars: float) -> None:
        with self.edit() as state:
            state["stars"] = min(5.0, max(1.0, state["stars"] + stars))
