"""Machines that turn inputs into outputs on each whole second."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.converters.rules import Converters

ORDER = 90


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Converters
