"""Finds packs, and picks one of each id."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from starcore.home import Home
from starcore.installed import bundled_packs, installed_folders, shipped_games
from starcore.packs.sources.files import MANIFEST, is_litter, shown
from starcore.packs.sources.pack import Pack, open_pack

_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


def discover(
    paths: Iterable[Path], home: Home | None, sought: Iterable[str] | None = None
) -> tuple[dict[str, Pack], list[Pack]]:
    """Every pack by id, and those that `paths` name. One named by path replaces an installed one.

    With `sought`, the games that come with the engine are left unopened unless those ids or some pack call for them.
    """
    named = [open_pack(path.parent if path.name == MANIFEST else path, "path") for path in dict.fromkeys(paths)]
    installed, shipped = list(_installed(home)), shipped_games()
    required = {id for pack in (*installed, *named) for id in pack.value("requires", dict) or ()}
    known = {pack.id for pack in (*installed, *named)}
    if sought is None or {*sought, *required} - known or not shipped.keys().isdisjoint(it.id for it in installed):
        installed += [open_pack(folder, "installed") for folder in shipped.values()]
    found = _best_of_each(installed) | _best_of_each(named)
    return found, [found[pack.id] for pack in named]


def _installed(home: Home | None) -> Iterator[Pack]:
    for module, folder in sorted(installed_folders("starcore.packs").items()):
        yield open_pack(folder, "installed", module)
    for folder in bundled_packs():
        yield open_pack(folder, "installed")
    yield from in_mods_folder(home) if home else ()


def in_mods_folder(home: Home) -> Iterator[Pack]:
    if home.mods.is_dir():
        for path in sorted(home.mods.iterdir()):
            is_note = path.is_file() and path.suffix.lower() in (".txt", ".md")
            if not (is_litter(path.name) or is_note or path.name.lower() in _SYSTEM_FILES):
                yield open_pack(path, "mods")


def _best_of_each(packs: Iterable[Pack]) -> dict[str, Pack]:
    by_id: dict[str, list[Pack]] = {}
    for pack in packs:
        by_id.setdefault(pack.id, []).append(pack)
    best = {}
    for id, rivals in by_id.items():
        winner = best[id] = max(rivals, key=lambda it: (it.files is not None, it.version, it.origin == "mods"))
        for loser in rivals:
            if loser is winner or loser.path.resolve() == winner.path.resolve():
                continue
            message = (
                f"the pack `{id}` is in two places: {shown(winner.path)} ({winner.version}) is used, "
                f"and {shown(loser.path)} ({loser.version if loser.files else 'unreadable'}) is not"
            )
            if winner.files:
                at = winner.manifest.nearest(("version",))
                winner.report.error(
                    at, "duplicate-pack", message, "remove one of them", about=loser.path, severity="warning"
                )
            else:
                winner.report.absorb(loser.report)
    return best
