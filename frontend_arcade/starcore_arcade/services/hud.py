"""What the packs say the frame shows, with sensible answers for a pack that says nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from starcore import Content, Text, phrase, views
from starcore.views import Action, Chart, Column, Queue, Resource, Tab

from ..toolkit import theme

Table = Mapping[str, Any]
"""A section's table from its tab, with references as entries and formulas ready to evaluate."""


@dataclass(frozen=True)
class Lane:
    """A column of sections. Each has a name, by which a fault in it is known."""

    key: str
    sections: Sequence[tuple[str, Table]]
    spec: Column = field(default_factory=lambda: Column({}))


@dataclass(frozen=True)
class Page:
    """A tab, or the one page that stands in when the packs have none."""

    id: str
    name: Text
    lanes: Sequence[Lane]
    entry: Tab | None = None

    @property
    def wide(self) -> bool:
        return self.entry is not None and self.entry.wide

    @property
    def parent(self) -> str | None:
        return self.entry.parent.id if self.entry and self.entry.parent else None

    @cached_property
    def sections(self) -> list[tuple[str, Table]]:
        return [section for lane in self.lanes for section in lane.sections]


class Hud:
    """The `hud` entries as one: for each key, the last pack that sets it wins."""

    def __init__(self, content: Content) -> None:
        given = views.Hud.merged(content.entries(views.Hud))
        resources = content.entries(Resource)
        self._click_type = content.as_seen_by(None).section_type("click")
        # With nothing that is counted, as in a story alone, the packs before the last are only its machinery.
        self.idles = bool(resources)
        leading = [it for it in content.packs if it.game][-1:] or (content.packs if self.idles else content.packs[-1:])
        first = leading[0] if leading else None
        self.title: Text = given.name or (first.name if first else "Starcore")
        self.icon = given.icon or (first.icon if first else None)
        self.color, self.font = given.color and theme.readable(given.color), given.font
        self.version = first.version if first else ""
        self.resources = given.resources if "resources" in given.fields else resources
        self.named_resource = given.resource
        self.resource = given.resource or next((it for it in resources if it.rate is not None), None)
        self.pages = [_page(tab) for tab in content.entries(Tab)]
        self.pages = self.pages or [
            Page(
                "",
                phrase("ui.overview"),
                [_lane("page:", "tab ", None, _as_the_engines(content, _every_section(content)))],
            )
        ]
        self.home = given.tab.id if given.tab else self.pages[0].id
        self.has_badge, self.badge = given.badge is not False, given.badge if isinstance(given.badge, tuple) else ()
        self.produced, self.next_tide = given.produced, given.next_tide
        self.orb, self.orb_color, self.orb_looks = given.orb, given.orb_color, given.orb_looks
        self.orb_click = content.find(Action, given.orb_click.id) if given.orb_click else None
        self.quick_queue = content.find(Queue, given.quick_queue.id) if given.quick_queue else None
        self.quick_label = given.quick_label
        self.theme, self.status, self.ticker = given.theme, given.status, given.ticker
        self.header, self.footer, self.cruise = (it is not False for it in (given.header, given.footer, given.cruise))
        self.cruise = self.cruise and (self.idles or given.cruise is True)
        self.tabs = "top" if given.tabs == "header" and not self.header else given.tabs or "top"
        self.left = None if given.left is None else _lane("left", "the left column", given.side("left"))
        """None for the default column."""
        self.right = _lane("right", "the right column", given.side("right"))
        self.top = _lane("top", "the top", None, given.top)
        self.click = content.find(Action, given.click.id) if given.click else None
        self.click_picture = given.click_picture
        self._place_click()

    @property
    def sections(self) -> list[Table]:
        """Those of every tab and of the frame."""
        parts: list[Page | Lane | None] = [*self.pages, self.left, self.right, self.top]
        return [table for part in parts if part for _, table in part.sections]

    def _place_click(self) -> None:
        """A `click` that no section shows heads the left column, or without one the home tab."""
        shown = [it.get("action") or self.click for it in self.sections if it["type"] == self._click_type]
        self.clicked = [it for it in (self.click, *shown) if isinstance(it, Action)]
        """The actions that are large pictures."""
        self.click_by_key = next(iter(self.clicked), None)
        unplaced = self.click is not None and self.click not in shown
        self.click_at_side = unplaced and self.left is None
        if not unplaced or self.left is None:
            return

        def headed(lane: Lane) -> Lane:
            return replace(lane, sections=[("the hud's click", {"type": self._click_type}), *lane.sections])

        if self.left.sections:
            self.left = headed(self.left)
        else:
            self.pages = [
                replace(it, lanes=[headed(it.lanes[0]), *it.lanes[1:]]) if it.id == self.home else it
                for it in self.pages
            ]


def _lane(key: str, place: str, spec: Column | None, sections: Iterable[Table] = ()) -> Lane:
    tables = (*(spec.sections if spec else ()), *sections)
    named = [(f"section {number} of {place}", table) for number, table in enumerate(tables, 1)]
    return Lane(key, named, spec or Column({}))


def _page(tab: Tab) -> Page:
    first, *others = tab.columns or (None,)
    lanes = [_lane(f"page:{tab.id}", f"tab {tab.id}", first, tab.sections)]
    for number, spec in enumerate(others, 2):
        lanes.append(_lane(f"page:{tab.id}:{number}", f"column {number} of tab {tab.id}", spec))
    return Page(tab.id, tab.name, lanes, tab)


def _as_the_engines(content: Content, tables: Iterable[Table]) -> list[Table]:
    """A plugin may have a section type of the same name."""
    return [{**it, "type": content.as_seen_by(None).section_type(it["type"])} for it in tables]


def _every_section(content: Content) -> Iterator[Table]:
    yield from ({"type": "skills"}, {"type": "jobs"}, {"type": "loadouts"}, {"type": "automations"})
    yield from ({"type": "actions"}, {"type": "drones"}, {"type": "converters"}, {"type": "buffs"})
    for queue in content.entries(Queue):
        yield from ({"type": "slots", "queue": queue}, {"type": "projects", "queue": queue})
    yield from ({"type": name} for name in ("tech", "prestige", "challenges", "talents", "fragments", "achievements"))
    yield from ({"type": "chart", "chart": chart} for chart in content.entries(Chart))
