"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from starcore.numbers.big import Number
from starcore.numbers.plain import to_plain
from starcore.text.voice import Voice

_PRESTIGES_LISTED = 6


@dataclass(frozen=True)
class Stretch:
    """`seconds` of open play that ended at the second `until`."""

    seconds: float = 0.0
    until: float = 0.0


@dataclass(frozen=True)
class Report:
    """Times are seconds since the game began, and entries are named `KIND.PACK.ID`."""

    player: str
    seed: int
    packs: Mapping[str, str]
    seconds: float
    played: float
    commands: int
    reached: Mapping[str, float]
    never: tuple[str, ...]
    unmeasured: tuple[str, ...]
    """Kinds that are in neither `reached` nor `never`."""
    prestiges: tuple[tuple[str, float], ...]
    longest_wait: Stretch
    """With no command worth giving."""
    longest_lull: Stretch
    """With no entry reached for the first time."""
    earned: Mapping[str, tuple[tuple[float, Number], ...]]
    """For each resource, its total earned at points in time."""
    names: Mapping[str, str]
    notices: tuple[str, ...]

    def plain(self) -> dict[str, Any]:
        """As JSON data."""
        earned = {key: tuple((at, to_plain(total)) for at, total in points) for key, points in self.earned.items()}
        return asdict(self) | {"earned": earned}

    def name(self, key: str) -> str:
        return self.names.get(key, key)

    def headlines(self) -> list[tuple[str, str]]:
        """The main findings, as labels and values."""
        time = Voice().duration
        resets = [f"{self.name(key)} at {time(second)}" for key, second in self.prestiges[:_PRESTIGES_LISTED]]
        if len(self.prestiges) > _PRESTIGES_LISTED:
            resets.append(f"{len(self.prestiges) - _PRESTIGES_LISTED} more")
        wait, lull = self.longest_wait, self.longest_lull
        return [
            ("Player", f"{self.player}, seed {self.seed}"),
            ("Time", f"{time(self.seconds)}, of which {time(self.played)} open, with {self.commands:,} commands"),
            ("Reached", f"{len(self.reached)} of {len(self.reached) + len(self.never)} entries"),
            ("Prestiges", ", ".join(resets) or "none"),
            ("Longest wait", f"{time(wait.seconds)} with nothing to do, until {time(wait.until)}"),
            ("Longest lull", f"{time(lull.seconds)} with nothing new, until {time(lull.until)}"),
            *([("Kinds not played", ", ".join(self.unmeasured))] if self.unmeasured else []),
            *(("Notice", notice) for notice in self.notices),
        ]
