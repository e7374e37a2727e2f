"""Works out how a formula moves between events."""

from collections.abc import Callable

from starcore.formula.formula import Reading, Shape
from starcore.formula.syntax import Term


def shape_of(term: Term, of_reading: Callable[[Reading], Shape]) -> Shape:
    if term.op == "number":
        return Shape.STILL
    shapes = [shape_of(part, of_reading) for part in term.parts] if term.parts else []
    if term.op == "formula":
        return Shape(term.value._shape)
    if term.op == "read":
        return Shape.CURVED if any(shapes) else of_reading(term.value)
    if not any(shapes):
        return Shape.STILL
    match term.op, term.value:
        case "negate", _:
            return shapes[0]
        case "chain", operators if operators[0] in "+-" or _is_scaling(operators, shapes):
            return max(shapes)
        case "choice", _ if not shapes[1]:
            return max(shapes)
    return Shape.CURVED


def _is_scaling(operators: tuple[str, ...], shapes: list[Shape]) -> bool:
    divides_by_moving = any(operator == "/" and shape for operator, shape in zip(operators, shapes[1:], strict=True))
    return set(operators) <= {"*", "/"} and not divides_by_moving and sum(map(bool, shapes)) == 1
