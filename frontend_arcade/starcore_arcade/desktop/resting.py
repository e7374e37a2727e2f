"""How often a window without the focus is brought up to date."""

import math
from collections import deque
from statistics import mean, median

# Both must stay under 1%. The first is for a usual step, and leaves room for dear ones; the second counts those too.
_SHARE_OF_A_CORE, _SHARE_TO_STAY_FRESH = 0.0075, 0.0092
_SHORTEST, _LONGEST = 1.0, 20.0
_FRESH = 2.0


class Rest:
    """Every second if that is cheap on this machine, and otherwise as often as its share of a core allows."""

    def __init__(self) -> None:
        self._costs: deque[float] = deque(maxlen=5)
        self._steps_left = 0
        self.step = _SHORTEST
        """The seconds until the game is next moved on. A long rest is several steps."""

    def is_over(self) -> bool:
        """Call it at each step."""
        self._steps_left -= 1
        return self._steps_left <= 0

    def begin(self, cost: float) -> None:
        """`cost` is the processor time of the step that drew. One dear frame, as with a toast, delays nothing."""
        self._costs.append(cost)
        usual = median([*self._costs, *[0.0] * (3 - len(self._costs))])
        rest = min(max(usual / _SHARE_OF_A_CORE, _SHORTEST), _LONGEST)
        if mean(self._costs) <= _FRESH * _SHARE_TO_STAY_FRESH:
            rest = min(rest, _FRESH)
        self._steps_left = math.ceil(rest / _FRESH)
        self.step = rest / self._steps_left
