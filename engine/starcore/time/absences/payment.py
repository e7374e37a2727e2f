"""Pays packs the time that they are owed, as the first part of one absence, while all others stand still.

Moments count real microseconds up to 0, where the present absence begins. A pack that is owed `n` moves from `-n` on.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from starcore.economy.resets import reset_late
from starcore.model.entries import Entry
from starcore.model.resources import Clock
from starcore.time.absences.accounts import Account, Accounts
from starcore.time.clocks import FULL_SPEED, microseconds
from starcore.time.timeline import Timeline

Rules = Mapping[Clock, tuple[float, float | None]]
"""Each clock's efficiency, and its cap in seconds."""


class Run(NamedTuple):
    start: int
    end: int


class Payment:
    def __init__(
        self,
        timeline: Timeline,
        books: Accounts,
        accounts: Mapping[str, Account],
        rules: Rules,
        counted: Mapping[Clock, int],
    ) -> None:
        """`counted` is what clocks have used of their caps, in an absence that is under way."""
        self._timeline, self._state, self._books = timeline, timeline.state, books
        self._accounts, self._rules, self._counted = accounts, rules, counted
        self._owed = {pack: account["owed"] for pack, account in accounts.items()}
        self.longest = max(self._owed.values(), default=0)
        self._users = self._packs_by_clock() if accounts else {}

    def head_start(self, clock: Clock) -> int:
        """The time that is owed to everything on a clock, and so counts against its cap in the present absence."""
        if clock in self._counted:
            return max(0, self._counted[clock])
        return min((self._owed.get(pack, 0) for pack in self._users.get(clock, ())), default=0)

    def most_owed_on(self, clock: Entry) -> int:
        return max((self._owed.get(pack, 0) for pack in self._users.get(clock, ())), default=0)

    def pay(self, present: int, *, as_absence: bool) -> Iterator[float]:
        """`present` follows, as an absence or as play, and counts toward the caps. Yields the share that is done."""
        timeline, standstill = self._timeline, self._timeline.standstill
        runs = {it: list(self._runs(it, present, self.head_start(it) if as_absence else 0)) for it in self._rules}
        resets = self._resets()
        edges = [edge for each in runs.values() for run in each for edge in run]
        moments = sorted({0, *resets, *edges, *(-owed for owed in self._owed.values())})
        try:
            with standstill.of_all(), self._earlier_runs():
                self._wind_back(runs)
                for moment, following in pairwise(moments):
                    self._wake(moment)
                    self._reset(resets.get(moment, {}))
                    for clock, (efficiency, _) in self._rules.items():
                        running = any(start <= moment < end for start, end in runs[clock])
                        timeline.clocks.set_speed(clock, efficiency if running else 0)
                    timeline.settle()
                    for left in timeline.advance(following - moment):
                        yield 1 + (following - left) / self.longest
                self._reset(resets.get(0, {}))
        finally:
            for clock in self._rules:
                timeline.clocks.set_speed(clock, 1)

    def _packs_by_clock(self) -> dict[Entry, set[str]]:
        state, catalog = self._state, self._state.catalog
        users = {clock: {clock.pack} for clock in catalog.entries("clock")}
        for name, added in catalog.registry.kinds.items():
            for entry in catalog.entries(name):
                clock = state.as_pack(added.pack, added.what.clock, entry)
                if isinstance(clock, Entry) and clock in users:
                    users[clock].add(entry.pack)
        return users

    def _runs(self, clock: Clock, present: int, head_start: int) -> Iterator[Run]:
        """When a clock runs, so that from each pack's first moment on it runs as long as one absence would let it."""
        efficiency, seconds = self._rules[clock]
        if not efficiency:
            return
        cap = microseconds(seconds) if seconds else max(self.longest, head_start) + present
        levels = sorted({head_start, *(owed for owed in self._owed.values() if owed > head_start)})
        for less, more in pairwise(levels):
            yield Run(-more, -more + min(cap, more + present) - min(cap, less + present))
        # A pack that was left out part-way through an absence is owed less than the clock has counted.
        yield Run(max(-head_start, -self.longest), max(min(0, cap - head_start), -self.longest))

    def _wind_back(self, runs: Mapping[Clock, list[Run]]) -> None:
        """A clock that has run on meanwhile goes back, so that code which reads it meets no second twice."""
        store = self._state.store
        store.lived -= self.longest
        for clock, each in runs.items():
            own_start = -self._owed.get(clock.pack, 0)
            again = sum(max(0, min(end, own_start) - start) for start, end in each)
            shares = store.now[clock] * FULL_SPEED + store.carry[clock]
            store.now[clock], store.carry[clock] = divmod(
                shares - again * round(self._rules[clock][0] * FULL_SPEED), FULL_SPEED
            )

    @contextmanager
    def _earlier_runs(self) -> Iterator[None]:
        """`since` goes back with the clocks. One that slept keeps the readings that the payment gives it."""
        catalog, reset_at = self._state.catalog, self._state.store.reset_at
        slept = {clock.id for clock in catalog.entries(Clock) if clock.pack in self._accounts}

        def take_up(id: str, readings: Mapping[str, int]) -> None:
            own = {clock: at for clock, at in reset_at.get(id, {}).items() if clock in slept}
            reset_at[id] = {clock: at for clock, at in readings.items() if clock not in slept} | own

        present = reset_at.copy()
        for account in sorted(self._accounts.values(), key=lambda it: it["owed"]):
            for id, missed in account["resets"].items():
                if (prestige := catalog.find("prestige", id)) and prestige.id in present:
                    take_up(prestige.id, missed.get("before", {}))
        yield
        for id, readings in present.items():
            take_up(id, readings)

    def _wake(self, moment: int) -> None:
        packs = [pack for pack, owed in self._owed.items() if owed == -moment]
        for pack in packs:
            self._books.close(pack)
        self._timeline.standstill.release(packs)

    def _resets(self) -> dict[int, dict[str, list[Entry]]]:
        """The prestiges that each pack has missed, by their moments."""
        resets: dict[int, dict[str, list[Entry]]] = {}
        for pack, account in self._accounts.items():
            for id, missed in account["resets"].items():
                if prestige := self._state.catalog.find("prestige", id):
                    for moment in {min(0, then - account["owed"]) for then in (missed["first"], missed["last"])}:
                        resets.setdefault(moment, {}).setdefault(pack, []).append(prestige)
        return resets

    def _reset(self, missed: Mapping[str, list[Entry]]) -> None:
        state, store = self._state, self._state.store
        if not missed:
            return
        self._timeline.standstill.undo_before({prestige for prestiges in missed.values() for prestige in prestiges})
        for pack, prestiges in missed.items():
            store.note_reset(prestiges, [it for it in self._rules if it.pack == pack or it.pack not in self._accounts])
        stateful = [*store.timers, *(entry for table in store.records.values() for entry in table)]
        systems = state.catalog.registry.systems
        reset_late(
            self._timeline.ledger,
            {it: missed[it.pack] for it in stateful if it.pack in missed},
            {key: missed[added.pack] for key, added in systems.items() if added.pack and added.pack in missed},
        )
