"""Puts conditions, formulas and modifiers in words, from the rules themselves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from starcore.formula.compiler import compile_term, reader_of
from starcore.formula.formula import Formula, readings_in
from starcore.formula.functions import Reading
from starcore.formula.keeping import kept
from starcore.formula.terms import ZERO, Chain, Choice, Compare, Constant, Logic, Math, Not, Read, Reference, Term
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Resource, Source
from starcore.model.views import Need
from starcore.numbers.arithmetic import to_float
from starcore.numbers.big import Number
from starcore.state.state import State
from starcore.text.parts import NameFor, Quantity, Span, Text, joined, phrase

_COMPARISONS = {">=": "at_least", ">": "above", "<=": "at_most", "<": "below", "==": "exactly", "!=": "other_than"}
_OPPOSITE = {">=": "<", ">": "<=", "<=": ">", "<": ">=", "==": "!=", "!=": "=="}
_COUNTED = ("resets", "uses", "completed")
_REACHED = (
    *_COUNTED,
    "resource",
    "stat",
    "rate",
    "cap",
    "earned",
    "total_earned",
    "best",
    "level",
    "time",
    "claims",
    "total_claims",
)
_MOST_NAMES = 4
_MIRRORED = {">=": "<=", "<=": ">=", ">": "<", "<": ">"}
_IN_SECONDS = ("time", "remaining", "since")
_MOST_TERMS = 200


def need_of(state: State, formula: Formula) -> Need:
    """A screen words the same conditions at each layout, so those of packs are kept as their values are."""
    if formula.shape or not formula.origin:
        return _need_now(formula, state)
    derived, key = state.catalog.derived, (Need, formula)
    if key not in derived:
        derived[key] = kept(key, partial(_need_now, formula), lambda it: it.inputs.to_keep(formula.term))
    return cast(Need, derived[key](state))


def _need_now(formula: Formula, state: State) -> Need:
    need = _Describer(state, formula).need(formula.term)
    return replace(need, text=formula.wording, stands_alone=True) if formula.wording else need


def all_of(needs: list[Need]) -> Need:
    unmet = [need for need in needs if not need.met]
    shown = next((need for need in unmet if need.target is not None), needs[0] if len(needs) == 1 else None)
    # A bar beside "0 / 100" must not be half full because some yes or no already holds.
    counted = [need for need in needs if need.target is not None or not need.met] if shown and unmet else needs
    stands_alone = any(need.stands_alone for need in needs)
    texts = [need.sentence if stands_alone else need.text for need in needs]
    return Need(
        joined(texts, phrase("list.semicolon" if stands_alone else "need.and")),
        not unmet,
        sum(need.progress for need in counted) / len(counted),
        shown.have if shown else None,
        shown.target if shown else None,
        tuple(entry for need in unmet or needs for entry in need.about),
        stands_alone,
    )


def _is_named(entry: Entry) -> bool:
    """A stat is often a step in a sum, which its author never meant to be seen."""
    return entry.kind != "stat" or bool(entry.fields.get("name"))


def name_of(state: State, entry: Entry) -> Text:
    """A stat with no name goes by the resource that it serves."""
    if _is_named(entry):
        return entry
    for resource in state.catalog.all:
        if isinstance(resource, Resource):
            for formula, key in ((resource.rate, "need.output"), (resource.cap, "fn.cap")):
                if formula and any(entry in it.arguments for it in readings_in(formula.term)):
                    return phrase(key, **{"0": resource})
    return phrase("need.bonus")


def label_of(state: State, reading: Reading) -> Text:
    arguments = [name_of(state, it) if isinstance(it, Entry) else "…" if it is None else it for it in reading.arguments]
    if not reading.name:
        return arguments[0]
    label = reading.function.what.label
    if callable(label):
        text: Text = label(*reading.arguments)
        return text
    if label:
        return phrase(label, **{str(position): argument for position, argument in enumerate(arguments)})
    return joined([*arguments, reading.name.replace("_", " ")], " ")


def values_in(state: State, formula: Formula) -> Iterator[tuple[Reading, Number]]:
    """Each name and function in a formula, once, with its value."""
    seen = set()
    for reading in readings_in(formula.term):
        if reading.key not in seen and None not in reading.arguments:
            seen.add(reading.key)
            yield reading, reader_of(reading)(state)


def sources_of(state: State, formula: Formula) -> tuple[Source, ...]:
    return tuple(Source(label_of(state, it), "read", value, _measured(it)) for it, value in values_in(state, formula))


def _size(state: State, modifier: Modifier) -> Number:
    formula = modifier.add or modifier.power or modifier.multiply
    return formula.read(state) if formula else 1.0


def _change(modifier: Modifier, size: Number) -> Text:
    if modifier.add:
        return Quantity(size, modifier.stat, signed=True)
    return phrase("effect.power", exponent=size) if modifier.power else phrase("effect.times", factor=size)


def effects_of(
    state: State, entry: Entry, gate: str | None = None, then: Callable[[], object] | None = None
) -> tuple[Text, ...]:
    modifiers = [it for it in state.kinds[entry.kind].modifiers(entry) if gate in (None, it.gate)]
    sizes = later = [_size(state, it) for it in modifiers]
    if then and modifiers:
        with state.undone():
            then()
            later = [_size(state, it) for it in modifiers]
    effects: list[Text] = []
    for modifier, now, next in zip(modifiers, sizes, later, strict=True):
        change = _change(modifier, now)
        if next != now:
            change = phrase("loss.from_to", now=change, then=_change(modifier, next))
        effect = phrase("effect.on", stat=name_of(state, modifier.stat), change=change)
        when = modifier.when
        effects.append(phrase("effect.when", effect=effect, need=need_of(state, when).text) if when else effect)
    return tuple(effects)


def _entries(term: Term) -> Iterable[Entry]:
    if isinstance(term, Read):
        yield from (argument for argument in term.reading.arguments if isinstance(argument, Entry))
    for part in term.parts:
        yield from _entries(part)


def _measured(reading: Reading) -> Entry | None:
    """The resource or stat whose format and unit a reading's value has."""
    first = next(iter(reading.arguments), None)
    has_unit = isinstance(first, Entry) and first.kind in ("resource", "stat") and reading.name != "rate"
    return first if has_unit else None


