"""The dialog that lists what a reset would take, and asks."""

from collections.abc import Sequence
from functools import partial

from starcore import Entry, Text, phrase, views
from starcore.views import Challenge, Prestige

from ..client import Client
from ..toolkit import Button, Caption, Card, Column, Dialog, Heading, Label, Row, Spacer, Widget, theme
from .entries import command_button, line_row

_SHORT_LIST = 10


def reset_dialog(
    client: Client,
    entry: Entry,
    words: str,
    button: views.Button,
    rewards: Sequence[Text],
    lines: Sequence[views.Line],
) -> Widget:
    """`words` are on the button that does it."""
    color = client.color(entry, theme.FUCHSIA)

    def confirm() -> None:
        client.close()
        client.do(button.command)

    losses = [line_row(client, line, theme.ROSE) for line in lines] or [Caption(client.phrase("ui.nothing"))]
    gains = [Label(client.say(reward), color=color, bold=True, lines=3) for reward in rewards]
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
            command_button(client, words, button, then=confirm, kind="main", color=color, key="confirm"),
        ],
    )


def ask_prestige(client: Client, entry: Prestige) -> None:
    client.open(partial(prestige_dialog, entry_id=entry.id))


def ask_challenge(client: Client, entry: Challenge, verb: str) -> None:
    client.open(partial(_challenge_dialog, entry_id=entry.id, verb=verb))


def prestige_dialog(client: Client, entry_id: str) -> Widget:
    entry = client.game.entry(Prestige, entry_id)
    prestige = client.game.view(entry)
    words = client.phrase("ui.confirm", name=entry)
    return reset_dialog(client, entry, words, prestige.prestige, prestige.rewards, prestige.losses)


def _challenge_dialog(client: Client, entry_id: str, verb: str) -> Widget:
    challenge = client.game.view(client.game.entry(Challenge, entry_id))
    button = {"finish": challenge.finish, "leave": challenge.leave}.get(verb, challenge.enter)
    # An automation may have ended it while this was open.
    button = button or views.Button(verb, phrase("challenge.none"))
    rewards, losses = challenge.foresee(button.command)
    won = challenge.next_effects if verb == "finish" else ()
    return reset_dialog(
        client, challenge.entry, client.phrase(f"ui.challenge.{verb}"), button, (*won, *rewards), losses
    )
