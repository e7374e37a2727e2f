"""What the engine asks of a system. `System` adds the game that it works on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from starcore.model.declaring.kinds import Kind
from starcore.model.declaring.records import SavedEntry
from starcore.model.declaring.specs import Spec
from starcore.model.entries import Entry
from starcore.model.recurrences import Conversion, Recurrence, Watch
from starcore.model.rewards import Reward
from starcore.model.views import Line


class Mechanic:
    name: ClassVar[str]
    version: ClassVar[int] = 1
    kinds: ClassVar[Sequence[Kind | type[Spec]]] = ()
    initial_state: ClassVar[Mapping[str, Any]] = {}
    self_contained: ClassVar[bool] = False
    """A promise that spares work: its functions and `is_active` read only its own records, timers and state, the
    entries that they are given, and what they declare with `reads` and `flows`."""
    gains_at_end: ClassVar[bool] = True
    """False spares work, if none of its recurrences has `gains_at_end`."""

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Change `saved["state"]` and `saved["entries"][kind][id]` from `version` to the next one."""
        raise NotImplementedError(f"no migration from version {version}")

    @classmethod
    def merge(cls, entry: Any, present: SavedEntry, former: SavedEntry) -> SavedEntry | None:
        """Join an entry's state with that of an id that it was renamed from. None leaves it to the usual rule.

        Either way, the kind's `tallies` add up.
        """
        return None

    @classmethod
    def local_name(cls, owner: Any, name: str) -> tuple[str, tuple[Any, ...]] | None:
        """Give a bare name in a formula of one of its entries a meaning: one of its functions, and the arguments."""
        return None

    @classmethod
    def word(cls, owner: Any, name: str) -> float | None:
        """The value of a bare name in a formula of one of its entries, where the packs give that name no meaning."""
        return None

    @classmethod
    def local_names(cls, owner: Any) -> Iterable[str]:
        """The names that `local_name` knows there, to suggest for a misspelled one."""
        return ()

    def restore(self, woken: Sequence[Entry]) -> None:
        """Called once the game is made or loaded, with the entries whose records had been asleep."""

    def is_active(self, entry: Any) -> bool:
        """Whether the modifiers of one of its entries count."""
        return True

    def needs_steps(self) -> bool:
        """Asked once, as the game is loaded. False if its steps can have nothing to do with this content."""
        return True

    def follow(self) -> None:
        """Called after rewards are given, a cost is paid or amounts start over, which may be long before the steps.

        It is for records that must agree with amounts even within one command. `kit.Gauges` uses it.
        """

    def due(self) -> Iterable[tuple[Entry, float]]:
        """Events besides timers: each a clock, and the reading of it in seconds at which steps must run."""
        return ()

    def watches(self) -> Iterable[Watch]:
        return ()

    def idle_until(self) -> Iterable[Watch] | None:
        """Besides its timers, all that could give its steps something to do. With None, a trial run finds out."""
        return None

    def recurrences(self) -> Iterable[Recurrence]:
        """Those that are in force, in order. Make each once: this is asked again whenever the system has changed."""
        return ()

    def recurred(self, recurrence: Recurrence, seconds: float | None) -> None:
        """A round has begun for so long; or with None, one that gains at its end is over.

        When many rounds pass at once, only the last is told.
        """

    def round_of(self, command: str, *arguments: Any) -> Recurrence | None:
        """One of its commands as data, which makes automations fast. It is accepted just when that round can begin."""
        return None

    def conversions(self) -> Iterable[Conversion]:
        """Asked once, as the game is loaded. The engine runs them, in this order."""
        return ()

    def before_reset(self, prestiges: Collection[Entry]) -> Iterable[Reward]:
        """Called before any `unless` is read. It may change the game, and return rewards to give after the reset."""
        return ()

    def reset(self, prestiges: Collection[Entry]) -> None:
        """Reset `state`. The records and timers of entries are reset by their kind's rule, before this."""

    def slept_through(self, entry: Any, prestiges: Collection[Entry]) -> None:
        """One of its entries has missed these resets in its sleep. Its record has now had those that reset it."""

    def losses(self, prestiges: Collection[Entry]) -> Iterable[Line]:
        """What a reset would take of `state` now."""
        return ()

    def loss(self, entry: Any, after: Any) -> Line | None:
        """The line for an entry that a reset would leave with the record `after`, unless `losses` names it."""
        return None

    def before_absence(self) -> Any:
        """Whatever `changes` needs in order to tell what an absence did."""

    def changes(self, before: Any) -> Iterable[Line]:
        return ()

    def waiting(self) -> Iterable[Line]:
        """What waits for the player."""
        return ()

    def view(self, entry: Any) -> Any:
        """What a client shows of one of its entries."""
        return entry
