"""A button for each action that is open."""

from functools import partial

from starcore import phrase
from starcore.views import Action

from ...client import Client
from ...parts.entries import command_button, entry_row, listed
from ...parts.explain import entry_tip
from ...parts.numbers import countdown
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Card, Child, Label, VirtualGrid, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    opened = [entry for entry in _offered(client, table) if client.game.holds(entry.unlock)]
    grid = VirtualGrid(opened, partial(_card, client), cell_height=112)
    return section_panel(client, table, phrase("ui.actions"), grid, color=theme.FUCHSIA) if opened else None


def _offered(client: Client, table: TaggedTable) -> list[Action]:
    """A section without `tags` leaves out the actions that a section with them has taken, and those to click."""
    actions = [it for it in tagged(client, Action, table) if table.get("tags") or it not in client.hud.clicked]
    sections = client.hud.sections
    taken = () if table.get("tags") else tuple(tag for section in sections for tag in section.get("tags", ()))
    return [entry for entry in actions if not (taken and entry.tagged(taken))]


def _card(client: Client, entry: Action) -> Widget:
    action = client.game.view(entry)
    color, rewards, duration = client.color(entry), listed(client, action.rewards), client.voice.duration
    words = client.phrase("ui.automatic" if action.automatic else "ui.act")
    if action.remaining:
        words = countdown(client, "ready_in", action.remaining)

    def tip() -> Widget:
        cooldown = (client.phrase("ui.cooldown"), duration(action.cooldown)) if action.cooldown else None
        return entry_tip(client, entry, rewards, cooldown, (client.phrase("ui.uses"), client.say(action.uses)))

    return Card(
        entry_row(client, entry, Label(rewards, size=13, bold=True, color=color), key=f"action:{entry.id}", tip=tip),
        Bar(1 - action.remaining / action.cooldown, color, height=4) if action.cooldown else None,
        command_button(client, words, action.act, price=action.price, kind="main", color=color),
        color=color,
        lit=action.act.enabled,
        gap=6,
    )
