"""What a pack writes for actions, what the save keeps, and what a client shows."""

from dataclasses import field
from typing import ClassVar

from starcore import Record, Text, key
from starcore.kit import (
    Button,
    Clock,
    Condition,
    Cost,
    Duration,
    Frozen,
    Hideable,
    Need,
    Offers,
    Prestiges,
    Price,
    Rewards,
)


class ActionRecord(Record):
    uses: int = 0


class Action(
    Hideable,
    kind="action",
    required=["name"],
    schema={"dependentRequired": {"cooldown": ["clock"], "auto": ["cooldown"]}},
    recurs_with="auto",
    tallies=("uses",),
):
    """A button that acts at once."""

    rewards: Rewards = key("Worked out before this use is counted.")
    cost: Cost = key("What it costs.", optional=True)
    unlock: Condition | None = key("It is available only while this holds.")
    cooldown: Duration | None = key("The wait between uses.")
    clock: Clock | None = key("The clock that `cooldown` runs on.")
    auto: Condition | None = key("While this holds, it acts by itself whenever it can.")
    reset_by: Prestiges = key("The prestiges that reset its uses and cooldown. The default is never.", optional=True)
    Record = ActionRecord
    View: ClassVar[type["ActionView"]]


class ActionView(Frozen):
    entry: Action
    need: Need | None
    uses: int
    cooldown: float
    remaining: float
    automatic: bool
    price: tuple[Price, ...]
    rewards: tuple[Text, ...]
    act: Button
    acting: Offers = field(compare=False, repr=False)
    """`acting(10)` or `acting("max")`."""
