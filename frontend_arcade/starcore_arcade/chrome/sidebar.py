"""The left column: the orb with the quick button and the next goal, the yield, and what is under way."""

from functools import partial
from typing import Any

from starcore.views import ProjectView, Queue, Tab

from ..client import Client
from ..parts.entries import command_button, entry_icon, listed, price_text
from ..parts.explain import entry_tip, need_progress, need_text, price_rows, rate_text, resource_tip
from ..parts.goals import lead_to, next_goal, tech_needed
from ..parts.numbers import is_never, share_of
from ..parts.panels import TALL, WIDE
from ..parts.projects import project_bar, project_status, project_tip, repeat_button
from ..sections.production.orb import fleet_status, orb, working_drones
from ..toolkit import (
    Bar,
    Canvas,
    Caption,
    Child,
    Column,
    Heading,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Shortcuts,
    Spacer,
    Span,
    Stack,
    Widget,
    paint_nebula,
    theme,
)

_PILL_HEIGHT = 32


def sidebar(client: Client) -> Child:
    tall = client.window.height >= TALL
    quick = _quick_project(client)
    projects = [it for it in projects_under_way(client) if not quick or it.entry is not quick.entry]
    prompts = [part for part in (quick and _quick_button(client, quick), _goal(client)) if part]
    if client.hud.orb:
        top: Child = _orb_panel(client, prompts)
    else:
        top = Panel(*prompts, pad=16) if prompts else None
    parts = [top, _yield_panel(client, tall), _activity(client, projects, tall)]
    width = 328 if client.window.width >= WIDE else 296
    return Column(*parts, width=width, pad=(16, 16, 8, 16)) if any(parts) else None


def projects_under_way(client: Client) -> list[ProjectView]:
    queues = [client.game.view(entry) for entry in client.game.content.entries(Queue)]
    return [project for queue in queues for project in queue.slots if project]


def _orb_panel(client: Client, prompts: list[Widget]) -> Widget:
    drones = working_drones(client)
    heading = Heading(client.say(client.hud.orb), color=theme.FUCHSIA, end=fleet_status(client, drones))
    front = Column(
        Stack(heading, pad=(16, 0)),
        orb(client, drones, grow=1),
        Column(*prompts, gap=4, pad=(12, 0)),
        gap=0,
        pad=(0, 8),
    )
    return Stack(Canvas(partial(paint_nebula, radius=11), pad=1), front, look=theme.PANEL, grow=1, clip=True)


def _quick_project(client: Client) -> ProjectView | None:
    """Of the hud's queue: the last project that can start, else one under way, else the first that is open."""
    if not (entry := client.hud.quick_queue):
        return None
    queue = client.game.view(entry)
    if all(queue.slots):
        return next(iter(queue.slots), None)
    chosen = next((it for it in reversed(queue.projects) if client.game.button(f"start {it.id}").enabled), None)
    if chosen is None and any(queue.slots):
        return next(filter(None, queue.slots))
    return client.game.view(chosen or queue.projects[0]) if queue.projects else None


def _quick_button(client: Client, project: ProjectView) -> Widget:
    entry, color = project.entry, client.color(project.entry)
    if project.state in ("running", "waiting"):
        pill = project_pill(client, project, height=40, key="quick", look=theme.tinted(color, 8), grow=1)
        # Once it is on, the switch stays on the queue's tab and leaves the room to the name.
        offer = None if project.repeats else repeat_button(client, project, height=40, key="quick repeat")
        return Row(pill, offer, gap=6)
    ready = project.state == "ready"
    button = project.claim if ready else project.start
    words = client.phrase("ui.claim") if ready else client.say(client.hud.quick_label or entry)
    tip = partial(entry_tip, client, entry, listed(client, project.rewards), client.phrase("ui.quick_tip"))
    return Stack(
        command_button(
            client,
            words,
            button,
            price=() if ready else project.price,
            kind="main",
            color=client.hud.color or color,
            height=40,
            size=16,
            key="quick",
            tip=tip,
        ),
        Shortcuts({"space": client.doing(button.command)}),
    )


