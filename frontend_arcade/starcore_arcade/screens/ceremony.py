"""What a prestige says once it is done."""

from collections.abc import Mapping
from functools import partial

from starcore import Number
from starcore.views import Prestige, Resource

from ..client import Client
from ..parts.entries import entry_icon
from ..sections.production.orb import orb
from ..toolkit import Button, Canvas, Card, Dialog, Heading, Image, Label, Row, Stack, Widget, paint_nebula, theme

_PICTURE = 176


def ceremony_dialog(client: Client, entry_id: str, gains: Mapping[Resource, Number]) -> Widget:
    entry = client.game.entry(Prestige, entry_id)
    color = client.color(entry, theme.FUCHSIA)
    picture = client.picture(entry.picture) if entry.picture else None
    scene = (Image(picture, "cover", 8),) if picture else (Canvas(partial(paint_nebula, radius=8)), orb(client, []))
    won = [
        Row(
            entry_icon(client, resource, 20),
            Label(f"{client.say(resource)} {client.voice.number(amount, resource, signed=True)}", size=18, bold=True),
        )
        for resource, amount in gains.items()
        if amount and client.game.shows(resource)
    ]
    passages = [
        Card(Heading(client.say(it.title), color=color), Label(client.say(it.text), lines=12), color=color, gap=4)
        if it.title
        else Label(client.say(it.text), size=15, lines=20)
        for it in entry.ceremony
        if client.game.holds(it.when)
    ]
    on = Button(client.phrase("ui.go_on"), client.close, kind="main", color=color, height=44, grow=1, autofocus=True)
    return Dialog(
        client.say(entry),
        Stack(*scene, height=_PICTURE, clip=True),
        Row(*won, justify="center", gap=24) if won else None,
        *passages,
        close=client.close,
        buttons=[on],
        width=680,
        key="ceremony",
    )
