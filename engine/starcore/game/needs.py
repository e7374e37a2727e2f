"""Puts conditions, formulas and modifiers in words, from the rules themselves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from starcore.formula.compiler import compile_term, reader_of
from starcore.formula.formula import Formula, readings_in
from starcore.formula.functions import Reading
from starcore.formula.terms import Chain, Compare, Constant, Logic, Math, Not, Read, Reference, Term
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Source
from starcore.model.views import Need
from starcore.numbers.arithmetic import to_float
from starcore.numbers.big import Number
from starcore.state.state import State
from starcore.text.parts import Quantity, Span, Text, joined, phrase

_SIGNS = {">=": "≥", "<=": "≤", "==": "=", "!=": "≠", "*": "×", "/": "÷", "**": "^", "-": "−"}
_MIRRORED = {">=": "<=", "<=": ">=", ">": "<", "<": ">"}
_IN_SECONDS = ("time", "remaining", "since")
_MOST_TERMS = 200


def need_of(state: State, formula: Formula) -> Need:
    need = _Describer(state, formula).need(formula.term)
    return replace(need, text=formula.wording, stands_alone=True) if formula.wording else need


def all_of(needs: list[Need]) -> Need:
    unmet = [need for need in needs if not need.met]
    shown = next((need for need in unmet if need.target is not None), needs[0] if len(needs) == 1 else None)
    stands_alone = any(need.stands_alone for need in needs)
    texts = [need.sentence if stands_alone else need.text for need in needs]
    return Need(
        joined(texts, phrase("list.semicolon" if stands_alone else "need.and")),
        not unmet,
        sum(need.progress for need in needs) / len(needs),
        shown.have if shown else None,
        shown.target if shown else None,
        tuple(entry for need in unmet or needs for entry in need.about),
        stands_alone,
    )


def label_of(reading: Reading) -> Text:
    arguments = ["…" if argument is None else argument for argument in reading.arguments]
    if not reading.name:
        return arguments[0]
    if key := reading.function.what.label:
        return phrase(key, **{str(position): argument for position, argument in enumerate(arguments)})
    return joined([f"{reading.name}(", joined(arguments), ")"], "")


def values_in(state: State, formula: Formula) -> Iterator[tuple[Reading, Number]]:
    """Each name and function in a formula, once, with its value."""
    seen = set()
    for reading in readings_in(formula.term):
        if reading.key not in seen and None not in reading.arguments:
            seen.add(reading.key)
            yield reading, reader_of(reading)(state)


def sources_of(state: State, formula: Formula) -> tuple[Source, ...]:
    return tuple(Source(label_of(it), "read", value, _measured(it)) for it, value in values_in(state, formula))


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
        effect = phrase("effect.on", stat=modifier.stat, change=change)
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
        if isinstance(term, Constant):
            return Need(phrase("need.nothing" if met else "need.impossible"), met, float(met))
        if not isinstance(term, Logic):
            return Need(self.words(term), met, float(met), about=tuple(_entries(term)))
        parts = [self.need(part, nested=True) for part in term.parts]
        if not term.is_any:
            return all_of(parts)
        text = joined([part.text for part in parts], phrase("need.or"))
        best = max(parts, key=lambda part: part.progress)
        return Need(_bracketed(text) if nested else text, met, best.progress, best.have, best.target, best.about)

    def _comparison(self, term: Compare) -> Need:
        operator, (left, right) = term.operator, term.parts
        if isinstance(left, Constant):
            operator, left, right = _MIRRORED.get(operator, operator), right, left
        have, target, met = self.value(left), self.value(right), bool(self.value(term))
        about, reading = tuple(_entries(term)), left.reading if isinstance(left, Read) else None
        if reading and reading.name == "level" and (operator, target) in ((">=", 1), (">", 0)):
            return Need(reading.arguments[0], met, float(met), about=about)
        shown: Text = Quantity(target, _measured(reading) if reading else None)
        if reading and reading.name in _IN_SECONDS and not (reading.function.pack and reading.name == "since"):
            shown = Span(target)
        text = phrase("need.compare", left=self.words(left), sign=_SIGNS.get(operator, operator), right=shown)
        if operator in (">=", ">") and target > 0:
            return Need(text, met, min(1.0, max(0.0, to_float(have / target))), have, target, about)
        return Need(text, met, float(met), about=about)

    def words(self, term: Term, *, nested: bool = False) -> Text:
        match term:
            case Read():
                return label_of(term.reading)
            case Not():
                return phrase("need.not", need=self.need(term.parts[0], nested=True).text)
            case Math():
                return joined([term.name, _bracketed(joined(map(self.words, term.parts)))], "")
            case Chain():
                parts = [self.words(term.parts[0], nested=True)]
                for operator, part in zip(term.operators, term.parts[1:], strict=True):
                    parts += [_SIGNS.get(operator, operator), self.words(part, nested=True)]
                return _bracketed(joined(parts, " ")) if nested else joined(parts, " ")
        return Quantity(self.value(term))


def _bracketed(text: Text) -> Text:
    return joined(["(", text, ")"], "")
