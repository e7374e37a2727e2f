"""Upgrades that are picked from a random offer."""

from collections.abc import Iterable

from starcore import Guide, RewardType, System, hookimpl
from starcore.systems.talents.rules import Talents, describe, grant, has_run_out
from starcore.systems.talents.spec import TalentChoiceReward

ORDER = 110


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Talents


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("talent_choice", TalentChoiceReward, grant, describe, has_run_out, certain=True)


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.talents.guide import TalentGuide

    yield TalentGuide
