"""Resources as a table with rates and time to full, or as an inventory."""

from functools import partial

from starcore import phrase
from starcore.views import Resource, ResourceView

from ...client import Client
from ...following import follow
from ...parts.entries import balance_text, entry_icon, store_bar
from ...parts.explain import resource_tip
from ...parts.numbers import is_never
from ...parts.panels import long_list, section_panel, tagged
from ...parts.tables import ResourcesTable
from ...toolkit import Child, Color, Column, Label, Row, Sized, Spacer, Span, Widget, theme
from .inventory import inventory

_RATE, _TIME = 46, 66
_WITH_CAPS, _WITH_TIMES = 226, 286


def build(client: Client, table: ResourcesTable) -> Child:
    is_grid = table.get("layout") == "grid"
    held = tagged(client, Resource, table)
    if not table.get("empty", not is_grid):
        held = follow(partial(_in_stock, client, held))
    if is_grid:
        return inventory(client, table, held)
    body = Sized(partial(_table, client, table, held))
    return section_panel(client, table, phrase("ui.stores.title"), body, color=theme.ACCENT) if held else None


def _in_stock(client: Client, resources: list[Resource]) -> list[Resource]:
    return [it for it in resources if client.game.amount(it) > 0]


def _table(client: Client, table: ResourcesTable, held: list[Resource], width: float) -> Widget:
    timed = width >= _WITH_TIMES and any(it.cap or it.rate for it in held)
    head = partial(Label, size=12, color=theme.SECONDARY, align="end")
    words = client.phrase
    parts: list[Child] = [
        Row(
            Spacer(),
            head(words("ui.stores.held")),
            head(words("ui.stores.rate"), width=_RATE),
            head(words("ui.stores.full_in"), width=_TIME) if timed else None,
            gap=4,
        )
    ]
    groups = [(client.say(it["title"]), it["tags"]) for it in table.get("groups", ())]
    for title, tags in (*groups, (client.phrase("ui.stores.other") if groups else "", ())):
        if members := [it for it in held if it.tagged(tags)]:
            held = [it for it in held if not it.tagged(tags)]
            parts.append(Label(title, size=13, bold=True, color=theme.SECONDARY, pad=(0, 4, 0, 0)) if title else None)
            parts.append(long_list(members, partial(_row, client, timed=timed, caps=width >= _WITH_CAPS), 30))
    return Column(*parts, gap=2)


def _row(client: Client, entry: Resource, *, timed: bool, caps: bool) -> Widget:
    view, voice = client.game.view(entry), client.voice
    cap = Span(f"/{voice.number(view.cap)}" if caps and view.cap is not None else "", theme.SECONDARY, False, 12)
    amount = Label(balance_text(client, view), cap, bold=True, color=theme.ROSE if view.full else theme.TEXT)
    ink = theme.EMERALD if view.rate > 0 else theme.ROSE if view.rate else theme.MUTED
    rate = Label(
        voice.number(view.rate, signed=True) if view.rate else "—", size=12, color=ink, align="end", min_width=_RATE
    )
    outlook, color = follow(partial(_outlook, client, view)) if timed else ("", theme.TEXT)
    figures = Row(
        Label(client.say(entry), grow=1, min_width=48),
        amount,
        rate,
        Label(outlook, size=12, color=color, align="end", min_width=_TIME, shrink=False) if timed else None,
        gap=4,
    )
    meter = (
        store_bar(view, theme.ROSE if view.full else client.color(entry, theme.SECONDARY), height=2)
        if view.cap
        else Widget(height=2)
    )
    return Row(
        entry_icon(client, entry, 18),
        Column(figures, meter, gap=2, grow=1),
        gap=6,
        key=f"store:{entry.id}",
        tip=partial(resource_tip, client, entry),
    )


def _outlook(client: Client, view: ResourceView) -> tuple[str, Color]:
    if view.empty_in and not is_never(client, view.empty_in):
        return client.phrase("ui.stores.empty_in", time=client.voice.duration(view.empty_in, roughly=True)), theme.ROSE
    if view.full:
        return client.phrase("ui.stores.full"), theme.ROSE
    fills = view.full_in and not is_never(client, view.full_in)
    return client.voice.duration(view.full_in or 0) if fills else "", theme.SECONDARY
