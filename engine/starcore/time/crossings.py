"""Finds the microsecond at which a threshold is next crossed.

Time is divided into seconds, counted from the last event or bend and never from a cut, and a threshold is looked at on
each. Seconds in which bounds prove that it cannot change are skipped, so the answer is that of looking at them all.
"""

import math
from collections.abc import Sequence
from functools import partial

from starcore.formula.terms import Shape
from starcore.numbers import intervals
from starcore.numbers.big import Number
from starcore.state.state import State
from starcore.state.store import SECOND
from starcore.time.bounds import SpanBounds
from starcore.time.clocks import Clocks
from starcore.time.thresholds import Threshold, Zone, stays_in, zone_of

Sides = tuple[Number, Number]


def first_crossing(
    state: State, clocks: Clocks, thresholds: Sequence[Threshold], horizon: int, span: int
) -> int | None:
    """Real microseconds until the first crossing, if that is within `span`.

    `horizon` is the time until the next event or bend, which may lie beyond `span`.
    """
    found = None
    with state.notices.muted():
        origin = state.store.settled - state.store.lived
        is_ladder = len(thresholds) > 2
        for threshold in clocks.read_at(origin, partial(_nearest, state), thresholds) if is_ladder else thresholds:
            if (wait := _Search(state, clocks, threshold, horizon).run(found or span)) is not None:
                found = wait
    return found


def _nearest(state: State, thresholds: Sequence[Threshold]) -> list[Threshold]:
    """Of those that hold one reading against still marks, only the next above and below can be crossed first."""
    chosen: list[Threshold] = []
    values: dict[object, Number] = {}
    marks: dict[tuple[object, bool], tuple[Number, Threshold]] = {}
    for threshold in thresholds:
        if (key := threshold.ladder) is None:
            chosen.append(threshold)
            continue
        if (value := values.get(key)) is None:
            value = values[key] = threshold.left(state)
        mark = threshold.right(state)
        zone = zone_of(value, mark)
        if zone == Zone.NEARLY:
            chosen.append(threshold)
            continue
        is_below = zone == Zone.BELOW
        best = marks.get((key, is_below))
        if best is None or (mark < best[0] if is_below else mark > best[0]):
            marks[key, is_below] = mark, threshold
    return chosen + [threshold for _, threshold in marks.values()]


class _Search:
    """Its moments are in real microseconds from now, and its seconds are numbered from the origin."""

    def __init__(self, state: State, clocks: Clocks, threshold: Threshold, horizon: int) -> None:
        self._state, self._clocks, self._threshold, self._horizon = state, clocks, threshold, horizon
        self._origin = state.store.settled - state.store.lived
        self._is_linear = threshold.shape <= Shape.LINEAR and not threshold.is_opaque

    def run(self, span: int) -> int | None:
        first, last = -self._origin // SECOND, -((self._origin - span) // SECOND)
        sides = self._sides(self._moment(first))
        zone, pending = zone_of(*sides), [(last, self._sides(self._moment(last)))]
        while pending:
            last, sides_then = pending[-1]
            start, end = self._moment(first), self._moment(last)
            is_same = zone_of(*sides_then) == zone
            if is_same and (last == first + 1 or self._stays(zone, start, end, sides, sides_then)):
                first, sides = pending.pop()
            elif last == first + 1:
                crossing = max(1, self._within(zone, start, end, sides, sides_then))
                return crossing if crossing <= span else None
            else:
                share = 0.5 if is_same or not self._is_linear else _share_until_equal(sides, sides_then)
                middle = min(last - 1, first + max(1, int((last - first) * share)))
                pending.append((middle, self._sides(self._moment(middle))))
        return None

    def _moment(self, second: int) -> int:
        return min(self._origin + second * SECOND, self._horizon)

    def _sides(self, moment: int) -> Sides:
        return self._clocks.read_at(moment, self._threshold.sides, self._state)

    def _stays(self, zone: Zone, start: int, end: int, first: Sides, last: Sides) -> bool:
        if not self._is_linear:
            return self._threshold.stays_in(zone, SpanBounds(self._state, self._clocks, start, end))
        return first == last or last[1] == math.inf or stays_in(zone, *map(intervals.line, first, last))

    def _within(self, zone: Zone, low: int, high: int, first: Sides, last: Sides) -> int:
        """Bisects one second, after trying the three microseconds around where a straight line would cross."""
        if zone_of(*last) == Zone.NEARLY:
            return high
        guess = low + round((high - low) * _share_until_equal(first, last))
        guesses = [guess + 1, guess - 1, guess]
        while high - low > 1:
            middle = guesses.pop() if guesses else (low + high) // 2
            if low < middle < high:
                crossed = zone_of(*self._sides(middle)) not in (zone, Zone.NEARLY)
                low, high = (low, middle) if crossed else (middle, high)
        return high


def _share_until_equal(first: Sides, last: Sides) -> float:
    """Of the way from one to the other, on a straight line; or half, where that tells nothing."""
    gap = first[0] - first[1]
    change = last[0] - last[1] - gap
    return float(share) if change and 0 < (share := -gap / change) <= 1 else 0.5
