"""The built-in section types. Like a mod's, they know only the face `Client`."""

from collections.abc import Iterator

from ..extensions import Section
from .production import actions, buffs, converters, drones
from .progress import achievements, fragments, prestige, talents, tech
from .queues import history, projects, slots
from .statistics import chart, journal, values


def built_in_sections() -> Iterator[Section]:
    yield Section("values", values.build)
    yield Section("drones", drones.build)
    yield Section("converters", converters.build)
    yield Section("slots", slots.build)
    yield Section("projects", projects.build)
    yield Section("history", history.build)
    yield Section("actions", actions.build)
    yield Section("tech", tech.build, tech.can_research)
    yield Section("prestige", prestige.build)
    yield Section("talents", talents.build)
    yield Section("fragments", fragments.build, fragments.has_news)
    yield Section("achievements", achievements.build)
    yield Section("buffs", buffs.build)
    yield Section("chart", chart.build)
    yield Section("journal", journal.build)
