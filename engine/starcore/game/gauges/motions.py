"""Tells when a count hovers at a mark or races past many, so that it cannot take an event each time."""

from contextlib import suppress
from typing import NamedTuple

from starcore.numbers.big import Number
from starcore.numbers.plain import from_plain, to_plain
from starcore.state.store import SECOND

LONGEST_PAUSE = 16
"""Seconds for which a count that hovers at a mark is held down. The pauses double up to this."""
RACE_LENGTH, RACE_SPEED = 1000, 10
"""After so many changes in a row, at more than so many a second, a count is looked at once a second."""


class Motion(NamedTuple):
    """How a count last changed as time passed."""

    at: int = -SECOND
    rose: bool = False
    run: int = 0
    """Quick changes in a row."""
    pause: int = 0
    """Its last, if it has hovered there."""
    resting: bool = False
    """It waits for a multiple of `pause` on a clock. One that races has a `run` too."""
    around: float | str = 0.0
    """The count at which it hovers, or that it had at the last look in a race."""

    @property
    def may_end_early(self) -> bool:
        """The shortest pause never does, or a value that leaps several marks in a microsecond would have none."""
        return self.pause > 1


AT_FIRST = Motion()


def next_motion(last: Motion, now: int, old: Number, new: Number, *, may_race: bool) -> Motion:
    """A count that is turned back at a mark would cross it every microsecond, so it rests on the lower side."""
    gap, count = now - last.at, to_plain(new)
    if new < old:
        pause = last.pause if last.around == count else 0
        if last.rose and 0 < gap < SECOND:
            return Motion(now, False, 0, min(LONGEST_PAUSE, 2 * pause or 1), True, count)
    else:
        pause, count = (last.pause, last.around) if last.around == to_plain(old) else (0, count)
    run = last.run + 1 if may_race and 0 < gap * RACE_SPEED < SECOND else 0
    if run >= RACE_LENGTH:
        return Motion(now, False, run, 1, True, to_plain(new))
    return Motion(now, new > old, run, pause, False, count)


def is_count(saved: object) -> bool:
    with suppress(ValueError):
        return from_plain(saved) >= 0
    return False


def is_motion(saved: object) -> bool:
    if not isinstance(saved, list) or list(map(type, saved[:-1])) != list(map(type, AT_FIRST[:-1])):
        return False
    motion = Motion(*saved)
    return is_count(motion.around) and motion.resting <= motion.pause <= LONGEST_PAUSE
