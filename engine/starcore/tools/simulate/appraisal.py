"""What the bot thinks a project is worth, from its rewards, cost and duration alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from starcore.game.game import Game
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import to_float
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, multiply
from starcore.views import Price, Project

# A resource that a prestige asks for counts this many times more than any other gain.
_GOAL_WEIGHT = 4


@dataclass(frozen=True)
class Option:
    """A project as it could be started now, or after `wait` seconds of saving up."""

    project: Project
    prices: tuple[Price, ...]
    wait: float
    duration: float
    gains: Mapping[Entry | str, Number]
    """Expected amounts by resource. Any other reward counts as 1 under the name of its type."""


def option_of(game: Game, project: Project) -> Option | None:
    """None if it is locked, or waiting will never pay for it."""
    if not game.holds(project.unlock):
        return None
    prices = game.prices(project.cost)
    wait = wait_for(prices)
    if wait is None:
        return None
    duration = game.duration(project.duration)
    return Option(project, prices, wait, duration, _expected(game.work_out(project.rewards)))


def wait_for(prices: Iterable[Price]) -> float | None:
    """Seconds until all can be paid, or None for never."""
    waits = [price.wait for price in prices if not price.met]
    return None if None in waits else max(filter(None, waits), default=0.0)


def total_of(amounts: Iterable[Number]) -> Number:
    total: Number = 0.0
    for amount in amounts:
        total = add(total, amount)
    return total


def _expected(rewards: Iterable[Mapping[str, Any]]) -> dict[Entry | str, Number]:
    gains: defaultdict[Entry | str, Number] = defaultdict(float)
    for reward in rewards:
        if reward["type"] == "resource":
            gains[reward["resource"]] = add(gains[reward["resource"]], reward.get("amount", 0.0))
        elif reward["type"] == "random":
            rows = [row for row in reward["table"] if row["weight"] > 0]
            total = total_of(row["weight"] for row in rows)
            for row in rows:
                for what, amount in _expected(row["rewards"]).items():
                    gains[what] = add(gains[what], divide(multiply(amount, row["weight"]), total))
        else:
            gains[reward["type"]] += 1
    return {what: amount for what, amount in gains.items() if amount > 0}


def scores(options: Sequence[Option], seconds: Sequence[float], goals: Collection[Entry]) -> list[float]:
    """Gains a second, where each option takes so many `seconds`.

    Unlike resources have no exchange rate, so each gain counts as its share of the best on offer.
    """
    best: dict[Entry | str, Number] = {}
    for option, time in zip(options, seconds, strict=True):
        for what, amount in option.gains.items():
            best[what] = max(best.get(what, 0), divide(amount, time))
    return [
        sum(
            to_float(divide(divide(amount, time), best[what])) * (_GOAL_WEIGHT if what in goals else 1)
            for what, amount in option.gains.items()
            if best[what]
        )
        for option, time in zip(options, seconds, strict=True)
    ]
