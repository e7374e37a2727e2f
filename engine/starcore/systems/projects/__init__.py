"""The rules of queues and projects."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.projects.rules import Projects

ORDER = 70


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Projects