def _goal(client: Client) -> Child:
    if (goal := next_goal(client)) is None:
        return None
    entry, tech = goal.entry, tech_needed(goal.need)
    tab = client.game.entry(Tab, entry.tab) if entry.tab else None
    price = client.game.view(tech).price if tech else ()
    progress = need_progress(client, goal.need) if (goal.need.target or 0) > 1 else ""
    if price and not progress:
        progress = price_text(client, price[0], short=True)

    def tip() -> Widget:
        need = None if entry.desc else need_text(client, goal.need)
        return entry_tip(client, entry, need, *price_rows(client, price))

    return Row(
        Label(
            Span(f"{client.phrase('ui.goal')}  ", theme.AMBER, True),
            client.say(entry),
            size=13,
            lines=2,
            line_height=17,
            grow=1,
        ),
        Label(progress, size=13, bold=True, color=theme.EMERALD if price and price[0].met else theme.AMBER),
        pad=(4, 2),
        min_height=28,
        key="goal",
        tip=tip,
        on_click=partial(lead_to, client, tab.id, tech) if tab and client.game.view(tab).opened else None,
    )


def _yield_panel(client: Client, tall: bool) -> Child:
    if (resource := client.hud.named_resource) is None:
        return _rates(client)
    view = client.game.view(resource)
    size = 32 if tall else 24
    rate = Label(
        client.voice.number(view.rate),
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
        when = [Span(client.phrase("ui.store_full"), theme.AMBER, True)] if view.full else []
        if view.full_in and is_never(client, view.full_in):
            when = [Span(client.phrase("ui.never.full_in"), theme.SECONDARY)]
        elif view.full_in:
            when = [
                Span(f"{client.phrase('ui.full_in')}  ", theme.SECONDARY),
                Span(client.voice.duration(view.full_in), bold=True),
            ]
        share = share_of(view.amount, view.cap)
        rows += [
            Rule() if tall else None,
            Row(
                Label(client.phrase("ui.store"), color=theme.SECONDARY),
                Spacer(),
                Label(*when),
                min_height=24 if tall else 20,
            ),
            Row(Bar(share, color, grow=1), Caption(f"{int(share * 100)}%", width=36, align="end")),
        ]
    return Panel(*rows, gap=4 if tall else 0, pad=(16, 8), key="yield", tip=partial(resource_tip, client, view.entry))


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


def project_pill(client: Client, project: ProjectView, **options: Any) -> Widget:
    entry, color = project.entry, client.color(project.entry)
    tab = client.game.content.tab_with("slots", queue=entry.queue)
    reachable = tab and client.game.view(client.game.entry(Tab, tab)).opened
    status = Label(project_status(client, project), size=13, bold=True, color=color)
    options = {"key": f"pill:{entry.id}", "height": _PILL_HEIGHT, "look": theme.tinted(color), **options}
    return Column(
        Row(entry_icon(client, entry, 14), Label(client.say(entry), size=13, grow=1), status),
        project_bar(client, project, height=3),
        gap=1,
        justify="center",
        pad=(16, 0, 16, 1),
        tip=partial(project_tip, client, project),
        on_click=partial(client.open_tab, tab) if tab and reachable else None,
        **options,
    )


def _activity(client: Client, projects: list[ProjectView], tall: bool) -> Child:
    if not projects:
        return None
    most = 4 if tall else 3
    pills = Column(*(project_pill(client, project) for project in projects), gap=4, pad=(14, 2))
    body = Scroll(pills, key="pills", height=min(len(projects), most + 0.4) * (_PILL_HEIGHT + 4))
    heading = Stack(Heading(client.phrase("ui.activity")), pad=(16, 0)) if tall else None
    return Panel(heading, body, gap=4, pad=(0, 8, 0, 10 if tall else 8))
