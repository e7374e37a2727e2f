"""Workers who are shared out from a pool."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.jobs.rules import Jobs

ORDER = 26


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Jobs
