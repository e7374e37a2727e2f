"""Reads the value types that packs write as strings: formulas, text and references."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from starcore.formula.formula import Formula
from starcore.formula.syntax import FormulaError, parse
from starcore.formula.terms import ZERO, Constant
from starcore.model.binding import ScopeAt
from starcore.model.entries import Entry
from starcore.model.names import NameFault, Names, Scope
from starcore.packs.compose.drafts import Drafts
from starcore.packs.diagnostics.nodes import Node, Span
from starcore.packs.diagnostics.report import Report
from starcore.text.languages import language_tag
from starcore.text.parts import Wording
from starcore.time.clocks import SHORTEST_DURATION

FAULTY: Any = object()
"""Stands for a value whose fault has been reported. It is left out, so that the rest are still checked."""
_NUMBERS = (int, float)
_TEXT_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|\{|\$old\b")

Pieces = tuple[str | Formula, ...]


class Unbound(NamedTuple):
    """A formula that waits for every entry to have its fields. It starts `offset` characters into its value."""

    formula: Formula
    scope: Scope
    old: Formula | None
    offset: int
    scope_at: ScopeAt | None
    """For a formula that holds words from another pack's row."""
    give_up: Callable[[], None] | None = None
    """For one in a translation: what to do in place of reporting its fault."""


