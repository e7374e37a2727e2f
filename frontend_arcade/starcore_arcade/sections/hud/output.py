"""The main resource's rate and store, or else every rate."""

from functools import partial

from starcore.views import ResourceView

from ...client import Client
from ...following import follow
from ...parts.entries import entry_icon, store_bar
from ...parts.explain import rate_text, resource_tip
from ...parts.numbers import is_never, share_of
from ...parts.panels import TALL
from ...parts.tables import SectionTable
from ...toolkit import (
    Caption,
    Child,
    Column,
    Heading,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Spacer,
    Span,
    Stack,
    theme,
)


def build(client: Client, table: SectionTable) -> Child:
    return output_panel(client, client.window.height >= TALL)


def output_panel(client: Client, tall: bool) -> Child:
    if (resource := client.hud.named_resource) is None:
        return _rates(client)
    view = client.game.view(resource)
    size = 32 if tall else 24
    rate = Label(
        client.voice.number(view.income),
        Span(client.phrase("ui.per_second", amount=""), size=size * 0.62),
        size=size,
        bold=True,
        color=theme.EMERALD,
    )
    rows: list[Child] = [
        Row(Label(client.phrase("ui.yield"), size=16, bold=True, color=theme.SECONDARY), Spacer(), rate)
    ]
    if view.cap:
        color = theme.AMBER if view.full else client.color(view.entry)
        percent = follow(lambda: int(share_of(view.amount, view.cap or 1) * 100))
        rows += [
            Rule() if tall else None,
            Row(
                Label(client.phrase("ui.store"), color=theme.SECONDARY),
                Spacer(),
                Label(*follow(partial(_when_full, client, view))),
                min_height=24 if tall else 20,
            ),
            Row(store_bar(view, color, grow=1), Caption(f"{percent}%", width=36, align="end")),
        ]
    return Panel(*rows, gap=4 if tall else 0, pad=(16, 8), key="yield", tip=partial(resource_tip, client, view.entry))


def _when_full(client: Client, view: ResourceView) -> list[Span]:
    if not view.full_in:
        return [Span(client.phrase("ui.store_full"), theme.AMBER, True)] if view.full else []
    if is_never(client, view.full_in):
        return [Span(client.phrase("ui.never.full_in"), theme.SECONDARY)]
    time = Span(client.voice.duration(view.full_in), bold=True)
    return [Span(f"{client.phrase('ui.full_in')}  ", theme.SECONDARY), time]


def _rates(client: Client) -> Child:
    flowing = [client.game.view(entry) for entry in client.hud.resources if entry.rate is not None]
    rows = [
        Row(
            entry_icon(client, view.entry),
            Label(client.say(view.entry), grow=1),
            Label(
                rate_text(client, view.rate), size=16, bold=True, color=theme.EMERALD if view.rate >= 0 else theme.ROSE
            ),
            height=32,
            tip=partial(resource_tip, client, view.entry),
        )
        for view in flowing
        if view.visible
    ]
    body = Scroll(Column(*rows, gap=0, pad=(16, 0)), key="rates", height=min(len(rows), 6) * 32)
    heading = Stack(Heading(client.phrase("ui.yield"), color=theme.EMERALD), pad=(16, 0))
    return Panel(heading, body, pad=(0, 8)) if rows else None
