"""Keeps a system's counts in step with their values."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from starcore.formula.formula import Formula
from starcore.formula.functions import Added, Function, Reading
from starcore.formula.terms import Compare, Read, Reference, Term
from starcore.game.game import Game, playthrough_of
from starcore.game.gauges.motions import AT_FIRST, RACE_SPEED, Motion, is_count, is_motion, next_motion
from starcore.game.gauges.scales import Gauge, Switch
from starcore.game.system import System
from starcore.model.entries import Entry
from starcore.model.recurrences import Watch
from starcore.model.resources import Clock
from starcore.model.roles import Phase, step
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Number
from starcore.numbers.operations import add
from starcore.numbers.plain import from_plain, to_plain
from starcore.state.inputs import Follower, may_move
from starcore.state.store import SECOND, Touched

_SPARE_ROUNDS = 32


class _Unsettled(Exception):
    pass


G = TypeVar("G", bound=Gauge)


class Gauges(System, Generic[G]):
    """The base of a system that keeps gauges, such as the levels of skills. Give them to `__init__`, and read `count`.

    Only the next mark up and the next down are watched, so time is skipped between two changes.
    """

    initial_state: ClassVar[dict[str, Any]] = {"counts": {}, "motions": {}}

    def __init__(self, game: Game, gauges: Iterable[G]) -> None:
        super().__init__(game)
        world = playthrough_of(game).world
        self._state, self._store, self._key = world.state, world.store, world.key_of(type(self))
        self._gauges = {it.key: it for it in gauges}
        self._values = {it: self._formula(it) for it in self._gauges.values()}
        inputs = {it: self._state.inputs.of_term(value.term) for it, value in self._values.items()}
        self._follower = Follower(self._store, {it: keys | {self._key} for it, keys in inputs.items()})
        self._own_changes = Follower(self._store, {self._key: frozenset([self._key])})
        self._moving = {it: self._clocks_behind(it) for it, keys in inputs.items() if may_move(keys)}
        self._is_tangled = any(self._key in keys or Touched.ANYTHING in keys for keys in inputs.values())
        self._watches: dict[tuple[G, int], Watch] = {}

    def count(self, gauge: G) -> Number:
        count = self._store.states[self._key]["counts"].get(gauge.key, gauge.least)
        return count if type(count) is float else from_plain(count)

    def on_count(self, gauge: G, before: Number) -> None:
        """A count has changed. It is not called for the first that a gauge has."""

    def recount(self) -> None:
        """Its counts or its records may have changed: bring up to date what is worked out from them."""

    def restore(self, woken: Sequence[Entry]) -> None:
        """All that is kept can be worked out again, so what is not loaded or not sound is dropped."""
        sound = {
            table: {key: it for key, it in self.state[table].items() if key in self._gauges and is_sound(it)}
            for table, is_sound in (("counts", is_count), ("motions", is_motion))
        }
        if sound != self.state:
            with self.edit() as state:
                state.update(sound)

    def reset(self, prestiges: Collection[Entry]) -> None:
        with self.edit() as state:
            state["motions"] = {}

    def follow(self) -> None:
        self._follow(by_time=False)

    @step(Phase.OBSERVE)
    def observe(self) -> None:
        for gauge, motion in self._resting():
            self._end_rest(gauge, motion)
        self._follow(by_time=not self.game.in_command)

    def due(self) -> Iterator[tuple[Entry, float]]:
        for gauge, motion in self._resting():
            for clock in self._moving[gauge] if self.game.moves(gauge.owner) else ():
                yield clock, (self._store.now[clock] // (motion.pause * SECOND) + 1) * motion.pause

    def watches(self) -> Iterator[Watch]:
        return (watch for gauge in self._moving for watch in self._watches_of(gauge))

    def idle_until(self) -> list[Watch] | None:
        """A count that is held away from its value could be let go by any event."""
        if self._resting() or (self._is_tangled and any(self._read(it) != self.count(it) for it in self._values)):
            return None
        return [watch for gauge in self._values for watch in self._watches_of(gauge)]

    def _follow(self, *, by_time: bool) -> None:
        stale = [*self._follower.take(), *(gauge for gauge, _ in self._resting())]
        if not self._own_changes.take() and all(self._read(it) == self.count(it) for it in stale):
            return
        if not self._is_tangled:
            self._go_round(stale, by_time)
            return
        with suppress(_Unsettled), self._state.undone(only_on_failure=True):
            self._go_round(stale, by_time)
            return
        self._give_way()

    def _go_round(self, stale: Iterable[G], by_time: bool) -> None:
        for _ in range(len(self._gauges) + _SPARE_ROUNDS):
            revision = self._store.revision
            for gauge in stale:
                self._look_at(gauge, by_time)
            self.recount()
            self._own_changes.take()
            if self._store.revision == revision:
                return
            stale = self._follower.take()
        raise _Unsettled

    def _give_way(self) -> None:
        """Counts that undo their own values never come to rest. They are then only lowered, in the end to the least."""
        rounds = 0
        self.recount()
        while too_high := [(it, count) for it in self._values if (count := self._read(it)) < self.count(it)]:
            rounds += 1
            for gauge, count in too_high:
                self._set(gauge, count if rounds < _SPARE_ROUNDS else gauge.least)
            self.recount()

    def _read(self, gauge: G) -> Number:
        """The count that its value gives. It goes by the very comparisons that are watched."""
        if not (most := gauge.most()):
            return most
        value, count = self._values[gauge].read(self._state), self.count(gauge)
        if count <= most and not isinstance(gauge, Switch):
            has_fallen = count > gauge.least and not at_least(value, gauge.mark(count))
            if not (has_fallen or (count < most and at_least(value, gauge.mark(gauge.after(count))))):
                return count
        return min(gauge.count_at(value), most)

    def _look_at(self, gauge: G, by_time: bool) -> None:
        old, new = self.count(gauge), self._read(gauge)
        if new == old:
            if gauge.key not in self._store.states[self._key]["counts"]:
                self._set(gauge, new)
            return
        motion = self._motion(gauge)
        if motion.resting and not motion.run:
            is_early = by_time and new > old
            if is_early and not (motion.may_end_early and self._is_well_past(gauge)):
                return
            self._note(gauge, motion := motion._replace(resting=False, pause=0 if is_early else motion.pause))
        if by_time and gauge in self._moving and not motion.resting and motion.at != self._store.lived:
            self._note(gauge, next_motion(motion, self._store.lived, old, new, may_race=gauge.may_race))
        self._set(gauge, new)

    def _is_well_past(self, gauge: G) -> bool:
        return not isinstance(gauge, Switch) and self.game.holds(self._watch(gauge, 2).condition)

    def _end_rest(self, gauge: G, motion: Motion) -> None:
        game, now, pause = self.game, self._store.now, motion.pause * SECOND
        if motion.at == self._store.lived or not game.moves(gauge.owner):
            return
        if any(game.running(clock) and not now[clock] % pause for clock in self._moving[gauge]):
            count = self._read(gauge)
            if motion.run and abs(add(count, -from_plain(motion.around))) > RACE_SPEED:
                self._note(gauge, motion._replace(at=self._store.lived, around=to_plain(count)))
            else:
                self._note(gauge, motion._replace(resting=False, run=0))

    def _set(self, gauge: G, count: Number) -> None:
        before = self.count(gauge) if gauge.key in self.state["counts"] else None
        with self.edit() as state:
            state["counts"][gauge.key] = to_plain(count)
        if before is not None:
            self.on_count(gauge, before)

    def _motion(self, gauge: G) -> Motion:
        saved = self.state["motions"].get(gauge.key)
        return Motion(*saved) if saved and gauge in self._moving else AT_FIRST

    def _note(self, gauge: G, motion: Motion) -> None:
        with self.edit() as state:
            state["motions"][gauge.key] = list(motion)

    def _resting(self) -> list[tuple[G, Motion]]:
        return [(it, motion) for it in self._moving if (motion := self._motion(it)).resting]

    def _watches_of(self, gauge: G) -> Iterator[Watch]:
        count, most, motion = self.count(gauge), gauge.most(), self._motion(gauge)
        if isinstance(gauge, Switch):
            yield from [Watch(self._values[gauge])] if most and not motion.resting else ()
        elif not (motion.resting and motion.run):
            steps = 2 if motion.resting else 1
            if count > gauge.least:
                yield self._watch(gauge, 0)
            may_rise = count < most and (motion.may_end_early or not motion.resting)
            if may_rise and self._mark(gauge, steps) != math.inf:
                yield self._watch(gauge, steps)

    def _mark(self, gauge: G, steps: int) -> Number:
        count = self.count(gauge)
        for _ in range(steps):
            count = gauge.after(count)
        return gauge.mark(count)

    def _watch(self, gauge: G, steps: int) -> Watch:
        """That the value has reached the mark so many steps above its count. One formula serves for every count."""
        if (gauge, steps) not in self._watches:
            mark = Function("mark", (), lambda system, *_: self._mark(gauge, steps), is_opaque=False)
            value, reading = self._values[gauge], Reading(Added(mark, None, self._key), (self._key, gauge.key, steps))
            term = Compare(">=", (value.term if isinstance(value.term, Read) else Reference(value), Read(reading)))
            self._watches[gauge, steps] = Watch(Formula(value.text, term, value.owner, value.origin, value.shape))
        return self._watches[gauge, steps]

    def _formula(self, gauge: G) -> Formula:
        if isinstance(gauge.value, Formula):
            return gauge.value
        catalog = self._state.catalog
        reading = catalog.binder.amount_of(gauge.value)
        return Formula(gauge.value.id, Read(reading), gauge.owner, None, catalog.shape_of(reading))

    def _clocks_behind(self, gauge: G) -> Sequence[Entry]:
        """Those by which its value moves; all, where a plugin's function hides that."""
        state = self._state
        terms: list[Term] = [self._values[gauge].term]
        entries = (it for each in state.catalog.behind(terms) if each.is_flowing for it in each.arguments)
        clocks = (
            it if isinstance(it, Clock) else state.kinds[it.kind].clock(it) for it in entries if isinstance(it, Entry)
        )
        return list(dict.fromkeys(filter(None, clocks))) or state.catalog.entries(Clock)
