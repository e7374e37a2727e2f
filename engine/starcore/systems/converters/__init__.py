"""Machines that turn inputs into outputs on each whole second."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.converters.rules import Converters

ORDER = 90


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Converters


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.converters.guide import ConverterGuide

    yield ConverterGuide
