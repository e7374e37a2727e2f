"""A formula of the loaded content."""

from collections.abc import Callable, Iterator
from typing import Any

from starcore.formula.compiler import compile_term, keeping
from starcore.formula.estimate import estimate
from starcore.formula.functions import Reading
from starcore.formula.terms import Constant, Expression, Negate, Read, Reference, Shape, Term
from starcore.numbers.big import Number


class Formula(Expression):
    """Evaluate one with `Game.evaluate`. `text` is as its pack wrote it, and `owner` is its `self`.

    `wording` is the text that its pack wrote to be shown in its place, if any.
    """

    __slots__ = ("owner", "wording")

    def __init__(
        self,
        text: str,
        term: Term,
        owner: Any = None,
        origin: Any = None,
        shape: Shape = Shape.STILL,
        wording: Any = None,
    ) -> None:
        self.text, self.term, self.owner, self.origin, self.shape = text, term, owner, origin, shape
        self.wording = wording
        self.read = self._compile_and_read

    def _compile_and_read(self, state: Any) -> Number:
        """Compiling waits for the first use, since checking a pack evaluates nothing."""
        read = compile_term(self.term, self)
        self.read = read if self.shape else keeping(self.term, self, read)
        return read(state)

    @property
    def constant(self) -> Number | None:
        """Its value, if it is a plain number or duration."""
        term = self.term
        if type(term) is Constant:
            return term.value
        return -inner.value if type(term) is Negate and type(inner := term.parts[0]) is Constant else None

    def calls(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Each game function in it, with its arguments; a bare name is the function `""`. A number shows as None."""
        return ((it.name, it.arguments) for it in readings_in(self.term))

    def estimate(self, known: Callable[[str, tuple[Any, ...]], Number | None]) -> Number | None:
        """Its value without a game, for checks; None if that hangs on something unknown.

        `known(function, arguments)` gives the value of a name or game function in it, or None.
        """
        return estimate(self.term, known, {})

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"


def readings_in(term: Term) -> Iterator[Reading]:
    """Every name and game function in it, through `self.x` and `$old` too."""
    seen: set[Expression] = set()
    pending = [term]
    while pending:
        term = pending.pop()
        pending.extend(reversed(term.parts))
        if isinstance(term, Read):
            yield term.reading
        elif isinstance(term, Reference) and term.formula not in seen:
            seen.add(term.formula)
            pending.append(term.formula.term)
