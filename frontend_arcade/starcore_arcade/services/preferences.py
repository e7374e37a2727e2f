"""The client's own settings, which hold for every save."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from starcore import Text, phrase
from starcore.kit import DEFAULT_GAME, NOTATIONS, write_atomically

from ..toolkit.geometry import clamp

SCALES = (0.8, 1.5)
SLOTS = range(1, 10)
_SIDES = (320, 8192)
_RANGES = {"scale": SCALES, "music": (0.0, 1.0), "effects": (0.0, 1.0), "width": _SIDES, "height": _SIDES}
_CHOICES = {
    "notation": ("", *NOTATIONS),
    "reduced_motion": (False, True),
    "high_contrast": (False, True),
    "fullscreen": (False, True),
    "slot": SLOTS,
}


@dataclass(frozen=True)
class Preferences:
    language: str = ""
    """Empty for the system's."""
    notation: str = ""
    """Empty for the language's own."""
    scale: float = 1.0
    reduced_motion: bool = False
    high_contrast: bool = False
    music: float = 0.5
    effects: float = 0.7
    width: int = 1280
    height: int = 800
    """The window's, before the desktop's scale."""
    fullscreen: bool = False
    slot: int = 1
    """The one last chosen on the saves screen, in the base game."""
    slots: dict[str, int] = field(default_factory=dict)
    """The same for each other game."""
    game: str = ""
    """The one last chosen in the picker. Empty for the base game."""


_DEFAULTS = asdict(Preferences())


class Settings:
    """The preferences in force, and the file that keeps them, if any.

    `language_for_now` holds for this run, or until the player chooses another.
    """

    def __init__(self, path: Path | None = None, language_for_now: str = "") -> None:
        self._path, self._language_for_now = path, language_for_now
        self._faults: list[Text] = []
        self._unsaved: dict[str, Any] = {}
        self.current = Preferences()
        if path is None:
            return
        try:
            stored = self._read(path)
        except OSError as error:
            self._faults.append(phrase("ui.preferences_unread", file=str(path), cause=_cause(error)))
            return
        self.current = Preferences(**{name: _accepted(name, stored.get(name)) for name in _DEFAULTS})
        if wrong := _wrong(stored):
            self._faults.append(phrase("ui.preferences_wrong", file=str(path), names=", ".join(wrong)))

    @property
    def language(self) -> str:
        """Empty for the system's."""
        return self._language_for_now or self.current.language

    def slot_of(self, game: str) -> int:
        return self.current.slot if game == DEFAULT_GAME else self.current.slots.get(game, 1)

    def choose_slot(self, game: str, slot: int) -> None:
        self.change(**{"slot": slot} if game == DEFAULT_GAME else {"slots": self.current.slots | {game: slot}})

    def take_faults(self) -> list[Text]:
        """What has gone wrong with the file since the last call, for the player to be told."""
        faults, self._faults = self._faults, []
        return faults

    def change(self, **changes: Any) -> None:
        """At once and for good. Only what changed is written, since another window may have changed the rest."""
        self.current = replace(self.current, **changes)
        self._unsaved |= changes
        if "language" in changes:
            self._language_for_now = ""
        if self._path is None:
            return
        try:
            stored = self._read(self._path)
            mended = {name: _DEFAULTS[name] for name in _wrong(stored)}
            if (table := asdict(self.current) | stored | mended | self._unsaved) != stored:
                write_atomically(self._path.resolve(), json.dumps(table, indent=2).encode())
            self._unsaved = {}
        except OSError as error:
            self._faults.append(phrase("ui.preferences_unsaved", file=str(self._path), cause=_cause(error)))

    def _read(self, path: Path) -> dict[str, Any]:
        """A file that is of no use is moved aside. Raises `OSError` if even that fails, and it must not be written."""
        cause: Text
        try:
            if isinstance(stored := json.loads(path.read_bytes()), dict):
                return stored
            cause = phrase("ui.preferences_no_table")
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, RecursionError) as error:
            cause = _cause(error)
        names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        self._faults.append(phrase("ui.preferences_set_aside", file=str(path), cause=cause, aside=aside.name))
        return {}


def _is_usable(name: str, value: Any) -> bool:
    if name == "slots":
        return isinstance(value, dict) and all(type(it) is int and it in SLOTS for it in value.values())
    if name in _RANGES:
        return type(value) is int or (type(value) is float and not math.isnan(value))
    return value in _CHOICES[name] if name in _CHOICES else isinstance(value, str)


def _accepted(name: str, value: Any) -> Any:
    default = _DEFAULTS[name]
    if not _is_usable(name, value):
        return default
    return type(default)(clamp(value, *_RANGES[name]) if name in _RANGES else value)


def _wrong(stored: Mapping[str, Any]) -> list[str]:
    return [name for name in _DEFAULTS if name in stored and not _is_usable(name, stored[name])]


def _cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
