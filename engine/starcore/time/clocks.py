"""Clocks: whole microseconds that pass at full speed, slowed, or not at all."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from starcore.model.entries import Entry
from starcore.model.resources import Clock
from starcore.numbers.big import Number
from starcore.state.store import SECOND, Store, Touched

A = TypeVar("A")
T = TypeVar("T")
SHORTEST_DURATION = 0.05
LONGEST_DURATION = 1e300
LONGEST_CAP = 7 * 86400
# Speeds are whole shares of this, which 1 to 16 and the powers of ten up to a million all divide.
FULL_SPEED = 720_720 * 10**6
_TIME = Touched.TIME


def microseconds(seconds: float) -> int:
    """Rounds up, but not over the noise of a binary fraction."""
    return math.ceil(round(min(seconds, LONGEST_DURATION) * SECOND, 3))


def real_time(left: int, speed: int, carry: int) -> int:
    """The real microseconds in which a slowed clock goes on by `left`."""
    return -((carry - left * FULL_SPEED) // speed)


class Clocks:
    def __init__(self, store: Store, clocks: Sequence[Clock]) -> None:
        self._store = store
        self.speed: dict[Any, int] = dict.fromkeys(clocks, FULL_SPEED)
        self.on_the_second: set[Entry] = set()
        """The clocks that came to a whole second at this instant."""
        for clock in clocks:
            store.now[clock] = store.carry[clock] = 0

    def set_speed(self, clock: Entry, efficiency: float) -> None:
        self.speed[clock] = round(efficiency * FULL_SPEED)
        self._store.changed_everything()

    def until(self, clock: Entry, reading: int) -> int | None:
        """Real microseconds until a clock shows `reading`; None if it stands still or is already there."""
        speed, left = self.speed[clock], reading - self._store.now[clock]
        if left <= 0 or not speed:
            return None
        return left if speed == FULL_SPEED else real_time(left, speed, self._store.carry[clock])

    def soonest(self, readings: Iterable[tuple[Entry, int]], latest: int) -> int:
        """Real microseconds until the first of these readings, or `latest` if that is sooner."""
        now, speeds = self._store.now, self.speed
        for clock, reading in readings:
            left = reading - now[clock]
            wait = left if left > 0 and speeds[clock] == FULL_SPEED else self.until(clock, reading)
            if wait is not None and wait < latest:
                latest = wait
        return latest

    def next_second(self, clock: Entry) -> int:
        return (self._store.now[clock] // SECOND + 1) * SECOND

    def advance(self, span: int) -> None:
        store = self._store
        now, carry = store.now, store.carry
        self.on_the_second.clear()
        for clock, speed in self.speed.items():
            passed = span
            if speed != FULL_SPEED:
                passed, carry[clock] = divmod(span * speed + carry[clock], FULL_SPEED)
            now[clock] = reading = now[clock] + passed
            if passed and not reading % SECOND:
                self.on_the_second.add(clock)
        store.lived += span
        store.changed(_TIME, 0)

    @contextmanager
    def stopped(self, clocks: Iterable[Entry]) -> Iterator[None]:
        """Show formulas these clocks standing still. Nothing may be changed meanwhile."""
        store, speeds, kept = self._store, self.speed.copy(), self._store.kept
        self.speed.update(dict.fromkeys(clocks, 0))
        store.memo.clear()
        store.kept = {}
        try:
            yield
        finally:
            self.speed.update(speeds)
            store.memo.clear()
            store.kept = kept

    def read_at(self, span: int, read: Callable[[A], T], argument: A) -> T:
        """Read the moment `span` from now, as it is if no event comes between. It may lie in the past."""
        if not span:
            return read(argument)
        store = self._store
        now, carry, present, memo = store.now, store.carry, store.now.copy(), store.memo
        for clock, speed in self.speed.items():
            now[clock] += span if speed == FULL_SPEED else (span * speed + carry[clock]) // FULL_SPEED
        store.memo = {}
        store.lived += span
        try:
            return read(argument)
        finally:
            now.update(present)
            store.memo = memo
            store.lived -= span


def as_duration(seconds: Number) -> float:
    return float(min(LONGEST_DURATION, max(SHORTEST_DURATION, seconds)))
