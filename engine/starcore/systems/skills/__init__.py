"""Levels that follow a resource of experience."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.skills.rules import Skills

ORDER = 24


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Skills


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.skills.guide import SkillGuide

    yield SkillGuide
