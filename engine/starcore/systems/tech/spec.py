"""What a pack writes for tech, what the save keeps, and what a client shows."""

from dataclasses import dataclass
from typing import ClassVar

from starcore import Table, Text, key
from starcore.kit import (
    Amount,
    Button,
    Condition,
    Cost,
    Hideable,
    Levelled,
    MaxLevel,
    Modifiers,
    Need,
    Prestiges,
    Price,
    Rewards,
)


class Tech(Levelled, Hideable, kind="tech", required=["name"]):
    """An upgrade bought with `research`."""

    cost: Cost = key("The price of the next level; `level(self)` is the level before buying.")
    requires: tuple["Tech", ...] = key("Techs that must be at level 1 or more.", optional=True)
    unlock: Condition | None = key("It is available only while this holds.")
    max_level: MaxLevel = key('The highest level: a whole number or `"unlimited"`.', default=1)
    modifiers: Modifiers = key("Active from level 1. Scale them with `level(self)`.", optional=True)
    rewards: Rewards = key("Given with each level, bought or granted, worked out at the new level.", optional=True)
    branch: Text | None = key("Techs with the same branch are shown together.")
    reset_by: Prestiges = key("The prestiges that reset it. The default is never.", optional=True)
    View: ClassVar[type["TechView"]]


@dataclass(frozen=True)
class TechView:
    entry: Tech
    level: int
    max_level: int | None
    maxed: bool
    need: Need | None
    """What it lacks besides its price: required techs, then `unlock`. None once it is open."""
    price: tuple[Price, ...]
    effects: tuple[Text, ...]
    """At the next level, or at the highest."""
    research: Button


class LevelReward(Table):
    """Free levels of a tech, up to its highest, each with the tech's own `rewards`."""

    tech: Tech = key("The tech.")
    amount: Amount = key("How many levels.", default=1)
