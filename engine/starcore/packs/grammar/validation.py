"""Checks a node against a schema, and words what is wrong with it."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from starcore.model.names import closest, did_you_mean, listing
from starcore.packs.diagnostics.key_paths import dotted
from starcore.packs.diagnostics.nodes import Node, latest
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.schemas import Checker

if TYPE_CHECKING:
    from jsonschema import ValidationError

_PAST_FLOATS = re.compile(r"-?[\d.]+[eE][-+]?\d{3,}")
_TYPE_WORDS = {
    "string": "a string",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "a table",
}
_BOUNDS = {"minimum": "at least", "maximum": "at most", "exclusiveMinimum": "above", "exclusiveMaximum": "below"}


def validate(node: Node, checker: Checker, subject: str, report: Report, *, partial: bool = False) -> set[str]:
    """Returns the keys that misspelled ones probably meant. If `partial`, missing keys are no fault."""
    family = node.source.family
    if checker.accepts(node.value) or (family and report.has_heard_enough((family, node.path[len(family.path) :]))):
        return set()
    # jsonschema has the last word, but is slow to import and to run, so it sees only what the fast one refuses.
    from jsonschema import Draft202012Validator

    errors = list(_specific(Draft202012Validator(checker.schema).iter_errors(node.value)))
    meant: set[tuple[Any, ...]] = set()
    for error in sorted(errors, key=lambda it: it.validator != "additionalProperties"):
        path = tuple(error.absolute_path)
        at, name = node.nearest(path), f"`{dotted(path)}` of {subject}" if path else subject
        if error.validator == "additionalProperties":
            meant |= {(*path, key) for key in _unknown_keys(error, at, name, report)}
        elif error.validator in ("required", "dependentRequired"):
            if not partial:
                _missing_keys(error, at, name, {key[-1] for key in meant if key[:-1] == path}, report)
        elif "propertyNames" in error.absolute_schema_path:
            report.error(at[str(error.instance)], "bad-id", *bad_id(str(error.instance)), key=True)
        else:
            blamed = latest(*(at.removed or {}).values(), at)
            report.error(blamed, *_wrong_value(error, name))
            if not isinstance(at.value, dict | list):
                report.silence(blamed)
    return {key[0] for key in meant if len(key) == 1}


def bad_id(text: str) -> tuple[str, str]:
    return f"`{text}` is not a valid id", "use lower-case letters, digits and `_`, and start with a letter"


def type_word(value: Any) -> str:
    names = {bool: "boolean", int: "number", float: "number", str: "string", list: "array"}
    return f"`{str(value).lower()}`" if isinstance(value, bool) else _TYPE_WORDS[names.get(type(value), "object")]


def _specific(errors: Iterable["ValidationError"]) -> Iterator["ValidationError"]:
    """Of a union, the faults of the first branch that is of the value's type."""
    for error in errors:
        branches: dict[Any, list[ValidationError]] = {}
        for inner in error.context or ():
            branches.setdefault(inner.relative_schema_path[0], []).append(inner)
        fitting = [it for it in branches.values() if not any(e.validator == "type" and not e.path for e in it)]
        yield from _specific(fitting[0]) if fitting else [error]


def _unknown_keys(error: "ValidationError", node: Node, name: str, report: Report) -> Iterator[str]:
    schema: Any = error.schema
    known = schema.get("properties", {})
    for key in (key for key in node.value if key not in known):
        match = closest(key, known.keys() - node.value.keys())
        # A key that is there already may be the one meant: a patch or a child changes what it inherits.
        hint = f"did you mean `{match}`?" if match else did_you_mean(key, known)
        hint = hint or (f"its keys are {listing(known, 'and')}" if known else None)
        report.error(node[key], "unknown-key", f"{name} has no key `{key}`", hint, key=True)
        if match:
            yield match


def _missing_keys(error: "ValidationError", node: Node, name: str, meant: set[str], report: Report) -> None:
    schema: Any = error.schema
    rule: Any = error.validator_value
    needs: list[tuple[str | None, str]] = (
        [(None, key) for key in rule]
        if error.validator == "required"
        else [(given, key) for given, keys in rule.items() if given in node.value for key in keys]
    )
    for given, key in needs:
        if key not in node.value and key not in meant:
            blamed = latest(node[given], node.nearest((key,))) if given else node.nearest((key,))
            message = f"{name} has `{given}`, so it needs `{key}`" if given else f"{name} needs the key `{key}`"
            hint = schema.get("properties", {}).get(key, {}).get("description")
            report.error(blamed, "missing-key", message, hint and f"{key}: {hint}", key=True, about=key)


def _wrong_value(error: "ValidationError", name: str) -> tuple[str, str, str | None]:
    keyword = str(error.validator)
    value: Any = error.instance
    rule: Any = error.validator_value
    schema: Any = error.schema
    if keyword == "type":
        wanted = [rule] if isinstance(rule, str) else rule
        hint = "put it in square brackets" if wanted == ["array"] else schema.get("description")
        if isinstance(value, str) and "string" not in wanted and "array" not in wanted:
            hint = "write it without quotes" if value.lower() in ("true", "false") or value[:1].isdigit() else hint
            hint = "this key takes no number so large or so small" if _PAST_FLOATS.fullmatch(value) else hint
        words = " or ".join(_TYPE_WORDS.get(word, word) for word in wanted)
        return "wrong-type", f"{name} must be {words}, not {type_word(value)}", hint
    if keyword == "enum":
        return "bad-value", f"{name} must be {listing(map(str, rule))}", did_you_mean(str(value), map(str, rule))
    if keyword in _BOUNDS:
        return "bad-value", f"{name} must be {_BOUNDS[keyword]} {rule}, not {value}", None
    if keyword in ("minItems", "minLength", "minProperties") and rule == 1:
        return "bad-value", f"{name} cannot be empty", None
    if keyword == "maxProperties":
        return "bad-value", f"{name} may have only {rule} of the keys {listing(value, 'and')}", None
    if keyword == "pattern":
        form = schema.get("$comment") or schema.get("description", f"it must match {rule}")
        return "bad-value", f"`{value[:60]}` is not valid as {name}", form
    return "bad-value", f"{name} is not valid: {error.message[:200]}", schema.get("description")
