"""The title, the resources, the idle badge and the two buttons."""

from functools import partial

from starcore.views import ResourceView

from ..client import Client
from ..parts.entries import balance_text, entry_icon, store_bar
from ..parts.explain import rate_text, resource_tip
from ..parts.panels import WIDE
from ..sections.hud.logo import logo
from ..sections.statistics.values import value_text
from ..toolkit import (
    Button,
    Caption,
    Child,
    Column,
    Dot,
    Label,
    Pill,
    Row,
    Scroll,
    Spacer,
    Span,
    Tip,
    Widget,
    theme,
)
from ..toolkit.text.symbols import GEAR
from ..toolkit.widgets.pieces import Piece

_NAMED_CHIP = 170
"""What each resource after the fourth needs beyond `WIDE` to keep its name."""


def header(client: Client, tabs: Child) -> Widget:
    hud, roomy = client.hud, client.window.width >= WIDE
    shown = [client.game.view(entry) for entry in hud.resources if client.game.shows(entry)]
    fit = client.window.width >= WIDE + _NAMED_CHIP * max(0, len(shown) - (1 if tabs else 4))
    named = fit or not all(entry.icon for entry in hud.resources)
    chips = Row(*(Piece(partial(_chip, client, view, named)) for view in shown))
    return Row(
        logo(
            client, 24 if roomy else 20, pad=(0, 0, 16 if roomy else 4, 0), min_width=176 if roomy else 0, shrink=False
        ),
        tabs,
        Spacer() if tabs else None,
        Scroll(chips, sideways=True, key="resources", grow=0 if tabs else 1, height=55),
        *controls(client),
        look=theme.HEADER,
        height=55,
        pad=(14, 0, 16, 0),
    )


def controls(client: Client) -> list[Child]:
    """What ends the header, or without one the row of tabs."""
    status = Caption(client.say(client.hud.status), key="status", pad=(4, 0)) if client.hud.status else None
    cruise = Button(
        f"▶ {client.phrase('ui.cruise')}",
        partial(client.open, "cruise"),
        key="cruise",
        tip=client.phrase("ui.cruise_tip"),
    )
    settings = Button(
        GEAR,
        partial(client.open, "settings"),
        key="settings",
        kind="normal" if client.hud.cruise else "bare",
        size=18,
        width=32,
        pad=0,
        tip=client.phrase("ui.settings_tip"),
    )
    return [status, Piece(partial(badge, client)), cruise if client.hud.cruise else None, settings]


def _chip(client: Client, view: ResourceView, named: bool) -> Widget:
    entry, number = view.entry, client.voice.number
    main = entry is client.hud.resource and bool(view.cap)
    color = theme.AMBER if main and view.full else theme.TEXT
    cap = Span("" if view.cap is None else f"{' / ' if main else '/'}{number(view.cap, entry)}", theme.MUTED, False, 13)
    name = client.say(entry)
    row = Row(
        entry_icon(client, entry, 15),
        Label(name, color=theme.SECONDARY, width=None if len(name) < 18 else 120) if named else None,
        Spacer(),
        Label(balance_text(client, view), cap, size=16, bold=True, color=color),
        gap=5,
    )
    bar = None
    if main and view.cap:
        bar = store_bar(view, theme.AMBER if view.full else client.color(entry), height=4)
    # A flowing balance gets room to spare, so that its neighbours do not jump about with its digits.
    least = (
        (132 if view.cap else 84) + (min(len(name.encode()) * 8, 72) if named else 0)
        if main or (entry.rate is not None and not view.cap)
        else 0
    )
    return Column(
        row,
        bar,
        gap=1,
        justify="center",
        look=theme.CHIP,
        height=40,
        min_width=least,
        pad=(12, 0, 12, 3 if bar else 0),
        key=f"resource:{entry.id}",
        tip=partial(resource_tip, client, entry),
    )


def badge(client: Client) -> Child:
    resource = client.hud.resource
    if resource is None or not client.hud.has_badge:
        return None
    view = client.game.view(resource)
    if view.full:
        color, words, dot = theme.AMBER, client.phrase("ui.store_full"), Dot(theme.AMBER)
    elif view.income > 0:
        words = client.phrase("ui.idling", rate=rate_text(client, view.income))
        color, dot = theme.EMERALD, Dot(theme.EMERALD, pulse=True)
    else:
        color, words, dot = theme.MUTED, client.phrase("ui.dormant"), Dot(theme.MUTED, hollow=True)

    def tip() -> Widget:
        rows = [
            (client.say(it.label), value_text(client, it.value, it.format, it.unit, signed=it.signed))
            for it in client.hud.badge
        ]
        return Tip(words, *rows, color=color) if rows else resource_tip(client, resource)

    go_home = partial(client.open_tab, client.hud.home)
    return Pill(dot, Label(words, bold=True, color=color), color=color, key="badge", tip=tip, on_click=go_home)
