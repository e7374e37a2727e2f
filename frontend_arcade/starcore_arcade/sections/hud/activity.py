"""The projects under way."""

from functools import partial
from typing import Any

from starcore.views import ProjectView, Queue, Tab

from ...client import Client
from ...parts.entries import entry_icon
from ...parts.panels import TALL
from ...parts.projects import project_bar, project_status, project_tip
from ...parts.tables import SectionTable
from ...toolkit import (
    Child,
    Column,
    Heading,
    Label,
    Panel,
    Row,
    Scroll,
    Stack,
    Widget,
    theme,
)
from ...toolkit.widgets.pieces import Piece

_PILL_HEIGHT = 32


def build(client: Client, table: SectionTable) -> Child:
    return activity_panel(client, projects_under_way(client), client.window.height >= TALL)


def projects_under_way(client: Client) -> list[ProjectView]:
    queues = [client.game.view(entry) for entry in client.game.content.entries(Queue)]
    return [project for queue in queues for project in queue.slots if project]


def project_pill(client: Client, project: ProjectView, **options: Any) -> Widget:
    entry, color = project.entry, client.color(project.entry)
    tab = client.game.content.tab_with("slots", queue=entry.queue)
    reachable = tab and client.game.view(client.game.entry(Tab, tab)).opened
    status = Piece(lambda: Label(project_status(client, project), size=13, bold=True, color=color))
    options = {"key": f"pill:{entry.id}", "height": _PILL_HEIGHT, "look": theme.tinted(color), **options}
    return Column(
        Row(entry_icon(client, entry, 14), Label(client.say(entry), size=13, grow=1), status),
        project_bar(client, project, height=3),
        gap=1,
        justify="center",
        pad=(16, 0, 16, 1),
        tip=partial(project_tip, client, project),
        on_click=partial(client.open_tab, tab) if tab and reachable else None,
        **options,
    )


def activity_panel(client: Client, projects: list[ProjectView], tall: bool) -> Child:
    if not projects:
        return None
    most = 4 if tall else 3
    pills = Column(*(Piece(partial(project_pill, client, it), stretched=True) for it in projects), gap=4, pad=(14, 2))
    body = Scroll(pills, key="pills", height=min(len(projects), most + 0.4) * (_PILL_HEIGHT + 4))
    heading = Stack(Heading(client.phrase("ui.activity")), pad=(16, 0)) if tall else None
    return Panel(heading, body, gap=4, pad=(0, 8, 0, 10 if tall else 8))
