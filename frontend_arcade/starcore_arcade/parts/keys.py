"""An entry's shortcut: what it is called, and whether the entry has it."""

from starcore import Entry

from ..client import Client
from ..toolkit import Child, Label, theme


def key_of(client: Client, entry: Entry) -> str | None:
    if "key" not in entry:
        return None
    held = (it for it in client.game.content.shortcuts() if not it.clash and not it.section)
    return next((it.key for it in held if it.entry is entry), None)


def key_name(key: str) -> str:
    return "+".join(part.capitalize() for part in key.split("+"))


def key_cap(client: Client, entry: Entry) -> Child:
    if (key := key_of(client, entry)) is None:
        return None
    look = theme.CHIP._replace(radius=4)
    return Label(
        key_name(key), size=11, bold=True, color=theme.SECONDARY, line_height=16, look=look, pad=(5, 0), shrink=False
    )


def with_key(client: Client, entry: Entry, words: str) -> str:
    """Such as `[F] Fold`."""
    key = key_of(client, entry)
    return f"[{key_name(key)}] {words}" if key else words
