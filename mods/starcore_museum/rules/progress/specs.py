"""What a pack writes for goals, tiers and exchanges."""

from typing import Literal

from starcore import Entry, Record, Spec, Text, key
from starcore.kit import Condition, Cost, Duration, Modifiers, Rewards


class GoalRecord(Record):
    done: bool = False


class Goal(Spec, kind="museum_goal", required=["name"]):
    """A step of the museum's tutorial."""

    done: Condition = key("It is done when this first holds.")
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
    unlock: Condition | None = key("It is on offer while this holds.")
    modifiers: Modifiers = key("Active once it is bought.", optional=True)
    Record = TierRecord


class ExchangeRecord(Record):
    ready: float = 0.0
    """The reading of the clock at which its cooldown ends."""
    times: int = 0


class Exchange(Spec, kind="museum_exchange", required=["name"]):
    """A way for the museum to pay back into the game."""

    cost: Cost = key("What it costs.", optional=True)
    rewards: Rewards = key("What it gives.")
    cooldown: Duration = key("The wait before the next, on the museum's clock.")
    unlock: Condition | None = key("It is on offer while this holds.")
    host: Entry | None = key(
        "Makes it an order, placed by this person of a story in the words of `desc`.", kind="character"
    )
    thanks: Text | None = key("What the host says once it is filled.")
    Record = ExchangeRecord
