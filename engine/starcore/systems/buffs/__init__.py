"""Modifiers that last for a while."""

from collections.abc import Iterable

from starcore import Guide, RewardType, System, hookimpl
from starcore.systems.buffs.rules import Buffs, describe, grant
from starcore.systems.buffs.spec import BuffReward

ORDER = 30


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Buffs


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("buff", BuffReward, grant, describe)


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.buffs.guide import BuffGuide

    yield BuffGuide
