"""`starcore save`."""

from pathlib import Path
from typing import Any

import click

from starcore.atomic import write_atomically
from starcore.cli.options import PackOptions, json_option, now_option, pack_options, slot_option
from starcore.cli.printing import print_json, print_table
from starcore.cli.terminal import say
from starcore.cli.visit import playable
from starcore.installed import program
from starcore.saves.files import explained, read_save
from starcore.saves.session import Session
from starcore.saves.slot import SLOTS, SavedGame
from starcore.saves.wall_clock import WallClock
from starcore.text.dates import local_time
from starcore.text.voice import Voice


@click.group()
def save() -> None:
    """Manage saves and backups."""


@save.command("list")
@click.option("--slot", type=click.IntRange(SLOTS[0], SLOTS[-1]), help="Only this slot.")
@json_option
@pack_options
def list_saves(slot: int | None, as_json: bool, packs: PackOptions) -> None:
    """Show each slot's save and its backups, last written first."""
    voice = Voice()
    slots = [(it.number, it.saved(), it.backups()) for it in map(packs.slot, [slot] if slot else SLOTS)]
    slots = [it for it in slots if it[1] or it[2]]
    if as_json:
        rows = [
            {"slot": number, "save": saved and _data(saved), "backups": list(map(_data, backups))}
            for number, saved, backups in slots
        ]
        return print_json({"slots": rows})
    for number, saved, backups in slots:
        say(f"Slot {number}: {packs.slot(number).path}")
        games = [saved, *backups] if saved else backups
        print_table(
            [(f"backup {it.backup}" if it.backup else "save", *_row(it), voice.say(it.reason)) for it in games], "  "
        )
    return None if slots else say(f"There is no save in {packs.slot(1).path.parent} yet.")


def _row(game: SavedGame) -> tuple[str, str]:
    voice = Voice()
    if game.saved_at is None:
        return "unusable", voice.say(game.fault or "")
    progress = ", ".join(f"{voice.say(name)} {voice.number(amount, down=True)}" for name, amount in game.progress)
    return local_time(game.saved_at), progress


def _data(game: SavedGame) -> dict[str, Any]:
    voice = Voice()
    return {
        "file": str(game.path),
        "backup": game.backup,
        "reason": voice.say(game.reason),
        "saved_at": game.saved_at and game.saved_at.isoformat(),
        "progress": {voice.say(name): amount for name, amount in game.progress},
        "fault": game.fault and voice.say(game.fault),
    }


@save.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), default="-")
@slot_option
@pack_options
def export(file: Path, slot: int, packs: PackOptions) -> None:
    """Copy a slot's save to FILE, or print it."""
    source = packs.slot(slot)
    if source.saved() is None:
        raise click.ClickException(f"slot {slot} has no save yet.")
    data, _ = read_save(source.path)
    if str(file) == "-":
        return click.echo(data)
    if file.resolve().parent == source.path.resolve().parent:
        raise click.ClickException(
            f"to copy a save into a slot, export it elsewhere and use `{program()} save import`."
        )
    if file.exists() and not file.is_file():
        raise click.ClickException(f"{file} is not an ordinary file. To print the save, leave FILE out.")
    with explained("export", file):
        write_atomically(file, data)
    return say(f"Slot {slot} is copied to {file}.")


def _replace(packs: PackOptions, slot: int, source: Path | int | None, clock: WallClock) -> None:
    Session.replacing(playable(packs)[0], packs.slot(slot), source, clock=clock, autosave=False).close()


@save.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@now_option
@slot_option
@pack_options
def import_save(file: Path, clock: WallClock, slot: int, packs: PackOptions) -> None:
    """Put FILE in a slot. What the slot held becomes a backup."""
    _replace(packs, slot, file, clock)
    say(f"{file} is now in slot {slot}.")


@save.command()
@click.argument("backup", required=False)
@now_option
@slot_option
@pack_options
def restore(backup: str | None, clock: WallClock, slot: int, packs: PackOptions) -> None:
    """Go back to BACKUP: a number or a file from `save list`; by default, the newest good one."""
    backups = packs.slot(slot).backups()
    if backup is None:
        number = next((it.backup for it in backups if not it.fault), None)
    else:
        number = next(
            (it.backup for it in backups if str(it.backup) == backup or it.path.name == Path(backup).name), None
        )
    if number is None:
        raise click.ClickException(
            f"slot {slot} has no {f'backup `{backup}`' if backup else 'good backup'}; see `{program()} save list`."
        )
    _replace(packs, slot, number, clock)
    say(f"Slot {slot} is back at backup {number}. What it held is kept as a backup.")


@save.command()
@now_option
@slot_option
@pack_options
def new(clock: WallClock, slot: int, packs: PackOptions) -> None:
    """Start a new game in a slot. What the slot held becomes a backup."""
    _replace(packs, slot, None, clock)
    say(f"Slot {slot} holds a new game.")
