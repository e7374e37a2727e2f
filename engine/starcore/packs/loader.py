"""Loads packs: whatever is broken is reported and left out with its dependants, and the rest still play."""

import logging
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from starcore.errors import StarcoreError
from starcore.frozen import Frozen
from starcore.home import DEFAULT_GAME, ChoicesFile, Home, PackChoices
from starcore.installed import program, shipped_games
from starcore.model.catalog import Roster
from starcore.model.content import Content
from starcore.model.entries import Entry
from starcore.model.names import did_you_mean
from starcore.packs.assembly import Built, assemble
from starcore.packs.cache import Cache
from starcore.packs.collector import collector_paused
from starcore.packs.diagnostics.report import Diagnostic, Fault, Report
from starcore.packs.sources import games, order
from starcore.packs.sources.code import module_path
from starcore.packs.sources.discovery import discover
from starcore.packs.sources.games import GameInfo
from starcore.packs.sources.pack import Origin, Pack
from starcore.text.parts import Text, phrase

State = Literal["loaded", "disabled", "untrusted", "broken", "blocked"]
_log = logging.getLogger("starcore")


class PackStatus(Frozen):
    """`blocked` means that a pack that it requires is not loaded."""

    id: str
    name: Text
    desc: Text
    version: str
    path: Path
    origin: Origin
    state: State
    has_code: bool
    requires: tuple[str, ...]
    was_trusted: bool = False
    """The player has trusted some version of its Python."""


class Loaded(Frozen):
    content: Content
    diagnostics: tuple[Diagnostic, ...]
    packs: tuple[PackStatus, ...]
    """The loaded ones in load order, then the rest."""
    built: Built = field(repr=False)
    found: Mapping[str, Pack] = field(repr=False)
    named: tuple[str, ...] = ()
    game: str = DEFAULT_GAME
    """The id of the whole game that was chosen, whose slots are to be used."""

    @property
    def written(self) -> Collection[Entry]:
        """The entries whose place is known: all of them, unless the content came from the cache."""
        return self.built.nodes.keys()

    def place_of(self, entry: Entry) -> str:
        """`FILE:LINE`, for one of `written`."""
        node = self.built.nodes[entry]
        return f"{node.source.file}:{node.locate().line}"

    @property
    def is_playable(self) -> bool:
        """False if faults have left out every pack, or the game that was chosen."""
        loaded = {pack.id for pack in self.content.packs}
        return bool(loaded or not self.errors) if self.game == DEFAULT_GAME else self.game in loaded

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(it for it in self.diagnostics if it.severity == "error")

    @property
    def notices(self) -> list[Text]:
        """A sentence for the player on each pack that is left out against their wish."""
        notices: list[Text] = []
        for pack in (it for it in self.packs if it.state not in ("loaded", "disabled")):
            first = next((it for it in self.diagnostics if it.pack == pack.id and it.severity == "error"), None)
            notices.append(phrase(f"pack.{pack.state}", pack=pack.id, cause=str(first or "")))
        return notices


def load(
    *packs: str | os.PathLike[str],
    home: Home | None = None,
    only: bool = False,
    trust: bool = False,
    without: Iterable[str] = (),
    thorough: bool = True,
    game: str | None = None,
) -> Loaded:
    """Load the installed packs, those in `home`, and `packs`: each a path, or the id of an installed pack.

    With `only`, just `packs` and what they require. `trust` lets any pack's Python run. `without` leaves out packs by
    id, with their dependants. Faults in packs are returned, not raised. `thorough=False` is for playing: it skips
    the costly checks, and keeps a cache in `home`.

    Only one whole game is loaded, with its mods: `game`, or the one that `packs` belong to, or else the base game.
    """
    found, named = _find(packs, home, [game] if game else [])
    chosen = games.choose(found, named, game)
    wanted = [chosen, *named] if game and chosen not in named else named
    choices = ChoicesFile(home).read() if home else PackChoices()
    considered = games.packs_of(chosen, found, wanted, only=only)
    disabled = (choices.disabled - order.with_requirements(wanted, found)) | set(without)
    cache_name = "content.bin" if chosen == DEFAULT_GAME else f"game-{chosen}.bin"
    cache_file = home.path / "cache" / cache_name if home and not thorough else None
    others = {*shipped_games(), *(id for id, pack in found.items() if pack.is_game)} - considered.keys() - {chosen}
    roster = replace(_roster(found, disabled, wanted if only else ()), game=chosen, other_games=frozenset(others))
    return _Loader(considered, found, roster, choices, trust, thorough, cache_file).run(disabled, tuple(wanted))


