"""The public face of the Arcade client, for a pack's `client` module. Importing it opens no display.

A section is a plain function from the game's views to widgets:

    import starcore
    from starcore_arcade import Section, section_panel
    from starcore_arcade.toolkit import Button, Label, Row

    def oven(client, table):
        loaves = Label(client.voice.number(client.game.amount("bread")), grow=1)
        return section_panel(client, table, "Oven", Row(loaves, Button("Bake", client.doing("start bake"))))

    @starcore.hookimpl
    def starcore_client_sections():
        yield Section("oven", oven)

The widgets are in `starcore_arcade.toolkit`. Nothing else in this package is promised.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .audio import Recording
    from .client import Client
    from .extensions import Screen, Section, StartOption, Table
    from .parts.entries import (
        command_button,
        entry_icon,
        entry_row,
        entry_well,
        line_row,
        listed,
        locked_card,
        price_spans,
    )
    from .parts.explain import entry_tip, formula_rows, need_progress, need_text, price_rows
    from .parts.panels import section_panel, subheading

__all__ = [
    "Client",
    "Recording",
    "Screen",
    "Section",
    "StartOption",
    "Table",
    "command_button",
    "entry_icon",
    "entry_row",
    "entry_tip",
    "entry_well",
    "formula_rows",
    "line_row",
    "listed",
    "locked_card",
    "need_progress",
    "need_text",
    "price_rows",
    "price_spans",
    "section_panel",
    "subheading",
]


def __getattr__(name: str) -> Any:
    # The command line imports this package to list `play`, and should not pay for numpy and Pillow.
    if name in __all__:
        for module in (".extensions", ".client", ".parts.explain", ".parts.entries", ".parts.panels"):
            if name in (members := vars(import_module(module, __name__))):
                return members[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
