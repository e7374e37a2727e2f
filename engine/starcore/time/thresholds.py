"""The comparisons in a condition or a price, each of which may be crossed as time passes."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import partial

from starcore.economy.costs import price_of
from starcore.economy.ledger import Ledger
from starcore.formula.compiler import compile_term
from starcore.formula.shapes import shape_of
from starcore.formula.terms import ZERO, Compare, Constant, Expression, Logic, Not, Read, Reader, Reference, Shape, Term
from starcore.model.catalog import Catalog
from starcore.model.recurrences import Watch
from starcore.model.resources import Resource
from starcore.numbers import intervals
from starcore.numbers.arithmetic import TOLERANCE, equal
from starcore.numbers.big import Number
from starcore.numbers.intervals import Interval
from starcore.numbers.operations import NOISE
from starcore.state.inputs import may_move
from starcore.state.state import State
from starcore.time.bounds import GameBounds


class Zone(IntEnum):
    """`NEARLY` is the margin in which a comparison already holds. A crossing falls on its far side."""

    BELOW = 0
    NEARLY = 1
    REACHED = 2


class Threshold:
    """The comparison `left >= right` in a formula. A resource on the left is its amount, held against a price."""

    def __init__(self, ledger: Ledger, left: Term | Resource, right: Term, formula: Expression) -> None:
        state, catalog = ledger.state, ledger.state.catalog
        self._sides = left, right
        terms = [right] if isinstance(left, Resource) else [left, right]
        self.readings = catalog.behind(terms)
        """All that it reads, however indirectly."""
        self.inputs = frozenset().union(*map(state.inputs.of_term, terms))
        self.shape = max(shape_of(term, catalog.shape_of) for term in terms)
        self.left: Reader
        self.right: Reader
        if isinstance(left, Resource):
            self.left, self.right = lambda state: ledger.amount(left), partial(price_of, formula=formula)
            self.readings.append(catalog.binder.amount_of(left))
            self.inputs |= {left}
            self.shape = max(self.shape, Shape.LINEAR if left.flows else Shape.STILL)
        else:
            self.left, self.right = compile_term(left, formula), compile_term(right, formula)
        if any(not ledger.curved.isdisjoint(it.arguments) for it in self.readings):
            self.shape = Shape.CURVED
        self.is_opaque = any(it.function.what.is_opaque and not it.function.what.flows for it in self.readings)
        """Whether a plugin's function may move it unannounced."""
        self.ladder: object = None
        """The key of the reading on its left, if it is held against a mark that time does not move."""
        if not may_move(state.inputs.of_term(right)):
            if isinstance(left, Resource):
                self.ladder = catalog.binder.amount_of(left).key
            elif isinstance(left, Read) and not left.parts and not self.is_opaque:
                self.ladder = left.reading.key

    def sides(self, state: State) -> tuple[Number, Number]:
        return self.left(state), self.right(state)

    def stays_in(self, zone: Zone, bounds: GameBounds) -> bool:
        """Whether it is proved to be in this zone throughout."""
        (left, right), doubts = self._sides, bounds.doubts
        if not isinstance(left, Resource):
            return stays_in(zone, bounds.of_term(left), bounds.of_term(right))
        price = bounds.of_term(right)
        if bounds.doubts == doubts:
            return stays_in(zone, bounds.of_amount(left), price)
        # An undefined price cannot be paid, and one that cannot move stays as undefined as it is.
        is_stuck = bounds.cannot_move(right)
        return zone == Zone.BELOW and (
            is_stuck or stays_in(zone, bounds.of_amount(left), Interval(price.low, math.inf))
        )


def zone_of(left: Number, right: Number) -> Zone:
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


def thresholds_of(ledger: Ledger, watch: Watch) -> Iterator[Threshold]:
    """All of them, whether or not they can move."""
    pending: list[tuple[Term, Expression]] = [(watch.condition.term, watch.condition)] if watch.condition else []
    seen: set[Expression] = set()
    while pending:
        term, formula = pending.pop()
        if isinstance(term, Logic | Not):
            pending += [(part, formula) for part in term.parts]
        elif inner := _conditions_behind(ledger.state.catalog, term):
            pending += [(it.term, it) for it in inner if it not in seen]
            seen.update(inner)
        elif not isinstance(term, Constant):
            operator, (left, right) = (term.operator, term.parts) if isinstance(term, Compare) else ("!=", (term, ZERO))
            if operator not in ("<=", ">"):
                yield Threshold(ledger, left, right, formula)
            if operator not in (">=", "<"):
                yield Threshold(ledger, right, left, formula)
    for resource, price in watch.prices.items():
        yield Threshold(ledger, resource, price.term, price)


def _conditions_behind(catalog: Catalog, term: Term) -> Sequence[Expression]:
    if isinstance(term, Reference):
        return [term.formula]
    return catalog.read_by(term.reading) if isinstance(term, Read) and term.reading.function.what.yes_or_no else []
