"""The greenhouse's rules: small systems, three reward types, a section type and a guide for the bot."""

from collections.abc import Iterable

import starcore
from starcore.kit import load_schema

from .almanac import Almanac
from .gardening import Gardening
from .journal import Journal
from .layouts import Layouts
from .orders import Orders
from .ornaments import Ornaments
from .plots import Plots
from .rewards import REWARD_TYPES
from .seeds import SeedBox


@starcore.hookimpl
def starcore_systems() -> Iterable[type[starcore.System]]:
    # They start in this order, so each can hold on to those before it.
    return Almanac, SeedBox, Journal, Plots, Orders, Gardening, Ornaments, Layouts


@starcore.hookimpl
def starcore_reward_types() -> Iterable[starcore.RewardType]:
    return REWARD_TYPES


@starcore.hookimpl
def starcore_section_types() -> Iterable[starcore.SectionType]:
    yield starcore.SectionType("greenhouse", load_schema(__name__, "../schemas/greenhouse.json"))


@starcore.hookimpl
def starcore_guides() -> Iterable[type[starcore.Guide]]:
    from .guide import GardenGuide

    yield GardenGuide
