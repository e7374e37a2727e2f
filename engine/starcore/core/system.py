"""What a mechanic is made of. The built-in systems and those of mods are written in the same way."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from starcore.core.entries import Entry, Modifier
from starcore.formula import Formula
from starcore.text.parts import Text, phrase
from starcore.views import Line

if TYPE_CHECKING:
    from starcore.core.content import Content
    from starcore.core.game import Game
    from starcore.packs.findings import Findings

Method = TypeVar("Method", bound=Callable[..., Any])
Steps = Iterator[None]


def its_unlock(content: "Content", entry: Entry) -> Iterable[Formula | None]:
    """The `reads` of a function that evaluates its entry's `unlock`."""
    return [entry.get("unlock")]


def listed_modifiers(entry: Entry) -> Iterable[Modifier]:
    return [Modifier(entry, **table) for table in entry.get("modifiers", ())]


@dataclass(frozen=True)
class Kind:
    """A kind of entry, written as `[name.ID]`, and the record that each entry keeps in the save."""

    name: str
    schema: Mapping[str, Any]
    """`properties` and `required` for its own keys. `common.json#/$defs/…` has the value types."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """The fields of an entry's record, with their defaults."""
    kept: Collection[str] = ()
    """The fields of the record that a reset leaves alone."""
    reset_by: Callable[[Entry], Iterable[Entry]] = lambda entry: entry.get("reset_by", ())
    clock: Callable[[Entry], Entry | None] = lambda entry: entry.get("clock")
    """The clock that an entry's timer runs on."""
    recurs_with: str | None = None
    """The key that makes an entry recur by itself, which rules out a `full` clock."""
    modifiers: Callable[[Entry], Iterable[Modifier]] = listed_modifiers


@dataclass(frozen=True)
class RewardType:
    """A `type` of reward. Both functions get the game, and the reward's table with its formulas worked out.

    `grant` may return the entry that it gave, or False if nothing was left to give, which gives `otherwise`.
    """

    name: str
    schema: Mapping[str, Any]
    grant: Callable[["Game", Any], object]
    describe: Callable[["Game", Any], Text]
    has_run_out: Callable[["Game", Any], bool] | None = None
    """Tells beforehand that nothing is left to give, so that it is not promised or paid for."""
    certain: bool = False
    """It draws no random number, so a prestige's warning may try it out."""


@dataclass(frozen=True)
class SectionType:
    """A `type` of tab section and the schema of its own keys. A client hook draws it."""

    name: str
    schema: Mapping[str, Any]


@dataclass(frozen=True)
class Event:
    """Something that happened. `text`, if set, is worth telling the player."""

    name: str
    entry: Entry | None
    text: Text | None
    data: Mapping[str, Any]


class Watch(NamedTuple):
    """Asks for an event when `condition` changes, or `cost` becomes affordable, while `clock` runs."""

    condition: Formula | None = None
    cost: Mapping[Entry, Formula] | None = None
    clock: Entry | None = None


class Phase(IntEnum):
    """The order of steps at one instant. `OBSERVE` runs before the others, and after each that changed something."""

    OBSERVE = 0
    TIMED = 10
    FINISH = 20
    REPEAT = 30
    AUTOMATIC = 40
    CONVERT = 50
    LATE = 60


@dataclass(frozen=True)
class Command:
    name: str
    parameters: tuple[str, ...]
    usage: str
    run: Callable[..., Steps]


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[str, ...]
    run: Callable[..., float]
    label: str | None = None
    flows: Callable[..., bool] | None = None
    reads: Callable[..., Iterable[Formula | None]] | None = None
    yes_or_no: bool = False


@dataclass(frozen=True)
class Step:
    phase: int
    run: Callable[..., None]


def _marking(make: Callable[[Any], object]) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        method.__dict__.setdefault("starcore_roles", []).append(make(method))
        return method

    return mark


def command(name: str, *parameters: str, usage: str | None = None) -> Callable[[Method], Method]:
    """Make a method a command. It raises `Refused` from its checks, then `yield`s once, then changes the game.

    A parameter is a kind's name, `integer`, `number` or `word`; a `?` after it makes it optional.
    """
    words = [f"[{word[:-1].upper()}]" if word.endswith("?") else word.upper() for word in parameters]
    return _marking(lambda run: Command(name, parameters, " ".join([name, *([usage] if usage else words)]), run))


