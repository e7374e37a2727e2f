"""What a client shows and plays: tabs with their sections, the hud, and music."""

from collections.abc import Iterable

from starcore import Guide, SectionType, System, hookimpl
from starcore.kit import load_schemas
from starcore.systems.tabs.rules import Presentation, Tabs

ORDER = 160


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield from (Tabs, Presentation)


@hookimpl
def starcore_section_types() -> Iterable[SectionType]:
    return [SectionType(name, schema) for name, schema in load_schemas("starcore_schemas", "sections").items()]


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.tabs.guide import TabGuide

    yield TabGuide
