"""A family's body, read once. A mould makes its value for a combination, and can tell afterwards what made a part."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from starcore.packs.compose.families.items import Combination, Item, authored
from starcore.packs.compose.families.patterns import Misfit, Pattern, Piece, is_translated, spoken
from starcore.packs.compose.families.placeholders import MissingField
from starcore.packs.diagnostics.key_paths import KeyPath
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Fault
from starcore.packs.grammar.schemas import Schema
from starcore.text.languages import language_tag

TypeAt = Callable[[KeyPath], tuple[str | None, Schema]]
"""The value type and schema at a path in the body, as far as they are known."""
_PLAINLY_A_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_]\w+)?")


class Trace(NamedTuple):
    """The written value behind a made one, and the pieces of the made key and string."""

    node: Node
    key: Sequence[Piece] = ()
    value: Sequence[Piece] = ()


class Mould:
    """This one has no placeholder, so all that are made share its value."""

    def __init__(self, node: Node) -> None:
        self.node = node

    def make(self, items: Combination, key: str) -> Any:
        """Raises `Misfit`, or `MissingField` if the value is just a field that the row lacks."""
        return self.node.value

    def trace(self, items: Combination, key: str, path: KeyPath) -> Trace:
        """`path` leads on from the value that this made under `key`."""
        found = self.node.nearest(path)
        beyond = path[len(found.path) - len(self.node.path) :]
        return Trace(Node(found.value, found.source, (*found.path, *beyond)))


class _String(Mould):
    """As one language of a text it takes that language's words. Elsewhere translated fields make a table of it."""

    def __init__(self, pattern: Pattern, role: str | None, language: str | None) -> None:
        super().__init__(pattern.node)
        self.pattern, self._role, self._language = pattern, role, language

    def make(self, items: Combination, key: str) -> Any:
        pattern, role = self.pattern, self._role
        if pattern.is_one_placeholder:
            value = pattern.whole(items)
            is_number = isinstance(value, int | float)
            if not (role in ("text", "language", "string") if is_number else role == "language"):
                return value
        if role == "language":
            return pattern.paste(items, self._language or key)
        if role in ("text", "unknown") and pattern.translated and (languages := pattern.languages(items)):
            return {tag: pattern.paste(items, tag) for tag in languages}
        return pattern.paste(items)

    def trace(self, items: Combination, key: str, path: KeyPath) -> Trace:
        pattern = self.pattern
        if self._role == "language":
            return Trace(self.node, (), list(pattern.pieces(items, self._language or key)))
        if pattern.is_one_placeholder and pattern.fields and (cell := pattern.fields[0].cell(items)):
            return self._inside(items[pattern.fields[0].slot], cell, path)
        is_by_language = bool(pattern.languages(items))
        if is_by_language and not path:
            return Trace(self.node)
        return Trace(self.node, (), list(pattern.pieces(items, str(path[0]) if is_by_language else None)))

    def _inside(self, item: Item, cell: Node, path: KeyPath) -> Trace:
        """A part of a value that was taken whole."""
        span, part = (0, len(self.node.value)), cell.nearest(path)
        texts = [("", part)] if isinstance(part.value, dict | list) else authored(part)
        *_, first_written = part.history()
        key = [Piece(str(path[-1]), span, False, item, first_written)] if path else []
        beyond = () if self._role == "text" and is_translated(cell.value) else path
        written = Node(self.node.value, self.node.source, (*self.node.path, *beyond))
        return Trace(written, key, [Piece(text, span, False, item, by) for text, by in texts])


class _List(Mould):
    def __init__(self, node: Node, parts: list[Mould]) -> None:
        super().__init__(node)
        self._parts = parts

    def make(self, items: Combination, key: str) -> Any:
        made = []
        for part in self._parts:
            try:
                made.append(part.make(items, ""))
            except MissingField as missing:
                raise Misfit(missing.as_fault(), part.node) from None
        return made

    def trace(self, items: Combination, key: str, path: KeyPath) -> Trace:
        if path and isinstance(path[0], int) and path[0] < len(self._parts):
            return self._parts[path[0]].trace(items, "", path[1:])
        return super().trace(items, key, path)


