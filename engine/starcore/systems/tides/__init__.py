"""Modifiers that come and go by themselves."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.tides.rules import Tides

ORDER = 40


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Tides


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.tides.guide import TideGuide

    yield TideGuide
