"""Tiles of labelled formulas."""

from starcore import Formula, Text, phrase
from starcore.kit import to_float

from ...client import Client
from ...parts.explain import formula_rows
from ...parts.panels import section_panel
from ...parts.tables import Tile, ValuesTable
from ...toolkit import Bar, Caption, Card, Child, Column, Grid, Label, Row, Sized, Span, Tip, Widget, theme

_ROOMY = 824


def value_text(client: Client, value: Formula, format: str, unit: Text | None, *, signed: bool) -> str:
    return client.voice.formatted(client.game.evaluate(value), format, signed=signed) + client.say(unit)


def build(client: Client, table: ValuesTable) -> Widget:
    def grid(width: float) -> Widget:
        narrow = width < _ROOMY
        tiles = (_tile(client, value, first=not number, narrow=narrow) for number, value in enumerate(table["values"]))
        return Grid(*tiles, cell_width=136 if narrow else 200, fill=True)

    return section_panel(client, table, phrase("ui.overview"), Sized(grid), color=theme.EMERALD)


def _tile(client: Client, value: Tile, *, first: bool, narrow: bool) -> Widget:
    shown = value_text(client, value["value"], value["format"], value.get("unit"), signed=value["signed"])
    label, color = client.say(value["label"]), theme.readable(value.get("color") or theme.TEXT)
    note = client.say(value.get("note"))
    content: list[Child]
    if "bar" in value:
        after = ("\n" if narrow else " · ") + note if note else ""
        words = Label(f"{label} ", Span(shown, color, True), after, color=theme.SECONDARY, lines=3, line_height=18)
        content = [words, Bar(to_float(client.game.evaluate(value["bar"])), color, height=4 if narrow else 8)]
    else:
        name = Label(label, color=theme.SECONDARY, grow=not narrow, lines=2, line_height=18)
        number = Label(shown, size=20 if narrow else 24, bold=True, color=color)
        content = [Column(name, number, gap=2) if narrow else Row(name, number, gap=2), Caption(note) if note else None]
    return Card(
        *content,
        color=color if first else None,
        gap=4,
        pad=(14, 4 if narrow else 8),
        min_height=56,
        tip=lambda: Tip(f"{label} {shown}", client.say(value.get("desc")), *formula_rows(client, value["value"])),
    )
