"""The comparisons in a condition or a price, each of which may be crossed as time passes."""

import math
from collections.abc import Iterator
from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING

from starcore.core.bounds import GameBounds, flows
from starcore.core.content import Content
from starcore.core.costs import price_of
from starcore.core.entries import Entry
from starcore.core.system import Watch
from starcore.formula import Formula, intervals
from starcore.formula.arithmetic import LIMIT, NOISE, TOLERANCE, equal
from starcore.formula.compiler import compile_term
from starcore.formula.formula import ZERO, Reader, Reading, Shape
from starcore.formula.intervals import Interval
from starcore.formula.shapes import shape_of
from starcore.formula.syntax import Term

if TYPE_CHECKING:
    from starcore.core.world import World


class Zone(IntEnum):
    """`NEARLY` is the margin in which a comparison already holds. A crossing falls on its far side."""

    BELOW = 0
    NEARLY = 1
    REACHED = 2


class Threshold:
    """The comparison `left >= right` in a formula. A resource on the left is its amount, held against a price."""

    def __init__(self, world: "World", left: Term | Entry, right: Term, formula: Formula) -> None:
        content = world.content
        self._sides = left, right
        terms = [right] if isinstance(left, Entry) else [left, right]
        self.readings: list[Reading] = content._behind(terms)
        """All that it reads, however indirectly."""
        self.inputs = frozenset().union(*map(world.inputs.of_term, terms))
        self.shape = max(shape_of(term, content._shape_of) for term in terms)
        self.left: Reader
        self.right: Reader
        if isinstance(left, Entry):
            self.left, self.right = lambda world: world.ledger.amount(left), partial(price_of, formula=formula)
            self.readings.append(content._binder.amount_of(left))
            self.inputs |= {left}
            self.shape = max(self.shape, Shape.LINEAR if flows(left) else Shape.STILL)
        else:
            self.left, self.right = compile_term(left, formula), compile_term(right, formula)
        self.is_opaque = any(it.function.pack and not it.function.what.flows for it in self.readings)
        """Whether a plugin's function may move it unannounced."""

    def sides(self, world: "World") -> tuple[float, float]:
        return self.left(world), self.right(world)

    def stays_in(self, zone: Zone, bounds: GameBounds) -> bool:
        """Whether it is proved to be in this zone throughout."""
        (left, right), doubts = self._sides, bounds.doubts
        if not isinstance(left, Entry):
            return stays_in(zone, bounds.of_term(left), bounds.of_term(right))
        price = bounds.of_term(right)
        if bounds.doubts == doubts:
            return stays_in(zone, bounds.of_amount(left), price)
        # An undefined price cannot be paid, and one that cannot move stays as undefined as it is.
        is_stuck = bounds.cannot_move(right)
        return zone == Zone.BELOW and (is_stuck or stays_in(zone, bounds.of_amount(left), Interval(price.low, LIMIT)))


def zone_of(left: float, right: float) -> Zone:
    if left >= right - abs(right) * NOISE and right != math.inf:
        return Zone.REACHED
    return Zone.NEARLY if equal(left, right) else Zone.BELOW


def stays_in(zone: Zone, left: Interval, right: Interval) -> bool:
    if left.is_point and right.is_point:
        return zone_of(left.low, right.low) == zone
    gap = intervals.operate("-", left, right)
    if zone == Zone.REACHED:
        return gap.low >= -NOISE * right.least_size
    if zone == Zone.BELOW:
        return intervals.is_clearly_below(left, right, gap)
    is_inside = -TOLERANCE * right.least_size <= gap.low and gap.high < -NOISE * right.most_size
    return is_inside and not intervals.may_be_whole(left, right)


def thresholds_of(world: "World", watch: Watch) -> Iterator[Threshold]:
    """All of them, whether or not they can move."""
    pending = [(watch.condition._term, watch.condition)] if watch.condition else []
    seen = set()
    while pending:
        term, formula = pending.pop()
        if term.op in ("and", "or", "not"):
            pending += [(part, formula) for part in term.parts]
        elif inner := _conditions_behind(world.content, term):
            pending += [(it._term, it) for it in inner if it not in seen]
            seen.update(inner)
        elif term.op != "number":
            operator, (left, right) = (term.value, term.parts) if term.op == "compare" else ("!=", (term, ZERO))
            if operator not in ("<=", ">"):
                yield Threshold(world, left, right, formula)
            if operator not in (">=", "<"):
                yield Threshold(world, right, left, formula)
    for resource, price in (watch.cost or {}).items():
        yield Threshold(world, resource, price._term, price)


def _conditions_behind(content: Content, term: Term) -> list[Formula]:
    if term.op == "formula":
        return [term.value]
    return content._read_by(term.value) if term.op == "read" and term.value.function.what.yes_or_no else []
