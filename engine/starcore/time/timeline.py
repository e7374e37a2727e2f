"""Moves a game from event to event."""

from collections.abc import Iterator
from typing import Any

from starcore.economy.ledger import Ledger
from starcore.errors import PluginError
from starcore.formula.functions import Added
from starcore.model.entries import Entry
from starcore.model.recurrences import Watch
from starcore.model.roles import Phase, Step
from starcore.state.store import SECOND
from starcore.time.clocks import Clocks
from starcore.time.converting import Converting
from starcore.time.crossings import first_crossing
from starcore.time.standstill import Standstill
from starcore.time.thresholds import Threshold, thresholds_of

_MOST_ROUNDS = 1000
_NEVER = 10**30
_EVENTS_BETWEEN_REPORTS = 64


class Timeline:
    def __init__(self, ledger: Ledger, clocks: Clocks, standstill: Standstill) -> None:
        state = self.state = ledger.state
        self.ledger, self.clocks, self.standstill = ledger, clocks, standstill
        conversions = [it for own in state.ask("conversions", lambda system: list(system.conversions())) for it in own]
        self.converting = Converting(ledger, clocks, conversions)
        steps = [it for it in state.catalog.registry.steps if it.system in state.busy_systems]
        converting = Added(Step(Phase.CONVERT, lambda system: self.converting.run()), None, "resources")
        in_order = sorted([converting, *steps] if conversions else steps, key=lambda added: added.what.phase)
        self._observers = [it for it in in_order if it.what.phase == Phase.OBSERVE]
        self._steps = [it for it in in_order if it.what.phase != Phase.OBSERVE]
        self._thresholds: dict[tuple[Any, ...], list[Threshold]] = {}
        self._last_to_change: str | None = None

    def settle(self) -> None:
        """Do everything that is due at this instant, in the order of the phases. Rates come last."""
        state, store = self.state, self.state.store
        self.ledger.pass_bends()
        self._observe()
        for _ in range(_MOST_ROUNDS):
            revision = store.revision
            for added in self._steps:
                if added.pack and self.standstill.skips(added):
                    continue
                mark = store.revision
                state.as_pack(added.pack, added.what.run, state.systems[added.system])
                if store.revision != mark:
                    self._last_to_change = added.pack or self._last_to_change
                    self._observe()
            self.clocks.on_the_second.clear()
            if state.events.undelivered and (pack := state.deliver_events()):
                self._last_to_change = pack
                self._observe()
            if store.revision == revision and not state.events.undelivered:
                self.ledger.refresh()
                store.settled = store.lived
                return
        raise self._endless()

    def advance(self, span: int) -> Iterator[int]:
        """Let `span` real microseconds pass. Yields what is left of it now and then."""
        state, clocks = self.state, self.clocks
        converters = (it for group in self.converting.groups for it in group.conversions if state.moves(it.owner))
        pulsing: list[Entry] = list(dict.fromkeys(it.clock for it in converters if clocks.speed[it.clock]))
        gridded = (it.clock for it in self.ledger.gridded if it.clock and state.moves(it) and clocks.speed[it.clock])
        beating = list(dict.fromkeys([*gridded, *pulsing]))
        dues, thresholds = self._plan()
        events = 0
        while span:
            if self.ledger.gridded:
                self.ledger.work_out_grid(clocks.speed)
            event = clocks.soonest(dues, _NEVER)
            bend = event
            if beating:
                event = clocks.soonest([(it, clocks.next_second(it)) for it in pulsing], event)
                bend = clocks.soonest([(it, clocks.next_second(it)) for it in beating], bend)
            # The grid and the bounds of a store bend a line, but nothing happens there unless a threshold says so.
            if thresholds:
                bend = clocks.soonest(self.ledger.bounds_reached(self.ledger.flowing), bend)
            step = min(bend, span)
            if thresholds and (crossing := first_crossing(state, clocks, thresholds, bend, step)):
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

    def _observe(self) -> None:
        """Run the observers until they change nothing."""
        state = self.state
        if not self._observers:
            return
        for _ in range(_MOST_ROUNDS):
            revision = state.store.revision
            for added in self._observers:
                if added.pack and self.standstill.skips(added):
                    continue
                mark = state.store.revision
                state.as_pack(added.pack, added.what.run, state.systems[added.system])
                if added.pack and state.store.revision != mark:
                    self._last_to_change = added.pack
            if state.store.revision == revision:
                return
        raise self._endless()

    def _endless(self) -> Exception:
        cause = RuntimeError(f"it was still changing the game after {_MOST_ROUNDS} rounds at one instant")
        return PluginError(self._last_to_change, cause) if self._last_to_change else cause

    def _plan(self) -> tuple[list[tuple[Entry, int]], list[Threshold]]:
        """The clock readings at which something is due, and the thresholds to watch until the next event."""
        state = self.state
        dues: list[tuple[Entry, int]] = [it for it in state.store.timers.values() if it.clock]
        dues += [(it.clock, reading) for it, reading in self.ledger.chains.bends() if it.clock]
        for readings in state.ask("due", lambda system: [(it, round(at * SECOND)) for it, at in system.due()]):
            dues += readings
        thresholds: list[Threshold] = []
        for watches in state.ask("watches", lambda system: list(system.watches())):
            for watch in watches:
                if not watch.clock or self.clocks.speed[watch.clock]:
                    thresholds += self._thresholds_of(watch, moving=True)
        return dues, thresholds

    def _thresholds_of(self, watch: Watch, *, moving: bool = False) -> list[Threshold]:
        key = (moving, watch.condition, *(watch.cost or {}).items())
        if key not in self._thresholds:
            found = thresholds_of(self.ledger, watch)
            self._thresholds[key] = [it for it in found if it.shape or it.is_opaque or not moving]
        return self._thresholds[key]
