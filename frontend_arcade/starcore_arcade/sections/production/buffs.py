"""The buffs at work and the tides, each with its countdown."""

from functools import partial

from starcore import phrase
from starcore.views import Buff, Tide, TimedView

from ...client import Client
from ...parts.entries import entry_row, listed
from ...parts.explain import entry_tip
from ...parts.numbers import countdown
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Caption, Card, Child, Label, VirtualGrid, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    shown = [view for buff in tagged(client, Buff, table) if (view := client.game.view(buff)).active]
    shown += [client.game.view(tide) for tide in tagged(client, Tide, table)]
    grid = VirtualGrid(shown, partial(_card, client), cell_height=76, cell_width=300)
    return section_panel(client, table, phrase("ui.buffs"), grid, color=theme.EMERALD) if shown else None


def _card(client: Client, timed: TimedView) -> Widget:
    entry, color, effects = timed.entry, client.color(timed.entry), listed(client, timed.effects)
    words = countdown(client, "lasts" if timed.active else "comes_in", timed.remaining)
    left = Label(words, size=13, bold=True, color=color if timed.active else theme.SECONDARY, shrink=False)
    return Card(
        entry_row(client, entry, Caption(effects), left, dim=not timed.active),
        Bar(timed.remaining / timed.duration, color, height=4) if timed.active else None,
        color=color if timed.active else None,
        gap=6,
        key=f"timed:{entry!r}",
        tip=partial(entry_tip, client, entry, effects),
    )
