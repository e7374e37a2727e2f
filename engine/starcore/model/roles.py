"""Marks the methods of a system as commands, formula functions and steps."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import Any, TypeVar

from starcore.formula.formula import Formula
from starcore.formula.functions import Function
from starcore.frozen import Frozen
from starcore.model.declaring.kinds import name_of
from starcore.model.declaring.specs import Spec
from starcore.model.entries import Entry
from starcore.text.parts import Text

Method = TypeVar("Method", bound=Callable[..., Any])
Steps = Iterator[None]


class Phase(IntEnum):
    """The order of steps at one instant. `OBSERVE` runs before the others, and after each that changed something."""

    OBSERVE = 0
    TIMED = 10
    FINISH = 20
    REPEAT = 30
    AUTOMATIC = 40
    CONVERT = 50
    LATE = 60


class Command(Frozen):
    name: str
    parameters: tuple[str, ...]
    usage: str
    run: Callable[..., Steps]


class Order(Frozen):
    """A command with its arguments, ready to be given many times. `Game.order` makes one."""

    command: Command
    arguments: tuple[Any, ...]
    system: str
    pack: str | None
    check: Callable[[], Steps]
    """Runs it up to its `yield`, and gives the rest."""


class Step(Frozen):
    phase: int
    run: Callable[..., None]


def _marking(make: Callable[[Any], object]) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        method.__dict__.setdefault("starcore_roles", []).append(make(method))
        return method

    return mark


def command(name: str, *parameters: str | type[Spec], usage: str | None = None) -> Callable[[Method], Method]:
    """Make a method a command. It raises `Refused` from its checks, then `yield`s once, then changes the game.

    A parameter is a kind or its name, `integer`, `number` or `word`; a `?` after a name makes it optional.
    """
    names = tuple(map(name_of, parameters))
    words = [f"[{word[:-1].upper()}]" if word.endswith("?") else word.upper() for word in names]
    return _marking(lambda run: Command(name, names, " ".join([name, *([usage] if usage else words)]), run))


def function(
    name: str,
    *parameters: str | type[Spec],
    label: str | Callable[..., Text] | None = None,
    flows: Callable[..., bool] | None = None,
    reads: Callable[..., Iterable[Formula | None]] | None = None,
    yes_or_no: bool = False,
    bends: bool = False,
) -> Callable[[Method], Method]:
    """Make a method a formula function. With the name `""`, it gives the value of an entry's bare name.

    A parameter is a kind or its name, `number` or `word`; a `?` after a name makes it optional. Functions may share a
    name if their first parameters are different kinds. `label` is a phrase key, with `{0}`… for the arguments, that
    puts it in words, or a function from the arguments to a text. `flows(*arguments)` says that it changes steadily
    between events; with `bends`, one way but at any pace. `reads(content, *arguments)` lists the formulas that it
    evaluates.
    """
    return _marking(
        lambda run: Function(name, tuple(map(name_of, parameters)), run, label, flows, reads, yes_or_no, bends)
    )


def step(phase: int) -> Callable[[Method], Method]:
    """Run a method at each event and after each command, again and again until nothing changes.

    One that waits for a moment or a flowing amount must ask for its event, with a timer, `due` or `watches`.
    """
    return _marking(lambda run: Step(phase, run))


def its_unlock(content: object, entry: Entry) -> Iterable[Formula | None]:
    """The `reads` of a function that evaluates its entry's `unlock`."""
    return [entry.get("unlock")]
