"""Text stays as parts until it is shown, so that language and notation can change at any time."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from starcore.formula.formula import Formula
from starcore.frozen import Frozen
from starcore.numbers.big import Number


class Named:
    """What text needs of an entry: its name, and the keys `format` and `unit`."""

    @property
    def name(self) -> "Text":
        raise NotImplementedError

    def get(self, key: str, default: Any = None) -> Any:
        raise NotImplementedError


class Wording(Frozen, eq=False):
    """A pack's text: for each language, literal pieces and the formulas between them."""

    languages: Mapping[str, tuple[str | Formula, ...]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wording) and self.languages == other.languages

    def __hash__(self) -> int:
        return hash(frozenset(self.languages.items()))

    def __bool__(self) -> bool:
        return any(self.languages.values())


class Phrase(Frozen):
    key: str
    arguments: Mapping[str, "Text | Number"]


class Quantity(Frozen):
    """A number in the format and unit of a resource or stat. `named` adds its name; `down` is for a balance."""

    value: Number
    of: Named | None = None
    signed: bool = False
    named: bool = False
    down: bool = False


class NameFor(Frozen):
    """A name alone, in the plural form that goes with a number."""

    of: Named
    value: Number


class Span(Frozen):
    """A length of time in seconds: `1h 30m`, or in words if `long`."""

    seconds: Number
    long: bool = False


class Shortfall(Frozen):
    """A price that a balance does not meet, shown with enough digits to tell them apart."""

    resource: Named
    have: Number
    price: Number


class Joined(Frozen):
    parts: tuple["Text", ...]
    separator: "Text"


Text: TypeAlias = str | Mapping[str, str] | Named | Wording | Phrase | Quantity | NameFor | Span | Shortfall | Joined


def phrase(key: str, /, **arguments: Text | Number) -> Phrase:
    """An interface string by key, with values for its `{names}`. A pack's own keys are `pack.key`."""
    return Phrase(key, arguments)


def joined(parts: Iterable[Text], separator: Text | None = None) -> Joined:
    """Several texts as one; by default, a list with commas."""
    return Joined(tuple(parts), phrase("list.comma") if separator is None else separator)


def is_text(value: object) -> bool:
    if isinstance(value, Mapping):
        return all(isinstance(part, str) for item in value.items() for part in item)
    return isinstance(value, str | Named | Wording | Phrase | Quantity | NameFor | Span | Shortfall | Joined)
