"""What a pack writes for a prestige, what the save keeps, and what a client shows."""

from dataclasses import dataclass
from typing import ClassVar

from starcore import Record, Text, key
from starcore.kit import Button, Condition, Hideable, Line, Need, Rewards


class PrestigeRecord(Record):
    count: int = 0


class Prestige(Hideable, kind="prestige", required=["name"], tallies=("count",)):
    """Resets whatever lists it under `reset_by`, for rewards."""

    unlock: Condition = key("It is available only while this holds.")
    rewards: Rewards = key("Worked out before the reset, and given after it.", optional=True)
    includes: tuple["Prestige", ...] = key("Prestiges whose resets it also does.", optional=True)
    confirm: bool = key("Whether the client lists what would be lost, and asks, before this reset.", default=True)
    Record = PrestigeRecord
    View: ClassVar[type["PrestigeView"]]


@dataclass(frozen=True)
class PrestigeView:
    entry: Prestige
    count: int
    need: Need | None
    rewards: tuple[Text, ...]
    losses: tuple[Line, ...]
    prestige: Button
