"""Moves a game from event to event."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from starcore.core.clocks import SECOND
from starcore.core.crossings import first_crossing
from starcore.core.entries import Entry
from starcore.core.strides.loop import Pulse
from starcore.core.strides.strider import Strider
from starcore.core.system import Phase, Watch
from starcore.core.thresholds import Threshold, thresholds_of
from starcore.errors import PluginError

if TYPE_CHECKING:
    from starcore.core.world import World

_MOST_ROUNDS = 1000
_NEVER = 10**30
_EVENTS_BETWEEN_REPORTS = 64


class Timeline:
    def __init__(self, world: "World") -> None:
        self._world = world
        steps = [it for it in world.content._registry.steps if it.system in world.busy_systems]
        steps.sort(key=lambda added: added.what.phase)
        self._observers = [it for it in steps if it.what.phase == Phase.OBSERVE]
        self._steps = [it for it in steps if it.what.phase != Phase.OBSERVE]
        self._thresholds: dict[tuple[Any, ...], list[Threshold]] = {}
        self._grid_clocks = list(dict.fromkeys(resource["clock"] for resource in world.ledger.gridded))
        self.pulses: list[Pulse] = []
        """A system adds its own as it starts. One with no owner makes an event of each second of its clock."""
        self._strider = Strider(world, steps, self._thresholds_of)
        self._last_to_change: str | None = None

    def settle(self) -> None:
        """Do everything that is due at this instant, in the order of the phases. Rates come last."""
        world, store = self._world, self._world.store
        self._observe()
        for _ in range(_MOST_ROUNDS):
            revision = store.revision
            for added in self._steps:
                if added.pack and world.standstill.skips(added):
                    continue
                mark = store.revision
                world.as_pack(added.pack, added.what.run, world.systems[added.system])
                if store.revision != mark:
                    self._last_to_change = added.pack or self._last_to_change
                    self._observe()
            world.clocks.struck.clear()
            if world.events.undelivered and (pack := world.events.deliver_to_plugins()):
                self._last_to_change = pack
                self._observe()
            if store.revision == revision and not world.events.undelivered:
                world.ledger.refresh()
                store.settled = store.lived
                return
        raise self._endless()

    def advance(self, span: int) -> Iterator[int]:
        """Let `span` real microseconds pass. Yields what is left of it now and then."""
        world, clocks = self._world, self._world.clocks
        pulsing = list(dict.fromkeys(it.clock for it in self.pulses if not it.owner and clocks.speed[it.clock]))
        beating = [clock for clock in dict.fromkeys([*self._grid_clocks, *pulsing]) if clocks.speed[clock]]
        if still := world.standstill.packs:
            pulsing = [it["clock"] for it in world.content.entries("converter") if it.pack not in still]
            beating = [*pulsing, *(it["clock"] for it in world.ledger.gridded if it.pack not in still)]
        dues, thresholds = self._plan()
        events = 0
        while span:
            if self._grid_clocks:
                world.ledger.work_out_grid()
            if (
                not still
                and (beating or self.pulses)
                and (passed := self._strider.stride(beating, self.pulses, dues, thresholds, span))
            ):
                span -= passed
                dues, thresholds = self._plan()
                yield span
                continue
            event = clocks.soonest(dues, _NEVER)
            bend = event
            if beating:
                event = clocks.soonest([(it, clocks.next_second(it)) for it in pulsing], event)
                bend = clocks.soonest([(it, clocks.next_second(it)) for it in beating], bend)
            # The grid and the bounds of a store bend a line, but nothing happens there unless a threshold says so.
            if thresholds:
                bend = clocks.soonest(world.ledger.bounds_reached(world.ledger.flowing), bend)
            step = min(bend, span)
            if thresholds and (crossing := first_crossing(world, thresholds, bend, step)):
                event = bend = step = crossing
            clocks.advance(step)
            if step == bend:
                world.store.settled = world.store.lived
            span -= step
            if step == event:
                self.settle()
                dues, thresholds = self._plan()
            events += 1
            if not events % _EVENTS_BETWEEN_REPORTS:
                yield span
        clocks.struck.clear()

    def _observe(self) -> None:
        """Run the observers until they change nothing."""
        world = self._world
        if not self._observers:
            return
        for _ in range(_MOST_ROUNDS):
            revision = world.store.revision
            for added in self._observers:
                if added.pack and world.standstill.skips(added):
                    continue
                mark = world.store.revision
                world.as_pack(added.pack, added.what.run, world.systems[added.system])
                if added.pack and world.store.revision != mark:
                    self._last_to_change = added.pack
            if world.store.revision == revision:
                return
        raise self._endless()

    def _endless(self) -> Exception:
        cause = RuntimeError(f"it was still changing the game after {_MOST_ROUNDS} rounds at one instant")
        return PluginError(self._last_to_change, cause) if self._last_to_change else cause

    def _plan(self) -> tuple[list[tuple[Entry, int]], list[Threshold]]:
        """The clock readings at which something is due, and the thresholds to watch until the next event."""
        world = self._world
        dues: list[tuple[Entry, int]] = [it for it in world.store.timers.values() if it.clock]
        for readings in world.ask("due", lambda system: [(it, round(at * SECOND)) for it, at in system.due()]):
            dues += readings
        thresholds: list[Threshold] = []
        for watches in world.ask("watches", lambda system: list(system.watches())):
            for watch in watches:
                if not watch.clock or world.clocks.speed[watch.clock]:
                    thresholds += self._thresholds_of(watch, moving=True)
        return dues, thresholds

    def _thresholds_of(self, watch: Watch, *, moving: bool = False) -> list[Threshold]:
        key = (moving, watch.condition, *(watch.cost or {}).items())
        if key not in self._thresholds:
            found = thresholds_of(self._world, watch)
            self._thresholds[key] = [it for it in found if it.shape or it.is_opaque or not moving]
        return self._thresholds[key]
