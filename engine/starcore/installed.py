"""What other distributions offer through entry points, found without importing any of their code."""

import json
import os
import sys
from collections.abc import Iterator
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

# Each call reads the metadata of every installed distribution.
_all_entry_points = cache(entry_points)

BUNDLE_FILE, BUNDLED_PACKS = "starcore-bundle.json", "starcore-packs"
"""Both are in a bundle's `sys.prefix`."""


class Bundle(NamedTuple):
    """`id` names the program, `game` is what it opens, and `home` names its data folder."""

    id: str
    title: dict[str, str]
    game: str
    home: str


@cache
def bundle() -> Bundle | None:
    """What `starcore bundle` wrote about this program, if it made it."""
    file = Path(sys.prefix, BUNDLE_FILE)
    return Bundle(**json.loads(file.read_bytes())) if file.is_file() else None


def bundled_packs() -> list[Path]:
    return sorted(Path(sys.prefix, BUNDLED_PACKS).glob("*")) if bundle() else []


def program() -> str:
    """What the player types to run a command."""
    return it.id if (it := bundle()) else "starcore"


def shipped_games() -> dict[str, Path]:
    """The folder of each game that comes with the engine, by its name, which is the game's id."""
    root = Path(__file__).parents[1]
    # A wheel puts the checkout's `mods/games` beside the engine.
    shelf = root.parent / "mods" / "games" if root.name == "engine" else root / "starcore_games"
    return {manifest.parent.name: manifest.parent for manifest in sorted(shelf.glob("*/pack.toml"))}


def files_below(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """Those of an installed package, by name, less its bytecode."""
    with os.scandir(folder) as children:
        for child in sorted(children, key=lambda it: it.name):
            if child.is_file():
                yield child
            elif child.is_dir(follow_symlinks=False) and child.name != "__pycache__":
                yield from files_below(child.path)


@cache
def _points_in(group: str) -> tuple[EntryPoint, ...]:
    return tuple(_all_entry_points().select(group=group))


def installed_entry_points(group: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in _points_in(group)}


def installed_folders(group: str) -> dict[str, Path]:
    """The folder of each package that the group names, by module name."""
    folders = {}
    for point in _points_in(group):
        # find_spec imports the parents of a dotted name, so only the top package is asked for.
        top, *below = point.module.split(".")
        spec = find_spec(top)
        if spec and spec.submodule_search_locations:
            folders[point.module] = Path(next(iter(spec.submodule_search_locations)), *below)
    return folders
