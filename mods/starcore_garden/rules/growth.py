"""Growth as a straight line through time. It is redrawn only when its speed changes, never as time passes."""

from typing import NamedTuple, Self

from starcore.kit import deadline, is_due

STAGES = 4
"""Before it is ripe, a plant passes through stages 0 to 3."""


class Growth(NamedTuple):
    """A plant on its way to ripe, or a cross on its way to sprouting. As a tuple, it is saved as a list."""

    id: str
    length: float
    """The seconds that it takes at a speed of 1."""
    done: float = 0.0
    """How many of those were behind it at the reading `since`."""
    since: float = 0.0
    speed: float = 0.0

    @property
    def finished(self) -> bool:
        return self.done >= self.length

    @property
    def ends(self) -> float | None:
        """The reading at which it will be finished, to the clock's microsecond; None while it stands still."""
        return deadline(self.since, (self.length - self.done) / self.speed) if self.speed else None

    def done_at(self, now: float) -> float:
        return min(self.length, self.done + (now - self.since) * self.speed)

    def share_at(self, now: float) -> float:
        return self.done_at(now) / self.length

    def stage_at(self, now: float) -> int:
        return STAGES if self.finished else min(STAGES - 1, int(self.share_at(now) * STAGES))

    def is_due(self, now: float) -> bool:
        return (ends := self.ends) is not None and is_due(ends, now)

    def at_speed(self, speed: float, now: float) -> Self:
        return self if speed == self.speed else self._replace(done=self.done_at(now), since=now, speed=speed)

    def finish(self) -> Self:
        return self._replace(done=self.length, speed=0.0)
