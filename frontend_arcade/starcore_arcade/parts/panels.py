"""The panel around a section, and what else lays one out."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from starcore import Entry, Text

from ..client import Client
from ..extensions import Table
from ..following import follow
from ..toolkit import (
    Button,
    Caption,
    Child,
    Color,
    Column,
    Heading,
    Label,
    Panel,
    Row,
    Rule,
    Spacer,
    Stack,
    VirtualGrid,
    Widget,
    theme,
)
from .tables import TaggedTable

Item = TypeVar("Item")
Kind = TypeVar("Kind", bound=Entry)
WIDE, TALL = 1200, 760
"""Below these a window gets the compact layouts."""
_FOLDED = 5


def section_panel(
    client: Client,
    table: Table,
    title: Text,
    *children: Child,
    color: Color = theme.CYAN,
    beside: Child = None,
    end: Child = None,
) -> Widget:
    """A panel with a heading. The section's own `title` and `color` win over those given."""
    if table.get("bare"):
        return Column(Row(Spacer(), end) if end else None, *children)
    subtitle = Caption(client.say(table["subtitle"])) if table.get("subtitle") else None
    color = theme.readable(table.get("color") or color)
    return Panel(Heading(client.say(table.get("title") or title), subtitle or beside, color=color, end=end), *children)


def untitled_panel(client: Client, table: Table, child: Widget, *, framed: bool = True) -> Widget:
    """For a section that has a heading only if it is given a `title`."""
    if table.get("title"):
        return section_panel(client, table, "", child, color=theme.ACCENT)
    return Panel(child, pad=(16, 12)) if framed and not table.get("bare") else child


def long_list(items: Sequence[Item], build: Callable[[Item], Widget], height: float, gap: float = 0) -> Widget:
    """One column of equal rows, of which only those in view are built."""
    return VirtualGrid(items, build, cell_height=height, cell_width=math.inf, gap=gap)


def ruled(row: Widget) -> Widget:
    """A row of a table, with a line under it."""
    return Column(Stack(row, grow=1), Rule(), gap=0)


def subheading(text: str) -> Widget:
    return Row(Label(text, bold=True, color=theme.SECONDARY), Rule(grow=1), min_height=24)


def tagged(client: Client, kind: type[Kind], table: TaggedTable) -> list[Kind]:
    """The entries of a kind that the section's `tags` pick."""
    tags, left_out = table.get("tags"), set(table.get("except_tags", ()))
    picked = [it for it in client.game.content.entries(kind) if it.tagged(tags) and left_out.isdisjoint(it.tags)]
    return list(follow(lambda: tuple(filter(client.game.shows, picked))))


def folded(client: Client, name: str, items: Sequence[Item]) -> tuple[Sequence[Item], Child]:
    """The first few of a long list, and the button that unfolds the rest."""
    state = client.state(f"folded {name}")
    if len(items) <= _FOLDED:
        return items, None
    whole = state.get("whole", False)
    words = client.phrase("ui.show_fewer") if whole else client.phrase("ui.show_all", count=len(items))
    button = Button(words, lambda: state.update(whole=not whole), height=24, size=13, key=f"unfold {name}")
    return items if whole else items[:_FOLDED], button
