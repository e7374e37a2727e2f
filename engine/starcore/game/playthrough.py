"""A game over its whole life, in which its world is replaced at each reload and whenever a pack must sleep."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, cast

from starcore.errors import PluginError, Refused, SaveError
from starcore.game import commands, journal
from starcore.game.exporting import export_outset, export_state
from starcore.game.importing import Importer, outset_of
from starcore.game.world import World
from starcore.model.catalog import Catalog
from starcore.model.content import Content, catalog_of
from starcore.model.declaring.saveable import check_saveable
from starcore.model.views import Summary
from starcore.state.events import Listener
from starcore.state.notices import Notices
from starcore.state.state import State
from starcore.text.parts import Text, phrase
from starcore.time.absences.absence import LONGEST_PAUSE, Passage
from starcore.time.absences.progress import Outset

T = TypeVar("T")


class Playthrough:
    world: World

    def __init__(self, game: object, on_load: Callable[[World], None]) -> None:
        """`on_load` tells the face of each new world, before any system looks at it."""
        self._game, self._on_load = game, on_load
        self.notices = Notices()
        self.listeners: list[Listener] = []
        self._passage: Passage | None = None
        self._earlier_notices: list[Text] = []

    def load(self, content: Content, saved: Mapping[str, Any]) -> list[Text]:
        """Go on with `content` and the state `saved`. Returns a notice for each pack that had to sleep."""
        try:
            # The summary of an unfinished absence is made from the state in which it began.
            before = self._fill(content, outset_of(saved, content), Notices()) if "absence" in saved else None
            self._fill(content, saved, self.notices, before)
        except PluginError as error:
            return self._put_to_sleep(error, catalog_of(content), saved)
        return []

    def _fill(self, content: Content, saved: Mapping[str, Any], notices: Notices, before: World | None = None) -> World:
        state = State(catalog_of(content), self._game, saved.get("seed", 0), notices, self.listeners)
        self.enter(world := World(content, state))
        state.changing = True
        importer = Importer(world, saved)
        woken = importer.run()
        world.start_systems()
        state.changing = False
        # With the same content a load must do nothing that going on would not have done.
        is_other_content = saved.get("fingerprint") != world.catalog.fingerprint
        with state.events.quiet(), world.change(settle=is_other_content):
            importer.catch_up_on_resets()
            world.ledger.restore()
            for _ in state.ask("restore", lambda system: system.restore(woken)):
                pass
            world.ledger.refresh()
        if before and world.accounts.unfinished:
            world.accounts.unfinished.outset = Outset.recalled(world.ledger, world.clocks, before.store)
        return world

    def reload(self, content: Content) -> None:
        """If it raises `SaveError`, nothing has changed."""
        world = self.world
        try:
            self.load(content, export_state(world))
        except SaveError:
            self.enter(world)
            raise

    def enter(self, world: World) -> None:
        self.world = world
        self._on_load(world)

    def do(self, command: str) -> None:
        if not self.world.state.changing and (self.world.accounts.unfinished or self.world.accounts.due()):
            self.play(0)
        world, state = self.world, self.world.state
        outermost = not state.changing
        outer, state.commanding = state.commanding, outermost or state.commanding
        try:
            with world.change():
                pack, rest = commands.checked(state, command, outermost=outermost)
                state.as_pack(pack, next, rest, None, may_refuse=True)
        except PluginError as error:
            if state.changing:
                raise
            raise Refused(error.reason) from error
        finally:
            state.commanding = outer

    def play(self, span: int) -> None:
        if span and self.world.accounts.unfinished:
            self.play(0)
        summary = _finish(self.passing(span, away=False, closed=False))
        for notice in summary.notices if summary else ():
            self.notices.add(notice)
        self.announce()

    def away(self, span: int) -> Summary | None:
        summary = _finish(self.passing(span, away=span > LONGEST_PAUSE))
        self.announce()
        return summary

    def passing(
        self,
        span: int,
        *,
        away: bool,
        closed: bool = True,
        ended_at: float | None = None,
        savable: bool = False,
        quiet: bool = False,
    ) -> Generator[float, None, Summary | None]:
        """Let `span` microseconds pass, all or nothing. Yields the share that is done, now and then.

        If it is `savable`, `checkpoint` works at those moments. A `quiet` absence has a summary only for notices.
        The caller tells the listeners, once it has noted the time: whatever they do then cannot undo or repeat it.
        """
        notices: list[Text] = []
        while True:
            world = self.world
            export = partial(export_outset, world) if savable and away else None
            try:
                with self._running(Passage(world.timeline, world.accounts, export)) as passage:
                    summary = yield from passage.run(span, away=away, closed=closed, ended_at=ended_at)
                    if summary is None or (quiet and not notices and not summary.notices):
                        return None
                    page = self._in_words(replace(summary, notices=(*notices, *summary.notices)))
                    world.store.journal = (page, *world.store.journal)[: journal.JOURNAL_LENGTH]
                    for notice in self._notices_of_absence()[0] if world.accounts.unfinished else ():
                        self.notices.add(notice)
                self.notices.withdraw(notices)
                return journal.from_plain(page)
            except PluginError as error:
                notices += self._put_to_sleep(error, world.catalog, export_state(world))

    def checkpoint(self) -> dict[str, Any] | None:
        """The state where `passing` has yielded, with the absence so far. None if it could not go on from there.

        Raises `PluginError` if a pack's state cannot be saved just now.
        """
        if not self._passage or not (progress := self._passage.progress()):
            return None
        state = self.world.state
        for key, added in state.catalog.registry.systems.items():
            if added.pack:
                state.as_pack(added.pack, check_saveable, state.store.states[key], added.what.initial_state)
        saved, new = self._notices_of_absence()
        return export_state(self.world) | {"absence": replace(progress, notices=(*saved, *new)).to_plain()}

    @contextmanager
    def _running(self, passage: Passage) -> Iterator[Passage]:
        """As one change. An unfinished absence is over once its summary is in the journal, and else is as it was."""
        world, pages = self.world, self.world.store.journal
        self._passage, self._earlier_notices = passage, self._waiting_notices()
        try:
            with world.change(settle=False, announce=False):
                yield passage
        finally:
            self._passage = None
            if world.store.journal is not pages:
                world.accounts.unfinished = None
            elif unfinished := world.accounts.unfinished:
                unfinished.set_speeds(world.state, world.clocks)

    def _notices_of_absence(self) -> tuple[list[Text], list[Text]]:
        """In words: those that a save has kept, unless they have been given again, and those of this run."""
        given = tuple(it for it in self._waiting_notices() if it not in self._earlier_notices)
        unfinished, new = self.world.accounts.unfinished, self._in_words(given)
        return [it for it in (unfinished.notices if unfinished else ()) if it not in new], new

    def _waiting_notices(self) -> list[Text]:
        return copy(self.notices).take()

    def _in_words(self, told: Summary | tuple[Text, ...]) -> Any:
        return journal.to_plain(self.world.state.game, self.world.content.languages, told)

    def contained(self, read: Callable[[], T]) -> T:
        """Read the game; a pack that fails meanwhile is put to sleep, and it is read again."""
        while True:
            try:
                return read()
            except PluginError as error:
                self._put_to_sleep(error, self.world.catalog, export_state(self.world))

    def announce(self) -> None:
        if not self.world.state.changing:
            self.world.state.events.announce()

    def _put_to_sleep(self, error: PluginError, catalog: Catalog, saved: Mapping[str, Any]) -> list[Text]:
        notice = phrase("plugin.asleep", pack=error.pack, detail=error.detail)
        self.notices.add(notice)
        return [notice, *self.load(catalog.without(error.pack), saved)]


def _finish(steps: Generator[float, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return cast(T, stop.value)
