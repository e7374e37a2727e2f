"""The panel around a section, and what else lays one out."""

from collections.abc import Sequence
from typing import TypeVar

from starcore import Entry, Text

from ..client import Client
from ..extensions import Table
from ..toolkit import Button, Child, Color, Heading, Label, Panel, Row, Rule, Widget, theme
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
    heading = Heading(
        client.say(table.get("title") or title), beside, color=theme.readable(table.get("color") or color), end=end
    )
    return Panel(heading, *children)


def subheading(text: str) -> Widget:
    return Row(Label(text, bold=True, color=theme.SECONDARY), Rule(grow=1), min_height=24)


def tagged(client: Client, kind: type[Kind], table: TaggedTable) -> list[Kind]:
    """The entries of a kind that the section's `tags` pick."""
    tags = table.get("tags")
    return [entry for entry in client.game.content.entries(kind) if entry.tagged(tags) and client.game.shows(entry)]


def folded(client: Client, name: str, items: Sequence[Item]) -> tuple[Sequence[Item], Child]:
    """The first few of a long list, and the button that unfolds the rest."""
    state = client.state(f"folded {name}")
    if len(items) <= _FOLDED:
        return items, None
    whole = state.get("whole", False)
    words = client.phrase("ui.show_fewer") if whole else client.phrase("ui.show_all", count=len(items))
    button = Button(words, lambda: state.update(whole=not whole), height=24, size=13, key=f"unfold {name}")
    return items if whole else items[:_FOLDED], button
