"""Which whole game a pack belongs to, and which packs a game is played with."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from starcore.errors import StarcoreError
from starcore.frozen import Frozen
from starcore.home import DEFAULT_GAME, first_game
from starcore.model.entries import Asset
from starcore.model.names import did_you_mean
from starcore.packs.diagnostics.report import Report
from starcore.packs.sources import assets
from starcore.packs.sources.order import with_requirements
from starcore.packs.sources.pack import Origin, Pack
from starcore.text.parts import Text


class GameInfo(Frozen):
    """A whole game, as its manifest tells of it."""

    id: str
    name: Text
    desc: Text
    icon: str | Asset | None
    version: str
    origin: Origin
    disabled: bool = False


def described(pack: Pack, *, disabled: bool) -> GameInfo:
    icon = assets.icon(pack.manifest["icon"], pack, Report()) if pack.files and pack.value("icon", str) else None
    name = pack.text("name") or pack.id
    return GameInfo(pack.id, name, pack.text("desc"), icon, str(pack.version), pack.origin, disabled)


def games_of(id: str, found: Mapping[str, Pack]) -> set[str]:
    """The games that a pack is or requires, less any that another of them is built on. A sound pack has one or none."""
    games = {it for it in with_requirements([id], found) if found[it].is_game}
    built_on = {it for game in games for it in with_requirements([game], found) if it != game}
    return games - built_on or games


def choose(found: Mapping[str, Pack], named: Iterable[str], asked: str | None) -> str:
    """The game that was asked for, else the one that the named packs belong to, else the default."""
    if asked is not None and not (asked in found and (found[asked].is_game or not found[asked].files)):
        known = sorted(id for id, pack in found.items() if pack.is_game)
        what = f"the pack `{asked}` has no `game = true`" if asked in found else f"there is no game `{asked}`"
        if asked not in found and Path(asked, "pack.toml").is_file():
            raise StarcoreError(f"the game `{asked}` is not installed; to open that folder, write `--pack {asked}`")
        raise StarcoreError(f"{what}; {did_you_mean(asked, known) or 'the games are ' + ', '.join(known)}")
    claims = {id: owners.pop() for id in named if len(owners := games_of(id, found)) == 1}
    # A game that is built on another takes that one's mods, if they are asked for by name.
    game = asked or max(claims.values(), key=lambda it: len(with_requirements([it], found)), default=first_game())
    for id, own in claims.items():
        if own not in with_requirements([game], found):
            what = "is a game of its own" if id == own else f"is a mod of `{own}`"
            raise StarcoreError(f"`{id}` {what}, so it cannot be loaded into the game `{game}`; take one at a time")
    return game


def packs_of(game: str, found: Mapping[str, Pack], named: Iterable[str], *, only: bool) -> dict[str, Pack]:
    """A pack that requires no game belongs to the default one. One that requires two is marked as broken."""
    owners = {id: games_of(id, found) or {DEFAULT_GAME} for id in found}
    members = {*named, *(() if only else (id for id in found if game in owners[id]))}
    torn = {id for id in members if len(owners[id]) > 1}
    for id in torn:
        pack, games = found[id], " and ".join(f"`{it}`" for it in sorted(owners[id]))
        message = f"`{id}` requires the games {games}, which are never loaded together"
        pack.report.error(pack.manifest["requires"], "two-games", message, "make a pack for each game", key=True)
        pack.files = None
    members = with_requirements(members - torn, found) | torn
    return {id: pack for id, pack in found.items() if id in members}
