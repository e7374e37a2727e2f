"""The greenhouse's rules: five small systems, a reward type and a section type."""

from collections.abc import Iterable

import starcore
from starcore.kit import load_schema

from .almanac import Almanac
from .gardening import Gardening
from .journal import Journal
from .plots import Plots
from .seeds import SeedBox, describe_seeds, grant_seeds
from .spec import SeedReward


@starcore.hookimpl
def starcore_systems() -> Iterable[type[starcore.System]]:
    # They start in this order, so each can hold on to those before it.
    return Almanac, SeedBox, Journal, Plots, Gardening


@starcore.hookimpl
def starcore_reward_types() -> Iterable[starcore.RewardType]:
    yield starcore.RewardType("seed", SeedReward, grant_seeds, describe_seeds)


@starcore.hookimpl
def starcore_section_types() -> Iterable[starcore.SectionType]:
    yield starcore.SectionType("greenhouse", load_schema(__name__, "../schemas/greenhouse.json"))
