"""Runs under harder rules, for a lasting reward."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.challenges.rules import Challenges

ORDER = 105


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Challenges
