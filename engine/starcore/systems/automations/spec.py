"""What a pack writes for automations, what the save keeps, and what a client shows."""

from typing import Annotated, ClassVar

from starcore import Entry, Record, Text, key
from starcore.kit import Button, Clock, CommandLine, Condition, Duration, Frozen, Hideable, Keywords, Need

MOST_COMMANDS = 1000


class AutomationRecord(Record):
    """Its timer runs while it rests."""

    on: bool | None = None
    """None until the player uses its switch."""
    uses: int = 0


class Automation(Hideable, kind="automation", required=["name"], recurs_with="do", tallies=("uses",)):
    """Gives commands for the player, as soon as one of them would be accepted."""

    do: tuple[CommandLine, ...] = key(
        "They are run in order, and one that is refused is passed over.", minItems=1, maxItems=MOST_COMMANDS
    )
    when: Condition | None = key("It acts only while this holds.")
    unlock: Condition | None = key("It is available only while this holds. Its switch works either way.")
    every: Duration = key("How long it rests after it has acted.", default=1)
    clock: Clock = key("The clock that it rests on. It does not act while that stands still, so it cannot be `full`.")
    default: bool = key("Whether it is on until the player uses its switch.", default=True)
    settings: tuple[Annotated[Entry, Keywords("reference", None, **{"x-kind": "setting"})], ...] = key(
        "The settings that are shown beside its switch.", optional=True
    )
    Record = AutomationRecord
    View: ClassVar[type["AutomationView"]]


class AutomationView(Frozen):
    entry: Automation
    on: bool
    need: Need | None
    """Set while it is locked."""
    status: Text
    """That it is off or at work, or what it waits for."""
    uses: int
    every: float
    switch: Button
    """Turns it the other way."""
