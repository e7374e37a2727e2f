"""Holds the promises in public_api.txt. Whatever is public and not listed there is provisional, and may change.

`python tests/test_public_api.py` prints the provisional lines, of which a release adds those that its docs show.
Keys, functions and commands of packs are listed in docs/reference.md, which a test of its own keeps current.
"""

import ast
import dataclasses
import enum
import functools
import importlib
import inspect
import re
from pathlib import Path

import click
import pytest

from starcore import hookspecs
from starcore.cli.app import starcore as starcore_command

LIST = Path(__file__).with_name("public_api.txt")
FACES = ("starcore", "starcore.views", "starcore.kit", "starcore.cli", "starcore_arcade", "starcore_arcade.toolkit")


def signature(function):
    """Names, kinds and plain defaults. Annotations print differently from one Python to the next."""
    parameters = []
    for it in inspect.signature(function).parameters.values():
        is_plain = it.default is it.empty or isinstance(it.default, str | int | float | tuple | None)
        parameters.append(it.replace(annotation=it.empty, default=it.default if is_plain else ...))
    return str(inspect.Signature([it for it in parameters if it.name not in ("self", "cls") and it.name[0] != "_"]))


def members(cls):
    """With those that it inherits, since a caller cannot tell them apart."""
    if issubclass(cls, enum.Enum):
        yield from (f"{it.name} = {it.value}" for it in cls)
        return
    ours = [base for base in cls.__mro__ if base.__module__.startswith("starcore")]
    is_record = dataclasses.is_dataclass(cls) or issubclass(cls, tuple)
    if is_record or any("__init__" in vars(base) for base in ours):
        yield f"__init__{signature(cls)}"
    for base in ours:
        for name in {*vars(base), *inspect.get_annotations(base), *assigned_in(base)}:
            member = getattr(cls, name, None)
            if not name.startswith("_"):
                yield name + (signature(member) if inspect.isroutine(member) and callable(member) else "")


def assigned_in(cls):
    """The attributes that its constructor sets."""
    is_written_out = inspect.isfunction(vars(cls).get("__init__")) and not dataclasses.is_dataclass(cls)
    source = inspect.getsource(cls.__init__) if is_written_out else ""
    return re.findall(r"\bself\.(\w+)(?=(?:, self\.\w+)*(?:: [^=\n]+)? = )", source)


def commands(command, path):
    arguments = [it.name.upper() for it in command.params if isinstance(it, click.Argument)]
    yield " ".join([path, *arguments, *(it.opts[0] for it in command.params if isinstance(it, click.Option))])
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


@functools.cache
def public_api():
    lines = set(commands(starcore_command, "$ starcore"))
    lines |= {f"hook {name}{signature(it)}" for name, it in vars(hookspecs).items() if name.startswith("starcore_")}
    for face in FACES:
        module = importlib.import_module(face)
        for name in module.__all__:
            item = getattr(module, name)
            is_ours = getattr(item, "__module__", "").startswith("starcore")
            lines.add(f"{face}.{name}" + (signature(item) if is_ours and inspect.isroutine(item) else ""))
            if is_ours and inspect.isclass(item):
                lines |= {f"{face}.{name}.{member}" for member in members(item)}
    return {name_in(line): line for line in sorted(lines)}


def promised():
    return [line for line in LIST.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def name_in(line):
    return re.split(r"\(| [A-Z=-]", line)[0]


def parameters_in(line):
    """Each as its name, how it is passed, and its default."""
    given = ast.parse(f"def f{line[line.index('(') :]}: pass").body[0].args
    ordered = [(it, "position") for it in given.posonlyargs] + [(it, "either") for it in given.args]
    defaults = [None] * (len(ordered) - len(given.defaults)) + given.defaults + given.kw_defaults
    named = zip([*ordered, *((it, "keyword") for it in given.kwonlyargs)], defaults, strict=True)
    rest = [(stars, "keyword", "()") for stars, it in (("*", given.vararg), ("**", given.kwarg)) if it]
    return [(it.arg, how, default and ast.unparse(default)) for (it, how), default in named] + rest


def keeps(promise, present):
    """Whether all that `promise` allows still means the same. A new flag or optional parameter breaks nothing."""
    if promise.startswith("$"):
        (command, *flags), (command_now, *flags_now) = promise.split(" --"), present.split(" --")
        return command == command_now and set(flags) <= set(flags_now)
    if "(" not in promise or "(" not in present:
        return promise == present
    old, new = parameters_in(promise), parameters_in(present)
    added = [it for it in new if it not in old]
    ordered = [it for it in old if it[1] != "keyword"]
    shifts_the_rest = ("*", "keyword", "()") in old and any(how != "keyword" for _, how, _ in added)
    are_optional = promise.startswith("hook ") or all(default for _, _, default in added)
    return set(old) <= set(new) and new[: len(ordered)] == ordered and are_optional and not shifts_the_rest


def test_every_promised_name_is_there_and_takes_what_it_took():
    present = {line: public_api().get(name_in(line)) for line in promised()}
    assert present
    assert {promise: now for promise, now in present.items() if now is None or not keeps(promise, now)} == {}


@pytest.mark.parametrize(
    ("promise", "present", "is_kept"),
    [
        ("f(a, b=1)", "f(a, b=1, c=None, *, d=2)", True),
        ("f(a, b=1)", "f(a)", False),
        ("f(a, b=1)", "f(a, c=1)", False),
        ("f(a, b=1)", "f(a, b=2)", False),
        ("f(a, b=1)", "f(a, c=0, b=1)", False),
        ("f(a, b=1)", "f(a, *, b=1)", False),
        ("f(a)", "f(a, *, b)", False),
        ("f(a)", "f(a, /)", False),
        ("f(*parts)", "f(a=1, *parts)", False),
        ("f(**options)", "f()", False),
        ("f()", "f", False),
        ("f", "f()", False),
        ("Phase.LATE = 60", "Phase.LATE = 70", False),
        ("$ starcore test PATHS --only", "$ starcore test PATHS --strict --only", True),
        ("$ starcore test PATHS --only", "$ starcore test PATHS", False),
        ("$ starcore test PATHS --only", "$ starcore test SLOT PATHS --only", False),
    ],
)
def test_a_change_breaks_a_promise_and_an_addition_does_not(promise, present, is_kept):
    assert name_in(promise) == name_in(present)
    assert keeps(promise, present) == is_kept


if __name__ == "__main__":
    print(*sorted(set(public_api().values()) - set(promised())), sep="\n")
