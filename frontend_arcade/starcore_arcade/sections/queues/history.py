"""A queue's latest claims."""

from functools import partial

from starcore import phrase
from starcore.views import Completion

from ...client import Client
from ...parts.entries import entry_icon, listed
from ...parts.panels import folded, section_panel
from ...parts.tables import QueueTable
from ...toolkit import Caption, Icon, Label, Row, VirtualGrid, Widget, theme


def build(client: Client, table: QueueTable) -> Widget:
    queue = client.game.view(table["queue"])
    claims, more = folded(client, f"history {queue.entry.id}", queue.history)
    rows = VirtualGrid(claims, partial(_row, client), cell_height=32, cell_width=9999, gap=4)
    body = rows if queue.history else Caption(client.phrase("ui.no_history"))
    total = Caption(client.phrase("ui.total", amount=queue.total_claims))
    return section_panel(client, table, phrase("ui.history"), body, color=theme.AMBER, beside=total, end=more)


def _row(client: Client, claim: Completion) -> Widget:
    name = client.say(claim.name)
    return Row(
        entry_icon(client, claim.project) if claim.project else Icon(None, name),
        Label(name, grow=2),
        Label(listed(client, claim.gains), size=13, color=client.color(claim.project), grow=3),
        Caption(client.phrase("ui.ago", time=client.voice.duration(claim.ago)), width=100, align="end"),
        look=theme.CARD,
        pad=(12, 0),
    )
