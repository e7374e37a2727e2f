"""Consent to a mod's Python, asked before a save is opened so that the mod has its share of the absence."""

from collections.abc import Callable
from functools import partial

from starcore import PackStatus

from ..client import Client
from ..services.mods import Mods
from ..toolkit import Button, Caption, Dialog, Label, Widget, theme
from .asking import attempt


def after_consent(client: Client, mods: Mods, slot: int, go_on: Callable[[], object]) -> None:
    """Ask about each mod that this slot would miss, and then call `go_on`."""
    if (pack := mods.next_to_ask_about(slot)) is None:
        attempt(client, go_on)
        return

    def answer(trusted: bool) -> None:
        if trusted:
            mods.trust(pack)
            mods.report_left_out()
        else:
            mods.decline(pack)
        client.close()
        after_consent(client, mods, slot, go_on)

    client.open(partial(_question, pack=pack, changed=pack.was_trusted, answer=answer))


def _question(client: Client, pack: PackStatus, changed: bool, answer: Callable[[bool], None]) -> Widget:
    say, decline, trust = client.phrase, partial(answer, False), partial(attempt, client, partial(answer, True))
    return Dialog(
        say("ui.mods.consent_title"),
        Label(say("ui.mods.changed" if changed else "ui.mods.played_with", name=pack.name), bold=True, lines=0),
        Label(say("ui.mods.consent", name=pack.name), lines=0),
        Caption(say("ui.mods.absence_waits"), lines=0),
        close=decline,
        buttons=[
            Button(say("ui.mods.play_without"), decline, autofocus=True, key="decline"),
            Button(say("ui.mods.allow"), trust, kind="main", color=theme.ROSE, key="confirm"),
        ],
        width=540,
        # Each question is a dialog of its own, so that the focus starts on declining again.
        key=f"consent {pack.id}",
    )
