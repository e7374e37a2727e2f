"""What a pack writes for an event, what the save keeps, and what a client shows."""

from typing import Annotated, ClassVar

from starcore import Record, Table, Text, key
from starcore.kit import (
    Button,
    Clock,
    Condition,
    Cost,
    Duration,
    Frozen,
    Hideable,
    Keywords,
    Need,
    Prestiges,
    Price,
    Rewards,
)


class Between(Table):
    min: Duration = key("The shortest wait.")
    max: Duration = key("The longest wait.")


class Choice(Table):
    text: Text = key("What its button says.")
    cost: Cost = key("Paid when it is chosen.", optional=True)
    unlock: Condition | None = key("It can be chosen only while this holds.")
    rewards: Rewards = key("Worked out at the answer, before the cost is paid.", optional=True)


class EventRecord(Record):
    """Its timer runs to its coming, or once it is `here`, to its going."""

    here: bool = False
    wait_left: float | None = None
    """Of a wait that its `unlock` holds up, in seconds."""
    taken: int = 0
    missed: int = 0


_COUNTS = ("taken", "missed")


class TimedEvent(Hideable, kind="event", required=["name"], recurs_with="every", kept=_COUNTS, tallies=_COUNTS):
    """Comes now and then. With `lasts` or `choices` it waits for an answer; with neither it pays itself."""

    clock: Clock = key("The clock that it waits and lasts on. It cannot be `full`.")
    every: Annotated[Between | Duration, Keywords(first_if={"type": "object"})] = key(
        "From the end of one to the start of the next: a duration, or `{ min, max }` to draw one between them."
    )
    lasts: Duration | None = key("It is lost unless it is answered in this time.")
    rewards: Rewards = key("Worked out and given at the answer. Give this or `choices`.", optional=True)
    choices: tuple[Choice, ...] = key("The answers, which count from 1.", optional=True)
    unlock: Condition | None = key("The wait runs only while this holds, and keeps its progress.")
    reset_by: Prestiges = key("The prestiges that end it and begin a new wait. The default is never.", optional=True)
    Record = EventRecord
    View: ClassVar[type["EventView"]]

    @property
    def pays_itself(self) -> bool:
        return not (self.lasts or self.choices)


class ChoiceView(Frozen):
    text: Text
    need: Need | None
    prices: tuple[Price, ...]
    rewards: tuple[Text, ...]
    answer: Button


class EventView(Frozen):
    entry: TimedEvent
    active: bool
    need: Need | None
    remaining: float | None
    """Until it is lost, while it is active and has `lasts`."""
    lasts: float | None
    comes_in: float | None
    """What is left of the wait, once that has begun. If `every` is a range, it is not for the player's eyes."""
    taken: int
    missed: int
    rewards: tuple[Text, ...]
    answer: Button | None
    """Set while it is active, unless it has choices."""
    choices: tuple[ChoiceView, ...]
    """Empty unless it is active."""
