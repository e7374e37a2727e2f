"""Projects as tiles that start in one click, and a slot as a wide bar."""

from collections.abc import Sequence
from functools import partial

from starcore import Number
from starcore.kit import divide, to_float
from starcore.views import Project, ProjectView, Resource

from ...client import Client
from ...parts.entries import command_button, entry_art, entry_icon, listed, note_of, price_tags
from ...parts.explain import need_progress, need_text
from ...parts.keys import with_key
from ...parts.numbers import share_of
from ...parts.pressing import main_button
from ...parts.projects import outcomes_of, project_bar, project_status, project_tip, repeat_button
from ...toolkit import (
    Bar,
    Caption,
    Card,
    Child,
    Column,
    Image,
    Label,
    Look,
    Row,
    Spacer,
    Span,
    Stack,
    VirtualGrid,
    Widget,
    theme,
)

_ART, _MOST_YIELDS = 102, 4
_BRIEF = 10
"""In a round of fewer seconds than this, tenths matter."""


def activity_tiles(client: Client, projects: Sequence[Project], verb: str) -> Widget:
    return VirtualGrid(projects, partial(_tile, client, verb), cell_height=204, cell_width=140)


def _product(entry: Project) -> Resource | None:
    """The first resource with an icon that it always gives."""
    given = (it["resource"] for it in entry.rewards if it["type"] == "resource")
    return next((it for it in given if it.icon), None)


def _length(client: Client, project: ProjectView) -> str:
    if project.duration < _BRIEF:
        return client.phrase("time.s_short", count=f"{project.duration:.2g}")
    return client.voice.duration(project.duration)


def _status(client: Client, project: ProjectView) -> str:
    if project.duration < _BRIEF and project.state == "running":
        return client.phrase("time.s_short", count=f"{project.remaining:.1f}")
    return project_status(client, project)


def _art(client: Client, project: ProjectView) -> Widget:
    entry, locked = project.entry, project.state == "locked"
    picture, product = entry.picture and client.picture(entry.picture), _product(entry)
    art = (
        Image(picture, "cover", 6 * client.palette.roundness)
        if picture
        else Stack(entry_art(client, entry, 60), at=(0.5, 0.5))
    )
    held = None
    if product and not locked:
        amount = Label(client.voice.number(client.game.amount(product), down=True), size=12, bold=True)
        held = Stack(
            Row(entry_icon(client, product, 13), amount, gap=3, pad=(5, 0), look=Look(theme.SUNKEN, radius=4)),
            pad=4,
            at=(1, 0),
        )
    return Stack(Stack(art, opacity=0.4 if locked else 1), held, height=_ART, look=Look(theme.SUNKEN, radius=6))


def _tile(client: Client, verb: str, entry: Project) -> Widget:
    project, color = client.game.view(entry), client.color(entry, theme.ACCENT)
    button = main_button(client, entry)
    assert button
    busy = project.state not in ("idle", "locked", "ready")
    note = note_of(client, entry)
    line = Label(
        note or listed(client, project.rewards),
        size=13 if note else 12,
        bold=bool(note),
        color=theme.AMBER,
        lines=1 if project.price else 2,
        line_height=16,
        grow=1,
    )
    time: Child = Label(_length(client, project), size=13, color=theme.SECONDARY, line_height=16, shrink=False)
    if busy:
        foot = Column(
            Label(_status(client, project), size=13, bold=True, color=color),
            project_bar(client, project, height=6),
            gap=2,
        )
    elif project.need:
        need, time = project.need, None
        line = Label(need_text(client, need), size=13, color=theme.SECONDARY, lines=2, line_height=16, grow=1)
        # The bar agrees with the figures over it, which leave out the parts that are met.
        share = share_of(need.have, need.target) if need.have and need.target and need.have < need.target else None
        foot = Column(
            Row(Caption("🔒"), Spacer(), Caption(need_progress(client, need))),
            Bar(share or need.progress, theme.MUTED, height=6),
            gap=2,
        )
    else:
        words = client.phrase("ui.claim") if project.state == "ready" else with_key(client, entry, verb)
        label = Label(words, bold=button.enabled, color=theme.TEXT if button.enabled else theme.MUTED, align="center")
        foot = Column(label, justify="center", height=28, look=theme.BUTTON if button.enabled else theme.DISABLED)
    name = Label(client.say(entry), bold=True, color=theme.SECONDARY if project.need else theme.TEXT)
    cost = Row(*price_tags(client, project.price), gap=6) if project.price and not project.need else None
    # A second click on what is under way must not throw its progress away, so stopping is left to the slot.
    return Column(
        _art(client, project),
        Column(name, Row(line, time, gap=4, align="start"), cost, Spacer(), foot, gap=0, pad=(8, 4, 8, 8), grow=1),
        gap=0,
        pad=2,
        key=f"start {entry.id}",
        on_click=client.doing(button.command) if button.enabled else None,
        look=theme.accent_card(color, lit=True) if busy else theme.LOCKED if project.need else theme.CARD,
        tip=lambda: Column(
            project_tip(client, project, priced=True),
            Caption(client.say(button.refusal), lines=4) if button.refusal and not busy else None,
        ),
    )


