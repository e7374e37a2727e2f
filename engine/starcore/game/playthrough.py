"""A game over its whole life, in which its world is replaced at each reload and whenever a pack must sleep."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from starcore.errors import PluginError, Refused, SaveError
from starcore.game import commands, journal
from starcore.game.exporting import export_state
from starcore.game.importing import Importer
from starcore.game.world import World
from starcore.model.catalog import Catalog
from starcore.model.content import Content, catalog_of
from starcore.model.views import Summary
from starcore.state.events import Listener
from starcore.state.notices import Notices
from starcore.state.state import State
from starcore.text.parts import Text, phrase
from starcore.time.absences.absence import LONGEST_PAUSE, pass_time

T = TypeVar("T")


class Playthrough:
    world: World

    def __init__(self, game: object, on_load: Callable[[World], None]) -> None:
        """`on_load` tells the face of each new world, before any system looks at it."""
        self._game, self._on_load = game, on_load
        self.notices = Notices()
        self.listeners: list[Listener] = []

    def load(self, content: Content, saved: Mapping[str, Any]) -> list[Text]:
        """Go on with `content` and the state `saved`. Returns a notice for each pack that had to sleep."""
        state = State(catalog_of(content), self._game, saved.get("seed", 0), self.notices, self.listeners)
        self.enter(world := World(content, state))
        try:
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
        except PluginError as error:
            return self._put_to_sleep(error, world.catalog, saved)
        return []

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
        if not self.world.state.changing and self.world.accounts.due():
            self.play(0)
        world, state = self.world, self.world.state
        outer, state.commanding = state.commanding, not state.changing or state.commanding
        try:
            with world.change():
                pack, rest = commands.checked(state, command)
                state.as_pack(pack, next, rest, None, may_refuse=True)
        except PluginError as error:
            if state.changing:
                raise
            raise Refused(error.reason) from error
        finally:
            state.commanding = outer

    def play(self, span: int) -> None:
        summary = _finish(self.passing(span, away=False, closed=False))
        for notice in summary.notices if summary else ():
            self.notices.add(notice)
        self.announce()

    def away(self, span: int) -> Summary | None:
        summary = _finish(self.passing(span, away=span > LONGEST_PAUSE))
        self.announce()
        return summary

    def passing(
        self, span: int, *, away: bool, closed: bool = True, ended_at: float | None = None
    ) -> Generator[float, None, Summary | None]:
        """Let `span` microseconds pass, all or nothing. Yields the share that is done, now and then.

        The caller tells the listeners, once it has noted the time: whatever they do then cannot undo or repeat it.
        """
        notices: list[Text] = []
        while True:
            world = self.world
            try:
                with world.change(settle=False, announce=False):
                    summary = yield from pass_time(
                        world.timeline, world.accounts, span, away=away, closed=closed, ended_at=ended_at
                    )
                    if summary is None:
                        return None
                    summary = replace(summary, notices=(*notices, *summary.notices))
                    page = journal.to_plain(world.state.game, world.content.languages, summary)
                    world.store.journal = (page, *world.store.journal)[: journal.JOURNAL_LENGTH]
                self.notices.withdraw(notices)
                return journal.from_plain(page)
            except PluginError as error:
                notices += self._put_to_sleep(error, world.catalog, export_state(world))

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
