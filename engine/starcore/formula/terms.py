"""The tree of a formula. Binding replaces each `Name` and `Call` with a `Read`, a `Math` or a `Reference`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, ClassVar, NoReturn

from starcore.formula.functions import Reading
from starcore.numbers.big import Number

Reader = Callable[[Any], Number]
"""Takes the state of a game."""


class Shape(IntEnum):
    """How a value moves between two events."""

    STILL = 0
    LINEAR = 1
    CURVED = 2


class Expression:
    """The part of a `Formula` that other formulas see."""

    __slots__ = ("origin", "read", "shape", "term", "text")
    text: str
    term: "Term"
    origin: Any
    """The place in a pack where it was written."""
    shape: Shape
    read: Reader


@dataclass(slots=True, eq=False)
class Constant:
    """A number or a duration."""

    value: Number
    parts: ClassVar[tuple[()]] = ()


@dataclass(slots=True, eq=False)
class Name:
    """A bare name, not yet bound."""

    name: str
    span: tuple[int, int]
    parts: ClassVar[tuple[()]] = ()


@dataclass(slots=True, eq=False)
class Call:
    """A call of any function, not yet bound."""

    name: str
    parts: tuple["Term", ...]
    span: tuple[int, int]


@dataclass(slots=True, eq=False)
class Read:
    """`parts` are the arguments that are numbers."""

    reading: Reading
    parts: tuple["Term", ...] = ()


@dataclass(slots=True, eq=False)
class Reference:
    """`self.x` or `$old`."""

    formula: Expression
    parts: ClassVar[tuple[()]] = ()


@dataclass(slots=True, eq=False)
class Math:
    """A call of a function that reads nothing of the game, such as `min`."""

    name: str
    parts: tuple["Term", ...]


@dataclass(slots=True, eq=False)
class Chain:
    """Parts with an operator between each two. It is flat, so that a long sum is not a deep tree."""

    operators: tuple[str, ...]
    parts: tuple["Term", ...]


@dataclass(slots=True, eq=False)
class Compare:
    """Two parts and one comparison."""

    operator: str
    parts: tuple["Term", ...]


@dataclass(slots=True, eq=False)
class Logic:
    """`or` if `is_any`, and otherwise `and`."""

    is_any: bool
    parts: tuple["Term", ...]


@dataclass(slots=True, eq=False)
class Not:
    """`not`, of one part."""

    parts: tuple["Term", ...]


@dataclass(slots=True, eq=False)
class Negate:
    """A minus sign before one part."""

    parts: tuple["Term", ...]


@dataclass(slots=True, eq=False)
class Choice:
    """Its parts are in the order written: `then if condition else otherwise`."""

    parts: tuple["Term", ...]


Term = Constant | Name | Call | Read | Reference | Math | Chain | Compare | Logic | Not | Negate | Choice
ZERO = Constant(0.0)


def with_parts(term: Term, parts: tuple[Term, ...]) -> Term:
    match term:
        case Chain():
            return Chain(term.operators, parts)
        case Compare():
            return Compare(term.operator, parts)
        case Constant() | Name() | Reference():
            return term
    return replace(term, parts=parts)


def unbound(term: Name | Call) -> NoReturn:
    raise ValueError(f"`{term.name}` is used before it is bound")
