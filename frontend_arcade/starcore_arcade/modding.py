"""Change which packs are played, while the game runs."""

from collections.abc import Callable

from starcore import PackStatus, StarcoreError, phrase

from .client import Client
from .shelf import Shelf


def reload_packs(client: Client, shelf: Shelf) -> None:
    """Play on with the packs as they now are on disk. If it raises `StarcoreError`, the old ones play on."""
    outdated, loaded = shelf.loaded.notices, shelf.load()
    if not loaded.content.packs:
        raise StarcoreError(phrase("ui.mods.none_left"))
    if client._session:
        client._session.reload(loaded.content)
    shelf.loaded = loaded
    client._notices = [it for it in client._notices if it not in outdated or it in loaded.notices]


def choose(client: Client, shelf: Shelf, change: Callable[[], object]) -> None:
    """Switch or trust a pack by `change`. A choice that the game cannot go on with is taken back."""
    with shelf.manager.tentatively():
        change()
        reload_packs(client, shelf)


def allow(client: Client, shelf: Shelf, pack: PackStatus) -> None:
    choose(client, shelf, lambda: shelf.manager.trust(pack.id, pack.path if pack.origin == "path" else None))


def switch(client: Client, shelf: Shelf, id: str, on: bool) -> None:
    with shelf.manager.tentatively():
        (shelf.manager.enable if on else shelf.manager.disable)(id)
        reload_packs(client, shelf)
        if not on and any(pack.id == id for pack in shelf.loaded.content.packs):
            raise StarcoreError(phrase("ui.mods.asked_for", pack=id))
