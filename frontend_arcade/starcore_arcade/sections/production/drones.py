"""A card for each drone at work, and one for the next."""

from collections.abc import Callable
from functools import partial

from starcore import phrase
from starcore.views import Drone, DroneView, Tab

from ...client import Client
from ...parts.entries import entry_well, price_spans
from ...parts.explain import entry_tip, formula_rows, need_text, stat_tip
from ...parts.goals import lead_to, tech_needed
from ...parts.numbers import total_of
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Button, Caption, Child, Column, Dot, Label, Row, Sized, VirtualGrid, Widget, theme
from ...toolkit.widgets.layout import columns_in

_HEIGHT, _COMPACT_HEIGHT = 56, 44
_WIDTH, _NARROWEST, _GAP = 196, 160, 8
_ROOMY = 824


def build(client: Client, table: TaggedTable) -> Child:
    drones = [client.game.view(entry) for entry in tagged(client, Drone, table)]
    if not drones:
        return None
    working = [drone for drone in drones if drone.working]
    shown = working + [drone for drone in drones if not drone.working][:1]
    body, total = _dormant(client, shown[0]), None
    if working:
        body = Sized(partial(_grid, client, shown))
    if len(stats := {drone.entry.feeds for drone in working}) == 1:
        stat = stats.pop()
        amount = client.voice.number(total_of(drone.output for drone in working), stat, signed=True)
        total = Caption(
            client.phrase("ui.total", amount=amount), key="fleet total", tip=partial(stat_tip, client, stat)
        )
    return section_panel(client, table, phrase("ui.drones"), body, end=total)


def _grid(client: Client, drones: list[DroneView], width: float) -> Widget:
    """The cards shrink if that keeps the fleet in one row, and in a small window."""
    squeezed = columns_in(width, _WIDTH, _GAP) < len(drones) <= columns_in(width, _NARROWEST, _GAP)
    each = (width + _GAP) // len(drones) - _GAP if squeezed else _WIDTH
    card = partial(_card, client, compact=squeezed or width < _ROOMY, dot=not squeezed)
    return VirtualGrid(drones, card, cell_height=_COMPACT_HEIGHT if width < _ROOMY else _HEIGHT, cell_width=each)


def _output(client: Client, drone: DroneView) -> str:
    return client.voice.number(drone.output, drone.entry.feeds, signed=True)


def _tip(client: Client, drone: DroneView) -> Widget:
    entry, need = drone.entry, drone.need if not drone.working else None
    gives = (client.say(entry.feeds), _output(client, drone))
    return entry_tip(
        client, entry, gives, *formula_rows(client, entry.output), need_text(client, need) if need else None
    )


def _way(client: Client, drone: DroneView) -> Callable[[], None] | None:
    """Goes to the tech that wins the drone, if its tab is open."""
    tech = tech_needed(drone.need)
    tab = client.game.content.tab_with("tech") if tech else None
    opened = tab and client.game.view(client.game.entry(Tab, tab)).opened
    return partial(lead_to, client, tab, tech) if tab and opened else None


def _lacking(client: Client, drone: DroneView) -> Widget:
    if tech := tech_needed(drone.need):
        # A view words the tech's effects too, which is dear.
        game = client.game
        return Caption(
            *price_spans(client, game.view(tech).price if game.record(tech).level else game.prices(tech.cost))
        )
    return Caption(need_text(client, drone.need) if drone.need else "")


def _card(client: Client, drone: DroneView, *, compact: bool, dot: bool) -> Widget:
    if drone.working:
        under: Widget = Label(_output(client, drone), size=13, bold=True, color=theme.EMERALD)
    else:
        under = Row(Caption(client.phrase("ui.next_drone")), _lacking(client, drone))
    way = None if drone.working else _way(client, drone)
    ink = theme.TEXT if drone.working else theme.SECONDARY
    name = Label(client.say(drone.entry), bold=True, color=ink, line_height=18 if compact else 20)
    return Row(
        entry_well(client, drone.entry, dim=not drone.working, size=34 if compact else 40),
        Column(name, under, gap=0, grow=1),
        Dot(theme.EMERALD) if drone.working and dot else None,
        look=theme.CARD if drone.working else theme.LOCKED,
        pad=(6 if compact else 8, 0, 14 if dot else 6, 0),
        key=f"drone:{drone.entry.id}",
        tip=partial(_tip, client, drone),
        on_click=way,
    )


def _dormant(client: Client, drone: DroneView) -> Widget:
    way, tech = _way(client, drone), tech_needed(drone.need)
    name = Label(client.phrase("ui.dormant_drone", name=drone.entry), bold=True, color=theme.SECONDARY)
    how = Caption(client.phrase("ui.wake_drone", tech=tech, output=_output(client, drone))) if tech else None
    go = Button(client.phrase("ui.go_research"), way, key="wake drone") if way else None
    return Row(
        entry_well(client, drone.entry, dim=True),
        Column(name, how, gap=0, grow=1),
        _lacking(client, drone),
        go,
        look=theme.LOCKED,
        pad=(8, 0, 12, 0),
        height=_HEIGHT,
        tip=partial(_tip, client, drone),
    )
