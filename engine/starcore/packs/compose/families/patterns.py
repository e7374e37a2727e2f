"""A string with placeholders in it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from starcore.packs.compose.families.items import Combination, Item, as_text, authored
from starcore.packs.compose.families.placeholders import Field, MissingField, Placeholder, RowFault, read_placeholder
from starcore.packs.diagnostics.nodes import Node, Span
from starcore.packs.diagnostics.report import Fault
from starcore.packs.grammar.validation import type_word
from starcore.text.languages import in_language, language_tag

_MARK = re.compile(r"\$\$\{|\$\{(?:([^{}]*)\})?")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_]\w+)*", re.IGNORECASE)


class Misfit(Exception):
    """A fault at a place in a family as it is written."""

    def __init__(self, fault: Fault, node: Node, *, key: bool = False, within: Span | None = None) -> None:
        self.fault, self.node, self.key, self.within = fault, node, key, within


class Piece(NamedTuple):
    """A stretch of a made string, and where its pattern has it. One taken from an item has the `cell` that wrote it."""

    text: str
    written: Span
    is_literal: bool = False
    item: Item | None = None
    cell: Node | None = None


class Pattern:
    def __init__(self, text: str, node: Node, variables: Sequence[str], *, key: bool = False) -> None:
        """Raises `Misfit`. `node` is the value that it is, or is the key of."""
        self.node, self._is_key = node, key
        self._parts: list[tuple[str | Placeholder, Span]] = []
        end = 0
        for mark in _MARK.finditer(text):
            self._parts.append((text[end : mark.start()], (end, mark.start())))
            end = mark.end()
            try:
                self._parts.append((_meaning(mark, variables), mark.span()))
            except Fault as fault:
                raise self._misfit(fault, mark.span()) from None
        self._parts = [it for it in (*self._parts, (text[end:], (end, len(text)))) if it[0]]
        self.placeholders = [part for part, _ in self._parts if not isinstance(part, str)]
        self.fields = [it for it in self.placeholders if isinstance(it, Field)]
        self.translated: list[Field] = []
        """Its fields that some row has translated. The family fills this in."""
        self.is_one_placeholder = len(self._parts) == len(self.placeholders) == 1

    def whole(self, items: Combination) -> Any:
        """The value of its one placeholder. Raises `MissingField`."""
        try:
            return self.placeholders[0].value(items)
        except Fault as fault:
            raise self._misfit(fault, None) from None

    def paste(self, items: Combination, language: str | None = None) -> str:
        made = ""
        try:
            for part, span in self._parts:  # noqa: B007
                made += part if isinstance(part, str) else _words(part, items, language)
        except MissingField as missing:
            raise self._misfit(missing.as_fault(), span) from None
        except Fault as fault:
            raise self._misfit(fault, span) from None
        return made

    def languages(self, items: Combination) -> list[str]:
        """Those of the translated fields that it holds."""
        found: list[str] = []
        for field in self.translated:
            try:
                if is_translated(value := field.value(items)):
                    found += value
            except MissingField:
                continue
        return found

    def pieces(self, items: Combination, language: str | None = None) -> Iterator[Piece]:
        """What `paste` joins."""
        for part, span in self._parts:
            if isinstance(part, str):
                yield Piece(part, span, len(part) == span[1] - span[0])
            elif isinstance(part, Field) and (cell := part.cell(items)):
                cell = cell[spoken(cell.value, language)] if isinstance(cell.value, dict) and language else cell
                yield from (Piece(text, span, False, items[part.slot], by) for text, by in authored(cell))
            else:
                yield Piece(_words(part, items, language), span)

    def _misfit(self, fault: Fault, span: Span | None) -> Misfit:
        return Misfit(fault, self.node, key=self._is_key, within=None if self._is_key else span)


def is_translated(value: Any) -> bool:
    if not value or not isinstance(value, dict):
        return False
    return all(isinstance(text, str) and _LANGUAGE.fullmatch(tag) for tag, text in value.items())


def spoken(texts: dict[str, Any], language: str) -> str:
    """The key of the text that a player of this language would be shown."""
    if texts.get(language):
        return language
    keys = {language_tag(tag): tag for tag, text in texts.items() if text}
    return in_language(keys, language_tag(language)) or next(iter(texts))


def _meaning(mark: re.Match[str], variables: Sequence[str]) -> str | Placeholder:
    if mark[0] == "$${":
        return "${"
    if mark[1] is not None:
        return read_placeholder(mark[1], variables)
    if "{" in mark.string[mark.end() :].partition("}")[0]:
        hint = "close this one with `}` first; inside it a variable needs no braces, as in `${n + 1}`"
        raise Fault("bad-placeholder", "a placeholder cannot hold another", hint)
    raise Fault("bad-placeholder", "this `${` is never closed", "close it with `}`, or write `$${` for a literal `${`")


def _words(placeholder: Placeholder, items: Combination, language: str | None) -> str:
    value = placeholder.value(items)
    if isinstance(value, str):
        return value
    if not isinstance(value, dict | list):
        return as_text(value)
    assert isinstance(placeholder, Field)
    if not is_translated(value):
        message = f"`{placeholder.text}` is {type_word(value)}, which cannot be pasted into a string"
        raise RowFault(placeholder, "bad-placeholder", message, "make it the whole value, or name one of its parts")
    assert isinstance(value, dict)
    if language is None:
        message = f"`{placeholder.text}` is translated, so it can only be pasted into a text"
        hint = f"name one language, as in `${{{placeholder.text}.{next(iter(value))}}}`"
        raise RowFault(placeholder, "bad-placeholder", message, hint)
    words: str = value[spoken(value, language)]
    return words
