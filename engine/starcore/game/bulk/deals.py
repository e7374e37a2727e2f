"""What a system tells the engine about one round of something that can be done in bulk."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import field

from starcore.economy.cost_curves import Call
from starcore.economy.ledger import Receipt
from starcore.formula.formula import Formula
from starcore.frozen import Frozen
from starcore.model.entries import Entry
from starcore.model.resources import Cost
from starcore.model.rewards import Reward
from starcore.state.events import Event
from starcore.text.parts import Text, phrase

MOST_ONE_BY_ONE = 10_000
MOST_ROUNDS = 10**300


class Pattern(Frozen):
    """All that the next `room` rounds do besides paying, so that the engine can sum them."""

    room: int
    counted_by: Collection[Call]
    """The functions, each a name and its arguments, that a round moves by `step`."""
    step: int = 1
    conditions: Sequence[Formula | None] = ()
    """What must hold before each round."""
    rewards: Sequence[Reward] = ()
    counts_first: bool = False
    """Rewards and refunds are worked out after the round is counted."""
    refund: Cost = field(default_factory=dict)
    share: Formula | None = None
    """How much of `refund` is paid back, as not earned."""


class Deal(ABC):
    """One purchase, sale or use of an entry. `kit.in_bulk` makes a command of it, and `kit.offer` a button."""

    entry: Entry
    cost: Cost
    command: str
    """Without its count, such as `research base.lens`."""

    @abstractmethod
    def require(self) -> None:
        """Raise `Refused` unless one more round can be done, its cost included."""

    def require_an_end(self) -> None:  # noqa: B027
        """Raise `Refused` if `max` should go no further although a round can be done."""

    @abstractmethod
    def do_one(self) -> Receipt:
        """Pay, count the round, and give what it gives."""

    @abstractmethod
    def pattern(self) -> Pattern | None:
        """None if its rounds can only be done one by one."""

    @abstractmethod
    def count(self, rounds: int) -> None:
        """Count so many rounds in its entry's record, and do nothing else."""

    @abstractmethod
    def event(self, rounds: int, receipt: Receipt) -> Event:
        """What tells of the rounds that have just been done."""


def so_many(entry: Entry, rounds: int) -> Text:
    return phrase("bulk.times", entry=entry, count=float(rounds)) if rounds > 1 else entry
