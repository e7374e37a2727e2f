"""Runs under harder rules, for a lasting reward."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.challenges.rules import Challenges

ORDER = 105


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Challenges


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.challenges.guide import ChallengeGuide

    yield ChallengeGuide
