"""A game tied to its slot and to the wall clock."""

import os
import time
from collections.abc import Generator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self

from starcore.atomic import write_atomically
from starcore.errors import DamagedSave, PluginError, SaveError
from starcore.frozen import Frozen
from starcore.game.game import Game, playthrough_of
from starcore.game.playthrough import Playthrough
from starcore.model.content import Content
from starcore.model.entries import Entry
from starcore.model.views import Summary
from starcore.numbers.big import Number
from starcore.numbers.notation import whole_part
from starcore.numbers.plain import to_plain
from starcore.saves import format
from starcore.saves.backups import ROLLING
from starcore.saves.files import SlotFiles, explained
from starcore.saves.keeper import Keeper
from starcore.saves.opening import Opened, open_file, open_game, reason_to_back_up
from starcore.saves.slot import SavedGame, Slot, saved_game
from starcore.saves.wall_clock import WallClock, wall_clock
from starcore.text.parts import Text, phrase
from starcore.text.voice import Voice
from starcore.time.absences.absence import LONGEST_PAUSE

AUTOSAVE = timedelta(seconds=15)
BETWEEN_CHECKPOINTS = 2.0
"""Seconds of work on a catch-up, after which it is saved."""
_LONGEST_STAND_BY = 600_000_000
_MICROSECOND = timedelta(microseconds=1)
_BALANCES_SHOWN = 4


class Conflict(Frozen):
    """The slot's file was replaced while this game ran."""

    ours: SavedGame
    theirs: SavedGame


class _Checkpoint(NamedTuple):
    state: dict[str, Any]
    time: datetime
    balances: list[dict[str, Any]]