class _Table(Mould):
    def __init__(self, node: Node, parts: list[tuple[str | Pattern, Mould]]) -> None:
        super().__init__(node)
        self._parts = parts

    def make(self, items: Combination, key: str) -> Any:
        made = {}
        for name, part in self._parts:
            try:
                if isinstance(name, str):
                    value = part.make(items, name)
                else:
                    # The value goes first, so that a key which is left out may lack its own fields too.
                    part.make(items, "en")
                    value = part.make(items, name := name.paste(items))
            except MissingField:
                continue
            if name in made:
                raise Misfit(Fault("duplicate-key", f"the key `{name}` is made twice"), part.node, key=True)
            made[name] = value
        return made

    def trace(self, items: Combination, key: str, path: KeyPath) -> Trace:
        for name, part in self._parts if path else ():
            try:
                if path[0] != (name if isinstance(name, str) else name.paste(items)):
                    continue
                part.make(items, str(path[0]))
            except (MissingField, Misfit):
                continue
            found = part.trace(items, str(path[0]), path[1:])
            return found if path[1:] or isinstance(name, str) else found._replace(key=list(name.pieces(items)))
        return super().trace(items, key, path)


class _Text(_Table):
    """A table by language. One that only its fields have takes the words around them from the nearest language."""

    @cached_property
    def _strings(self) -> dict[str, _String]:
        """By language, those that may hold a translated field."""
        strings = {name: it for name, it in self._parts if isinstance(name, str) and isinstance(it, _String)}
        return {name: it for name, it in strings.items() if it.pattern.translated}

    def make(self, items: Combination, key: str) -> Any:
        made = super().make(items, key)
        if not made:
            self._parts[0][1].make(items, "")  # raises, so that the whole text is left out
        for tag, part in self._further(items, made).items() if self._strings else ():
            made[tag] = part.make(items, tag)
        return made

    def trace(self, items: Combination, key: str, path: KeyPath) -> Trace:
        part = self._further(items, super().make(items, key)).get(str(path[0])) if path else None
        return part.trace(items, str(path[0]), ()) if part else super().trace(items, key, path)

    def _further(self, items: Combination, made: dict[str, Any]) -> dict[str, Mould]:
        strings = self._strings
        tags = [tag for it in strings.values() for tag in it.pattern.languages(items) if tag not in made]
        own = set(map(language_tag, made)) if tags else ()
        nearest = {tag: spoken(made, tag) for tag in tags if language_tag(tag) not in own}
        return {tag: strings[near] for tag, near in nearest.items() if near in strings}


class MouldReader:
    """Notes each placeholder that is badly written in `misfits`, and reads on."""

    def __init__(self, variables: Sequence[str], type_at: TypeAt, language: str | None) -> None:
        """With a `language`, every string is a translation into it."""
        self._variables, self._type_at, self._language = variables, type_at, language
        self.patterns: list[Pattern] = []
        self.misfits: list[Misfit] = []

    def pattern(self, text: str, node: Node, *, key: bool = False) -> Pattern:
        try:
            pattern = Pattern(text, node, self._variables, key=key)
        except Misfit as misfit:
            self.misfits.append(misfit)
            pattern = Pattern("", node, self._variables)
        self.patterns.append(pattern)
        return pattern

    def mould(self, node: Node, path: KeyPath = ()) -> Mould:
        value, patterns_before = node.value, len(self.patterns)
        found = Mould(node)
        if isinstance(value, str) and "${" in value:
            found = _String(self.pattern(value, node), self._role(path), self._language or _dotted_end(path))
        elif isinstance(value, list):
            found = _List(node, [self.mould(part, (*path, at)) for at, part in node.items()])
        elif isinstance(value, dict):
            parts: list[tuple[str | Pattern, Mould]] = [
                (self.pattern(key, part, key=True) if "${" in key else key, self.mould(part, (*path, key)))
                for key, part in node.items()
            ]
            is_text = len(self.patterns) > patterns_before and not self._language and self._role(path) == "text"
            found = (_Text if is_text else _Table)(node, parts)
        return found if len(self.patterns) > patterns_before else Mould(node)

    def _role(self, path: KeyPath) -> str | None:
        """`text`, `language` for one language of a text, `string`, `unknown`, or None for any other value."""
        name, schema = ("language", {}) if self._language else self._type_at(path)
        if name in ("text", "language"):
            return name
        if name or schema:
            return "string" if schema.get("type") == "string" else None
        last = str(path[-1]).rpartition(".")[2] if path else ""
        return "language" if _PLAINLY_A_LANGUAGE.fullmatch(last) and last != "id" else "unknown"


def _dotted_end(path: KeyPath) -> str | None:
    """The language in a patch's key such as `"name.zh"`."""
    head, _, end = str(path[-1]).rpartition(".")
    return end if head and "${" not in end else None
