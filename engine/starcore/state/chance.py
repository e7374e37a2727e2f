"""Random numbers: one stream a pack, whose whole state is the count of its draws."""

import hashlib
import random
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from starcore.numbers.big import Number
from starcore.numbers.operations import add


class Stream(random.Random):
    """Each draw is a hash of the seed, the pack and a counter, so a save needs only the counter."""

    def __new__(cls, *arguments: Any) -> "Stream":
        return super().__new__(cls)

    def __init__(self, draws: dict[str, int], seed: int, pack: str) -> None:
        self._draws, self._pack, self._prefix = draws, pack, f"{seed}/{pack}/".encode()

    def getrandbits(self, k: int, /) -> int:
        self._draws[self._pack] += 1
        digest = hashlib.shake_128(b"%b%d" % (self._prefix, self._draws[self._pack]))
        return int.from_bytes(digest.digest((k + 7) // 8)) >> (-k % 8)

    def random(self) -> float:
        """The same number as `getrandbits(53)` makes, by a shorter way."""
        count = self._draws[self._pack] = self._draws[self._pack] + 1
        return (int.from_bytes(hashlib.shake_128(b"%b%d" % (self._prefix, count)).digest(7)) >> 3) / 2**53

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """The inherited one keeps a spare value between calls, which a save would lose."""
        return self.normalvariate(mu, sigma)


def draw(stream: random.Random, weights: Iterable[Number]) -> int:
    """The number of one of them, by its share. At least one must be above 0."""
    return draw_from(stream, running_totals(weights))


def running_totals(weights: Iterable[Number]) -> list[Number]:
    """They stop at the last weight that is above 0."""
    totals = list(accumulate((max(0.0, weight) for weight in weights), add))
    return totals[: totals.index(totals[-1]) + 1]


def draw_from(stream: random.Random, totals: Sequence[Number]) -> int:
    return bisect_right(totals, stream.random() * totals[-1], 0, len(totals) - 1)
