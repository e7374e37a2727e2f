"""What stands between `${` and `}`: a variable, a row's field, or arithmetic on numbers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from starcore.formula.estimate import estimate
from starcore.formula.syntax import FormulaError, parse
from starcore.formula.terms import Call, Constant, Math, Name, Term, with_parts
from starcore.model.binding import check_count
from starcore.model.names import NameFault, did_you_mean, listing
from starcore.numbers.arithmetic import MATH
from starcore.numbers.big import Number
from starcore.numbers.plain import to_plain
from starcore.packs.compose.families.items import Combination
from starcore.packs.diagnostics.key_paths import dotted, split_path
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Fault
from starcore.packs.grammar.validation import type_word

_PATH = re.compile(r"[^\W\d]\w*(?:\.\w+)*")
_WHOLE_UP_TO = 2**63


class RowFault(Fault):
    """A field that cannot be used as its placeholder asks."""

    def __init__(self, field: "Field", code: str, message: str, hint: str | None = None) -> None:
        super().__init__(code, message, hint)
        self.field = field


class MissingField(Exception):
    """It is a fault only if its key cannot be left out, so it is worded late."""

    def __init__(self, field: "Field", holder: Any, depth: int) -> None:
        self.field, self._holder, self._depth = field, holder, depth

    def as_fault(self) -> RowFault:
        field, key = self.field, str(self.field.path[self._depth])
        holder = dotted((field.variable, *field.path[: self._depth]))
        if isinstance(self._holder, dict):
            hint = did_you_mean(key, self._holder) or "give it one: only a value that is just this field may lack it"
        elif isinstance(self._holder, list):
            hint = f"that list has {len(self._holder)} items, counted from 0"
        else:
            hint = f"it is {type_word(self._holder)}: write `${{{holder}}}`"
        return RowFault(field, "missing-field", f"`{holder}` has no field `{key}`", hint)


class Field:
    """A variable, or a path into its value."""

    def __init__(self, text: str, variables: Sequence[str]) -> None:
        self.text = text
        self.variable, _, rest = text.partition(".")
        if self.variable not in variables:
            hint = did_you_mean(self.variable, variables) or f"it has {listing(variables, 'and')}"
            message = f"this family's `for` has no variable `{self.variable}`"
            raise Fault("bad-placeholder", message, f"{hint}; a literal `${{` is written `$${{`".replace("?;", "?"))
        self.slot, self.path = variables.index(self.variable), split_path(rest)
        self.fields = [self]

    def value(self, items: Combination) -> Any:
        value = items[self.slot].value
        for depth, key in enumerate(self.path):
            if isinstance(value, dict) and str(key) in value:
                value = value[str(key)]
            elif isinstance(value, list) and isinstance(key, int) and key < len(value):
                value = value[key]
            else:
                raise MissingField(self, value, depth)
        return value

    def cell(self, items: Combination) -> Node | None:
        """Where its value is written."""
        node = items[self.slot].node
        for key in self.path:
            node = node and node.get(str(key) if isinstance(node.value, dict) else key)
        return node

    def number(self, items: Combination) -> Number:
        """A string counts if it holds only numbers, as `"1e400"` and `"5m"` do."""
        value = self.value(items)
        if isinstance(value, int | float):
            return float(value)
        with suppress(FormulaError):
            if isinstance(value, str) and (number := _worked_out(parse(value))) is not None:
                return number
        what = f"`{value[:40]}`" if isinstance(value, str) else type_word(value)
        hint = f"to paste it into a formula, write `${{{self.text}}}` by itself"
        raise RowFault(self, "bad-placeholder", f"arithmetic needs a number, but `{self.text}` is {what}", hint)


class Arithmetic:
    def __init__(self, text: str, variables: Sequence[str]) -> None:
        self.text, self._variables = text, variables
        self._operands: list[tuple[Field, Constant]] = []
        try:
            self._term = self._bound(parse(text))
        except (FormulaError, NameFault) as fault:
            raise Fault("bad-placeholder", f"in `${{{text[:60]}}}`, {fault.message}", fault.hint) from None
        self.fields = [field for field, _ in self._operands]

    def value(self, items: Combination) -> int | float | str:
        try:
            for field, operand in self._operands:
                operand.value = field.number(items)
        except MissingField as missing:
            raise missing.as_fault() from None
        result = _worked_out(self._term)
        if result is None:
            raise Fault("bad-placeholder", f"`${{{self.text}}}` has no value", "a division by zero has none, for one")
        is_whole = isinstance(result, float) and result.is_integer() and abs(result) < _WHOLE_UP_TO
        return int(result) if is_whole else to_plain(result)

    def _bound(self, term: Term) -> Term:
        if isinstance(term, Name):
            self._operands.append((Field(term.name, self._variables), operand := Constant(0.0)))
            return operand
        if not isinstance(term, Call):
            return with_parts(term, tuple(map(self._bound, term.parts)))
        if term.name not in MATH:
            hint = f"it is worked out once, at load, with {listing(sorted(MATH), 'and')}; put others outside the braces"
            raise Fault("bad-placeholder", f"a placeholder cannot call `{term.name}`", hint)
        check_count(term.name, len(term.parts), MATH[term.name].fewest, MATH[term.name].most)
        return Math(term.name, tuple(map(self._bound, term.parts)))


Placeholder = Field | Arithmetic


def read_placeholder(text: str, variables: Sequence[str]) -> Placeholder:
    """Raises `Fault`."""
    text = text.strip()
    if not text:
        raise Fault("bad-placeholder", "this placeholder is empty", f"put a variable in it: `${{{variables[0]}}}`")
    return Field(text, variables) if _PATH.fullmatch(text) else Arithmetic(text, variables)


def _worked_out(term: Term) -> Number | None:
    return estimate(term, lambda function, arguments: None, {})
