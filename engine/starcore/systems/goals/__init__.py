"""Hints at what to do next."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.goals.rules import Goals

ORDER = 140


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Goals


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.goals.guide import GoalGuide

    yield GoalGuide
