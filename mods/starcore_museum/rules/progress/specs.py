"""What a pack writes for goals, tiers and exchanges."""

from typing import Literal

from starcore import Record, Spec, key
from starcore.kit import Condition, Cost, Duration, Rewards


class GoalRecord(Record):
    done: bool = False


class Goal(Spec, kind="museum_goal", required=["name"]):
    """A step of the museum's tutorial."""

    done: Condition = key("It is done when this holds, after the goals before it.")
    rewards: Rewards = key("Given at once.", optional=True)
    panel: Literal["floor", "staff", "field", "workshop", "collection", "album"] = key(
        "Where it is done.", default="floor"
    )
    Record = GoalRecord


class TierRecord(Record):
    bought: bool = False


class Tier(Spec, kind="museum_tier", required=["name"]):
    """A rank bought with kudos. `museum_tier()` counts them."""

    cost: Cost = key("What it costs.")
    Record = TierRecord


class ExchangeRecord(Record):
    ready: float = 0.0
    """The reading of the clock at which its cooldown ends."""


class Exchange(Spec, kind="museum_exchange", required=["name"]):
    """A way for the museum to pay back into the game."""

    cost: Cost = key("What it costs.", optional=True)
    rewards: Rewards = key("What it gives.")
    cooldown: Duration = key("The wait before the next, on the museum's clock.")
    unlock: Condition | None = key("It is on offer while this holds.")
    Record = ExchangeRecord
