"""The left column of a hud that lists none: the orb with the quick button and the next goal, and more."""

from functools import partial

from ..client import Client
from ..parts.panels import TALL, WIDE
from ..sections.hud import click, counter
from ..sections.hud.activity import activity_panel, projects_under_way
from ..sections.hud.goal import goal_row
from ..sections.hud.output import output_panel
from ..sections.hud.quick import quick_button, quick_project
from ..sections.production.orb import fleet_status, orb, orb_look, working_drones
from ..toolkit import (
    Canvas,
    Child,
    Column,
    Heading,
    Panel,
    Scroll,
    Stack,
    Widget,
    paint_nebula,
    theme,
)
from ..toolkit.widgets.pieces import Piece
from ..toolkit.widgets.surfaces import OnDark


def sidebar(client: Client) -> Child:
    tall = client.window.height >= TALL
    quick = quick_project(client)
    projects = [it for it in projects_under_way(client) if not quick or it.entry is not quick.entry]
    button = quick and Piece(partial(quick_button, client, quick), stretched=True)
    prompts = [part for part in (button, Piece(partial(goal_row, client), stretched=True)) if part]
    if client.hud.orb:
        top: Child = _orb_panel(client, prompts)
    else:
        top = Panel(*prompts, pad=16) if prompts else None
    builds = partial(counter.build, client, {"type": "counter"}), partial(click.build, client, {"type": "click"})
    clicker = [Piece(it, stretched=True) for it in builds if client.hud.click_at_side]
    output = Piece(partial(output_panel, client, tall), stretched=True)
    parts = [*clicker, top, output, activity_panel(client, projects, tall)]
    width = 328 if client.window.width >= WIDE else 296
    if clicker:
        return Scroll(Column(*parts, pad=(16, 16, 8, 16)), key="left", width=width)
    return Column(*parts, width=width, pad=(16, 16, 8, 16)) if any(parts) else None


def _orb_panel(client: Client, prompts: list[Widget]) -> Widget:
    drones = working_drones(client)
    heading = Heading(client.say(orb_look(client).name), color=theme.FUCHSIA, end=fleet_status(client, drones))
    front = Column(
        Stack(heading, pad=(16, 0)),
        # Above the orb, which gives up its room as projects come and go, so that the button does not move.
        Column(*prompts, gap=4, pad=(12, 6, 12, 0)),
        Piece(partial(orb, client, drones, grow=1)),
        gap=0,
        pad=(0, 8),
    )
    return OnDark(Stack(Canvas(partial(paint_nebula, radius=11), pad=1), front, look=theme.PANEL, grow=1, clip=True))
