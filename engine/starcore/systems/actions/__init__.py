"""Buttons that act at once, by hand or by themselves."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.actions.rules import Actions

ORDER = 80


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Actions


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.actions.guide import ActionGuide

    yield ActionGuide
