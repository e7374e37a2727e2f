"""What a pack writes for tides, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Formula, Record, Spec, key
from starcore.kit import Clock, Duration, Modifiers, TimedView


class TideRecord(Record):
    in_: bool = False
    ebb: float = 0.0
    """How long it will be out, worked out as it came in."""


class Tide(Spec, kind="tide", required=["name"], recurs_with="every"):
    """Modifiers that come and go by themselves."""

    modifiers: Modifiers = key("Active while the tide is in and its clock runs.")
    every: Duration = key("From one start to the next.")
    duration: Duration = key("How long it stays.")
    offset: Formula = key("Its first start, in seconds of its clock.", default=0)
    clock: Clock = key("The clock that it runs on.")
    Record = TideRecord
    View: ClassVar[type[TimedView]]
