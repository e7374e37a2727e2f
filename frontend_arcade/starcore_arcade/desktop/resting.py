"""How often a window without the focus is brought up to date."""

import math
from collections import deque
from statistics import mean, median

# Shares of a core. The first is spent on more frames, and the second only to stay fresh.
_USUAL_SHARE, _MOST_SHARE = 0.0075, 0.06
# The work of a frame comes on top of the rest, and the two should be within 2 s.
_SHORTEST, _FRESH, _LONGEST = 1.0, 1.9, 20.0
_LONGEST_STEP = 4.0
_COUNTED = 8
"""Steps, which span a save."""


class Rest:
    """Every second if that is cheap on this machine, and otherwise within two, unless that is very dear."""

    def __init__(self) -> None:
        self._costs: deque[float] = deque(maxlen=_COUNTED)
        self._steps_left = 0
        self.step = _SHORTEST
        """The seconds until the game is next moved on. A long rest is several steps."""

    def is_over(self) -> bool:
        """Call it at each step."""
        self._steps_left -= 1
        return self._steps_left <= 0

    def begin(self, cost: float) -> None:
        """`cost` is the processor time of the step that drew. One dear frame, as with a toast, delays little."""
        self._costs.append(cost)
        usual = median([*self._costs, *[0.0] * (3 - len(self._costs))])
        average = mean(min(it, 2 * usual) for it in self._costs)
        rest = min(max(_SHORTEST, min(average / _USUAL_SHARE, _FRESH), average / _MOST_SHARE), _LONGEST)
        self._steps_left = math.ceil(rest / _LONGEST_STEP)
        self.step = rest / self._steps_left
