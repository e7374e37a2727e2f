"""Draws the `beacons` section. It holds no rule: it reads views and sends commands."""

from collections.abc import Iterator

import starcore
from starcore_arcade import Client, Section, Table, command_button, entry_row, listed, section_panel
from starcore_arcade.toolkit import Bar, Caption, Card, Grid, Widget

from .spec import Beacon, BeaconView


def card(client: Client, beacon: BeaconView) -> Widget:
    color, left = client.color(beacon.entry), beacon.remaining
    words = client.phrase("beacons.burning" if left else "beacons.light", time=starcore.Span(left))
    return Card(
        entry_row(client, beacon.entry, Caption(listed(client, beacon.effects))),
        Bar(min(1, left / beacon.duration), color),
        Caption(client.phrase("beacons.refuels", times=beacon.refuels)) if beacon.refuels else None,
        command_button(client, words, beacon.light, price=beacon.price, kind="main", color=color),
        color=color,
        lit=bool(left),
    )


def beacons(client: Client, table: Table) -> Widget:
    cards = [card(client, client.game.view(beacon)) for beacon in client.game.content.entries(Beacon)]
    return section_panel(client, table, starcore.phrase("beacons.title"), Grid(*cards, cell_width=280))


@starcore.hookimpl
def starcore_client_sections() -> Iterator[Section]:
    yield Section("beacons", beacons)
