"""A card for each converter that runs."""

from collections.abc import Mapping
from functools import partial

from starcore import Number, Quantity, joined, phrase
from starcore.views import Converter, ConverterView, Resource

from ...client import Client
from ...parts.entries import entry_row
from ...parts.explain import entry_tip, formula_rows
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Caption, Card, Child, Label, VirtualGrid, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    running = [view for entry in tagged(client, Converter, table) if (view := client.game.view(entry)).count]
    grid = VirtualGrid(running, partial(_card, client), cell_height=76, cell_width=400)
    return section_panel(client, table, phrase("ui.converters"), grid, color=theme.AMBER) if running else None


def _card(client: Client, converter: ConverterView) -> Widget:
    entry, color = converter.entry, client.color(converter.entry)

    def side(amounts: Mapping[Resource, Number], sign: int) -> list[Quantity]:
        return [Quantity(sign * amount, resource, signed=True, named=True) for resource, amount in amounts.items()]

    flow = client.phrase("ui.converts", amounts=joined([*side(converter.inputs, -1), *side(converter.outputs, 1)]))
    count = Label(f"×{client.say(converter.count)}", bold=True, color=color, shrink=False)

    def tip() -> Widget:
        speed = client.phrase("ui.converter_speed"), client.voice.formatted(converter.load, "percent")
        return entry_tip(client, entry, flow, speed, *formula_rows(client, entry.count))

    return Card(
        entry_row(client, entry, Caption(flow), count, key=f"converter:{entry.id}", tip=tip),
        Bar(converter.load, color, height=4),
        color=color,
        gap=6,
    )
