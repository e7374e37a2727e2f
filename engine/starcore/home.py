"""The player's data folder, and which packs they have switched off or trusted."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from starcore.atomic import write_atomically
from starcore.errors import StarcoreError
from starcore.installed import bundle
from starcore.text.parts import Text, phrase

DEFAULT_GAME = "base"
"""Echo Starcore. Packs that require no game are loaded with it, and share its slots."""
HOME_NAME = "echo-starcore"
_TYPES: dict[type, str] = {dict: "home.a_table", list: "home.a_list", str: "home.a_string"}
_LONGEST_QUOTE = 40


def first_game() -> str:
    """What opens unless another is chosen: the default game, or a bundle's own."""
    return it.game if (it := bundle()) else DEFAULT_GAME


@dataclass
class PackChoices:
    disabled: set[str] = field(default_factory=set)
    trusted: dict[str, str] = field(default_factory=dict)
    """For each pack, the hash of the code that the player agreed to run."""
    other_keys: dict[str, Any] = field(default_factory=dict)
    """What else the file held, which is written back."""


class Home:
    """By default `STARCORE_HOME`, or else the platform's data folder. Nothing is made until it is written."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        path = path or os.environ.get("STARCORE_HOME")
        if not path:
            import platformdirs

            path = platformdirs.user_data_dir(it.home if (it := bundle()) else HOME_NAME, appauthor=False)
        self.path = Path(path).expanduser()
        self.saves = self.path / "saves"
        self.mods = self.path / "mods"
        self.log_file = self.path / "starcore.log"

    def saves_of(self, game: str) -> Path:
        return self.saves if game == DEFAULT_GAME else self.saves / f"game-{game}"


class ChoicesFile:
    def __init__(self, home: Home) -> None:
        self._path = home.path / "packs.json"

    def read(self) -> PackChoices:
        try:
            table = json.loads(self._path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return PackChoices()
        except (OSError, ValueError, RecursionError) as error:
            raise self._unreadable(str(error)) from error
        self._require(table, dict, phrase("home.whole_file"))
        disabled, trusted = table.pop("disabled", []), table.pop("trusted", {})
        self._require(disabled, list, "`disabled`")
        self._require(trusted, dict, "`trusted`")
        for index, id in enumerate(disabled):
            self._require(id, str, f"`disabled[{index}]`")
        for id, code_hash in trusted.items():
            self._require(code_hash, str, f"`trusted.{id}`")
        return PackChoices(set(disabled), trusted, table)

    def _require(self, value: object, wanted: type, key: Text) -> None:
        if not isinstance(value, wanted):
            found = json.dumps(value, ensure_ascii=False)
            found = found if len(found) <= _LONGEST_QUOTE else f"{found[:_LONGEST_QUOTE]}…"
            raise self._unreadable(phrase("home.wrong_type", key=key, wanted=phrase(_TYPES[wanted]), found=found))

    def _unreadable(self, cause: Text) -> StarcoreError:
        return StarcoreError(phrase("home.unreadable", file=str(self._path), cause=cause))

    def write(self, choices: PackChoices) -> None:
        table = {"disabled": sorted(choices.disabled), "trusted": choices.trusted} | choices.other_keys
        try:
            write_atomically(self._path, json.dumps(table, indent=2).encode())
        except OSError as error:
            cause = error.strerror or str(error)
            raise StarcoreError(phrase("home.unwritable", file=str(self._path), cause=cause)) from error
