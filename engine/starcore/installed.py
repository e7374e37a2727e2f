"""What other distributions offer through entry points, found without importing any of their code."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

# Each call reads the metadata of every installed distribution.
_all_entry_points = cache(entry_points)


def shipped_games() -> dict[str, Path]:
    """The folder of each game that comes with the engine, by its name, which is the game's id."""
    root = Path(__file__).parents[1]
    # A wheel puts the checkout's `mods/games` beside the engine.
    shelf = root.parent / "mods" / "games" if root.name == "engine" else root / "starcore_games"
    return {manifest.parent.name: manifest.parent for manifest in sorted(shelf.glob("*/pack.toml"))}


def installed_entry_points(group: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in _all_entry_points().select(group=group)}


def installed_folders(group: str) -> dict[str, Path]:
    """The folder of each package that the group names, by module name."""
    folders = {}
    for point in _all_entry_points().select(group=group):
        # find_spec imports the parents of a dotted name, so only the top package is asked for.
        top, *below = point.module.split(".")
        spec = find_spec(top)
        if spec and spec.submodule_search_locations:
            folders[point.module] = Path(next(iter(spec.submodule_search_locations)), *below)
    return folders
