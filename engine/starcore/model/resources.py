"""Clocks, resources and stats: the kinds that the engine itself works with."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from starcore.formula.formula import Formula
from starcore.frozen import Frozen
from starcore.model.declaring.records import Record
from starcore.model.declaring.specs import Keywords, Spec, key
from starcore.model.entries import Entry
from starcore.model.values import Condition, Duration, Format, Modifiers, Prestiges
from starcore.numbers.big import Number
from starcore.text.parts import Text


class ClockRecord(Record):
    time: int = 0
    carry: int = 0


class Clock(Spec, kind="clock", tallies=("time",)):
    """Decides how something moves while the player is away. While the game is open, every clock runs at full speed."""

    mode: Literal["paused", "capped", "full"] = key(
        "Away, a `paused` clock stands still, a `capped` one runs for the first `cap` of the absence, and a `full` one "
        "runs throughout."
    )
    cap: Duration | None = key("How much of an absence a `capped` clock counts: at most, and by default, 7 days.")
    visible: Condition | None = key("The return summary lists it only while this holds. It runs either way.")
    efficiency: Formula = key(
        "Its speed while away, from 0 to 1. At 0 the player is told that it is paused.", default=1
    )
    continuous: bool = key(
        "Rates on it that are linear in its flowing amounts, with no loop, are integrated exactly, and not once a "
        "second. Such a chain may be on a `full` clock.",
        default=False,
    )
    Record = ClockRecord
    View: ClassVar[type["ClockView"]]


class Balance(Record):
    """`amount` is as it was when its clock showed `since`, and has flowed at `rate` from then on."""

    amount: Number = 0.0
    since: int = 0
    rate: Number = 0.0
    curve: Sequence[Number] = ()
    """In a continuous chain, the gain's coefficients of t², t³ and so on."""
    cap: Number = math.inf
    worked: int | None = None
    """The reading of its clock at which the grid last worked it out."""
    spilled: Number = 0.0
    """The flow turned away, or with a minus the drain unmet, since converters last ran."""
    passing: Number = 0.0
    """What waits above the cap for converters that run at another moment."""
    earned: Number = 0.0
    total_earned: Number = 0.0
    best: Number = 0.0
    """The most that `amount` has been since its reset."""


class Resource(
    Spec,
    kind="resource",
    required=["name"],
    schema={"dependentRequired": {"rate": ["clock"]}},
    kept=("total_earned",),
    tallies=("amount", "earned", "total_earned"),
):
    """An amount that the player holds. It never goes below 0."""

    start: Formula = key("The amount in a new game and after a reset.", default=0)
    cap: Formula | None = key("Gains past this are turned away. Lowering it destroys nothing.")
    rate: Formula | None = key("The change a second.")
    clock: Clock | None = key("The clock that `rate` runs on.")
    drain: "Resource | None" = key(
        "A resource that counts an upkeep which `rate` is net of, and covers. The return summary tells it as made and "
        "spent."
    )
    modifiers: Modifiers = key("Always active.", optional=True)
    reset_by: Prestiges = key("The prestiges that reset it. The default is never.", optional=True)
    visible: Condition | None = key("It is shown only while this holds.")
    format: Format = key("How the value is shown.", default="number")
    unit: Text | None = key("Shown after the number, such as `/s`.")
    Record = Balance
    View: ClassVar[type["ResourceView"]]

    @cached_property
    def flows(self) -> bool:
        return self.rate is not None and self.rate.constant != 0


class Stat(Spec, kind="stat"):
    """A number worked out from its base and the modifiers that name it."""

    base: Formula = key("The value before modifiers.", default=0)
    min: Formula | None = key("The lowest value, applied last.")
    max: Formula | None = key("The highest value, applied last.")
    format: Format = key("How the value is shown.", default="number")
    unit: Text | None = key("Shown after the number, such as `/s`.")
    View: ClassVar[type["StatView"]]


Cost = Annotated[Mapping[Resource, Formula], Keywords("cost")]


class Source(Frozen):
    """One step in the working of a number."""

    label: Text
    operation: Literal["base", "add", "multiply", "power", "min", "max", "read"]
    value: Number
    about: Entry | None = None


class ClockView(Frozen):
    entry: Clock
    rule: Text
    efficiency: float
    cap: float | None


class ResourceView(Frozen):
    entry: Resource
    amount: Number
    cap: Number | None
    rate: Number
    """With what converters make and use of it, which `rate(…)` in a formula leaves out."""
    full: bool
    full_in: float | None
    empty_in: float | None
    total_earned: Number
    visible: bool
    income: Number = 0.0
    """Its `rate` before repeats, automations and its `drain` take their share."""


class StatView(Frozen):
    entry: Stat
    value: Number
    sources: tuple[Source, ...]
