"""Things that happen now and then, and may want an answer."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.events.rules import Events

ORDER = 45


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Events


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.events.guide import EventGuide

    yield EventGuide
