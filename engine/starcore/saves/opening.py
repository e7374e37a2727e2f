"""Opens a slot's game, falling back on the newest good backup."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from starcore.errors import DamagedSave, SaveError
from starcore.game.game import Game
from starcore.home import DEFAULT_GAME
from starcore.model.content import Content, catalog_of
from starcore.saves import format
from starcore.saves.files import SlotFiles, read_save
from starcore.text.dates import local_time
from starcore.text.parts import Text, phrase


@dataclass(eq=False, repr=False)
class Opened:
    """A game, with the file that it came from, if any."""

    game: Game
    data: bytes | None = None
    document: Mapping[str, Any] | None = None


def open_game(content: Content, files: SlotFiles) -> Opened:
    """Writes only to recover. With a damaged save and no good backup, raises `SaveError` and touches nothing."""
    cause: Text | None = None
    try:
        if (data := files.read()) is not None:
            document = format.decode(data)
            return Opened(_game_of(content, document), data, document)
    except DamagedSave as error:
        cause = error.reason
    backups = files.backups.newest_first()
    for backup in backups:
        try:
            opened = open_file(content, backup.path)
        except DamagedSave:
            continue
        assert opened.data and opened.document
        game, when = opened.game, local_time(format.saved_at(opened.document))
        if cause:
            game.notify(phrase("save.recovered", cause=cause, when=when, aside=str(files.set_aside())))
        else:
            game.notify(phrase("save.was_missing", file=str(files.path), when=when))
        files.write(opened.data)
        return opened
    if cause:
        raise SaveError(phrase("save.no_backup", file=str(files.path), cause=cause, slot=files.number))
    return Opened(Game(content))


def open_file(content: Content, path: Path) -> Opened:
    """Raises `SaveError`, naming the file."""
    data, document = read_save(path)
    roster, played = catalog_of(content).roster, set(document.get("packs", ()))
    if played & roster.other_games or (roster.game != DEFAULT_GAME and roster.game not in played):
        raise SaveError(phrase("save.other_game", file=str(path), packs=", ".join(sorted(played)), game=roster.game))
    try:
        return Opened(_game_of(content, document), data, document)
    except DamagedSave as error:
        raise DamagedSave(phrase("save.unusable", file=str(path), cause=error.reason)) from error


def _game_of(content: Content, document: Mapping[str, Any]) -> Game:
    try:
        return Game(content, document)
    except RecursionError:
        raise DamagedSave(phrase("save.other_shape")) from None


def reason_to_back_up(content: Content, document: Mapping[str, Any]) -> str | None:
    """Whether this load changes the save in a way that the player may want to go back on."""
    systems = catalog_of(content).registry.systems
    outdated = (
        block.get("version", 1) < systems[key].what.version
        for key, block in document["systems"].items()
        if key in systems
    )
    if document["format"] < format.current_format() or any(outdated):
        return "migration"
    return "packs" if document.get("packs") != {pack.id: pack.version for pack in content.packs} else None
