"""`starcore packs`."""

from collections.abc import Iterable
from pathlib import Path

import click

from starcore.cli.options import PackOptions, json_option, language_option, pack_options
from starcore.cli.printing import print_diagnostics, print_json, print_table
from starcore.cli.terminal import say
from starcore.home import DEFAULT_GAME, Home, first_game
from starcore.installed import program
from starcore.packs.diagnostics.report import Diagnostic
from starcore.packs.loader import find_games, load, owners_of
from starcore.packs.sources.pack import open_pack
from starcore.text.voice import Voice
from starcore.tools.manager import BadPack, PackManager

_id_argument = click.argument("id")


@click.group()
def packs() -> None:
    """List, install, remove, switch and trust packs."""


@packs.command("list")
@json_option
@language_option
@pack_options
def list_packs(as_json: bool, lang: str, packs: PackOptions) -> None:
    """Show the game's packs in load order, why any is left out, their warnings, and the other games."""
    loaded, voice = packs.load(thorough=False), Voice(language=lang)
    games = find_games(*packs.paths, home=packs.home)
    if as_json:
        keys = ("id", "version", "state", "origin", "has_code", "requires")
        rows = [
            {key: getattr(pack, key) for key in keys}
            | {"name": voice.say(pack.name), "path": str(pack.path)}
            | {"diagnostics": [it.as_json() for it in loaded.diagnostics if it.pack == pack.id]}
            for pack in loaded.packs
        ]
        return print_json(
            {"packs": rows, "games": [{"id": it.id, "name": voice.say(it.name), "version": it.version} for it in games]}
        )
    print_table(
        (it.id, it.version, it.state, voice.say(it.name), "(pip)" if it.origin == "installed" else str(it.path))
        for it in loaded.packs
    )
    if others := [it for it in games if it.id != loaded.game]:
        say("\nOther games, for --game:")
        print_table((it.id, it.version, voice.say(it.name)) for it in others)
    for notice in loaded.notices:
        say(f"! {voice.say(notice)}")
    _print_warnings(loaded.diagnostics)
    return None


@packs.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
def install(path: Path) -> None:
    """Copy a zip or folder into mods/, in place of any other version there."""
    try:
        id = PackManager(Home()).install(path)
    except BadPack as refusal:
        print_diagnostics(refusal.diagnostics, err=True)
        raise click.ClickException(f"{path} has faults, so nothing was installed.") from refusal
    told = _tell(id, "installed")
    # Loaded by name, since a pack that is switched off is not read otherwise.
    diagnostics = load(id, home=Home(), only=True).diagnostics
    _print_warnings(it for it in diagnostics if it.pack == id and it not in told)


@packs.command()
@_id_argument
def remove(id: str) -> None:
    """Take a pack out of mods/. Its progress stays in the saves."""
    kept = PackManager(Home()).remove(id)
    say(f"`{id}` is removed." + "".join(f" Its folder is kept at {folder}." for folder in kept))


@packs.command()
@_id_argument
def enable(id: str) -> None:
    """Switch a pack on."""
    PackManager(Home()).enable(id)
    _tell(id, "enabled")


@packs.command()
@_id_argument
def disable(id: str) -> None:
    """Switch a pack off, with its dependants. Their progress stays in the saves."""
    PackManager(Home()).disable(id)
    say(f"`{id}` is disabled.")


@packs.command()
@_id_argument
def trust(id: str) -> None:
    """Let a pack's Python run, with all your rights, until it changes. ID may also be a path."""
    if not id.isidentifier() and Path(id).exists():
        path, id = id, open_pack(Path(id), "path").id
        PackManager(Home()).trust(id, path)
        return say(f"`{id}` is trusted.")
    PackManager(Home()).trust(id)
    _tell(id, "trusted")
    return None


@packs.command()
@_id_argument
def untrust(id: str) -> None:
    """Withdraw that consent."""
    PackManager(Home()).untrust(id)
    say(f"`{id}` is no longer trusted.")


def _tell(id: str, done: str) -> list[Diagnostic]:
    """Say what was done, and what still keeps the pack from loading. Returns the faults that were told."""
    (game,) = owners_of(id, home=Home())
    game = None if game in (DEFAULT_GAME, first_game()) else game
    loaded = load(home=Home(), thorough=False, game=game)
    pack = next((it for it in loaded.packs if it.id == id), None)
    if pack is None:
        say(f"`{id}` is {done}, but is left out, since it does not require the game `{loaded.game}`.")
        return []
    say(f"`{id}` {pack.version} is {done}." + (f" Play it with `{program()} play --game {game}`." if game else ""))
    if pack.state == "disabled":
        say(f"It is switched off: run `{program()} packs enable {id}`.")
    elif pack.state == "blocked":
        say(f"It is left out, since a pack that it requires is not loaded; see `{program()} packs list`.")
    told = [
        it for it in loaded.diagnostics if it.pack == id and (it.severity == "error" or it.code == "duplicate-pack")
    ]
    for it in told:
        say(f"! {it.message}" + (f"; {it.hint}" if it.hint else ""))
    return told


def _print_warnings(diagnostics: Iterable[Diagnostic]) -> None:
    for it in diagnostics:
        if it.severity == "warning":
            say(f"! warning in `{it.pack}`: {it}")
