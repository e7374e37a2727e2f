"""How a value is read as a count."""

from typing import ClassVar

from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import TOLERANCE, WHOLE_BELOW, at_least
from starcore.numbers.big import LIMIT, Number
from starcore.numbers.operations import floor, multiply


def whole_part(value: Number) -> Number:
    """The highest whole number that `value >= n` holds for, and at least 0."""
    whole = max(0.0, floor(value))
    return whole + 1 if at_least(value, whole + 1) else whole


class Gauge:
    """The whole part of a resource's amount or of a formula. Override its methods for another scale."""

    least: ClassVar[Number] = 0.0
    may_race: ClassVar[bool] = True
    """False if it has so few marks that each can be an event, however fast they come."""

    def __init__(self, key: str, owner: Entry, value: Resource | Formula) -> None:
        """`key` names it in the save, among those of its system."""
        self.key, self.owner, self.value = key, owner, value

    def most(self) -> Number:
        """No mark above this count is watched. It may hang on its system's records."""
        return LIMIT

    def count_at(self, value: Number) -> Number:
        return whole_part(value)

    def mark(self, count: Number) -> Number:
        """The value from which it has this count; infinite if there is none."""
        return count

    def after(self, count: Number) -> Number:
        """The next count that a comparison can tell from this one."""
        return count + 1 if count < WHOLE_BELOW else multiply(count, 1 + 4 * TOLERANCE)


class Switch(Gauge):
    """1 while a condition holds, and else 0."""

    def count_at(self, value: Number) -> Number:
        return float(bool(value))
