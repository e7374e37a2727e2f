"""A formula of the loaded content, and what it reads from a game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from starcore.formula.syntax import Term

Reader = Callable[[Any], float]
ZERO = Term("number", 0.0)


class Shape(IntEnum):
    """How a value moves between two events."""

    STILL = 0
    LINEAR = 1
    CURVED = 2


@dataclass(slots=True, eq=False)
class Reading:
    """A name, or a call of a game function, with its arguments resolved. `None` stands for a number."""

    name: str
    function: Any
    arguments: tuple[Any, ...]
    make_reader: Callable[["Reading", tuple[Reader, ...]], Reader]

    @property
    def key(self) -> tuple[Any, ...]:
        """Equal for readings that mean the same."""
        return self.name, self.arguments, self.function.pack


class Formula:
    """Evaluate one with `Game.evaluate`. `text` is as its pack wrote it, and `owner` is its `self`."""

    __slots__ = ("_origin", "_read", "_shape", "_term", "owner", "text")

    def __init__(self, text: str, term: Term, owner: Any = None, origin: Any = None) -> None:
        self.text = text
        self._term = term
        self.owner = owner
        self._origin = origin
        self._shape = Shape.STILL
        self._read: Reader = self._compile_and_read

    def _compile_and_read(self, game: Any) -> float:
        """Compiling waits for the first use, since checking a pack evaluates nothing."""
        from starcore.formula.compiler import compile_term

        self._read = compile_term(self._term, self)
        return self._read(game)

    @property
    def constant(self) -> float | None:
        """Its value, if it is a plain number or duration."""
        term = self._term.parts[0] if self._term.op == "negate" else self._term
        if term.op != "number":
            return None
        return float(term.value if term is self._term else -term.value)

    def calls(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Each game function in it, with its arguments; a bare name is the function `""`. A number shows as None."""
        return ((it.name, it.arguments) for it in self._readings())

    def _readings(self) -> Iterator[Reading]:
        """Every name and game function in it, through `self.x` and `$old` too."""
        seen, pending = {self}, [self._term]
        while pending:
            term = pending.pop()
            pending.extend(reversed(term.parts))
            if term.op == "read":
                yield term.value
            elif term.op == "formula" and term.value not in seen:
                seen.add(term.value)
                pending.append(term.value._term)

    def estimate(self, known: Callable[[str, tuple[Any, ...]], float | None]) -> float | None:
        """Its value without a game, for checks; None if that hangs on something unknown.

        `known(function, arguments)` gives the value of a name or game function in it, or None.
        """
        from starcore.formula.estimate import estimate

        return estimate(self._term, known, {})

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"
