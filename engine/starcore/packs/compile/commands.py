"""Reads a command that a pack writes, such as `research farm max`, into one that means the same from anywhere."""

import re
from typing import Any

from starcore.errors import BadCommand
from starcore.game.commands import finite_number, whole_number
from starcore.model.names import NameFault
from starcore.model.registry import Registry, command_meant
from starcore.model.roles import Command
from starcore.packs.compile.values import FAULTY, Values
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report

_NUMBERS = {"integer": whole_number, "number": finite_number}


def read_command(registry: Registry, values: Values, report: Report, node: Node) -> Any:
    if not isinstance(node.value, str):
        return FAULTY
    if not (words := list(re.finditer(r"\S+", node.value))):
        report.error(node, "bad-value", "this command is empty")
        return FAULTY
    name, *given = words
    scope = values.scope_within(node, name.span())
    try:
        command, pack = command_meant(registry, name[0], scope)
    except NameFault as fault:
        if not registry.is_in_doubt("command", name[0], scope):
            report.name_fault(node, scope, fault, within=name.span())
        return FAULTY
    if not sum(not it.endswith("?") for it in command.parameters) <= len(given) <= len(command.parameters):
        report.error(node, "bad-value", f"write this command as `{command.usage}`")
        return FAULTY
    spelled = [command.name]
    for place, (wanted, word) in enumerate(zip(command.parameters, given, strict=False)):
        if (wanted := wanted.rstrip("?")) in registry.kinds and wanted not in ("word", *_NUMBERS):
            if (entry := values.reference(wanted, word[0], node, within=word.span())) is FAULTY:
                return FAULTY
            spelled.append(entry.id)
            continue
        try:
            _check_word(word[0], wanted, None if pack else command, place)
        except BadCommand as fault:
            report.error(node, "bad-value", str(fault), f"write it as `{command.usage}`", within=word.span())
            return FAULTY
        spelled.append(word[0])
    return " ".join(spelled)


def _check_word(word: str, wanted: str, built_in: Command | None, place: int) -> None:
    """The engine's own usages list the words that they take. An optional `N` is a count, from 1."""
    if wanted in _NUMBERS:
        _NUMBERS[wanted](word)
    elif built_in:
        shown = built_in.usage.split()[place + 1]
        options = shown.strip("[]").split("|")
        if word.islower() and word in options:
            return
        if not (word[0].isdigit() or word[0] in "+-.") or not {"N", "NUMBER"} & {*options}:
            raise BadCommand(f"`{word[:40]}` does not fit here")
        number = finite_number(word)
        if "N" in options and (number % 1 or number < shown.startswith("[")):
            raise BadCommand(f"`{word[:40]}` is not a count")
