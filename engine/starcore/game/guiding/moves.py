"""The sorts of move that the bot knows. Times are in seconds.

A move says what a command takes and gives, and not whether it is wise: the bot finds that out by trying the command in
a game that is then rolled back. Write full ids in commands, as `entry.id` gives them.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.model.resources import Resource, Stat
from starcore.model.rewards import Reward
from starcore.numbers.big import Number


@dataclass(eq=False)
class Move:
    """It is passed over if its entry has `bot = false`."""

    entry: Entry


@dataclass(eq=False)
class Chore(Move):
    """Always right to do at once, such as claiming."""

    command: str
    resets: bool = False
    """It has the game reset by itself from then on, so it is done only by a player who leaves."""


@dataclass(eq=False)
class Delegated(Move):
    """Something else buys this entry, so the bot buys only its very first level."""

    promptly: bool = True
    """All that it can, within seconds. If not, only a player who is mostly away is content with that."""


@dataclass(eq=False)
class Due(Move):
    """Something will be worth a look in so many seconds."""

    seconds: float


@dataclass(eq=False)
class Aim(Move):
    """Something to work toward, which takes no command."""

    _: KW_ONLY
    needs: Sequence[Formula | None] = ()
    amounts: Mapping[Resource, Number] = field(default_factory=dict)
    advised: bool = False
    """The game tells the player to do this next."""


@dataclass(eq=False)
class Offer(Move):
    """A command with its terms. By itself it is an option of a `Pick`."""

    command: str
    _: KW_ONLY
    cost: Mapping[Resource, Formula | Number] = field(default_factory=dict)
    rewards: Sequence[Reward] = ()
    needs: Sequence[Formula | None] = ()
    """The conditions that must hold."""
    after: Sequence[Entry] = ()
    """The entries that it still waits for."""
    bulk: bool = False
    """The command takes a count or `max` as one more word."""


@dataclass(eq=False)
class Purchase(Offer):
    """The next level of something that lasts. It is bought by how soon it pays for itself."""


@dataclass(eq=False, kw_only=True)
class Use(Offer):
    """A button that can be pressed again and again. A free one is clicked; another crafts or trades what is wanted."""

    cooldown: Formula | float | None = None
    ready_in: float = 0.0
    automatic: bool = False
    """It happens by itself once in each `cooldown`, so it is only counted as income."""


@dataclass(eq=False, kw_only=True)
class Work(Offer):
    """Takes one of the `slots` of a `bench` for a time. `command` starts it."""

    bench: Entry
    slots: int
    duration: Formula | float
    state: Literal["idle", "once", "repeating"] = "idle"
    remaining: float = 0.0
    """Of the round that is under way."""
    completed: int = 0
    """Since it was last reset."""
    repeat: str | None = None
    """The command that makes it repeat once it is started. Empty if it does so unasked; None if it cannot."""
    stop: str | None = None
    """Ends a repeat after this round."""
    cancel: str | None = None
    """Ends it now."""


@dataclass(eq=False)
class Pick(Move):
    """A choice that waits. The bot takes what it has not had yet, and otherwise what does most."""

    options: Sequence[Offer]


@dataclass(eq=False)
class Post(Move):
    """A place for workers from a pool. `command` takes their number as one more word."""

    command: str
    _: KW_ONLY
    pool: Resource | Stat
    assigned: Number
    most: Formula | Number | None = None
    needs: Sequence[Formula | None] = ()


@dataclass(eq=False, kw_only=True)
class Reset(Offer):
    """Starts over for `rewards`. It is timed by its gain a minute."""

    resets: Collection[Entry]
    """The prestiges whose resets it does."""
    count: int
    """How often it has been done, by anyone."""


@dataclass(eq=False, kw_only=True)
class Trial(Offer):
    """A run toward a goal, which `command` begins. One that takes too long is left, and tried again later."""

    reset: Entry
    """The prestige whose reset ends it."""
    goal: Formula
    entered: bool
    finish: str
    leave: str
