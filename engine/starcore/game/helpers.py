"""Small rules that many mechanics share: deadlines, cycles, locks and grants."""

from collections.abc import Iterable, Sequence

from starcore.formula.formula import Formula
from starcore.game.game import Game
from starcore.model.rewards import Reward
from starcore.model.views import Need
from starcore.text.parts import Text


def deadline(now: float, seconds: float) -> float:
    """The reading that a clock will have so many seconds after `now`, to its whole microsecond."""
    return round(now + seconds, 6)


def is_due(reading: float, now: float) -> bool:
    """Whether a clock that reads `now` has reached a reading."""
    # A clock counts whole microseconds, and a reading in seconds may miss one by a rounding error.
    return now >= reading - 6e-7


def place_in_cycle(lengths: Sequence[int], position: int) -> tuple[int, int]:
    """Of stretches that repeat from 0, such as seasons: the index of the one at `position`, and how much is left."""
    index, passed = 0, position % sum(lengths)
    while passed >= lengths[index]:
        passed -= lengths[index]
        index += 1
    return index, lengths[index] - passed


def why_locked(game: Game, unlock: Formula | None) -> Need | None:
    """What a condition still asks for, or None if it holds."""
    return None if unlock is None or game.holds(unlock) else game.need(unlock)


def grant(game: Game, listed: Iterable[Reward]) -> tuple[Text, ...]:
    """Give rewards, and return them in words. Both go by the amounts from before anything is given."""
    rewards = game.work_out(listed)
    words = tuple(text for text in game.describe(rewards) if text)
    game.give(rewards)
    return words
