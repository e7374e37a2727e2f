"""Works out how a formula moves between events."""

from collections.abc import Callable, Sequence
from typing import assert_never

from starcore.formula.functions import Reading
from starcore.formula.terms import (
    Call,
    Chain,
    Choice,
    Compare,
    Constant,
    Logic,
    Math,
    Name,
    Negate,
    Not,
    Read,
    Reference,
    Shape,
    Term,
)

_STILL = Shape.STILL


def shape_of(term: Term, of_reading: Callable[[Reading], Shape]) -> Shape:
    if isinstance(term, Constant):
        return _STILL
    if isinstance(term, Reference):
        return term.formula.shape
    shapes = [_STILL if type(it) is Constant else shape_of(it, of_reading) for it in term.parts] if term.parts else []
    if not any(shapes):
        return of_reading(term.reading) if isinstance(term, Read) else _STILL
    match term:
        case Negate():
            return shapes[0]
        case Chain():
            return max(shapes) if term.operators[0] in "+-" or is_scaling(term, shapes) else Shape.CURVED
        case Choice():
            return Shape.CURVED if shapes[1] else max(shapes)
        case Read() | Math() | Compare() | Logic() | Not() | Name() | Call():
            return Shape.CURVED
    assert_never(term)


def is_scaling(term: Chain, shapes: Sequence[int]) -> bool:
    """Whether one moving part is multiplied or divided by parts that stay."""
    divides_by_moving = any(sign == "/" and shape for sign, shape in zip(term.operators, shapes[1:], strict=True))
    return set(term.operators) <= {"*", "/"} and not divides_by_moving and sum(map(bool, shapes)) == 1
