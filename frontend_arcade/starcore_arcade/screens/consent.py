"""Consent to a mod's Python, asked before a save is opened so that the mod has its share of the absence."""

from collections.abc import Callable
from functools import partial

from starcore import PackStatus

from ..client import Client
from ..modding import allow
from ..shelf import Shelf
from ..toolkit import Button, Caption, Dialog, Label, Widget, theme
from .asking import attempt


def after_consent(client: Client, shelf: Shelf, slot: int, go_on: Callable[[], object]) -> None:
    """Ask about each mod that this slot would miss, and then call `go_on`."""
    if not (awaited := shelf.awaiting_consent(slot)):
        attempt(client, go_on)
        return
    pack = awaited[0]

    def answer(trusted: bool) -> None:
        if trusted:
            allow(client, shelf, pack)
            for notice in shelf.loaded.notices:
                client._notify_for_good(notice)
        else:
            shelf.declined.add(pack.id)
        client.close()
        after_consent(client, shelf, slot, go_on)

    client.open(partial(_question, pack=pack, changed=pack.id in shelf.once_trusted(), answer=answer))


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
