"""Buttons that act at once, by hand or by themselves."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.actions.rules import Actions

ORDER = 80


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Actions
