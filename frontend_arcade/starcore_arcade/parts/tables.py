"""The keys of the built-in sections, as their schemas give them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from starcore import Asset, Formula, Text
from starcore.views import Action, Chart, Queue, Resource, Tech


class SectionTable(TypedDict):
    type: str
    title: NotRequired[Text]
    subtitle: NotRequired[Text]
    bare: NotRequired[bool]
    color: NotRequired[str]
    visible: NotRequired[Formula]
    except_tags: NotRequired[Sequence[str]]


class TaggedTable(SectionTable):
    tags: NotRequired[Sequence[str]]


Part = Mapping[str, Any]
"""A table in one of a section's lists."""
Count = int | Literal["max"]


class CompactTable(TaggedTable):
    compact: NotRequired[bool]


class JobsTable(CompactTable):
    staffed: NotRequired[bool]


class ShopTable(CompactTable):
    layout: NotRequired[str]
    bulk: NotRequired[Sequence[Count]]
    verb: NotRequired[Text]


class LaidOutTable(TaggedTable):
    layout: NotRequired[str]


class SkillsTable(LaidOutTable):
    picture: NotRequired[Asset]


class BuffsTable(LaidOutTable):
    empty: NotRequired[Text]


class PrestigeTable(CompactTable):
    layout: NotRequired[str]
    verb: NotRequired[Text]


class ResourcesTable(LaidOutTable):
    groups: NotRequired[Sequence[Part]]
    empty: NotRequired[bool]
    slots: NotRequired[int]
    details: NotRequired[bool]
    purse: NotRequired[Resource]
    bulk: NotRequired[Sequence[Count]]
    verb: NotRequired[Text]


class GoalTable(SectionTable):
    layout: NotRequired[str]


class LayeredTable(SectionTable):
    picture: NotRequired[Asset]
    layers: NotRequired[Sequence[Part]]


class PictureTable(LayeredTable):
    height: NotRequired[float]


class MapTable(PictureTable):
    nodes: NotRequired[Sequence[Part]]
    fill: NotRequired[bool]
    line_color: NotRequired[str]


class TextTable(PictureTable):
    text: NotRequired[Text]
    size: NotRequired[float]
    bold: NotRequired[bool]
    align: NotRequired[Literal["start", "center", "end"]]
    icon: NotRequired[str | Asset]
    lines: NotRequired[Sequence[Part]]


class LogTable(TaggedTable):
    events: NotRequired[Sequence[str]]
    limit: NotRequired[int]
    stamp: NotRequired[Text]
    lines: NotRequired[Sequence[Part]]


class TechTable(ShopTable):
    sell: NotRequired[bool]
    bought: NotRequired[str]
    locked: NotRequired[str]
    sort: NotRequired[str]
    limit: NotRequired[int]
    headings: NotRequired[Sequence[Text]]
    batch: NotRequired[int]
    batch_text: NotRequired[Text]
    pinned: NotRequired[Tech]
    max_all: NotRequired[bool | str]


class QueueTable(SectionTable):
    queue: Queue


class SlotsTable(QueueTable):
    compact: NotRequired[bool]
    layout: NotRequired[str]


class ProjectsTable(QueueTable):
    layout: NotRequired[str]
    tags: NotRequired[Sequence[str]]
    verb: NotRequired[Text]
    detailed: NotRequired[bool]


class ChartTable(SectionTable):
    chart: Chart


class LogoTable(SectionTable):
    picture: NotRequired[Asset]
    height: NotRequired[float]


class ClickTable(LogoTable):
    action: NotRequired[Action]
    align: NotRequired[str]


class CounterTable(LayeredTable):
    resource: NotRequired[Resource]
    size: NotRequired[float]
    align: NotRequired[Literal["start", "center", "end"]]
    note: NotRequired[Text]
    pill: NotRequired[bool]


class Tile(TypedDict):
    label: Text
    value: Formula
    format: str
    signed: bool
    unit: NotRequired[Text]
    color: NotRequired[str]
    desc: NotRequired[Text]
    note: NotRequired[Text]
    bar: NotRequired[Formula]


class ValuesTable(SectionTable):
    values: Sequence[Tile]
