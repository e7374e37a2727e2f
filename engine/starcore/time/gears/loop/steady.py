"""Leaps over seconds in which converters repeat themselves, to the bit.

Between two powers of two, an addition rounds alike wherever it is done, but for a tie, which goes to the even side. So
if a stride of seconds has moved each figure by an even number of units, and no store that moved is near a bound, the
next strides will do just the same until one of them nears a power of two or a bound.
"""

import math
from collections.abc import Sequence

from starcore.economy.bookkeeping import EMPTY, SAFE
from starcore.numbers.big import Number

STRIDE = 12
"""Seconds. It covers patterns that repeat after 2, 3, 4 or 6."""
BOOKS = ("amount", "passing", "spilled", "earned", "total_earned", "away")


def after_strides(
    earlier: Sequence[Number] | None, now: Sequence[Number], stores: Sequence[tuple[Number, Number]], most: int
) -> tuple[int, Sequence[Number]]:
    """How many strides can be leapt, and the `BOOKS` after them. Each store has its most flow a second, and its cap."""
    if earlier is None or most <= 0:
        return 0, now
    for at, (old, new) in enumerate(zip(earlier, now, strict=True)):
        if old == new:
            continue
        store, field = divmod(at, len(BOOKS))
        flow, cap = stores[store]
        is_amount = field == 0
        is_held_up = field in (1, 2) or (is_amount and any(now[at + 1 : at + 3]))
        if is_held_up or not (isinstance(old, float) and isinstance(new, float) and isinstance(flow, float)):
            return 0, now
        most = min(most, _strides_within(old, new, 2 * STRIDE * flow, float(min(SAFE, cap)) if is_amount else SAFE))
        if most <= 0:
            return 0, now
    return most, [new if old == new else new + most * (new - old) for old, new in zip(earlier, now, strict=True)]


def _strides_within(old: float, new: float, margin: float, cap: float) -> int:
    unit = math.ulp(old)
    low, high = max(2**52 * unit, EMPTY) + margin, min(2**53 * unit, cap) - margin
    if not (low < old < high and low < new < high) or (new - old) / unit % 2:
        return 0
    return int(((high if new > old else low) - new) / (new - old))
