"""The parts that the views of many kinds share, and the return summary. Times are in seconds."""

from collections.abc import Callable, Mapping
from typing import Literal

from starcore.frozen import Frozen
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.text.parts import Text, phrase


class Need(Frozen):
    """A condition in words. `have` and `target` belong to its nearest unmet comparison, when it has one."""

    text: Text
    met: bool
    progress: float = 0.0
    have: Number | None = None
    target: Number | None = None
    about: tuple[Entry, ...] = ()
    stands_alone: bool = False
    """Its text is a pack's `unlock_text`, which takes no "Needs" before it."""

    @property
    def sentence(self) -> Text:
        """What to tell a player who lacks it."""
        return self.text if self.stands_alone else phrase("need.lacking", need=self.text)


class Price(Frozen):
    """One resource of a cost. If it is short, there is either a `wait` or an `obstacle`."""

    resource: Resource
    amount: Number
    have: Number
    met: bool
    wait: float | None = None
    obstacle: Text | None = None


class Button(Frozen):
    """A command for `Game.do`, and why it would be refused now, if it would."""

    command: str
    refusal: Text | None

    @property
    def enabled(self) -> bool:
        return self.refusal is None


class Offer(Frozen):
    """What a command in bulk would come to now."""

    count: int
    """For `max`, the most that can be done. For a number, as many of them as could be done with enough to pay."""
    price: tuple[Price, ...]
    """Of them all; of the next one, if `count` is 0."""
    gains: Mapping[Resource, Number]
    """Their rewards, or their refund."""
    button: Button


Offers = Callable[[int | Literal["max"]], Offer]
"""It reads the game as it is when it is called."""


class Line(Frozen):
    """A row of a return summary or of a list of losses. `tab` and `command` are ways to act on it."""

    text: Text
    value: Text = ""
    icon: str | None = None
    tab: str | None = None
    command: str | None = None


class TimedView(Frozen):
    """A buff or a tide. `remaining` runs to its end, or to a tide's next start."""

    entry: Entry
    active: bool
    remaining: float
    duration: float
    effects: tuple[Text, ...]


class ClockSpan(Frozen):
    """What one clock made of an absence. It ran for `applied` seconds of it, at `efficiency`."""

    id: str
    name: Text
    mode: str
    applied: float
    efficiency: float
    cap: float | None
    cap_reached: bool


class Gain(Frozen):
    """How a resource's balance changed in an absence. `rate` is as it began, before efficiency and any `drain`."""

    id: str
    name: Text
    amount: Number
    rate: Number
    turned_away: Number
    spent: Number = 0.0
    """What left the store meanwhile, so `amount + spent` came in."""


class Summary(Frozen):
    """What an absence changed. It names entries by id, since a journal outlives packs."""

    away: float
    closed: bool
    """False if the machine slept with the game open."""
    ended_at: float | None
    clocks: tuple[ClockSpan, ...]
    gains: tuple[Gain, ...]
    changes: tuple[Line, ...]
    waiting: tuple[Line, ...]
    notices: tuple[Text, ...]
