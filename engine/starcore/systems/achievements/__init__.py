"""Feats that stay, with rewards to collect."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.achievements.rules import Achievements

ORDER = 130


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Achievements


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.achievements.guide import AchievementGuide

    yield AchievementGuide
