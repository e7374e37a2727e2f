"""What the player sees in place of the game when its save cannot be opened."""

from functools import partial

from starcore import Text

from ..client import Client
from ..saving import play_slot
from ..shelf import Shelf
from ..toolkit import Button, Caption, Dialog, Label, Spacer, Widget
from .consent import after_consent


def unopened_dialog(client: Client, shelf: Shelf, slot: int, reason: Text) -> Widget:
    retry = partial(after_consent, client, shelf, slot, partial(play_slot, client, shelf, slot))
    buttons = [
        Button(client.phrase("ui.quit"), client._quit, key="quit"),
        Spacer(),
        Button(client.phrase("ui.mods.title"), partial(client.open, "mods"), key="open:mods"),
        Button(client.phrase("ui.saves.title"), partial(client.open, "saves"), key="open:saves"),
        Button(client.phrase("ui.retry"), retry, kind="main", autofocus=True, key="retry"),
    ]
    return Dialog(
        client.phrase("ui.saves.unopened", slot=slot),
        Label(client.say(reason), lines=0),
        Caption(client.phrase("ui.saves.unopened_note"), lines=4),
        close=None,
        buttons=buttons,
        width=600,
        key="unopened",
    )
