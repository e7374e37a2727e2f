"""What happens again and again by itself, as data that a system hands to the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.model.resources import Clock, Cost
from starcore.model.rewards import Reward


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


@dataclass(frozen=True, eq=False)
class Recurrence:
    """Each time that its owner's timer ends and `conditions` hold, it pays, gains, counts, and rests for `period`."""

    owner: Entry
    clock: Clock
    period: Formula
    conditions: Sequence[Formula]
    cost: Cost
    gains: Sequence[Reward]
    counter: str
    """The field of the owner's record that counts it."""
    count: str
    """The formula function that reads that field."""
