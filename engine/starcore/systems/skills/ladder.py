"""The experience that each level needs."""

import math
from bisect import bisect_left

from starcore import Formula, Number
from starcore.kit import add, at_least, floor

HIGHEST_LEVEL = 1_000_000


def step_at(xp_to_next: Formula, level: int) -> Number | None:
    """None where it is undefined."""
    return xp_to_next.estimate(lambda function, arguments: float(level))


class Ladder:
    """It is worked out only as far as it is climbed, and once for all games of a content."""

    def __init__(self, xp_to_next: Formula) -> None:
        self._formula = xp_to_next
        self._marks: list[Number] = [0.0]
        self._sum: Number = 0.0
        self._error = 0.0

    def mark(self, level: int) -> Number:
        """Infinite past a level whose step is undefined, as a price would be."""
        while len(self._marks) < level and self._marks[-1] != math.inf:
            self._add_rung()
        return self._marks[min(level, len(self._marks)) - 1]

    def level_at(self, xp: Number, highest: int) -> int:
        marks = self._marks
        while len(marks) < highest and at_least(xp, marks[-1]):
            self._add_rung()
        return bisect_left(marks, True, 1, min(highest, len(marks)), key=lambda mark: not at_least(xp, mark))

    def _add_rung(self) -> None:
        step = step_at(self._formula, len(self._marks))
        if step is None:
            self._marks.append(math.inf)
            return
        before, step = self._sum, max(0.0, step)
        self._sum = total = add(before, step)
        if isinstance(total, float):
            # What rounding has dropped is carried along, or a long sum of tenths would fall short of a whole number.
            self._error += float((max(before, step) - total) + min(before, step))
        self._marks.append(floor(add(total, self._error)))