def function(
    name: str,
    *parameters: str,
    label: str | None = None,
    flows: Callable[..., bool] | None = None,
    reads: Callable[..., Iterable[Formula | None]] | None = None,
    yes_or_no: bool = False,
) -> Callable[[Method], Method]:
    """Make a method a formula function. With the name `""`, it gives the value of an entry's bare name.

    A parameter is a kind's name, `number` or `word`; a `?` after it makes it optional. Functions may share a name
    if their first parameters are different kinds. `label` is a phrase key, with `{0}`… for the arguments, that puts
    it in words. `flows(*arguments)` says that it changes steadily between events. `reads(content, *arguments)`
    lists the formulas that it evaluates.
    """
    return _marking(lambda run: Function(name, parameters, run, label, flows, reads, yes_or_no))


def step(phase: int) -> Callable[[Method], Method]:
    """Run a method at each event and after each command, again and again until nothing changes.

    One that waits for a moment or a flowing amount must ask for its event, with a timer, `due` or `watches`.
    """
    return _marking(lambda run: Step(phase, run))


class System:
    """A mechanic: its kinds, state, commands, timers and views. Each game makes its own instance.

    Keep nothing that matters on the instance: only records, timers and `state` are saved and rolled back.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1
    kinds: ClassVar[Sequence[Kind]] = ()
    initial_state: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, game: "Game") -> None:
        self.game = game

    @property
    def state(self) -> Mapping[str, Any]:
        """Plain JSON data. Change it only inside `edit()`."""
        return self.game._world.state_of(self)

    def edit(self) -> AbstractContextManager[dict[str, Any]]:
        """`with self.edit() as state:` changes the state. Formulas see the change when the block ends."""
        return self.game._world.edit(self)

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Change `saved["state"]` and `saved["entries"][kind][id]` from `version` to the next one."""
        raise NotImplementedError(f"no migration from version {version}")

    @classmethod
    def check(cls, content: "Content", findings: "Findings") -> None:
        """Report the faults in its entries that a schema cannot see."""

    @classmethod
    def local_name(cls, owner: Entry, name: str) -> tuple[str, tuple[Any, ...]] | None:
        """Give a bare name in a formula of one of its entries a meaning: one of its functions, and the arguments."""
        return None

    @classmethod
    def local_names(cls, owner: Entry) -> Iterable[str]:
        """The names that `local_name` knows there, to suggest for a misspelled one."""
        return ()

    def restore(self, woken: Sequence[Entry]) -> None:
        """Called once the game is made or loaded, with the entries whose records had been asleep."""

    def is_active(self, entry: Entry) -> bool:
        """Whether the modifiers of one of its entries count."""
        return True

    def due(self) -> Iterable[tuple[Entry, float]]:
        """Events besides timers: each a clock, and the reading of it in seconds at which steps must run."""
        return ()

    def watches(self) -> Iterable[Watch]:
        return ()

    def _idle_until(self) -> Iterable[Watch] | None:
        """Besides its timers, all that could give its steps something to do; or None if it cannot say."""
        return None

    def reset(self, prestiges: Collection[Entry]) -> None:
        """Reset `state`. The records and timers of entries are reset by their kind's rule, before this."""

    def losses(self, prestiges: Collection[Entry]) -> Iterable[Line]:
        """What a reset would take of `state` now."""
        return ()

    def loss(self, entry: Entry, after: Mapping[str, Any]) -> Line | None:
        """The line for an entry that a reset would leave with the record `after`, unless `losses` names it."""
        if after == self.game.record(entry) and not self.game.timer(entry):
            return None
        return Line(entry, phrase("loss.starts_over"), entry.emoji)

    def before_absence(self) -> Any:
        """Whatever `changes` needs in order to tell what an absence did."""

    def changes(self, before: Any) -> Iterable[Line]:
        return ()

    def waiting(self) -> Iterable[Line]:
        """What waits for the player."""
        return ()

    def view(self, entry: Entry) -> Any:
        """What a client shows of one of its entries."""
        return entry
