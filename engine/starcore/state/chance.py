"""Random numbers: one stream a pack, whose whole state is the count of its draws."""

import hashlib
import random
from typing import Any


class Stream(random.Random):
    """Each draw is a hash of the seed, the pack and a counter, so a save needs only the counter."""

    def __new__(cls, *arguments: Any) -> "Stream":
        return super().__new__(cls)

    def __init__(self, draws: dict[str, int], seed: int, pack: str) -> None:
        self._draws, self._seed, self._pack = draws, seed, pack

    def getrandbits(self, k: int, /) -> int:
        self._draws[self._pack] += 1
        digest = hashlib.shake_128(f"{self._seed}/{self._pack}/{self._draws[self._pack]}".encode())
        return int.from_bytes(digest.digest((k + 7) // 8)) >> (-k % 8)

    def random(self) -> float:
        return self.getrandbits(53) / 2**53

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """The inherited one keeps a spare value between calls, which a save would lose."""
        return self.normalvariate(mu, sigma)