def find_games(*packs: str | os.PathLike[str], home: Home | None = None) -> list[GameInfo]:
    """The whole games that are installed or among `packs`, the base game first. Only their manifests are read."""
    found, _ = _find(packs, home, None)
    disabled = ChoicesFile(home).read().disabled if home else set()
    ids = sorted((id for id, pack in found.items() if pack.is_game), key=lambda id: (id != DEFAULT_GAME, id))
    return [games.described(found[id], disabled=id in disabled) for id in ids]


def game_of(*packs: str | os.PathLike[str], home: Home | None = None, game: str | None = None) -> str:
    """The game that `load` would choose."""
    return games.choose(*_find(packs, home, [game] if game else []), game)


def owners_of(*packs: str | os.PathLike[str], home: Home | None = None) -> list[str | None]:
    """For each of `packs`, the game that it is or requires, if any."""
    found, named = _find(packs, home, ())
    return [min(games.games_of(id, found), default=None) for id in named]


def _find(
    packs: Sequence[str | os.PathLike[str]], home: Home | None, sought: Sequence[str] | None
) -> tuple[dict[str, Pack], list[str]]:
    """Every pack by id, and the ids of `packs`."""
    ids = [pack for pack in packs if isinstance(pack, str) and pack.isidentifier() and not _is_pack_folder(Path(pack))]
    paths = [Path(pack) for pack in packs if pack not in ids]
    found, named = discover(paths, home, None if sought is None else [*ids, *sought])
    for id in ids:
        if id not in found:
            hint = did_you_mean(id, found)
            raise StarcoreError(f"there is no pack `{id}`, here or installed" + (f"; {hint}" if hint else ""))
    by_path = dict(zip(dict.fromkeys(paths), named, strict=True))
    return found, [str(pack) if pack in ids else by_path[Path(pack)].id for pack in packs]


def _roster(found: Mapping[str, Pack], disabled: set[str], only: Iterable[str]) -> Roster:
    readable = {id: pack for id, pack in found.items() if pack.value("id", str) == id}
    return Roster(
        found=frozenset(readable),
        switched_off=frozenset(order.with_dependants(disabled, found.values())),
        only=frozenset(only),
        folders={_folder_name(pack.path): id for id, pack in readable.items() if pack.origin != "installed"},
        unreadable=frozenset(found.keys() - readable.keys()),
    )


def _folder_name(path: Path) -> str:
    """What a pack goes by when its id cannot be read."""
    return path.stem if path.suffix == ".zip" else path.resolve().name


def _is_pack_folder(path: Path) -> bool:
    """An id is also a good name for a folder, such as `base` or `story`, that has nothing to do with the pack."""
    return path.is_dir() and any(it.name.lower().startswith("pack.toml") for it in (*path.iterdir(), *path.glob("*/*")))


