"""What the player sees in place of the game when its save cannot be opened."""

from collections.abc import Callable
from functools import partial

from ..client import Client
from ..services.mods import Mods
from ..services.play import Unopened
from ..services.saves import Saves
from ..toolkit import Button, Caption, Dialog, Label, Spacer, Widget
from .consent import after_consent


def unopened_dialog(client: Client, saves: Saves, mods: Mods, unopened: Unopened, quit: Callable[[], object]) -> Widget:
    slot, reason = unopened
    retry = partial(after_consent, client, mods, slot, partial(saves.play_slot, slot))
    buttons = [
        Button(client.phrase("ui.quit"), quit, key="quit"),
        Spacer(),
        Button(client.phrase("ui.games.title"), partial(client.open, "games"), key="open:games"),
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