def _supplies(client: Client, project: ProjectView) -> str:
    """How long a repeat can go on with what is in hand."""
    rounds = [to_float(divide(it.have, it.amount)) for it in project.price if it.amount]
    if not rounds or not project.repeats or project.state != "running":
        return ""
    seconds = project.remaining + min(*rounds, 1e15) // 1 * project.duration
    return client.phrase("ui.supplies", time=client.voice.duration(seconds))


def yields_strip(client: Client, project: ProjectView) -> Widget:
    """The first few resources with an icon that it may give."""

    def cell(chance: float, resource: Resource, amount: Number) -> Widget:
        odds = client.voice.formatted(chance, "percent") if chance < 1 else client.phrase("ui.always")
        if 0 < chance <= 0.1:
            odds = client.phrase("ui.one_in", count=round(1 / chance))
        under = Caption(f"{client.voice.number(amount, signed=True)} · {odds}")
        words = Column(Label(client.say(resource), bold=True), under, gap=0, grow=1)
        return Row(Widget(width=1, height=38, look=Look(theme.LINE)), entry_icon(client, resource, 30), words, grow=1)

    cells = [
        cell(chance, it["resource"], it["amount"])
        for chance, rewards in outcomes_of(client, project.entry)
        for it in rewards
        if it["type"] == "resource" and it["resource"].icon and it.get("amount") and "text" not in it
    ]
    title = Label(client.phrase("ui.yields"), size=12, bold=True, color=theme.SECONDARY, shrink=False)
    return Row(title, *cells[:_MOST_YIELDS], gap=14, pad=(16, 0), look=theme.PANEL)


def slot_banner(client: Client, project: ProjectView | None, *, compact: bool) -> Widget:
    """An empty one is as tall, so that nothing moves when work starts or stops."""
    if project is None:
        return Row(Caption(client.phrase("ui.slot_hint")), justify="center", look=theme.EMPTY)
    entry, color, ready = project.entry, client.color(project.entry, theme.ACCENT), project.state == "ready"
    notes = client.phrase("ui.so_far", count=project.completed) * bool(project.completed), _supplies(client, project)
    so_far = Span("  " + " · ".join(filter(None, notes)), theme.SECONDARY, False, 13)
    whole = Span(f" / {_length(client, project)}", theme.SECONDARY, False)
    title = Row(
        Label(client.say(entry), so_far, size=16, bold=True, grow=1, min_width=60),
        Label(_status(client, project), whole, bold=True, color=color),
    )
    words = Column(
        title,
        project_bar(client, project, height=18 if compact else 14),
        None if compact else Caption(listed(client, project.rewards)),
        gap=8 if compact else 3,
        grow=1,
        key=f"slot:{entry.id}",
        tip=partial(project_tip, client, project),
    )
    button = command_button(
        client,
        client.phrase("ui.claim" if ready else "ui.stop"),
        project.claim if ready else project.cancel,
        kind="main" if ready else "normal",
        color=color,
        height=40,
    )
    icon = entry_icon(client, entry if entry.icon else _product(entry) or entry, 40)
    return Card(Row(icon, words, repeat_button(client, project), button, gap=12), color=color, pad=(14, 0))
