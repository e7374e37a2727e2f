"""Decides how far a stride can go, runs its loop, and books the result."""

from collections.abc import Callable, Sequence
from typing import Any

from starcore.economy.ledger import Ledger
from starcore.formula.compiler import reader_of
from starcore.formula.functions import Added
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Watch
from starcore.model.resources import Resource
from starcore.model.roles import Step
from starcore.numbers.arithmetic import LIMIT
from starcore.numbers.intervals import Interval
from starcore.state.store import SECOND, Timer
from starcore.time.bounds import RunBounds
from starcore.time.clocks import FULL_SPEED, Clocks
from starcore.time.strides.expressions import UndefinedPrice, Unsupported
from starcore.time.strides.loop import VARIABLES, Loop, Pulse
from starcore.time.strides.probe import plugins_are_idle
from starcore.time.thresholds import Threshold, zone_of

Due = tuple[Entry, int]
SHORTEST = 3
"""Fewer seconds than this are quicker by the general path."""
_LONGEST = 4096
_LONGEST_REST = 256
_LOOPS_KEPT = 64


class Strider:
    def __init__(
        self,
        ledger: Ledger,
        clocks: Clocks,
        steps: Sequence[Added[Step]],
        thresholds_of: Callable[[Watch], list[Threshold]],
    ) -> None:
        self._ledger, self._clocks, self._state, self._thresholds_of = ledger, clocks, ledger.state, thresholds_of
        self._length = _LONGEST
        systems = ledger.state.catalog.registry.systems
        self._plugin_steps = [it for it in steps if systems[it.system].what.idle_until is Mechanic.idle_until]
        self._stepping = list(dict.fromkeys(it.system for it in steps if it not in self._plugin_steps))
        self._loops: dict[tuple[Any, ...], Loop | None] = {}
        self._rest = self._rests_left = 0

    def stride(
        self, beating: list[Entry], pulses: list[Pulse], dues: list[Due], thresholds: list[Threshold], span: int
    ) -> int:
        """Pass whole seconds, up to before the end of `span` or anything else that is due. Returns real microseconds.

        `beating` are the running clocks on whose whole seconds there is work.
        """
        clocks, store = self._clocks, self._state.store
        if span <= SHORTEST * SECOND or any(store.now[clock] % SECOND for clock in beating):
            return 0
        pulses = [it for it in pulses if clocks.speed[it.clock] and (not it.owner or self._is_on_the_beat(it.owner))]
        timers = [store.timers[it.owner] for it in pulses if it.owner]
        horizon = clocks.soonest([due for due in dues if not any(due is it for it in timers)], span)
        leads = [*beating, *(timer.clock for timer in timers)]
        if not leads or horizon <= SHORTEST * SECOND or not all(self._in_step(it, leads[0]) for it in leads):
            return 0
        lead = leads[0]
        # After each try that came to nothing it waits twice as long before the next.
        if self._rests_left:
            self._rests_left -= 1
            return 0
        checks = self._checks() if pulses else []
        loop = None if checks is None else self._loop(pulses, thresholds := [*thresholds, *checks])
        lived = store.lived
        seconds = self._run(loop, lead, horizon, thresholds, pulses) if loop and self._leaves_plugins_idle(loop) else 0
        self._rest = self._rests_left = 0 if seconds >= SHORTEST else min(_LONGEST_REST, self._rest * 2 + 1)
        return store.lived - lived

    def _is_on_the_beat(self, owner: Entry) -> bool:
        """A use is an event, which a stride cannot tell of: so only while nobody listens."""
        store = self._state.store
        timer = store.timers.get(owner)
        return timer is not None and not (timer.due - store.now[timer.clock]) % SECOND and not self._state.events.heard

    def _in_step(self, clock: Entry, lead: Entry) -> bool:
        speed, carry = self._clocks.speed, self._state.store.carry
        return speed[clock] == speed[lead] and (speed[clock] == FULL_SPEED or carry[clock] == carry[lead])

    def _leaves_plugins_idle(self, loop: Loop) -> bool:
        if not loop.changing or not (self._plugin_steps or loop.opaque):
            return True
        return plugins_are_idle(self._state, self._plugin_steps, loop.opaque, [*loop.converted, *loop.owners])

    def _loop(self, pulses: list[Pulse], thresholds: list[Threshold]) -> Loop | None:
        key = (*map(bool, self._clocks.speed.values()), *pulses, *thresholds)
        if key not in self._loops:
            if len(self._loops) >= _LOOPS_KEPT:
                self._loops.clear()
            try:
                inputs = frozenset().union(*(it.inputs for it in thresholds))
                loop = self._loops[key] = Loop(self._ledger, self._clocks, pulses, inputs)
                loop.varies(inputs)
            except (Unsupported, RecursionError):
                self._loops[key] = None
        return self._loops[key]

    def _checks(self) -> list[Threshold] | None:
        """A pulse is an event, at which every step would run: these say that the built-in ones have nothing to do."""
        checks: list[Threshold] = []
        for key in self._stepping:
            if (watches := self._state.systems[key].idle_until()) is None:
                return None
            for watch in watches:
                if watch.clock is None or self._clocks.speed[watch.clock]:
                    checks += self._thresholds_of(watch)
        return checks

    def _run(self, loop: Loop, lead: Entry, horizon: int, thresholds: list[Threshold], pulses: list[Pulse]) -> int:
        """Does as many seconds as it can show to cross no threshold, and returns their number."""
        state, store = self._state, self._state.store
        thresholds = [it for it in thresholds if it.shape or it.is_opaque or not it.inputs.isdisjoint(loop.changing)]
        if thresholds:
            others = [it for it in self._ledger.flowing if it not in loop.own]
            horizon = self._clocks.soonest(self._ledger.bounds_reached(others), horizon)
        seconds = ((horizon - 1) * self._clocks.speed[lead] + store.carry[lead]) // FULL_SPEED // SECOND
        seconds = min(self._length, seconds)
        with state.notices.muted():
            zones = [zone_of(*it.sides(state)) for it in thresholds]
            readings = {it.key: it for each in thresholds for it in each.readings if None not in it.arguments}
            before = {key: reader_of(it)(state) for key, it in readings.items()}
        while seconds := self._last_with_work(loop, pulses, seconds):
            snapshot, notices = store.snapshot(), state.notices.count
            result = self._loop_over(loop, lead, seconds)
            if not isinstance(result, int):
                bounds = RunBounds(state, self._clocks, {*loop.changing, *loop.owners}, before, result)
                with state.notices.muted():
                    if all(it.stays_in(zone, bounds) for it, zone in zip(thresholds, zones, strict=True)):
                        store.edited |= snapshot.edited
                        self._length = min(_LONGEST, max(SHORTEST, self._length, 2 * seconds))
                        return seconds
            store.roll_back(snapshot)
            state.notices.roll_back(notices)
            self._length = max(SHORTEST + 1, seconds // 2)
            seconds = result if isinstance(result, int) else seconds // 2
        return 0

    def _last_with_work(self, loop: Loop, pulses: list[Pulse], seconds: int) -> int:
        """A stride ends where the general path would have stopped too, since thresholds count seconds from there."""
        if loop.gridded or len(loop.owners) < len(pulses):
            return seconds
        store, last = self._state.store, 0
        for pulse in pulses:
            if pulse.owner and (first := (store.timers[pulse.owner].due - store.now[pulse.clock]) // SECOND) <= seconds:
                last = max(last, seconds - (seconds - first) % pulse.period)
        return last

    def _loop_over(self, loop: Loop, lead: Entry, seconds: int) -> int | dict[Resource, Interval]:
        """Passes those seconds, and gives each watched resource's extremes. Or gives how many it could do."""
        state, store = self._state, self._state.store
        ledger, speeds = self._ledger, self._clocks.speed
        resources = [
            (
                *map(store.records["resource"][it].get, VARIABLES.values()),
                store.turned_away.get(it, 0.0),
                ledger.amount(it),
            )
            for it in loop.resources
        ]
        clocks = [(store.now[it], speeds[it], store.carry[it]) for it in loop.clocks]
        timers = [store.timers[it] for it in loop.owners]
        owners = [
            ((due - store.now[clock]) // SECOND, float(state.record(it)[loop.fields[it]]))
            for it, (clock, due) in zip(loop.owners, timers, strict=True)
        ]
        try:
            result = loop.run(state, seconds, speeds[lead], store.carry[lead], resources, clocks, owners)
        except UndefinedPrice:
            return seconds // 2
        if isinstance(result, int):
            return result
        extremes = {}
        for resource, (*values, turned_away, low, high) in zip(loop.own, result, strict=False):
            record = {**store.records["resource"][resource], **dict(zip(VARIABLES.values(), values, strict=True))}
            store.put(resource, record | {key: min(LIMIT, record[key]) for key in ("earned", "total_earned")})
            store.turned_away[resource] = min(LIMIT, turned_away)
            extremes[resource] = Interval(low, high)
        for owner, (clock, _), (due, uses) in zip(loop.owners, timers, result[len(loop.own) :], strict=True):
            store.set_timer(owner, Timer(clock, store.now[clock] + due * SECOND))
            store.put(owner, {**state.record(owner), loop.fields[owner]: int(uses)})
        self._clocks.advance(self._clocks.until(lead, store.now[lead] + seconds * SECOND) or 0)
        store.settled = store.lived
        for resource in loop.gridded:
            now = store.now[resource.clock]
            store.put(resource, {**store.records["resource"][resource], "since": now, "worked": now})
        return extremes