class _Describer:
    def __init__(self, state: State, formula: Formula) -> None:
        self._state = state
        self._formula = formula
        self._budget = _MOST_TERMS

    def value(self, term: Term) -> Number:
        return compile_term(term, self._formula)(self._state)

    def need(self, term: Term, *, nested: bool = False) -> Need:
        self._budget -= 1
        if isinstance(term, Reference) and self._budget > 0:
            return self.need(term.formula.term, nested=nested)
        if isinstance(term, Compare):
            return self._comparison(term)
        met = bool(self.value(term))
        match term:
            case Constant():
                return Need(phrase("need.nothing" if met else "need.impossible"), met, float(met))
            case Not((Compare(operator, parts),)):
                return self._comparison(Compare(_OPPOSITE[operator], parts))
            case Not((part,)):
                text: Text = phrase("need.not", need=self.need(part, nested=True).text)
                if isinstance(part, Read) and not part.reading.name and (name := self._subject(part)):
                    text = phrase("need.none", left=name)
                return Need(text, met, float(met), about=tuple(_entries(term)))
            case Choice((then, condition, otherwise)):
                holds = self.value(condition)
                branch = then if holds else otherwise
                if isinstance(branch, Constant) and not met:
                    branch = Not((condition,)) if holds else condition
                return self.need(branch, nested=nested)
            case Read(reading) if reading.name == "level":
                return self._comparison(Compare(">", (term, ZERO)))
            case Logic():
                return self._logic(term, met, nested=nested)
        text = self._subject(term) or self._progress(term)
        if isinstance(term, Read) and not term.reading.name:
            text = phrase("need.some", left=text)
        return Need(text, met, float(met), about=tuple(_entries(term)))

    def _logic(self, term: Logic, met: bool, *, nested: bool) -> Need:
        parts = [self.need(part, nested=True) for part in term.parts]
        if not term.is_any:
            # What must merely not be so is worth telling only once it is.
            told = [it for it, part in zip(parts, term.parts, strict=True) if not (it.met and isinstance(part, Not))]
            return all_of(parts if met else told)
        text = joined([part.text for part in parts], phrase("need.or"))
        best = max(parts, key=lambda part: part.progress)
        return Need(_bracketed(text) if nested else text, met, best.progress, best.have, best.target, best.about)

    def _comparison(self, term: Compare) -> Need:
        operator, (left, right) = term.operator, term.parts
        if not any(readings_in(left)):
            operator, left, right = _MIRRORED.get(operator, operator), right, left
        have, target, met = self.value(left), self.value(right), bool(self.value(term))
        about, reading = tuple(_entries(term)), left.reading if isinstance(left, Read) else None
        if reading and reading.name == "level" and (operator, target) in ((">=", 1), (">", 0)):
            return Need(reading.arguments[0], met, float(met), about=about)
        text = self._compared(left, operator, target)
        if operator in (">=", ">") and target > 0:
            return Need(text, met, min(1.0, max(0.0, to_float(have / target))), have, target, about)
        return Need(text, met, float(met), about=about)

    def _compared(self, left: Term, operator: str, target: Number) -> Text:
        if (subject := self._subject(left)) is None:
            return self._progress(left)
        reading = left.reading if isinstance(left, Read) else None
        shown: Text = Quantity(target, _measured(reading) if reading else None)
        if reading and reading.name in _IN_SECONDS and not (reading.function.pack and reading.name == "since"):
            shown = Span(target)
        if reading and operator == ">=":
            key = reading.function.what.label if reading.name else f"fn.{reading.arguments[0].kind}"
            if isinstance(key, str) and key.startswith("fn.") and (name := key.removeprefix("fn.")) in _REACHED:
                name = "once" if name in _COUNTED and target == 1 else name
                entry = reading.arguments[0]
                named = NameFor(entry, target) if entry.kind == "resource" else name_of(self._state, entry)
                return phrase(f"reach.{name}", n=shown, **{"0": named})
        return phrase(f"need.{_COMPARISONS[operator]}", left=subject, right=shown)

    def _subject(self, term: Term) -> Text | None:
        """A name for a value that a player could look up or add up. Other arithmetic has none."""
        match term:
            case Read(reading) if reading.name or _is_named(reading.arguments[0]):
                return label_of(self._state, reading)
            case Reference(formula):
                return self._subject(formula.term)
            case Math("floor", (part,)):
                return self._subject(part)
            case Chain(operators, parts) if set(operators) == {"+"} and len(parts) <= _MOST_NAMES:
                names = [name for part in parts if (name := self._subject(part))]
                if len(names) == len(parts):
                    return phrase("need.together", parts=joined(names, phrase("need.plus")))
        return None

    def _progress(self, term: Term) -> Text:
        """What a sum is about, without the sum."""
        read = [it for reading in readings_in(term) for it in reading.arguments if isinstance(it, Entry)]
        names = [it for it in dict.fromkeys(read) if _is_named(it)][:_MOST_NAMES]
        return phrase("need.progress_in", parts=joined(names)) if names else phrase("need.progress")


def _bracketed(text: Text) -> Text:
    return joined(["(", text, ")"], "")
