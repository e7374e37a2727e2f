"""The keyboard's shortcuts."""

from starcore.views import Queue, Tab, TimedEvent

from ..client import Client
from ..parts.keys import key_name
from ..parts.pressing import shortcuts
from ..toolkit import Caption, Column, Dialog, Label, Row, Rule, Widget, theme

_KEYS = {
    "move": ("Tab", "←", "↑", "↓", "→"),
    "press": ("Enter",),
    "back": ("Esc",),
    "scroll": ("PgUp", "PgDn", "Home", "End"),
    "tabs": ("1 – 9", "Ctrl+Tab"),
    "quick": ("Space",),
    "click": ("Space",),
    "claim": ("C",),
    "event": ("G",),
    "cruise": ("V",),
    "help": ("F1",),
    "games": ("F2",),
    "settings": ("F10",),
    "fullscreen": ("F11",),
}


def build(client: Client) -> Widget:
    hud = client.hud
    has = {
        "quick": hud.quick_queue and not hud.clicked,
        "click": hud.clicked,
        "claim": any(it.claim != "auto" for it in client.game.content.entries(Queue)),
        "cruise": hud.cruise,
        "event": client.game.content.entries(TimedEvent),
    }
    tabs = [it for it in client.game.content.entries(Tab) if not it.parent]
    common = _KEYS | ({"tabs": ("Ctrl+Tab",)} if all("key" in it for it in tabs) else {})
    rows: list[Widget] = [
        Row(Label(client.phrase(f"ui.key.{name}"), lines=2, grow=1), *map(_cap, keys), gap=4)
        for name, keys in common.items()
        if has.get(name, True)
    ]
    own = [Row(Label(name, lines=2, grow=1), _cap(key_name(it.key))) for it, name in shortcuts(client)]
    rows = [*own, Rule(), *rows] if own else rows
    note = Caption(client.phrase("ui.key.note"), lines=3)
    return Dialog(client.phrase("ui.keys"), Column(*rows), note, close=client.close, width=520, key="keys")


def _cap(key: str) -> Widget:
    return Label(key, size=13, bold=True, align="center", look=theme.BUTTON, pad=(8, 2), min_width=28, shrink=False)
