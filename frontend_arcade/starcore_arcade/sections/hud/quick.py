"""The button that starts a project of the hud's queue."""

from starcore.views import ProjectView

from ...client import Client
from ...parts.entries import command_button, listed
from ...parts.explain import entry_tip
from ...parts.projects import repeat_button
from ...parts.tables import SectionTable
from ...toolkit import (
    Child,
    Row,
    Shortcuts,
    Stack,
    Widget,
    theme,
)
from .activity import project_pill


def build(client: Client, table: SectionTable) -> Child:
    project = quick_project(client)
    return quick_button(client, project) if project else None


def quick_project(client: Client) -> ProjectView | None:
    """Of the hud's queue: the last project that can start, else one under way, else the first that is open."""
    if not (entry := client.hud.quick_queue):
        return None
    queue = client.game.view(entry)
    if all(queue.slots):
        return next(iter(queue.slots), None)
    chosen = next((it for it in reversed(queue.projects) if client.game.button(f"start {it.id}").enabled), None)
    if chosen is None and any(queue.slots):
        return next(filter(None, queue.slots))
    return client.game.view(chosen or queue.projects[0]) if queue.projects else None


def quick_button(client: Client, project: ProjectView) -> Widget:
    entry, color = project.entry, client.color(project.entry)
    if project.state in ("running", "waiting"):
        pill = project_pill(client, project, height=40, key="quick", look=theme.tinted(color, 8), grow=1)
        # Once it is on, the switch stays on the queue's tab and leaves the room to the name.
        offer = None if project.repeats else repeat_button(client, project, height=40, key="quick repeat")
        return Row(pill, offer, gap=6)
    ready = project.state == "ready"
    button = project.claim if ready else project.start
    words = client.phrase("ui.claim") if ready else client.say(client.hud.quick_label or entry)
    shortcut = None if client.hud.clicked else client.phrase("ui.quick_tip")
    return Stack(
        command_button(
            client,
            words,
            button,
            price=() if ready else project.price,
            kind="main",
            color=client.hud.color or color,
            height=40,
            size=16,
            key="quick",
            tip=lambda: entry_tip(client, entry, listed(client, project.rewards), shortcut),
        ),
        None if client.hud.clicked else Shortcuts({"space": client.doing(button.command)}),
    )
