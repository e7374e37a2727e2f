"""Moves a game from event to event."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from starcore.economy.ledger import Ledger
from starcore.errors import PluginError
from starcore.formula.functions import Added
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Watch
from starcore.model.roles import Phase, Step
from starcore.numbers.plain import given_number
from starcore.state.store import SECOND
from starcore.time.clocks import LONGEST_DURATION, Clocks
from starcore.time.converting import Converting
from starcore.time.crossings import first_crossing
from starcore.time.recurring import Recurring
from starcore.time.routines import Routine
from starcore.time.standstill import Standstill
from starcore.time.thresholds import Threshold, thresholds_of
from starcore.time.turnover import Turnover

if TYPE_CHECKING:
    from starcore.time.gears.gearbox import Gearbox

STEPS_BEFORE_A_GEAR = 12
"""Making a gear ready costs as much as some steps, so it waits until a few have been taken."""
_MOST_ROUNDS = 1000
_ROUNDS = range(_MOST_ROUNDS)
_MOST_KEPT = 200_000
"""Of watches. Most come again and again, but a price that was summed up is a new one each time."""
_NEVER = 10**30
_EVENTS_BETWEEN_REPORTS = 64


class _Call(NamedTuple):
    phase: int
    run: Callable[[], None]
    pack: str | None


class Timeline:
    def __init__(self, ledger: Ledger, clocks: Clocks, standstill: Standstill) -> None:
        state = self.state = ledger.state
        self.ledger, self.clocks, self.standstill = ledger, clocks, standstill
        conversions = [it for own in state.ask("conversions", lambda system: list(system.conversions())) for it in own]
        self.converting = Converting(ledger, clocks, conversions)
        answers = state.ask("needs_steps", lambda system: system.needs_steps())
        idle = {key for key, is_needed in zip(state.overriding("needs_steps"), answers, strict=True) if not is_needed}
        steps = [it for it in state.catalog.registry.steps if it.system in state.busy_systems and it.system not in idle]
        self.recurring = Recurring(ledger, clocks, self._observe)
        self.turnover = Turnover(ledger, self.converting, self.recurring)
        own: list[tuple[int, Callable[[], None]]] = [(Phase.CONVERT, self.converting.run)] if conversions else []
        if any(state.systems[it].gains_at_end for it in self.recurring.systems):
            own.append((Phase.FINISH + 1, self.recurring.finish))
            own.append((Phase.REPEAT, self.recurring.repeat))
        if self.recurring.systems:
            own.append((Phase.AUTOMATIC, self.recurring.act))
        calls = [_Call(phase, run, None) for phase, run in own] + [self._call_of(it) for it in steps]
        calls.sort(key=lambda it: it.phase)
        self._observers = [it for it in calls if it.phase == Phase.OBSERVE]
        self._steps = [(it.run, it.pack) for it in calls if it.phase != Phase.OBSERVE]
        self._thresholds: dict[tuple[Any, ...], list[Threshold]] = {}
        self._added_steps, self._steps_to_a_gear = steps, STEPS_BEFORE_A_GEAR
        self._gearbox: Gearbox | None = None
        self._has_dues, self._has_watches = (bool(state.overriding(method)) for method in ("due", "watches"))
        self._last_to_change: str | None = None

    def settle(self) -> None:
        """Do everything that is due at this instant, in the order of the phases. Rates come last."""
        state, store, events = self.state, self.state.store, self.state.events
        if self.ledger.curved:
            self.ledger.pass_bends()
        if observes := bool(self._observers):
            self._observe()
        for _ in _ROUNDS:
            revision = mark = store.revision
            for run, pack in self._steps:
                run()
                if store.revision != mark:
                    self._last_to_change = pack or self._last_to_change
                    if observes:
                        self._observe()
                    mark = store.revision
            self.clocks.on_the_second.clear()
            if events.undelivered and (pack := state.deliver_events()):
                self._last_to_change = pack
                self._observe()
            if store.revision == revision and not events.undelivered:
                self.ledger.refresh()
                store.settled = store.lived
                return
        raise self._endless()

    def advance(self, span: int) -> Iterator[int]:
        """Let `span` real microseconds pass. Yields what is left of it now and then."""
        state, clocks, ledger = self.state, self.clocks, self.ledger
        pulsing = list(dict.fromkeys(group.clock for group in self.converting.at_work()))
        gridded = [it.clock for it in ledger.gridded if it.clock and state.moves(it) and clocks.speed[it.clock]]
        beating = list(dict.fromkeys([*gridded, *pulsing]))
        recurs = bool(beating or self.recurring.systems)
        dues, thresholds = self._plan()
        events = 0
        while span:
            if gridded:
                ledger.work_out_grid(clocks.speed)
            if self._steps_to_a_gear:
                self._steps_to_a_gear -= 1
            elif recurs:
                self._gearbox = self._gearbox or self._new_gearbox()
                passed, self._steps_to_a_gear = self._gearbox.shift(dues, thresholds, span)
                if passed:
                    span -= passed
                    dues, thresholds = self._plan()
                    yield span
                    continue
            event, watched = clocks.soonest(dues, _NEVER), thresholds
            if self.recurring.systems and (waiting := self.recurring.waiting()):
                event, watched = self._chances(waiting, event, thresholds)
            bend = event
            if beating:
                event = clocks.soonest([(it, clocks.next_second(it)) for it in pulsing], event)
                bend = clocks.soonest([(it, clocks.next_second(it)) for it in beating], bend)
            # The grid and the bounds of a store bend a line, but nothing happens there unless a threshold says so.
            if watched:
                bend = clocks.soonest(ledger.bounds_reached(ledger.flowing), bend)
            step = bend if bend < span else span
            if watched and (crossing := first_crossing(state, clocks, watched, bend, step)):
                event = bend = step = crossing
            clocks.advance(step)
            if step == bend:
                state.store.settled = state.store.lived
            span -= step
            if step == event:
                self.settle()
                dues, thresholds = self._plan()
            events += 1
            if not events % _EVENTS_BETWEEN_REPORTS:
                yield span
        clocks.on_the_second.clear()

    def _call_of(self, added: Added[Step]) -> _Call:
        state = self.state
        run = partial(added.what.run, state.systems[added.system])

        def run_as_pack() -> None:
            if not self.standstill.skips(added):
                state.as_pack(added.pack, run)

        return _Call(added.what.phase, run_as_pack if added.pack else run, added.pack)

    def _chances(self, waiting: list[Routine], event: int, thresholds: list[Threshold]) -> tuple[int, list[Threshold]]:
        """Adds what the routines that wait are waiting for, as seen from the last event or bend and not from a cut."""
        watched, store = thresholds.copy(), self.state.store
        origin = store.settled - store.lived
        with self.state.notices.muted():
            for routine in waiting:
                prospect = self.clocks.read_at(origin, self.recurring.prospect, routine)
                event = 1 if prospect.is_now else self.clocks.soonest(prospect.dues, event)
                for watch in [it for each in prospect.waiting for it in each.watches] + prospect.passing_watches:
                    watched += self._thresholds_of(watch, moving=True)
        return event, watched

    def _observe(self) -> None:
        """Run the observers until they change nothing."""
        state = self.state
        for _ in _ROUNDS:
            revision = state.store.revision
            for _, run, pack in self._observers:
                mark = state.store.revision
                run()
                if pack and state.store.revision != mark:
                    self._last_to_change = pack
            if state.store.revision == revision:
                return
        raise self._endless()

    def _endless(self) -> Exception:
        cause = RuntimeError(f"it was still changing the game after {_MOST_ROUNDS} rounds at one instant")
        return PluginError(self._last_to_change, cause) if self._last_to_change else cause

    def _new_gearbox(self) -> "Gearbox":
        # A start with little to catch up on is spared this import.
        from starcore.time.gears.gearbox import Gearbox

        steps = self._added_steps
        return Gearbox(self.ledger, self.clocks, self.converting, self.recurring, steps, self._thresholds_of)

    def _plan(self) -> tuple[list[tuple[Entry, int]], list[Threshold]]:
        """The clock readings at which something is due, and the thresholds to watch until the next event."""
        state = self.state
        dues: list[tuple[Entry, int]] = [*state.store.timers.values()]
        if state.standing_still:
            dues = [it for it in dues if it[0]]
        if self.ledger.curved:
            dues += [(it.clock, reading) for it, reading in self.ledger.chains.bends() if it.clock]
        if self._has_dues:
            dues += [it for readings in state.ask("due", _dues_of) for it in readings]
        return dues, self._watched() if self._has_watches else []

    def _watched(self) -> list[Threshold]:
        thresholds: list[Threshold] = []
        for watches in self.state.ask("watches", lambda system: list(system.watches())):
            for watch in watches:
                if not watch.clock or self.clocks.speed[watch.clock]:
                    thresholds += self._thresholds_of(watch, moving=True)
        return thresholds

    def _thresholds_of(self, watch: Watch, *, moving: bool = False) -> list[Threshold]:
        key = (moving, watch.condition, *(watch.cost or {}).items())
        if (known := self._thresholds.get(key)) is None:
            if len(self._thresholds) >= _MOST_KEPT:
                self._thresholds.clear()
            found = thresholds_of(self.ledger, watch)
            known = self._thresholds[key] = [it for it in found if it.shape or it.is_opaque or not moving]
        return known


def _dues_of(system: Mechanic) -> list[tuple[Entry, int]]:
    return [
        (clock, round(float(min(given_number(at, "the moment"), LONGEST_DURATION)) * SECOND))
        for clock, at in system.due()
    ]
