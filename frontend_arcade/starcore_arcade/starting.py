"""Begin a run: open its slot, after any questions that must come first."""

from collections.abc import Callable, Sequence
from typing import Any

from starcore import Content, Game, SaveError, Session, Slot, Text

from .app import App
from .screens.consent import after_consent
from .shelf import Shelf


def start(
    shelf: Shelf,
    content: Content,
    notices: Sequence[Text],
    slot: int,
    refused: Callable[[SaveError], object],
    **options: Any,
) -> App:
    """`content` and `notices` are what loading gave. Until the slot opens, its file is not touched."""

    def session_of(content: Content) -> Session | Text:
        try:
            return Session(content, Slot(shelf.home, slot), clock=shelf.clock)
        except SaveError as error:
            refused(error)
            return error.reason

    def open_slot() -> None:
        if isinstance(opened := session_of(shelf.loaded.content), Session):
            app.client._play(opened)
        else:
            app.client._unopened = slot, opened

    # A pack that awaits consent has a notice, so a start without any needs no second look at the packs.
    opened = None if notices and shelf.awaiting_consent(slot) else session_of(content)
    app = App(opened if isinstance(opened, Session) else Game(content), shelf=shelf, notices=notices, **options)
    if not isinstance(opened, Session):
        app.client._unopened = slot, opened
    if opened is None:
        after_consent(app.client, shelf, slot, open_slot)
    return app
