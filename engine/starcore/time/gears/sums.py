"""Adds constants to a float again and again, to the bit, without doing each addition.

Between two powers of two every addition of one constant adds the same rounded amount, in whatever order they come.
So only the few additions around each power of two are done one by one.
"""

import math
from collections.abc import Iterable
from heapq import heapify, heapreplace

from starcore.economy.bookkeeping import EMPTY
from starcore.numbers.arithmetic import TOLERANCE

Stream = tuple[int, int, int, float]
"""The moment of its next addition, its place among those of one moment, its period, and what it adds."""
_MOST_ADDITIONS = 10_000


def added_up(value: float, streams: Iterable[Stream], end: int) -> float:
    """With every addition up to the moment `end`. No stream may be more than its period from its next."""
    heap = sorted(streams)
    while heap and heap[0][0] <= end:
        value = _leap(value, heap, end)
        for _ in range(len(heap) + 2):
            moment, place, period, amount = heap[0]
            if moment > end:
                break
            value += amount
            heapreplace(heap, (moment + period, place, period, amount))
    return value


def highest(value: float, streams: list[Stream], end: int) -> tuple[float, bool]:
    """The most that the sum comes to on its way, and whether that is sure.

    It stays near a line, and its shape repeats, so only a stretch at the line's high end is gone through.
    """
    slope, swing = sum(it[3] / it[2] for it in streams), 2 * sum(abs(it[3]) for it in streams)
    needed = min(end, math.lcm(*(it[2] for it in streams)), swing / abs(slope) if slope else end)
    length = math.ceil(min(needed, _MOST_ADDITIONS / sum(1 / it[2] for it in streams)))
    most, is_level = value, abs(slope) * end < swing
    for start in {-1, end - length - 1} if is_level else [end - length - 1 if slope > 0 else -1]:
        total = added_up(value, streams, start)
        heap = sorted(
            (at + count_up_to(at, period, start) * period, place, period, amount)
            for at, place, period, amount in streams
        )
        while heap[0][0] <= start + length + 1:
            moment, place, period, amount = heap[0]
            most, total = max(most, total), total + amount
            heapreplace(heap, (moment + period, place, period, amount))
        most = max(most, total)
    return most, length >= needed


def count_up_to(first: int, period: int, end: int) -> int:
    return (end - first) // period + 1 if first <= end else 0


def _leap(value: float, heap: list[Stream], end: int) -> float:
    """As far as it surely stays between the same powers of two."""
    swing = 2 * sum(abs(it[3]) for it in heap)
    if value <= swing or value < EMPTY:
        return value
    unit = math.ulp(value)
    shares = [it[3] / unit for it in heap]
    if any(share % 1 == 0.5 for share in shares):
        return value  # a tie rounds to even, which depends on the sum so far
    steps, whole = list(map(round, shares)), int(value / unit)
    swing = 2 * sum(map(abs, steps)) + 1
    above, below = 2**53 - whole - swing, whole - 2**52 - (swing if min(steps) < 0 else 0)
    if above <= 0 or below < 0:
        return value
    slope, now = sum(step / it[2] for step, it in zip(steps, heap, strict=True)), heap[0][0] - 1
    until = min(end, now + int((above if slope > 0 else below) / abs(slope) * (1 - TOLERANCE))) if slope else end
    for at, (moment, place, period, amount) in enumerate(heap):
        count = count_up_to(moment, period, until)
        whole += count * steps[at]
        heap[at] = moment + count * period, place, period, amount
    heapify(heap)
    return whole * unit
