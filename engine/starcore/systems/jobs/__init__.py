"""Workers who are shared out from a pool."""

from collections.abc import Iterable

from starcore import Guide, RewardType, System, hookimpl
from starcore.systems.jobs.loadouts import Loadouts
from starcore.systems.jobs.rules import Jobs, describe, grant
from starcore.systems.jobs.spec import WorkersReward

ORDER = 26


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Jobs
    yield Loadouts


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("workers", WorkersReward, grant, describe, certain=True)


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.jobs.guide import JobGuide

    yield JobGuide
