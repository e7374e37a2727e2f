"""The built-in section types. Like a mod's, they know only the face `Client`."""

from collections.abc import Callable, Iterator
from typing import TypeVar, cast

from ..client import Client
from ..extensions import Section, Table
from ..parts.tables import SectionTable
from ..toolkit import Child
from .production import actions, buffs, converters, drones, orb
from .progress import achievements, fragments, prestige, talents, tech
from .queues import history, projects, slots
from .statistics import chart, journal, values

Keys = TypeVar("Keys", bound=SectionTable)


def built_in_sections() -> Iterator[Section]:
    yield _section("values", values.build)
    yield _section("drones", drones.build)
    yield _section("starcore.orb", orb.build)
    yield _section("converters", converters.build)
    yield _section("slots", slots.build)
    yield _section("projects", projects.build)
    yield _section("history", history.build)
    yield _section("actions", actions.build)
    yield _section("tech", tech.build, tech.can_research)
    yield _section("prestige", prestige.build)
    yield _section("talents", talents.build)
    yield _section("fragments", fragments.build, fragments.has_news)
    yield _section("achievements", achievements.build)
    yield _section("buffs", buffs.build)
    yield _section("chart", chart.build)
    yield _section("journal", journal.build)


def _section(
    type: str, build: Callable[[Client, Keys], Child], attention: Callable[[Client, Keys], bool] | None = None
) -> Section:
    """Loading has checked each table against the schema of its type."""
    return Section(
        type, cast(Callable[[Client, Table], Child], build), cast(Callable[[Client, Table], bool] | None, attention)
    )
