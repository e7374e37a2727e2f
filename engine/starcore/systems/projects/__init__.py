"""The rules of queues and projects."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.projects.rules import Projects

ORDER = 70


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Projects


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.projects.guide import ProjectGuide

    yield ProjectGuide