class _Loader:
    def __init__(
        self,
        packs: Mapping[str, Pack],
        found: Mapping[str, Pack],
        roster: Roster,
        choices: PackChoices,
        trust: bool,
        thorough: bool,
        cache_file: Path | None,
    ) -> None:
        self._roster, self._thorough, self._cache_file = roster, thorough, cache_file
        self._packs, self._found, self._choices, self._trust = packs, found, choices, trust

    def run(self, disabled: set[str], named: tuple[str, ...] = ()) -> Loaded:
        try:
            with collector_paused():
                return self._run(disabled, named)
        finally:
            for pack in self._packs.values():
                if pack.files:
                    pack.files.close()

    def _run(self, disabled: set[str], named: tuple[str, ...]) -> Loaded:
        packs, self._disabled = self._packs, disabled
        unopened = {id for id, pack in packs.items() if not pack.files}
        out = order.with_dependants(disabled | unopened, packs.values())
        candidates = {id: pack for id, pack in packs.items() if id not in out}
        early = Report()
        order.check_dependencies(candidates, self._found, early)
        self._runnable = {pack for pack in candidates.values() if pack.has_code and self._check_code(pack, early)}
        ordered, self._scopes = order.put_in_order(candidates, early)
        diagnostics = [it for id in sorted(unopened - disabled) for it in packs[id].report.diagnostics]
        while True:
            built = self._build(ordered, early)
            if not built.report.errors:
                order.check_conflicts(ordered, built.report)
            if not built.report.errors:
                break
            found = self._attributed(built.report.diagnostics, ordered, early)
            out = order.with_dependants({it.pack for it in found if it.severity == "error"}, ordered)
            diagnostics += [it for it in found if it.pack in out]
            ordered = [pack for pack in ordered if pack.id not in out]
        diagnostics += built.report.diagnostics
        statuses = self._statuses(ordered, disabled, diagnostics)
        _log.info("packs: %s", ", ".join(f"{it.id} {it.version} ({it.origin}, {it.state})" for it in statuses))
        rank = {status.id: index for index, status in enumerate(statuses)}
        diagnostics.sort(key=lambda it: (rank[it.pack], it.file, it.line, it.column))
        return Loaded(built.content, tuple(diagnostics), statuses, built, self._found, named, self._roster.game)

    def _without(self, out: set[str], pack: str) -> Content:
        return self.run(out | {pack}).content

    def _build(self, ordered: list[Pack], early: Report) -> Built:
        report, ids = early.copy(), {pack.id for pack in ordered}
        report.diagnostics = [it for it in report.diagnostics if it.pack in ids]
        report.incomplete_packs &= ids
        report.thorough = self._thorough
        faultless = not report.diagnostics and not any(pack.report.diagnostics for pack in ordered)
        cache = Cache(self._cache_file, ordered) if self._cache_file and faultless else None
        without = partial(self._without, self._disabled | (self._packs.keys() - ids))
        return assemble(ordered, self._scopes, self._runnable.__contains__, report, cache, self._roster, without)

    def _attributed(self, diagnostics: list[Diagnostic], ordered: list[Pack], early: Report) -> list[Diagnostic]:
        """An error that a pack does not have by itself belongs to the later pack that brings it about."""
        relied_on = {id for pack in ordered for id in self._scopes[pack.id].sees}
        doubtful = [
            it for it in diagnostics if it.severity == "error" and it.pack in relied_on and it.code != "conflict"
        ]
        moved: dict[int, Diagnostic] = {}
        for count, last in enumerate(ordered, 1):
            loaded = {pack.id for pack in ordered[:count]}
            if not any(it.pack in loaded for it in doubtful):
                continue
            places = {
                (it.file, it.line, it.column, it.code) for it in self._build(ordered[:count], early).report.errors
            }
            for error in [it for it in doubtful if (it.file, it.line, it.column, it.code) in places]:
                doubtful.remove(error)
                waited_for_it = any(it.value.get("needs_pack") == last.id for it in error.suspects)
                if last.id != error.pack and not waited_for_it:
                    culprit = next((it for it in reversed(error.suspects) if it.source.pack == last.id), last.manifest)
                    moved[id(error)] = error.moved_to(culprit)
        return [moved.get(id(it), it) for it in diagnostics]

    def _check_code(self, pack: Pack, report: Report) -> bool:
        keys = [key for key in ("plugin", "client") if pack.value(key, str)]
        key = keys[0]
        try:
            for key in keys:
                module_path(pack, key)
            key = keys[0]
            known = self._choices.trusted.get(pack.id)
            if pack.module or pack.code_hash == known or self._trust or pack.origin == "installed":
                return True
            message = f"the pack `{pack.id}` holds Python, which would run with all your rights"
            message += ", and it has changed since you trusted it" if known else ""
            how = "pass `--trust`" if pack.origin == "path" else f"run `{program()} packs trust {pack.id}`"
            raise Fault("untrusted-code", message, f"if you trust its author, {how}")
        except OSError as error:
            report.error(pack.manifest[key], "unreadable", f"the pack's Python cannot be read: {error}")
        except Fault as fault:
            report.error(pack.manifest[key], fault.code, fault.message, fault.hint)
        report.incomplete_packs.add(pack.id)
        return False

    def _statuses(
        self, ordered: list[Pack], disabled: set[str], diagnostics: list[Diagnostic]
    ) -> tuple[PackStatus, ...]:
        codes: dict[str, set[str]] = {}
        for error in (it for it in diagnostics if it.severity == "error"):
            codes.setdefault(error.pack, set()).add(error.code)

        def status(pack: Pack) -> PackStatus:
            state: State = "loaded" if pack in ordered else "disabled" if pack.id in disabled else "blocked"
            if pack.id in codes:
                state = "untrusted" if "untrusted-code" in codes[pack.id] else "broken"
            name, requires = pack.text("name") or pack.id, tuple(pack.related("requires"))
            return PackStatus(
                pack.id,
                name,
                pack.text("desc"),
                str(pack.version),
                pack.path,
                pack.origin,
                state,
                pack.has_code,
                requires,
                pack.id in self._choices.trusted,
            )

        rest = sorted((pack for pack in self._packs.values() if pack not in ordered), key=lambda pack: pack.id)
        return tuple(map(status, (*ordered, *rest)))
