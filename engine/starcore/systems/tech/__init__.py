"""Upgrades that are bought."""

from collections.abc import Iterable

from starcore import Guide, RewardType, System, hookimpl
from starcore.systems.tech.rules import Research, describe, grant, has_run_out
from starcore.systems.tech.spec import LevelReward

ORDER = 50


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Research


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("level", LevelReward, grant, describe, has_run_out, certain=True)


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.tech.guide import TechGuide

    yield TechGuide
