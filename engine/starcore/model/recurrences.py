"""What happens again and again by itself, as data that a system hands to the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple

from starcore.formula.formula import Formula
from starcore.formula.terms import Constant
from starcore.frozen import Frozen
from starcore.model.entries import Entry
from starcore.model.resources import Clock, Cost, Resource
from starcore.model.rewards import Reward
from starcore.model.roles import Order
from starcore.numbers.big import Number


class Watch(NamedTuple):
    """Asks for an event when `condition` changes, or `cost` becomes affordable, while `clock` runs."""

    condition: Formula | None = None
    cost: Mapping[Resource, Formula | Number] | None = None
    clock: Entry | None = None

    @property
    def prices(self) -> dict[Resource, Formula]:
        prices = (self.cost or {}).items()
        return {key: it if isinstance(it, Formula) else Formula(str(it), Constant(it)) for key, it in prices}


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
    activates: bool = False
    """Its entry's modifiers count from 1 on, and so do other things that ask only whether it is above 0."""


class History(NamedTuple):
    """Two fields of an entry's record, which several recurrences may share.

    `paid` sums up their gains, as a table by resource id. `rounds` lists the last so many, newest first.
    """

    entry: Entry
    paid: str
    rounds: str
    length: int
    page_of: Callable[[Entry, float, Mapping[Resource, Number], Sequence[Entry]], Any]
    """Makes the JSON data for one round, from its owner, the game's age, the gains and what was found."""


class Recurrence(Frozen, eq=False):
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
    history: History | None = None
    orders: Sequence[Order] = ()
    """Commands. A round then begins only when one would be accepted, and first runs those that are."""
    is_whole: bool = True
    """From `System.round_of`: the command does this one round and nothing else."""
    ends_by_hand: bool = False
    """When it is stepped, its system ends it, with `Game.end_round`."""
