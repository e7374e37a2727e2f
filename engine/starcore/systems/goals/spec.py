"""What a pack writes for goals, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Entry, key
from starcore.kit import Condition, Frozen, Latch, Need


class Goal(Latch, kind="goal", required=["name"]):
    """A hint at what to do next. The first that is open and not done is shown."""

    done: Condition = key("It is done for good when this first holds.")
    unlock: Condition | None = key("It is shown only while this holds.")
    tab: Entry | None = key("The tab where it is done.", kind="tab")
    View: ClassVar[type["GoalView"]]


class GoalView(Frozen):
    entry: Goal
    done: bool
    open: bool
    need: Need
