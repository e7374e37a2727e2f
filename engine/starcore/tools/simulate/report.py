"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from starcore.numbers.big import Number
from starcore.numbers.plain import to_plain
from starcore.tools.simulate.tally import Run


@dataclass(frozen=True)
class Stretch:
    """`seconds` of open play that ended at the second `until`."""

    seconds: float = 0.0
    until: float = 0.0
    awaited: str | None = None
    """The entry that the bot was saving up or working for, or for a lull the one that ended it."""
    resource: str | None = None
    """What was slowest to come for it."""


@dataclass(frozen=True)
class Visit:
    at: float
    commands: int


@dataclass(frozen=True)
class Day:
    """The first is day 1."""

    day: int
    firsts: tuple[str, ...]
    commands: int
    visits: int


@dataclass(frozen=True)
class HookCost:
    """The CPU seconds of an absence from the last save: with a pack's event hook that names no events, and without."""

    pack: str
    absence: float
    seconds: float
    without: float


@dataclass(frozen=True)
class Report:
    """Times are seconds since the bot began to play, and entries are named `KIND.PACK.ID`."""

    player: str
    seed: int
    packs: Mapping[str, str]
    seconds: float
    played: float
    commands: int
    """Besides `clicks`."""
    clicks: int
    clicks_a_second: float
    reached: Mapping[str, float]
    never: tuple[str, ...]
    reasons: Mapping[str, str]
    """Why, for those of `never` of which the bot can tell."""
    not_worth_buying: Mapping[str, str]
    """Those that it could pay for and left, and those that it bought only because they were new, each with why."""
    unmeasured: tuple[str, ...]
    """Kinds that are in neither `reached` nor `never`."""
    runs: tuple[Run, ...]
    days: tuple[Day, ...]
    visits: tuple[Visit, ...]
    waits: tuple[Stretch, ...]
    """The longest with no command worth giving, longest first."""
    lulls: tuple[Stretch, ...]
    """The longest with no entry reached for the first time."""
    stalled_at: float | None
    """When the last new thing came, if that was in the first half and more is left."""
    next_up: tuple[str, ...]
    """The nearest of `never`, and what each waits for."""
    earned: Mapping[str, tuple[tuple[float, Number], ...]]
    """For each resource, its total earned at points in time."""
    hook_costs: tuple[HookCost, ...]
    names: Mapping[str, str]
    notices: tuple[str, ...]

    @property
    def prestiges(self) -> tuple[tuple[str, float], ...]:
        return tuple((it.entry, it.at) for it in self.runs if it.outcome == "reset")

    @property
    def longest_wait(self) -> Stretch:
        return self.waits[0] if self.waits else Stretch()

    @property
    def longest_lull(self) -> Stretch:
        return self.lulls[0] if self.lulls else Stretch()

    def plain(self) -> dict[str, Any]:
        """As JSON data."""
        return asdict(self) | {
            "earned": {key: [(at, to_plain(total)) for at, total in points] for key, points in self.earned.items()},
            "runs": [asdict(it) | {"gains": {key: to_plain(n) for key, n in it.gains.items()}} for it in self.runs],
            "prestiges": self.prestiges,
            "longest_wait": asdict(self.longest_wait),
            "longest_lull": asdict(self.longest_lull),
        }

    def name(self, key: str) -> str:
        return self.names.get(key, key)
