"""The projects of a queue: those that can be sent, then those still locked."""

from functools import partial

from starcore import phrase
from starcore.views import Project

from ...client import Client
from ...parts.entries import LOCKED_HEIGHT, entry_well, listed, locked_card
from ...parts.panels import section_panel, subheading
from ...parts.projects import project_tip, start_button
from ...parts.tables import ProjectsTable
from ...toolkit import Caption, Card, Child, Column, Label, Row, VirtualGrid, Widget, theme
from .activities import activity_tiles
from .detailed_projects import venture_grid


def build(client: Client, table: ProjectsTable) -> Child:
    queue = client.game.view(table["queue"])
    opened, locked = ([it for it in some if it.tagged(table.get("tags"))] for some in (queue.projects, queue.locked))
    parts: list[Child] = []
    if table.get("layout") == "tiles":
        verb = client.say(table.get("verb")) or client.phrase("ui.start")
        parts, opened, locked = [activity_tiles(client, [*opened, *locked], verb)] if opened or locked else [], [], []
    if opened and table.get("detailed"):
        parts.append(venture_grid(client, opened))
    elif opened:
        parts.append(VirtualGrid(opened, partial(_card, client), cell_height=112, cell_width=284))
    if locked:
        parts.append(subheading(client.phrase("ui.locked_projects", count=len(locked))))
        parts.append(VirtualGrid(locked, partial(_locked, client), cell_height=LOCKED_HEIGHT, cell_width=284))
    return section_panel(client, table, phrase("ui.projects"), *parts, color=theme.AMBER) if parts else None


def _locked(client: Client, entry: Project) -> Widget:
    assert entry.unlock
    need = client.game.need(entry.unlock)
    return locked_card(client, entry, need, lambda: listed(client, client.game.view(entry).rewards))


def _card(client: Client, entry: Project) -> Widget:
    project = client.game.view(entry)
    color = client.color(entry)
    name = Label(client.say(entry), size=16, bold=True, grow=1, line_height=22)
    rewards = Label(listed(client, project.rewards), size=13, bold=True, color=color, lines=2, line_height=16)
    title = Column(Row(name, Caption(client.voice.duration(project.duration))), rewards, gap=0, grow=1)
    return Card(
        Row(
            entry_well(client, entry),
            title,
            grow=1,
            key=f"project:{entry.id}",
            tip=partial(project_tip, client, project),
        ),
        start_button(client, project),
        color=color,
        lit=project.start.enabled,
        gap=4,
        pad=(14, 7, 14, 11),
    )
