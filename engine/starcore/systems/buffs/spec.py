"""What a pack writes for buffs, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Spec, Table, key
from starcore.kit import Clock, Duration, Modifiers, Prestiges, TimedView


class Buff(Spec, kind="buff", required=["name"]):
    """Modifiers for a while, given by a reward. Gaining it again restarts it."""

    modifiers: Modifiers = key("Active while it lasts and its clock runs.")
    duration: Duration = key("How long it lasts.")
    clock: Clock = key("The clock that it runs on.")
    reset_by: Prestiges = key("The prestiges that end it. The default is never.", optional=True)
    View: ClassVar[type[TimedView]]


class BuffReward(Table):
    """Starts a buff, or restarts it."""

    buff: Buff = key("The buff.")
