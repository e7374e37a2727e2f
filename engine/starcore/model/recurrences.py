"""What happens again and again by itself, as data that a system hands to the engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.model.resources import Clock, Cost, Resource
from starcore.model.rewards import Reward
from starcore.numbers.big import Number


class Watch(NamedTuple):
    """Asks for an event when `condition` changes, or `cost` becomes affordable, while `clock` runs."""

    condition: Formula | None = None
    cost: Cost | None = None
    clock: Entry | None = None


class Conversion(NamedTuple):
    """So many `machines`, each of which turns `inputs` into `outputs` on every whole second of `clock`."""

    owner: Entry
    clock: Clock
    inputs: Cost
    outputs: Cost
    machines: Formula

    @property
    def formulas(self) -> list[Formula]:
        return [self.machines, *self.inputs.values(), *self.outputs.values()]


class Count(NamedTuple):
    """A whole-number field of an entry's record, and the formula function that gives it, if there is one."""

    entry: Entry
    field: str
    function: str = ""


@dataclass(frozen=True, eq=False)
class Recurrence:
    """Rounds that begin by themselves, on the clock of the owner's kind and with the owner's timer.

    One begins as soon as the last is over, all `conditions` hold and `cost` can be paid. It pays, lasts for `period`,
    and as it begins, or with `gains_at_end` as it ends, adds 1 to each of `counters` and gives `gains`.
    """

    owner: Entry
    period: Formula | None
    conditions: Sequence[Formula] = ()
    cost: Cost = field(default_factory=dict)
    gains: Sequence[Reward] = ()
    counters: Sequence[Count] = ()
    gains_at_end: bool = False
    event: str | None = None
    """Emitted with each gain. While something listens for it, each round is stepped."""
    more_events: Sequence[str] = ()
    """Those that its system emits for a round."""
    refuses_waste: bool = False
    """It pays for no gains that would all be turned away, unless a formula reads one of its counters."""
    paid: tuple[Entry, str] | None = None
    """A field that sums up its gains, as a table by resource id."""
    rounds_kept: int = 0
    """How many of the last rounds its system wants in `note_rounds`."""
    ends_by_hand: bool = False
    """When it is stepped, its system ends it, with `Game.gain_from`."""


class Round(NamedTuple):
    recurrence: Recurrence
    age: float
    gains: Mapping[Resource, Number]
    found: Sequence[Entry]
