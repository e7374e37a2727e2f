"""Commands that are given for the player."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.automations.rules import Automations

ORDER = 85


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Automations
