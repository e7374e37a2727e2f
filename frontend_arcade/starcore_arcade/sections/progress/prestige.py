"""Prestiges, each with what it would give."""

from functools import partial

from starcore.views import Prestige

from ...client import Client
from ...parts.entries import command_button, entry_well, listed
from ...parts.explain import need_progress, need_text
from ...parts.panels import section_panel, tagged
from ...parts.resets import ask_prestige
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Caption, Card, Child, Column, Label, Row, Spacer, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    entries = tagged(client, Prestige, table)
    cards = (_card(client, entry) for entry in entries)
    return section_panel(client, table, entries[0], *cards, color=theme.FUCHSIA) if entries else None


def _card(client: Client, entry: Prestige) -> Widget:
    prestige = client.game.view(entry)
    color, need = client.color(entry, theme.FUCHSIA), prestige.need
    ask = partial(ask_prestige, client, entry) if entry.confirm else None
    words = Column(
        Label(client.say(entry.desc or entry), lines=4),
        Label(listed(client, prestige.rewards), size=13, bold=True, color=color, lines=3),
        gap=2,
        grow=1,
    )
    button = command_button(
        client, client.say(entry), prestige.prestige, then=ask, kind="main", color=color, height=40, min_width=112
    )
    progress: list[Child] = []
    if need and not need.met:
        count = Label(need_progress(client, need), size=13, bold=True, color=color)
        progress = [Row(Caption(need_text(client, need), lines=2), Spacer(), count), Bar(need.progress, color)]
    top = Row(entry_well(client, entry, size=48), words, button, gap=12)
    return Card(top, *progress, color=color, lit=prestige.prestige.enabled)
