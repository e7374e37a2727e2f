"""What the parts of the bot share for one turn."""

from dataclasses import dataclass

GLANCE = 60.0


@dataclass
class Turn:
    staying: float
    """Until the player leaves, for `absence` seconds."""
    absence: float
    lull: float
    """Since anything was last reached for the first time."""
    run: float = 0.0
    """Since the last reset."""
    wake: float = GLANCE

    @property
    def is_last(self) -> bool:
        return self.staying < 1

    @property
    def patience(self) -> float:
        """How long the player will go out of the way for something new. It grows while nothing new comes."""
        return self.lull / 4

    @property
    def outlook(self) -> float:
        """How far ahead a gain is weighed against what would come in without it."""
        return max(self.absence, 10 * GLANCE)

    def wake_in(self, seconds: float) -> None:
        if seconds > 0:
            self.wake = min(self.wake, seconds)
