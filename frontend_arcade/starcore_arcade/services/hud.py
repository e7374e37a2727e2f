"""What the packs say the frame shows, with sensible answers for a pack that says nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from starcore import Content, Text, phrase, views
from starcore.views import Chart, Queue, Resource, Tab

from ..toolkit import theme

Table = Mapping[str, Any]
"""A section's table from its tab, with references as entries and formulas ready to evaluate."""


@dataclass(frozen=True)
class Page:
    """A tab, or the one page that stands in when the packs have none."""

    id: str
    name: Text
    sections: Sequence[Table]
    entry: Tab | None = None

    @property
    def wide(self) -> bool:
        return self.entry is not None and self.entry.wide


class Hud:
    """The `hud` entries as one: for each key, the last pack that sets it wins."""

    def __init__(self, content: Content) -> None:
        fields = {key: value for entry in content.entries(views.Hud) for key, value in entry.fields.items()}
        given = views.Hud(views.Hud.kind_name, "", "", fields)
        resources = content.entries(Resource)
        first = content.packs[0] if content.packs else None
        self.title: Text = given.name or (first.name if first else "Starcore")
        self.icon = given.icon or (first.icon if first else None)
        self.color, self.font = given.color and theme.readable(given.color), given.font
        self.version = first.version if first else ""
        self.resources = given.resources or resources
        self.named_resource = given.resource
        self.resource = given.resource or next((it for it in resources if it.rate is not None), None)
        self.pages = [Page(tab.id, tab.name, tab.sections, tab) for tab in content.entries(Tab)]
        self.pages = self.pages or [Page("", phrase("ui.overview"), list(_every_section(content)))]
        self.home = given.tab.id if given.tab else self.pages[0].id
        self.badge, self.produced, self.next_tide = given.badge, given.produced, given.next_tide
        self.orb, self.orb_color = given.orb, given.orb_color
        self.quick_queue = content.find(Queue, given.quick_queue.id) if given.quick_queue else None
        self.quick_label = given.quick_label


def _every_section(content: Content) -> Iterator[Table]:
    yield from ({"type": "skills"}, {"type": "jobs"})
    yield from ({"type": "actions"}, {"type": "drones"}, {"type": "converters"}, {"type": "buffs"})
    for queue in content.entries(Queue):
        yield from ({"type": "slots", "queue": queue}, {"type": "projects", "queue": queue})
    yield from ({"type": name} for name in ("tech", "prestige", "challenges", "talents", "fragments", "achievements"))
    yield from ({"type": "chart", "chart": chart} for chart in content.entries(Chart))
