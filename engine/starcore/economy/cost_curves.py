"""Recognises a price or a reward as a series over the rounds of a purchase in bulk."""

import math
from collections.abc import Callable, Collection, Mapping

from starcore.economy.costs import price_behind
from starcore.economy.stats import in_steps
from starcore.formula.compiler import compile_term
from starcore.formula.terms import (
    Chain,
    Choice,
    Compare,
    Constant,
    Expression,
    Logic,
    Math,
    Negate,
    Not,
    Read,
    Reference,
    Term,
)
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Stat
from starcore.numbers.arithmetic import MATH, picked
from starcore.numbers.big import Number
from starcore.numbers.series import NoSeries, Series, combined
from starcore.state.inputs import activity_of
from starcore.state.state import State

Call = tuple[str, tuple[object, ...]]
"""The name of a function and its arguments. An entry's bare name is the function `""`."""


class CostCurves:
    """`changing` lists the entries that a round changes, and `slopes` the functions that it moves by a constant.

    Round 0 is read `ahead` rounds from now. Its methods raise `NoSeries`.
    """

    def __init__(
        self, state: State, owner: Entry, changing: Collection[Entry], slopes: Mapping[Call, Number], ahead: int = 0
    ) -> None:
        self._state, self._owner, self._changing, self._slopes, self._ahead = state, owner, changing, slopes, ahead
        self._known: dict[object, Series] = {}
        self.assumed: list[Term] = []
        """The conditions and choices that it has taken to keep their values."""

    def of(self, formula: Expression) -> Series:
        if formula not in self._known:
            undefined = self._state.store.undefined
            self._known[formula] = self._of_term(formula.term)
            if self._state.store.undefined != undefined:
                raise NoSeries
        return self._known[formula]

    def constant(self, formula: Expression) -> Number:
        if not (series := self.of(formula)).is_constant:
            raise NoSeries
        return series.base

    def holds(self, condition: Term) -> bool:
        self.assumed.append(Not((condition,)))
        return bool(self._value(condition))

    def _value(self, term: Term) -> Number:
        return compile_term(term, None)(self._state)

    def _moves(self, read: Callable[[State], object]) -> bool:
        return not self._state.reads_of(read).isdisjoint(self._changing)

    def _of_term(self, term: Term) -> Series:
        match term:
            case Constant():
                return Series(term.value)
            case Reference():
                return self.of(term.formula)
            case Read():
                return self._of_reading(term)
            case Compare() | Logic() | Not():
                return Series(float(self.holds(term)))
            case Choice((then, condition, otherwise)):
                return self._of_term(then if self.holds(condition) else otherwise)
            case Math("pick", (index, *options)):
                self.assumed.append(Math("pick", (index, *(Constant(float(it)) for it in range(len(options))))))
                return self._of_term(options[picked(self._value(index), len(options))])
        parts = list(map(self._of_term, term.parts))
        if all(it.is_constant for it in parts):
            return Series(self._value(term))
        return _applied(term, parts)

    def _of_reading(self, term: Read) -> Series:
        reading, read = term.reading, compile_term(term, None)
        if not self._moves(read):
            return Series(read(self._state))
        is_own = reading.function.pack in (None, self._state.catalog.registry.kinds[self._owner.kind].pack)
        if is_own and (slope := self._slopes.get((reading.name, reading.arguments))) is not None:
            return Series(read(self._state) + slope * self._ahead, slope)
        if price := price_behind(self._state.catalog, reading):
            series = self.of(price)
            self.assumed.append(Compare(">", (term, Constant(0.0))))
            return series if series.at(0) > 0 else Series()
        match reading.name, reading.arguments:
            case "", [Stat() as stat]:
                if stat not in self._known:
                    self._known[stat] = self._of_stat(stat)
                return self._known[stat]
        raise NoSeries

    def _of_stat(self, stat: Stat) -> Series:
        value = self.of(stat.base)
        for operator, operands in in_steps(filter(self._counts, self._state.catalog.modifiers(stat))):
            operand = Series(1.0)
            for _, formula in operands:
                operand = combined("*", operand, self.of(formula))
            value = combined(operator, value, operand)
        for name, limit in (("max", stat.min), ("min", stat.max)):
            if limit and not (value.is_constant and self.of(limit).is_constant):
                raise NoSeries
            value = Series(MATH[name].apply(value.base, self.of(limit).base)) if limit else value
        return value

    def _counts(self, modifier: Modifier) -> bool:
        """The caller sees to it that the owner of the rounds stays as active as it is."""
        is_active = activity_of(modifier.owner)
        if modifier.owner is not self._owner and self._moves(is_active):
            raise NoSeries
        return bool(is_active(self._state)) and (not modifier.when or self.holds(modifier.when.term))


def _applied(term: Term, parts: list[Series]) -> Series:
    value = parts[0]
    match term:
        case Negate():
            return value.times(-1.0)
        case Math("floor" | "ceil" | "round"):
            return value.made_whole()
        case Math("exp"):
            return combined("**", Series(math.e), value)
        case Math("sqrt"):
            return combined("**", value, Series(0.5))
        case Chain():
            for operator, operand in zip(term.operators, parts[1:], strict=True):
                value = combined(operator, value, operand)
            return value
    raise NoSeries
