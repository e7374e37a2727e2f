"""Prestiges, and the dialog that lists what one would take."""

from functools import partial

from starcore.views import Prestige

from ...client import Client
from ...parts.entries import command_button, entry_well, line_row, listed
from ...parts.explain import need_progress, need_text
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Button, Caption, Card, Child, Column, Dialog, Heading, Label, Row, Spacer, Widget, theme

_SHORT_LIST = 10


def build(client: Client, table: TaggedTable) -> Child:
    entries = tagged(client, Prestige, table)
    cards = (_card(client, entry) for entry in entries)
    return section_panel(client, table, entries[0], *cards, color=theme.FUCHSIA) if entries else None


def _card(client: Client, entry: Prestige) -> Widget:
    prestige = client.game.view(entry)
    color, need = client.color(entry, theme.FUCHSIA), prestige.need
    ask = partial(client.open, partial(confirmation, entry_id=entry.id)) if entry.confirm else None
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


def confirmation(client: Client, entry_id: str) -> Widget:
    entry = client.game.entry(Prestige, entry_id)
    prestige = client.game.view(entry)
    color = client.color(entry, theme.FUCHSIA)

    def confirm() -> None:
        client.close()
        client.do(prestige.prestige.command)

    losses = [line_row(client, line, theme.ROSE) for line in prestige.losses] or [Caption(client.phrase("ui.nothing"))]
    gains = [Label(client.say(reward), color=color, bold=True, lines=3) for reward in prestige.rewards]
    words = client.phrase("ui.confirm", name=entry)
    # The count tells that the list goes on below the dialog's edge.
    count = Caption(client.say(len(losses))) if len(losses) > _SHORT_LIST else None
    lost = Card(
        Heading(client.phrase("ui.you_lose"), count, color=theme.ROSE), *losses, color=theme.ROSE, gap=4, grow=3
    )
    gained = Card(Heading(client.phrase("ui.you_gain"), color=color), *gains, color=color, gap=6) if gains else None
    beside = Column(gained, Caption(client.phrase("ui.rest_is_kept"), lines=3), grow=2)
    claim = client.game.button("claim_all")
    return Dialog(
        client.say(entry),
        # Side by side, so that a long list of losses cannot push the gains out of sight.
        Row(lost, beside, align="start", gap=12),
        close=client.close,
        width=800 if count else 720,
        buttons=[
            command_button(client, client.phrase("ui.claim_first"), claim, kind="tinted") if claim.enabled else None,
            Spacer(),
            Button(client.phrase("ui.not_yet"), client.close, autofocus=True),
            command_button(client, words, prestige.prestige, then=confirm, kind="main", color=color, key="confirm"),
        ],
    )