class Session:
    """Holds the slot's lock until `close`. Call `tick` often: the first one credits the absence.

    `game` is replaced by `restore`, `import_file`, `start_over` and `resolve`; its listeners carry over.
    Opening raises `SaveError` if the slot is in use or cannot be read.
    """

    game: Game
    _time: datetime
    """The moment up to which `game` has been credited."""
    _target: tuple[datetime, int] | None
    """While time passes: the moment that it is heading for, and the game's age once it is there."""
    _checkpoint: _Checkpoint | None
    """While time passes: the last state that was taken to be saved."""
    _summary: Summary | None
    _tried_at: datetime | None
    _just_opened: bool

    def __init__(
        self,
        content: Content,
        slot: Slot,
        *,
        clock: WallClock = wall_clock,
        autosave: bool = True,
        instead: tuple[Path | int | None] | None = None,
    ) -> None:
        """`instead` is how `replacing` gives its source."""
        self.slot, self._files = slot, SlotFiles(slot.path, slot.number)
        self.catching_up: float | None = None
        """The share that is done of an absence that `tick` has not finished."""
        self.conflict: Conflict | None = None
        """While this is set nothing is saved. Settle it with `resolve`."""
        self.save_fault: Text | None = None
        """Why the last save failed, until one succeeds."""
        self.last_saved: datetime | None = None
        self._clock, self._autosave = clock, autosave
        self._steps: Generator[float, None, Summary | None] | None = None
        self._keeper, self._target, self._checkpoint = Keeper(self._files), None, None
        self._age = 0
        """The game's age at `_time`, while time passes."""
        self._checkpoint_due = 0.0
        self._standing_by = False
        self._files.lock()
        try:
            if instead:
                self._replace(content, *instead)
            else:
                self._take(open_game(content, self._files))
        except BaseException:
            self._files.unlock()
            raise

    @classmethod
    def replacing(
        cls,
        content: Content,
        slot: Slot,
        source: Path | int | None,
        *,
        clock: WallClock = wall_clock,
        autosave: bool = True,
    ) -> "Session":
        """Open a slot, even one that cannot be read, on a file, a backup's number, or with None a new game."""
        return cls(content, slot, clock=clock, autosave=autosave, instead=(source,))

    @property
    def _playthrough(self) -> Playthrough:
        return playthrough_of(self.game)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def now(self) -> datetime:
        return self._clock().astimezone(UTC)

    def tick(self, budget: float | None = None) -> None:
        """Bring the game up to the wall clock, and save if one is due.

        With a `budget` in seconds, a long catch-up stops part-way: `catching_up` is then set, and `game` must be left
        alone until further ticks have finished it.
        """
        deadline = None if budget is None else time.perf_counter() + budget
        if not self._steps:
            now = self.now()
            span = max(0, (now - self._time) // _MICROSECOND)
            self._age = self._playthrough.world.store.lived
            self._target, self._checkpoint_due = (now, self._age + span), time.perf_counter() + BETWEEN_CHECKPOINTS
            quiet, self._standing_by = self._standing_by and 0 < span <= _LONGEST_STAND_BY, False
            self._steps = self._playthrough.passing(
                span,
                away=quiet or span > LONGEST_PAUSE,
                closed=self._just_opened,
                ended_at=now.timestamp(),
                savable=not quiet,
                quiet=quiet,
            )
        try:
            while True:
                self.catching_up = next(self._steps)
                if self._autosave and self.is_checkpoint_due:
                    self.save()
                if deadline and time.perf_counter() >= deadline:
                    return
        except StopIteration as stop:
            summary: Summary | None = stop.value
        except BaseException:
            self._stop_passing()
            raise
        self._stop_passing()
        self._summary = summary or self._summary
        self._playthrough.announce()
        if self._autosave and (summary or not self._tried_at or abs(self._time - self._tried_at) >= AUTOSAVE):
            self.save()

    def stand_by(self) -> None:
        """The next tick counts its time as an absence, which has a summary only if it is over ten minutes long."""
        self._standing_by = True

    @property
    def is_checkpoint_due(self) -> bool:
        """Whether a catch-up has run for long enough to be saved. With `autosave`, `tick` sees to that."""
        return self.catching_up is not None and time.perf_counter() >= self._checkpoint_due

    def _stop_passing(self) -> None:
        """The time moves only together with the state that it belongs to, however the passing ended."""
        if self._steps:
            self._steps.close()
        if self._target and self._target[1] == self._playthrough.world.store.lived:
            self._time, self._just_opened = self._target[0], False
        elif self._checkpoint:
            # The span has been rolled back, and the next save must not undo what was kept of it.
            self._playthrough.load(self.game.content, self._checkpoint.state)
            self._time = self._checkpoint.time
        self._steps = self._target = self._checkpoint = self.catching_up = None

    def take_summary(self) -> Summary | None:
        """The summary of an absence that the player has not seen yet."""
        summary, self._summary = self._summary, None
        return summary

    def do(self, command: str) -> None:
        """Catch up, carry out a command, and save. Raises `Refused`."""
        if self._steps:
            self.tick()
        self.tick()
        self.game.do(command)
        if self._autosave:
            self.save()

    def save(self) -> bool:
        """Returns whether it saved. A failure leaves the old save whole, and sets `save_fault` and a notice.

        In a catch-up it saves the part that is done, except while packs are paid the time that they are owed.
        """
        self._checkpoint_due = time.perf_counter() + BETWEEN_CHECKPOINTS
        if self.conflict:
            return False
        self._tried_at = self._time
        try:
            if self._steps and not self._take_checkpoint():
                return False
            if not self._file_is_ours():
                return False
            backed_up = self._keeper.write(self._encode(), self._credited)
        except SaveError as error:
            if self._autosave and error.reason != self.save_fault:
                self.game.notify(error.reason)
            self.save_fault = error.reason
            return False
        self.save_fault, self.last_saved = None, self._credited
        if not backed_up:
            self._playthrough.notices.add(
                phrase("save.no_backups", folder=str(self._files.backups.folder)), once="backups"
            )
        return True

    def close(self) -> None:
        """Save, unless `autosave` is off, and let go of the slot. An unfinished catch-up goes on next time."""
        try:
            saves = self._autosave and self._files.is_locked
            saved = saves and self._steps is not None and self.save()
            self._stop_passing()
            if saves and not saved and not self.save() and self.conflict:
                self._files.back_up(self._encode(), "conflict", self._time)
        finally:
            self._files.unlock()

    def reload(self, content: Content) -> None:
        """Play on with other content. State that it has no entries for sleeps."""
        self.tick()
        state = self.game.export()
        self._playthrough.reload(content)
        reason = reason_to_back_up(content, state | {"format": format.current_format()})
        self._keeper.reason = reason or self._keeper.reason
        if self._autosave:
            self.save()

    def export_file(self, path: str | os.PathLike[str]) -> None:
        self.tick()
        with explained("export", Path(path)):
            write_atomically(Path(path), self._encode())

    def import_file(self, path: str | os.PathLike[str]) -> None:
        """The game that it replaces is kept as a backup. If it raises `SaveError`, nothing has changed."""
        self._replace_running(Path(path))

    def restore(self, backup: int) -> None:
        """Go back to the backup of this number, as `import_file` does."""
        self._replace_running(backup)

    def start_over(self) -> None:
        self._replace_running(None)

    def resolve(self, *, keep_ours: bool) -> None:
        """Settle a `conflict`. The side that is not kept becomes a backup."""
        self.tick()
        if keep_ours:
            self._keeper.keep("conflict", self._time)
            self.conflict = None
            self.save()
            return
        opened = open_file(self.game.content, self.slot.path)
        self._files.back_up(self._encode(), "conflict", self._time)
        self._take(opened, self.now())

    def _replace_running(self, source: Path | int | None) -> None:
        self.tick()
        self._replace(self.game.content, source, running=self._encode())

    def _replace(self, content: Content, source: Path | int | None, running: bytes | None = None) -> None:
        reason = "restart" if source is None else "restore" if isinstance(source, int) else "import"
        if isinstance(source, int):
            paths = {backup.number: backup.path for backup in self._files.backups.newest_first()}
            if source not in paths:
                raise SaveError(phrase("save.no_such_backup", backup=str(source), slot=self.slot.number))
            source = paths[source]
        opened = open_file(content, source) if source else Opened(Game(content))
        if running is None or self.conflict or not self._file_is_ours():
            self._keeper.keep(reason, self.now())
        if running:
            self._files.back_up(running, reason, self._time)
        opened.data = opened.data or format.encode(opened.game.export(), self.now(), [])
        self._files.write(opened.data)
        self._take(opened, self.now())

    def _take(self, opened: Opened, written: datetime | None = None) -> None:
        """`written` is for a file that has only now come into the slot: its own date would age the backups."""
        if hasattr(self, "game"):
            playthrough_of(opened.game).listeners += self._playthrough.listeners
        self.game = opened.game
        self._time = format.saved_at(opened.document) if opened.document else self.now()
        reason = reason_to_back_up(self.game.content, opened.document) if opened.document else None
        self._keeper.know(opened.data, written or self._time, reason or ROLLING)
        self._summary = None
        self._tried_at = None
        self._just_opened, self.conflict = True, None

    def _file_is_ours(self) -> bool:
        """If it is not, either a conflict is raised, or the file was of no use and is out of the way."""
        try:
            if (theirs := self._keeper.external_save()) is None:
                return True
        except DamagedSave as error:
            self.game.notify(phrase("save.damaged_under_us", cause=error.reason, aside=str(self._files.set_aside())))
            return True
        ours = self._encode()
        self.conflict = Conflict(saved_game(self.slot.path, format.decode(ours)), theirs)
        # Until the player chooses, this game is in no file.
        with suppress(SaveError):
            self._files.back_up(ours, "conflict", self._credited)
        return False

    def _take_checkpoint(self) -> bool:
        """A pack that fails here is left to the catch-up itself, which alone can run the span again without it."""
        try:
            if state := self._playthrough.checkpoint():
                reached = self._time + (state["lived"] - self._age) * _MICROSECOND
                self._checkpoint = _Checkpoint(state, reached, _balances(self.game))
        except PluginError:
            return False
        return state is not None

    @property
    def _credited(self) -> datetime:
        return self._checkpoint.time if self._checkpoint else self._time

    def _encode(self) -> bytes:
        if self._checkpoint:
            return format.encode(*self._checkpoint)
        balances = self._playthrough.contained(lambda: _balances(self.game))
        return format.encode(self.game.export(), self._time, balances)


def save_of(game: Game, saved_at: datetime) -> bytes:
    """The bytes of a save file, for a game that is in no slot."""
    return format.encode(game.export(), saved_at, _balances(game))


def _balances(game: Game) -> list[dict[str, Any]]:
    voices = [Voice(game, language) for language in game.content.languages]
    balances = ((it, _as_shown(it, game.amount(it))) for it in game.content.entries("resource")[:50] if game.shows(it))
    return [
        {"name": {it.language: it.say(resource) for it in voices}, "amount": to_plain(amount)}
        for resource, amount in islice((it for it in balances if it[1]), _BALANCES_SHOWN)
    ]


def _as_shown(resource: Entry, amount: Number) -> Number:
    """A list of saves has no packs to take formats from."""
    return whole_part(amount) if resource.get("format") == "integer" else amount