class Values:
    def __init__(self, drafts: Drafts, names: Names[Entry], report: Report) -> None:
        self._drafts, self._names, self._report = drafts, names, report
        self._constants: dict[float, Formula] = {}

    def begin(self, entry: Entry, root: Node) -> None:
        self.entry, self._root = entry, root
        self.unbound: list[Unbound] = []
        self._plain_scope = None if root.source.borrows else self._drafts.scope(root, root)

    def scope(self, node: Node, *, key: bool = False) -> Scope:
        if self._plain_scope and node.source is self._root.source:
            return self._plain_scope
        return self._drafts.scope(node, self._root, key=key)

    def _scope_at(self, node: Node, root: Node, offset: int, span: Span) -> Scope:
        return self._drafts.scope(node, root, span=(span[0] + offset, span[1] + offset))

    def scope_within(self, node: Node, span: Span) -> Scope:
        return self._scope_at(node, self._root, 0, span)

    def reference(self, kind: str, text: str, node: Node, *, key: bool = False, within: Span | None = None) -> Any:
        if text == "self" and kind == self.entry.kind:
            return self.entry
        scope = self.scope_within(node, within) if within else self.scope(node, key=key)
        try:
            return self._names.resolve((kind,), text, scope)
        except NameFault as fault:
            self.name_fault(node, scope, fault, self.entry, key=key, within=within)
            return FAULTY

    def name_fault(
        self,
        node: Node,
        scope: Scope,
        fault: NameFault,
        owner: Entry,
        *,
        key: bool = False,
        within: tuple[int, int] | None = None,
    ) -> None:
        """A name that a patch has deleted is that patch's fault, unless this pack was written on top of it."""
        known = [it for it in self._drafts.names.matches(fault.kinds, fault.text) if scope.includes(it.pack)]
        if fault.code == "unknown-id" and known:
            gone = known[0]
            if gone.deleted_by and not scope.includes(gone.deleted_by.source.pack):
                message = f"{gone.kind}.{gone.local_id} is deleted, but {owner.kind}.{owner.local_id} still names it"
                hint = f"delete or patch that too ({node.place()})"
                return self._report.error(gone.deleted_by, "deleted-id", message, hint, key=True)
            if gone.deleted_by:
                fault.hint = f"it is deleted at {gone.deleted_by.place()}"
            else:
                fault.hint = "it is a template, or is skipped by its `needs_pack`"
        return self._report.name_fault(node, scope, fault, key=key, within=within)

    def cost(self, node: Node, prefix: str = "") -> dict[Entry, Formula]:
        cost: dict[Entry, Formula] = {}
        for key in node.value:
            price = node[key]
            if isinstance(price.value, dict):
                cost |= {} if prefix else self.cost(price, f"{key}.")
                continue
            # The key belongs to the pack that first wrote it, whoever has changed its amount since.
            first = price
            while first.old:
                first = first.old
            resource, formula = self.reference("resource", prefix + key, first, key=True), self.formula(price)
            if formula is not FAULTY and (formula.constant or 0) < 0:
                self._report.error(price, "bad-value", f"the amount of `{key}` cannot be negative")
            if resource is not FAULTY and formula is not FAULTY:
                cost[resource] = formula
        return cost if len(cost) < 2 else dict(sorted(cost.items(), key=lambda item: item[0].id))

    def duration(self, node: Node) -> Any:
        formula = self.formula(node)
        seconds = None if formula is FAULTY or formula.term is ZERO else formula.constant
        if seconds is not None and seconds < SHORTEST_DURATION:
            self._report.error(node, "bad-value", f"a duration is at least 50 ms, not {seconds:g} s")
        return formula

    def formula(self, node: Node) -> Any:
        value = node.value
        if isinstance(value, str):
            return self._parsed(value, node, 0)
        if not isinstance(value, _NUMBERS):
            return FAULTY
        if (formula := self._constants.get(value)) is None:
            formula = self._constants[value] = Formula(f"{value:.15g}", Constant(float(value)))
        return formula

    def worded(self, condition: Any, text: Any) -> Any:
        """A condition that is shown as this text."""
        if isinstance(condition, Formula) and isinstance(text, Wording):
            if condition.owner is None:  # a plain number, which all entries share
                condition = Formula(condition.text, condition.term, self.entry)
            condition.wording = text
        return condition

    def text(self, node: Node) -> Any:
        if isinstance(node.value, dict):
            texts: dict[str, Pieces] = {}
            for tag, text in node.value.items():
                if not isinstance(text, str):
                    continue
                if text and not _TEXT_PIECE.search(text):
                    texts[language_tag(tag)] = (text,)
                elif node[tag].operator == "translate":
                    self._translation(node, tag, texts)
                else:
                    texts[language_tag(tag)] = self._pieces(node[tag], ())
            return Wording(texts)
        if not isinstance(node.value, str):
            return FAULTY
        old = self.text(node.old) if node.old and "$old" in node.value else FAULTY
        languages = {"en": ()} if old is FAULTY else old.languages
        return Wording({tag: self._pieces(node, pieces) for tag, pieces in languages.items()})

    def _translation(self, text: Node, tag: str, texts: dict[str, Pieces]) -> None:
        """One whose formulas were translated too gives way to another language, and its pack still loads."""
        node, faulty = text[tag], []

        def give_up(formula: str) -> None:
            texts.pop(language_tag(tag), None)
            original = _formulas(next(iter(text.value.values())))
            hint = "leave placeholders as the original has them: " + ", ".join(f"`{{{it}}}`" for it in original)
            message = f"`{{{formula}}}` is no formula of this game, so this translation is not used"
            hint = hint if original else "write `{{` for a brace"
            self._report.error(node, "translated-placeholder", message, hint, about=formula, severity="warning")

        for formula in _formulas(node.value):
            try:
                parse(formula)
            except FormulaError:
                faulty.append(formula)
                give_up(formula)
        if not faulty:
            first = len(self.unbound)
            texts[language_tag(tag)] = self._pieces(node, ())
            self.unbound[first:] = [
                it._replace(give_up=partial(give_up, it.formula.text)) for it in self.unbound[first:]
            ]

    def _parsed(self, text: str, node: Node, offset: int) -> Formula:
        try:
            formula = Formula(text, parse(text), self.entry, node)
        except FormulaError as error:
            within = (error.span[0] + offset, error.span[1] + offset)
            self._report.error(node, error.code, error.message, error.hint, within=within)
            return Formula(text, ZERO, self.entry, node)
        if not isinstance(formula.term, Constant):
            old = self.formula(node.old) if node.old and "$old" in text else FAULTY
            scope_at = partial(self._scope_at, node, self._root, offset) if node.source.borrows else None
            self.unbound.append(Unbound(formula, self.scope(node), None if old is FAULTY else old, offset, scope_at))
        return formula

    def _pieces(self, node: Node, old: Pieces) -> Pieces:
        text: str = node.value
        if "$old" in text and not old and node.old and isinstance(node.old.value, str):
            old = self._pieces(node.old, ())
        pieces: list[str | Formula] = []
        end = 0
        for match in _TEXT_PIECE.finditer(text):
            pieces.append(text[end : match.start()])
            end = match.end()
            if match[1] is not None:
                pieces.append(self._parsed(match[1], node, match.start(1)))
            elif match[0] == "{":
                hint = "write `{{` for a brace"
                self._report.error(node, "formula-syntax", "this `{` is never closed", hint, within=match.span())
            elif match[0] == "$old":
                pieces += old if node.old else [match[0]]
            else:
                pieces.append(match[0][0])
        return tuple(filter(None, (*pieces, text[end:])))


def _formulas(text: object) -> list[str]:
    return [it[1] for it in _TEXT_PIECE.finditer(str(text)) if it[1] is not None]
