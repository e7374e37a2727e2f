"""A game in progress, as programs, clients and systems see it."""

import dataclasses
import math
import secrets
from collections.abc import Callable, Collection, Generator, Iterable, Mapping
from contextlib import AbstractContextManager
from random import Random
from typing import Any, TypeVar, cast

from starcore.core import absence, commands, costs, journal, needs, resets, rewards
from starcore.core.clocks import SECOND, microseconds
from starcore.core.content import Content, bad_command
from starcore.core.costs import Cost
from starcore.core.entries import Entry
from starcore.core.events import Listener
from starcore.core.notices import Notices
from starcore.core.persistence import Importer, export_state
from starcore.core.rewards import Receipt, Reward
from starcore.core.saveable import check_saveable
from starcore.core.standstill import still_timer
from starcore.core.store import Record, Timer, Touched
from starcore.core.system import System
from starcore.core.world import World
from starcore.errors import PluginError, Refused
from starcore.formula import Formula
from starcore.formula.arithmetic import saturate
from starcore.formula.syntax import FormulaError
from starcore.text.parts import Text, phrase
from starcore.views import Button, Line, Need, Price, Source, Summary

S = TypeVar("S", bound=System)
T = TypeVar("T")


class Game:
    """State and time over a `Content`. It reads no clock and no file: see `Session` for those.

    Where an id is taken, an `Entry` will do. In a plugin's code a bare id is looked up as in its pack's TOML.
    """

    def __init__(self, content: Content, saved: Mapping[str, Any] | None = None, *, seed: int | None = None) -> None:
        """A new game, or the one that `export` gave as `saved`."""
        self._notices = Notices()
        self._listeners: list[Listener] = []
        self._load(content, saved or {"seed": secrets.randbits(48) if seed is None else seed})

    @property
    def content(self) -> Content:
        """Replaced by a reload, and when a failing pack is put to sleep. Entries of the old one are then stale."""
        return self._world.content

    # Playing

    def do(self, command: str) -> None:
        """Carry out a command, such as `research min_1`. If it raises `Refused`, nothing has changed."""
        world = self._world
        if not world.changing and world.accounts.due():
            self.play(0)
            world = self._world
        outer, world.commanding = world.commanding, not world.changing or world.commanding
        try:
            with world.change():
                pack, rest = commands.checked(world, command)
                world.as_pack(pack, next, rest, None, may_refuse=True)
        except PluginError as error:
            if world.changing:
                raise
            raise Refused(error.reason) from error
        finally:
            world.commanding = outer

    def button(self, command: str) -> Button:
        """Run a command's checks alone, to learn whether it would be refused and why."""
        command = commands.qualified(self._world, command)
        try:
            commands.checked(self._world, command)
        except (Refused, PluginError) as refusal:
            return Button(command, refusal.reason)
        return Button(command, None)

    def play(self, seconds: float) -> None:
        """Let time pass with the game open."""
        summary = _finish(self._passing(_span(seconds), away=False, closed=False))
        for notice in summary.notices if summary else ():
            self.notify(notice)
        self._announce()

    def away(self, seconds: float) -> Summary | None:
        """Let time pass with the game closed. Up to 60 s, owed time included, is ordinary play, and has no summary."""
        span = _span(seconds)
        summary = _finish(self._passing(span, away=span > absence.LONGEST_PAUSE))
        self._announce()
        return summary

    def export(self) -> dict[str, Any]:
        """The whole state as JSON data."""
        return export_state(self._world)

    # Reading

    def evaluate(self, formula: Formula | str | float) -> float:
        world = self._world
        if isinstance(formula, str):
            formula = self._formula(formula)
        return formula._read(world) if isinstance(formula, Formula) else float(formula)

    def holds(self, condition: Formula | str | None) -> bool:
        """No condition always holds."""
        if isinstance(condition, Formula):
            return bool(condition._read(self._world))
        return condition is None or bool(self.evaluate(condition))

    def duration(self, formula: Formula) -> float:
        """A duration's seconds, held to at least 1."""
        return max(1.0, formula._read(self._world))

    def entry(self, kind: str, id: str | Entry) -> Entry:
        return id if isinstance(id, Entry) else self.content._resolve(kind, id, self._world.acting_pack)

    def amount(self, resource: str | Entry) -> float:
        return self._world.ledger.amount(self.entry("resource", resource))

    def view(self, entry: Entry) -> Any:
        """What a client shows of an entry: for a built-in kind, its class in `starcore.views`."""
        entry = (
            self.content.entry(entry.kind, entry.id) if self.content.find(entry.kind, entry.id) is not entry else entry
        )
        world, added = self._world, self.content._registry.kinds[entry.kind]
        make = world.systems[added.system].view
        # A screen asks for one view in several places. Only the built-in ones are sure to be frozen.
        if added.pack or world.changing:
            return world.as_pack(added.pack, make, entry)
        if (view := world.store.memo.get((make, entry))) is None:
            view = world.store.memo[make, entry] = world.as_pack(None, make, entry)
        return view

    def need(self, condition: Formula | str) -> Need:
        """A condition in words, with the progress toward it."""
        return needs.need_of(self._world, self._formula(condition) if isinstance(condition, str) else condition)

    def sources(self, formula: Formula) -> tuple[Source, ...]:
        """What a formula reads, with the values."""
        return needs.sources_of(self._world, formula)

    def effects(self, entry: Entry) -> tuple[Text, ...]:
        """An entry's modifiers in words."""
        return needs.effects_of(self._world, entry)

    def waiting(self) -> tuple[Line, ...]:
        """What waits for the player now."""
        return absence.waiting_lines(self._world)

    @property
    def journal(self) -> tuple[Summary, ...]:
        """The last 20 return summaries, newest first."""
        return tuple(map(journal.from_plain, self._world.store.journal))

    @property
    def age(self) -> float:
        """Seconds since the game began, open or away."""
        world = self._world
        if world.store.reads is not None:
            world.store.reads.add(Touched.TIME)
        return (world.standstill.lived if world.acting_pack in world.standstill.packs else world.store.lived) / SECOND

    def listen(self, listener: Listener) -> None:
        """Hear each event once its command or span of time is through. An absence gives none."""
        self._listeners.append(listener)

    def take_notices(self) -> list[Text]:
        """What the player has not been told yet."""
        return self._notices.take()

    # For systems and reward types

    @property
    def random(self) -> Random:
        """The saved stream of the pack whose code is running."""
        world = self._world
        return world.stream(world.acting_pack or (world.acting_owner.pack if world.acting_owner else ""))

    def system(self, system: type[S]) -> S:
        return cast(S, self._world.system(system))

    def add(self, resource: str | Entry, amount: float) -> float:
        """Give, up to the cap, or take away, down to 0. Returns the change."""
        with self._world.change():
            return self._world.ledger.add(self.entry("resource", resource), _finite(amount))

    def set_amount(self, resource: str | Entry, amount: float) -> None:
        """Held to the cap, and not counted as earned."""
        with self._world.change():
            self._world.ledger.set(self.entry("resource", resource), _finite(amount))

    def prices(self, cost: Cost | None) -> tuple[Price, ...]:
        return costs.prices_of(self._world, cost)

    def can_pay(self, cost: Cost | None) -> bool:
        return costs.can_pay(self._world, cost)

    def require(self, *, unlock: Formula | None = None, cost: Cost | None = None) -> None:
        """Raise `Refused`, with what is lacking, unless the condition holds and the cost can be paid."""
        if unlock and not self.holds(unlock):
            raise Refused(phrase("need.lacking", need=self.need(unlock).text))
        costs.require(self._world, cost)

    def pay(self, cost: Cost | None) -> None:
        with self._world.change():
            costs.pay(self._world, cost)

    def work_out(self, listed: Iterable[Reward]) -> tuple[Reward, ...]:
        """Fix the conditions and amounts of rewards now, to `give` or `describe` them later."""
        return rewards.work_out(self._world, listed)

    def give(self, listed: Iterable[Reward]) -> Receipt:
        with self._world.change():
            return rewards.give(self._world, self.work_out(listed))

    def is_wasted(self, listed: Iterable[Reward], cost: Cost | None = None) -> bool:
        """Whether these rewards would all be turned away or have run out, once the cost is paid."""
        return rewards.is_wasted(self._world, self.work_out(listed), costs.amounts_of(self._world, cost))

    def describe(self, listed: Iterable[Reward]) -> tuple[Text, ...]:
        return rewards.describe(self._world, self.work_out(listed))

    def record(self, entry: Entry) -> Record:
        """An entry's saved fields, as its `Kind` declares them. Change them with `update`."""
        store = self._world.store
        if store.reads is not None:
            store.reads.add(entry)
        return store.records[entry.kind].get(entry) or self._world.kinds[entry.kind].record

    def records(self, kind: str) -> Mapping[Entry, Record]:
        """The records that have been written, which spares a walk over every entry."""
        store = self._world.store
        if store.reads is not None:
            store.reads.update(self.content.entries(kind))
        return store.records[kind]

    def update(self, entry: Entry, /, **fields: Any) -> None:
        world = self._world
        if world.acting_pack:
            check_saveable(fields, world.kinds[entry.kind].record)
        with world.change():
            world.store.put(entry, {**self.record(entry), **fields})

    def time(self, clock: Entry) -> float:
        """Seconds that a clock has run."""
        store, standstill = self._world.store, self._world.standstill
        if store.reads is not None:
            store.reads.add(clock)
        return (standstill.readings if self._world.acting_pack in standstill.packs else store.now)[clock] / SECOND

    def running(self, clock: Entry) -> bool:
        """False while an absence has it standing still."""
        return bool(self._world.clocks.speed[clock])

    def set_timer(self, entry: Entry, seconds: float | None) -> None:
        """Start an entry's one timer on its kind's clock, or with None stop it."""
        store, clock = self._world.store, self._world.kinds[entry.kind].clock(entry)
        with self._world.change():
            if seconds is None:
                store.set_timer(entry, None)
            elif clock is None:
                raise ValueError(f"{entry!r} has no clock for a timer")
            elif not self._moves(entry):
                store.set_timer(entry, still_timer(microseconds(_finite(seconds))))
            else:
                store.set_timer(entry, Timer(clock, store.now[clock] + microseconds(_finite(seconds))))

    def timer(self, entry: Entry) -> float | None:
        """Seconds left, or None if it has no timer."""
        store = self._world.store
        if store.reads is not None:
            store.reads.add(entry)
            if entry in store.timers:
                store.reads.add(Touched.TIME)
        timer = store.timers.get(entry)
        return None if timer is None else max(0, timer.due - store.now[timer.clock]) / SECOND

    def expired(self, kind: str) -> list[Entry]:
        """The entries of a kind whose timers are at 0, by id. They stay so until `set_timer`."""
        now, timers = self._world.store.now, self._world.store.timers
        expired = [it for it, (clock, due) in timers.items() if it.kind == kind and due <= now[clock]]
        return sorted(expired, key=lambda it: it.id) if len(expired) > 1 else expired

    def reset(self, prestiges: Collection[Entry]) -> None:
        """Reset all that these prestiges reset. No event tells of the parts, so hooks see it wholly or not at all."""
        with self._world.change():
            self._world.accounts.note_reset(prestiges)
            resets.reset(self._world, prestiges)

    def losses(self, prestiges: Collection[Entry]) -> tuple[Line, ...]:
        """What `reset` would take now."""
        return self.foresee_reset(prestiges)[1]

    def foresee_reset(
        self, prestiges: Collection[Entry], listed: Iterable[Reward] = ()
    ) -> tuple[tuple[Text, ...], tuple[Line, ...]]:
        """These rewards in words as they would be given after a `reset`, and what would be lost in spite of them."""
        return resets.foresee(self._world, prestiges, listed)

    def is_reset_by(self, entry: Entry, prestiges: Collection[Entry]) -> bool:
        return resets.is_reset_by(self._world, entry, prestiges)

    def emit(self, name: str, entry: Entry | None = None, text: Text | None = None, **data: Any) -> None:
        with self._world.change():
            self._world.emit(name, entry, text, **data)

    def notify(self, text: Text) -> None:
        """Leave the player a notice."""
        self._notices.add(text)

    def supposing(self) -> AbstractContextManager[None]:
        """`with game.supposing():` undoes whatever is changed inside, to see what a change would do."""
        return self._world.undone()

    def _moves(self, entry: Entry) -> bool:
        """False while it stands still so that another pack can be paid the time that it is owed."""
        return self._world.standstill.moves(entry)

    def _formula(self, text: str) -> Formula:
        try:
            return self.content._formula(text, self._world.acting_pack, self._world.acting_owner)
        except FormulaError as fault:
            raise bad_command(fault) from None

    def _load(self, content: Content, saved: Mapping[str, Any]) -> list[Text]:
        """Put this game on `content` with the state `saved`. Returns a notice for each pack that had to sleep."""
        try:
            self._world = world = World(self, content, saved.get("seed", 0))
            world.changing = True
            importer = Importer(world, saved)
            woken = importer.run()
            world.start_systems()
            world.changing = False
            world.events.quiet = True
            # With the same content a load must do nothing that going on would not have done.
            with world.change(settle=saved.get("fingerprint") != content._fingerprint):
                importer.catch_up_on_resets()
                for _ in world.ask("restore", lambda system: system.restore(woken)):
                    pass
                world.ledger.refresh()
            world.events.quiet = False
        except PluginError as error:
            return self._put_to_sleep(error, content, saved)
        return []

    def _put_to_sleep(self, error: PluginError, content: Content, saved: Mapping[str, Any]) -> list[Text]:
        assert content._without
        notice = phrase("plugin.asleep", pack=error.pack, detail=error.detail)
        self._notices.add(notice)
        return [notice, *self._load(content._without(error.pack), saved)]

    def _contained(self, read: Callable[[], T]) -> T:
        """Read the game; a pack that fails meanwhile is put to sleep, and it is read again."""
        while True:
            try:
                return read()
            except PluginError as error:
                self._put_to_sleep(error, self.content, self.export())

    def _announce(self) -> None:
        if not self._world.changing:
            self._world.events.announce()

    def _passing(
        self, span: int, *, away: bool, closed: bool = True, ended_at: float | None = None
    ) -> Generator[float, None, Summary | None]:
        """Let `span` microseconds pass, all or nothing. Yields the share that is done, now and then.

        The caller tells the listeners, once it has noted the time: whatever they do then cannot undo or repeat it.
        """
        notices: list[Text] = []
        while True:
            world = self._world
            try:
                with world.change(settle=False, announce=False):
                    summary = yield from absence.pass_time(world, span, away=away, closed=closed, ended_at=ended_at)
                    if summary is None:
                        return None
                    page = journal.to_plain(self, dataclasses.replace(summary, notices=(*notices, *summary.notices)))
                    world.store.journal = (page, *world.store.journal)[: journal.JOURNAL_LENGTH]
                self._notices.withdraw(notices)
                return journal.from_plain(page)
            except PluginError as error:
                notices += self._put_to_sleep(error, world.content, self.export())


def _finite(value: float) -> float:
    if math.isnan(value):
        raise ValueError("the amount is NaN")
    return saturate(float(value))


def _span(seconds: float) -> int:
    if not 0 <= seconds <= 1e12:
        raise ValueError(f"time can pass by 0 to 1e12 seconds, not by {seconds}")
    return round(seconds * SECOND)


def _finish(steps: Generator[float, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return cast(T, stop.value)
