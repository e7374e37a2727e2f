"""Begin a run: open its slot, after any questions that must come first."""

from collections.abc import Callable, Sequence
from typing import Any

from starcore import Content, Game, SaveError, Session, Text

from ..screens.consent import after_consent
from ..services.play import Unopened
from ..services.storage import Storage
from .app import App


def start(
    storage: Storage,
    content: Content,
    notices: Sequence[Text],
    slot: int,
    refused: Callable[[SaveError], object],
    **options: Any,
) -> App:
    """`content` and `notices` are what loading gave, and `options` are the `App`'s."""

    def open_slot(content: Content) -> Session | Unopened:
        try:
            return storage.open_slot(slot, content)
        except SaveError as error:
            refused(error)
            return Unopened(slot, error.reason)

    # A pack that awaits consent has a notice, so a start without any needs no second look at the packs.
    opened = Unopened(slot) if notices and storage.awaiting_consent(slot) else open_slot(content)
    if isinstance(opened, Session):
        return App(opened, storage=storage, notices=notices, **options)
    app = App(Game(content), unopened=opened, storage=storage, notices=notices, **options)
    play, mods = app.services.play, app.services.mods
    if mods and play.awaits_answer:
        after_consent(app.client, mods, slot, lambda: play.switch_to(open_slot(mods.loaded.content)))
    return app
