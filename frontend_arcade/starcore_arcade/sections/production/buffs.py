"""The buffs at work and the tides, each with its countdown."""

from functools import partial

from starcore import phrase
from starcore.views import Buff, Tide, TimedView

from ...client import Client
from ...parts.entries import entry_banner, entry_row, listed
from ...parts.explain import entry_tip
from ...parts.numbers import countdown
from ...parts.panels import section_panel, tagged
from ...parts.tables import BuffsTable
from ...toolkit import Bar, Caption, Card, Child, Label, Panel, Stack, VirtualGrid, Widget, theme

_BANNER_HEIGHT = 88


def build(client: Client, table: BuffsTable) -> Child:
    shown = [view for buff in tagged(client, Buff, table) if (view := client.game.view(buff)).active]
    shown += [client.game.view(tide) for tide in tagged(client, Tide, table)]
    if table.get("layout") == "banner":
        return _banner(client, table, [it for it in shown if it.active])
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


def _banner(client: Client, table: BuffsTable, active: list[TimedView]) -> Child:
    if not active:
        words = Caption(client.say(table.get("empty")), align="center", lines=3, at=(0.5, 0.5))
        look = theme.EMPTY._replace(fill=theme.fade(theme.SURFACE, 0.9), radius=12)
        return Stack(words, look=look, pad=(20, 0), height=_BANNER_HEIGHT) if table.get("empty") else None
    timed = min(active, key=lambda it: it.remaining)
    entry, color, effects = timed.entry, client.color(timed.entry), listed(client, timed.effects)
    left = Label(countdown(client, "lasts", timed.remaining), size=18, bold=True, color=color, shrink=False)
    return Panel(
        entry_banner(client, entry, effects, left),
        Bar(timed.remaining / timed.duration, color, height=12),
        look=theme.PANEL._replace(border=color, border_width=3),
        pad=(16, 12),
        gap=6,
        height=_BANNER_HEIGHT,
        key=f"timed:{entry!r}",
        tip=partial(entry_tip, client, entry, effects),
    )
