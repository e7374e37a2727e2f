"""Pastes the lines of a rule into generated code. The rule is written once, as a function, and costs no call."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple


class _Template(NamedTuple):
    parameters: list[str]
    lines: str
    results: list[str]


def pasted(rule: Callable[..., object], results: Sequence[str], *arguments: str) -> str:
    """The lines of `results = rule(*arguments)`. Each argument is a name or a literal.

    If the rule has a `return`, it is its last line. It may assign only to a parameter that it returns in the same
    place. What can make no difference with these arguments is left out.
    """
    template = _template(rule)
    names = dict(zip(template.parameters, arguments, strict=True))
    returned = [it.format_map(names) for it in template.results]
    assigned = [f"{name} = {value}" for name, value in zip(results, returned, strict=True) if name != value]
    lines = "\n".join([template.lines.format_map(names), *assigned])
    return lines.replace(" * 1.0\n", "\n").replace(" and after_ < inf and ", " and ")


def names_for(*rules: Callable[..., object]) -> dict[str, Any]:
    """What their lines need of their modules."""
    return {name: it.__globals__[name] for it in rules for name in it.__code__.co_names if name in it.__globals__}


@cache
def _template(rule: Callable[..., object]) -> _Template:
    (function,) = ast.parse(textwrap.dedent(inspect.getsource(rule))).body
    assert isinstance(function, ast.FunctionDef)
    parameters = [argument.arg for argument in function.args.args]
    local_names = set(rule.__code__.co_varnames)
    constants = {name: value for name, value in names_for(rule).items() if isinstance(value, float)}
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and node.id in constants:
            node.id = repr(constants[node.id])
        if isinstance(node, ast.Name) and node.id in local_names:
            node.id = f"{{{node.id}}}" if node.id in parameters else f"{node.id}_"
    statements = function.body[1:] if ast.get_docstring(function) else function.body
    results: list[ast.expr] = []
    if isinstance(last := statements[-1], ast.Return) and last.value:
        statements, results = statements[:-1], last.value.elts if isinstance(last.value, ast.Tuple) else [last.value]
    return _Template(parameters, "\n".join(map(ast.unparse, statements)), list(map(ast.unparse, results)))
