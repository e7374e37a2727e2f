"""Finds whose text opens layer by layer."""

from collections.abc import Iterable

from starcore import Guide, RewardType, System, hookimpl
from starcore.systems.fragments.rules import Fragments, describe, grant, has_run_out
from starcore.systems.fragments.spec import FragmentReward

ORDER = 120


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Fragments


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("fragment", FragmentReward, grant, describe, has_run_out)


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.fragments.guide import FragmentGuide

    yield FragmentGuide
