"""What the packs say the frame shows, with sensible answers for a pack that says nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from starcore import Content, Entry, Text, phrase

Table = Mapping[str, Any]
"""A section's table from its tab, with references as entries and formulas ready to evaluate."""


@dataclass(frozen=True)
class Page:
    """A tab, or the one page that stands in when the packs have none."""

    id: str
    name: Text
    sections: Sequence[Table]
    entry: Entry | None = None

    def get(self, key: str) -> Any:
        return self.entry.get(key) if self.entry else None


class Hud:
    """The `hud` entries as one: for each key, the last pack that sets it wins."""

    def __init__(self, content: Content) -> None:
        self._entries = content.entries("hud")
        resources = content.entries("resource")
        first = content.packs[0] if content.packs else None
        self.title: Text = self.get("name") or (first.name if first else "Starcore")
        self.icon = self.get("icon") or (first.icon if first else None)
        self.version = first.version if first else ""
        self.resources: Sequence[Entry] = self.get("resources") or resources
        self.resource: Entry | None = self.get("resource") or next((it for it in resources if "rate" in it), None)
        self.pages = [Page(tab.id, tab.name, tab["sections"], tab) for tab in content.entries("tab")]
        self.pages = self.pages or [Page("", phrase("ui.overview"), list(_every_section(content)))]
        self.home: str = self.get("tab").id if self.get("tab") else self.pages[0].id

    def get(self, key: str) -> Any:
        return next((entry[key] for entry in reversed(self._entries) if key in entry), None)


def _every_section(content: Content) -> Iterator[Table]:
    yield from ({"type": "actions"}, {"type": "drones"}, {"type": "converters"}, {"type": "buffs"})
    for queue in content.entries("queue"):
        yield from ({"type": "slots", "queue": queue}, {"type": "projects", "queue": queue})
    yield from ({"type": name} for name in ("tech", "prestige", "talents", "fragments", "achievements"))
    yield from ({"type": "chart", "chart": chart} for chart in content.entries("chart"))
