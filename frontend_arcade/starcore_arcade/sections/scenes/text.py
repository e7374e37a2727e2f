"""A pack's own words."""

from starcore.kit import to_float

from ...client import Client
from ...parts.panels import untitled_panel
from ...parts.tables import Part, TextTable
from ...toolkit import Bar, Child, Column, Icon, Label, Row, Widget, theme
from .scenery import vignette

_TITLE_SIZE, _MOST_LINES = 18, 200


def build(client: Client, table: TextTable) -> Child:
    # With a heading, the section's colour is the heading's.
    first: Part = {name: value for name, value in table.items() if name != "color" or "title" not in table}
    lines = (it for it in (first, *table.get("lines", ())) if it.get("text") and client.game.holds(it.get("visible")))
    if not (paragraphs := [_paragraph(client, table, it) for it in lines]):
        return None
    icon: Child = Icon(client.icon(table["icon"]), size=36) if "icon" in table else None
    icon = vignette(client, table, table.get("height", 96)) or icon
    return untitled_panel(client, table, Row(icon, Column(*paragraphs, gap=4, grow=1), gap=12))


def _paragraph(client: Client, table: TextTable, line: Part) -> Widget:
    size, color = line.get("size", 14), line.get("color")
    words = Label(
        client.say(line["text"]),
        size=size,
        bold=line.get("bold", False),
        color=theme.readable(color) if color else theme.TEXT,
        lines=_MOST_LINES,
        align=table.get("align", "start"),
        font="titles" if size >= _TITLE_SIZE else "body",
        grow=1,
        min_width=80,
    )
    end = Label(client.say(line["end"]), size=13, color=theme.SECONDARY) if "end" in line else None
    bar = (
        Bar(to_float(client.game.evaluate(line["bar"])), theme.readable(color) if color else theme.ACCENT)
        if "bar" in line
        else None
    )
    return Column(Row(words, end), bar, gap=4)
