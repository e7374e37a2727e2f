"""What a pack writes for a prestige, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Record, Table, Text, key
from starcore.kit import Button, Condition, Frozen, Hideable, Line, Need, Picture, Rewards


class PrestigeRecord(Record):
    count: int = 0


class Passage(Table):
    text: Text = key("A paragraph.")
    title: Text | None = key("A heading, which sets it apart on a card.")
    when: Condition | None = key("It is shown only if this holds after the reset.")


class Prestige(Hideable, kind="prestige", required=["name"], tallies=("count",)):
    """Resets whatever lists it under `reset_by`, for rewards."""

    unlock: Condition = key("It is available only while this holds.")
    rewards: Rewards = key("Worked out before the reset, and given after it.", optional=True)
    includes: tuple["Prestige", ...] = key("Prestiges whose resets it also does.", optional=True)
    confirm: bool = key("Whether the client lists what would be lost, and asks, before this reset.", default=True)
    ceremony: tuple[Passage, ...] = key("Shown with its gains when the player has done it.", optional=True)
    picture: Picture | None = key("Heads the `ceremony`, in place of the orb.")
    Record = PrestigeRecord
    View: ClassVar[type["PrestigeView"]]


class PrestigeView(Frozen):
    entry: Prestige
    count: int
    need: Need | None
    rewards: tuple[Text, ...]
    losses: tuple[Line, ...]
    prestige: Button
