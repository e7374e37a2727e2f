"""What a pack writes for tech, what the save keeps, and what a client shows."""

from collections.abc import Callable
from dataclasses import field
from typing import ClassVar

from starcore import Entry, Formula, Number, Table, Text, key
from starcore.kit import (
    Amount,
    Button,
    Condition,
    Cost,
    Frozen,
    Hideable,
    Levelled,
    Modifiers,
    MovingMaxLevel,
    Need,
    Offers,
    Picture,
    Prestiges,
    Price,
    Rewards,
    Stat,
)


class Tech(Levelled, Hideable, kind="tech", required=["name"]):
    """An upgrade bought with `research`."""

    cost: Cost = key("The price of the next level; `level(self)` is the level before buying.")
    requires: tuple["Tech", ...] = key("Techs that must be at level 1 or more.", optional=True)
    unlock: Condition | None = key("It is available only while this holds.")
    max_level: MovingMaxLevel = key(
        'The highest level: a whole number, `"unlimited"`, or a formula, which only stops buying.', default=1
    )
    refund: Formula | None = key("The share of its cost that `sell` pays back. Without it, it cannot be sold.")
    modifiers: Modifiers = key("Active from level 1. Scale them with `level(self)`.", optional=True)
    rewards: Rewards = key("Given with each level, bought or granted, worked out at the new level.", optional=True)
    branch: Text | None = key("Techs with the same branch are shown together.")
    each: Formula | None = key(
        "What one level makes a second, for a list's each and total. The default is what its first modifier adds."
    )
    figures: tuple[Text, ...] = key("Its cells under the `headings` of a list.", optional=True, maxItems=6)
    picture: Picture | None = key("Shown on its card in a grid, in place of its icon.")
    job: Entry | None = key("A job whose − and + are on its card in a grid, to switch buildings off.", kind="job")
    reset_by: Prestiges = key("The prestiges that reset it. The default is never.", optional=True)
    View: ClassVar[type["TechView"]]


class Output(Frozen):
    """What one level gives, and all of them together: added to `stat`, or without one, made in a second."""

    each: Number
    total: Number
    stat: Stat | None


class TechView(Frozen):
    entry: Tech
    level: int
    max_level: int | None
    """As it reads now."""
    maxed: bool
    """It is at a `max_level` that is a plain number. A formula's limit is a `need`."""
    need: Need | None
    """What it lacks besides its price: required techs, `unlock` and room below its limit. None once it is open."""
    price: tuple[Price, ...]
    effects: tuple[Text, ...]
    """At the next level, or at the highest."""
    research: Button
    buying: Offers = field(compare=False, repr=False)
    """`buying(10)` or `buying("max")`."""
    selling: Offers | None = field(compare=False, repr=False)
    """None if it has no `refund`."""
    changes: Callable[[], tuple[Text, ...]] = field(compare=False, repr=False)
    """Its `effects`, as now → next."""
    output: Callable[[], Output | None] = field(compare=False, repr=False)
    """None unless it has `each`, or many levels and a first modifier that adds."""


class LevelReward(Table):
    """Free levels of a tech, up to its highest, each with the tech's own `rewards`."""

    tech: Tech = key("The tech.")
    amount: Amount = key("How many levels.", default=1)
