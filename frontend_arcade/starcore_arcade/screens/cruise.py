"""A calm view of the core and its fleet, with only the timers showing."""

from ..chrome.footer import timers
from ..client import Client
from ..parts.entries import entry_icon
from ..parts.explain import rate_text
from ..sections.hud.activity import project_pill, projects_under_way
from ..sections.production.orb import orb, working_drones
from ..toolkit import Button, Canvas, Child, Column, Icon, Label, Row, Shortcuts, Stack, Widget, theme

_MOST_PILLS = 8


def build(client: Client) -> Widget:
    hud = client.hud
    if hud.orb:
        scene = orb(client, working_drones(client), pad=8)
    else:
        scene = Icon(client.icon(hud.icon or hud.resource), client.say(hud.title), size=120, at=(0.5, 0.5))
    pills = (project_pill(client, project) for project in projects_under_way(client)[:_MOST_PILLS])
    corners = Stack(
        _balance(client),
        Button(client.phrase("ui.leave_cruise"), client.close, key="leave cruise", at=(1, 0)),
        Column(*pills, *timers(client), width=260, at=(0, 1)),
        pad=24,
    )
    return Stack(
        Canvas(client.paint_background), scene, corners, Shortcuts({"escape": client.close, "v": client.close})
    )


def _balance(client: Client) -> Child:
    if (resource := client.hud.resource) is None:
        return None
    view = client.game.view(resource)
    amount = Label(client.voice.number(view.amount, resource, down=True), size=32, bold=True)
    flow = client.phrase("ui.store_full") if view.full else rate_text(client, view.income)
    rate = Label(flow, size=16, color=theme.AMBER if view.full else theme.EMERALD)
    return Row(entry_icon(client, resource, 32), Column(amount, rate, gap=0), gap=12, look=theme.BACKING, at=(0, 0))
