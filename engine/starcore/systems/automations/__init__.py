"""Commands that are given for the player."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.automations.rules import Automations

ORDER = 85


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Automations


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.automations.guide import AutomationGuide

    yield AutomationGuide
