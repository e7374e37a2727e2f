"""A ware as a banner, with a bar for each of its prices: for a great work that is saved up for."""

from starcore.views import Price

from ...client import Client
from ...toolkit import Bar, Button, Caption, Card, Column, Label, Row, VirtualGrid, Widget, theme
from ..entries import entry_icon, entry_well
from ..explain import need_text, resource_tip
from ..numbers import share_of
from .counter import Counter
from .wares import Ware


def banner(counter: Counter, ware: Ware) -> Widget:
    client, entry, inputs = counter.client, ware.entry, counter.inputs(ware)
    line = need_text(client, ware.need) if ware.need else ware.line
    words = Column(
        Label(client.say(entry), size=18, bold=True, font="titles"),
        Caption(client.say(entry.desc), lines=3) if entry.desc else None,
        Label(line, size=13, color=theme.AMBER if ware.need else theme.EMERALD, lines=2) if line else None,
        gap=0,
        grow=1,
    )
    verb = "✓" if ware.done else counter.words(ware)
    buy = Button(verb, inputs["on_click"], kind="main", height=40, min_width=88, **inputs)
    prices = VirtualGrid(ware.price, lambda it: _price(client, entry.id, it), cell_height=40, cell_width=190, gap=12)
    return Card(
        Row(entry_well(client, entry, size=48, dim=bool(ware.need)), words, counter.keyed(ware, buy), gap=12),
        prices if ware.price and not ware.done else None,
        gap=12,
        pad=14,
    )


def _price(client: Client, owner: str, price: Price) -> Widget:
    color = theme.EMERALD if price.met else theme.AMBER
    figures = " / ".join(client.voice.balance_and_price(price.have, price.amount))
    words = Row(Label(client.say(price.resource), size=13, grow=1), Label(figures, size=13, bold=True, color=color))
    bar = Bar(1 if price.met else share_of(price.have, price.amount), color, height=6)
    return Row(
        entry_icon(client, price.resource, 26),
        Column(words, bar, gap=3, grow=1),
        key=f"price:{owner}:{price.resource.id}",
        tip=lambda: resource_tip(client, price.resource),
    )
