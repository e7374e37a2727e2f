"""Bounds on what a formula can come to in any game."""

import math
from collections.abc import Collection

from starcore.economy.costs import price_behind
from starcore.economy.stats import bounds_of_stat
from starcore.formula.bounds import Bounds
from starcore.formula.functions import Reading
from starcore.formula.terms import Constant, Expression, Read, Term
from starcore.game.levels import Levelled
from starcore.model.content import Content, catalog_of
from starcore.model.entries import Entry
from starcore.numbers.big import Number
from starcore.numbers.intervals import ANY, NOT_NEGATIVE, YES_OR_NO, ZERO, Interval, call, point
from starcore.numbers.plain import from_plain
from starcore.views import Achievement, Fragment, Resource, Setting, Skill, Stat

_COUNTERS = {"earned", "total_earned", "time", "uses", "completed", "claims", "total_claims", "busy", "remaining"}
_COUNTERS |= {"resets", "since", "levels"}
_COUNTED_KINDS: dict[str, type[Entry]] = {"fragments": Fragment, "achievements": Achievement}
# Past this, to spare the stack, a value is taken to be anything.
_DEEPEST = 50


class Ranges(Bounds):
    """`unfinished` lists packs whose entries may yet be changed."""

    def __init__(self, content: Content, unfinished: Collection[str]) -> None:
        super().__init__()
        self._content, self._unfinished = content, unfinished
        self._depth = 0

    def most(self, resource: Resource) -> Number:
        """The highest that its cap can be."""
        return self.once(("most", resource), self._cap, resource).high

    def without(self, term: Term, key: object) -> Interval:
        """With the reading of this key taken to be 0 where the term itself names it."""
        return _Without(self, key).of_term(term)

    def of(self, formula: Expression) -> Interval:
        return point(term.value) if type(term := formula.term) is Constant else super().of(formula)

    def of_term(self, term: Term) -> Interval:
        if self._depth == _DEEPEST:
            return ANY
        self._depth += 1
        result = super().of_term(term)
        self._depth -= 1
        return result

    def of_reading(self, term: Read) -> Interval:
        return self.once(term.reading.key, self._read, term.reading)

    def _read(self, reading: Reading) -> Interval:
        name, entries = reading.name, reading.arguments
        if reading.function.pack:
            return ANY
        if reading.function.what.yes_or_no:
            return YES_OR_NO
        if name in _COUNTERS or name in ("workers", "idle"):
            return NOT_NEGATIVE
        if name in _COUNTED_KINDS:
            return NOT_NEGATIVE if self._unfinished else Interval(0, len(self._content.entries(_COUNTED_KINDS[name])))
        if not entries or entries[0].pack in self._unfinished:
            return ANY
        match name, entries[0]:
            case "level", Levelled() as levelled:
                return Interval(0, levelled.highest_level or math.inf)
            case "level", Skill() as skill:
                return Interval(1, skill.max_level)
            case "cap", Resource() as resource:
                return self._cap(resource)
            case "rate", Resource() as resource:
                return ZERO if resource.rate is None else self.of(resource.rate)
            case "price", _:
                price = price_behind(catalog_of(self._content), reading)
                return call("max", [self.of(price), ZERO]) if price else ZERO
            case "" | "best", Resource() as resource:
                return Interval(0, self.most(resource))
            case "", Stat() as stat:
                return bounds_of_stat(self, catalog_of(self._content), stat, lambda owner: YES_OR_NO)
            case "", Setting(type_="choice") as setting:
                return Interval(1, len(setting.options))
            case "", Setting() as setting:
                low = -math.inf if setting.min is None else from_plain(setting.min)
                high = math.inf if setting.max is None else from_plain(setting.max)
                return YES_OR_NO if setting.type_ == "bool" else Interval(low, high)
        return ANY

    def _cap(self, resource: Resource) -> Interval:
        if resource.cap is None or resource.pack in self._unfinished:
            return NOT_NEGATIVE
        return call("max", [self.of(resource.cap), ZERO])


class _Without(Bounds):
    def __init__(self, ranges: Ranges, key: object) -> None:
        super().__init__()
        self._ranges, self._key = ranges, key

    def of(self, formula: Expression) -> Interval:
        return self._ranges.of(formula)

    def of_reading(self, term: Read) -> Interval:
        return ZERO if term.reading.key == self._key else self._ranges.of_reading(term)
