"""What a pack writes for achievements, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Text, key
from starcore.kit import Button, Condition, Frozen, Hideable, Latch, Modifiers, Need, Prestiges, Reached, Rewards


class AchievementRecord(Reached):
    collected: bool = False


class Achievement(Latch, Hideable, kind="achievement", required=["name"]):
    """A feat. Once reached, it stays, unless it has `reset_by`."""

    unlock: Condition = key("It is reached when this first holds.")
    modifiers: Modifiers = key("Active once it is reached.", optional=True)
    rewards: Rewards = key("Collected by hand, once.", optional=True)
    collect_when: Condition | None = key("Its rewards are shown, and can be collected, only while this holds.")
    secret: bool = key("Its name and need stay hidden until it is reached.", default=False)
    reset_by: Prestiges = key("The prestiges that take it away again, which makes it a milestone.", optional=True)
    Record: ClassVar[type[AchievementRecord]] = AchievementRecord
    View: ClassVar[type["AchievementView"]]


class AchievementView(Frozen):
    entry: Achievement
    achieved: bool
    hidden: bool
    need: Need
    effects: tuple[Text, ...]
    rewards: tuple[Text, ...]
    collect: Button | None
    """Set while its rewards wait."""
