"""A queue's slots: empty, running or finished."""

import math
from functools import partial

from starcore.views import ProjectView, QueueView

from ...client import Client
from ...parts.entries import command_button, entry_well
from ...parts.numbers import is_never
from ...parts.panels import long_list, section_panel, untitled_panel
from ...parts.projects import project_bar, project_status, project_tip, repeat_button
from ...parts.tables import SlotsTable
from ...toolkit import Bar, Caption, Card, Child, Column, Label, Row, Sized, Span, VirtualGrid, Widget, theme
from ...toolkit.widgets.layout import columns_in
from ...toolkit.widgets.pieces import Piece
from .activities import slot_banner, yields_strip

_NARROWEST, _ROOMY, _GAP = 196, 284, 8


def build(client: Client, table: SlotsTable) -> Child:
    queue = client.game.view(table["queue"])
    if table.get("layout") == "banner":
        banner = partial(slot_banner, client, compact=table.get("compact", False))
        return untitled_panel(client, table, long_list(queue.slots, banner, 84, 8), framed=False)
    if table.get("layout") == "yields":
        strips = long_list([*filter(None, queue.slots)], partial(yields_strip, client), 68, 8)
        return untitled_panel(client, table, strips, framed=False) if any(queue.slots) else None
    total, busy = len(queue.slots), sum(slot is not None for slot in queue.slots)
    claim_all = None
    if queue.entry.claim == "manual":
        words = client.phrase("ui.claim_all")
        claim_all = command_button(client, words, queue.claim_all, kind="tinted", color=theme.ROSE, height=24, size=13)

    def card(compact: bool, number: int) -> Widget:
        project = queue.slots[number - 1]
        return _taken(client, project, number, compact) if project else _empty(client, queue, number)

    def grid(width: float) -> Widget:
        """As few rows as will do, evenly filled."""
        rows = math.ceil(total / columns_in(width, _NARROWEST, _GAP))
        each = (width + _GAP) // (math.ceil(total / rows) if rows else 1) - _GAP
        compact = each < _ROOMY
        height = 72 if compact else 84
        return VirtualGrid(range(1, total + 1), partial(card, compact), cell_height=height, cell_width=each)

    count = Caption(f"{busy} / {total}")
    return section_panel(client, table, queue.entry, Sized(grid), color=theme.ROSE, beside=count, end=claim_all)


def _empty(client: Client, queue: QueueView, number: int) -> Widget:
    """A click leads to the projects, which a small window may not show."""
    taken = {slot.entry for slot in queue.slots if slot}
    free = next((entry for entry in queue.projects if entry not in taken), None)

    def lead() -> None:
        assert free
        client.focus(f"start {free.id}")
        client.attention.focus_visible = True

    title = Label(client.phrase("ui.slot_empty", slot=number), bold=True, color=theme.SECONDARY)
    return Row(
        Label("+", size=32, color=theme.MUTED) if free else None,
        Column(title, Caption(client.phrase("ui.slot_hint" if free else "ui.slot_no_project")), gap=0),
        gap=14,
        justify="center",
        look=theme.EMPTY,
        key=f"free:{queue.entry.id} {number}",
        on_click=lead if free else None,
    )


def _taken(client: Client, project: ProjectView, number: int, compact: bool) -> Widget:
    """A `compact` card has its main button in the lower row, which leaves the upper to the name."""
    entry, color, ready = project.entry, client.color(project.entry), project.state == "ready"
    place = "" if compact else f"{client.phrase('ui.slot', slot=number)} · "
    under = Piece(partial(_time_left, client, project, place), stretched=True)
    small = partial(command_button, client, height=22, size=13, pad=(10, 0), color=color)
    main = small if compact else partial(command_button, client, color=color)
    bar: Child
    second: Child
    if ready:
        button = main(client.phrase("ui.claim"), project.claim, kind="main")
        both = client.doing(project.claim.command, f"start {entry.id} {number}")
        words = client.phrase("ui.claim_again_short" if compact else "ui.claim_again")
        second = small(words, project.claim, then=both, kind="tinted", key=f"again {entry.id}", grow=compact)
        bar = None if compact else Bar(1, color, grow=1)
    else:
        button = main(client.phrase("ui.cancel"), project.cancel, tip=client.phrase("ui.cancel_tip"))
        bar = project_bar(client, project, grow=1)
        second = repeat_button(client, project, height=22, key=f"repeat {entry.id}")
    name = Column(Label(client.say(entry), bold=True, line_height=18 if compact else 20), under, gap=0, grow=1)
    return Card(
        Row(entry_well(client, entry, size=34 if compact else 40), name, None if compact else button),
        Row(bar, second, button if compact else None, height=22, gap=6 if compact else 8),
        color=color,
        lit=ready,
        gap=2 if compact else 4,
        pad=(10, 4, 10, 6) if compact else (14, 10, 14, 6),
        key=f"slot:{entry.id}",
        tip=partial(project_tip, client, project),
    )


def _time_left(client: Client, project: ProjectView, place: str) -> Widget:
    status = project_status(client, project)
    wording = client.phrase("ui.lasts", time="$time") if project.state == "running" else "$time"
    if project.state == "running" and is_never(client, project.remaining):
        wording, status = "$time", client.phrase("ui.never.lasts")
    before, _, after = wording.partition("$time")
    return Caption(place + before, Span(status, client.color(project.entry), True), after)
