"""A project's card in detail: what it is, how long it takes, and each outcome with its odds."""

from collections.abc import Sequence
from functools import partial

from starcore.views import Project

from ...client import Client
from ...parts.entries import entry_row, listed
from ...parts.numbers import is_never
from ...parts.projects import outcomes_of, project_tip, start_button
from ...toolkit import Caption, Card, Column, Label, Row, Span, VirtualGrid, Widget, theme

_MOST_LINES, _LINE, _WITHOUT_LINES = 5, 22, 138
_MEASURED = 12


def venture_grid(client: Client, projects: Sequence[Project]) -> Widget:
    lines = min(_MOST_LINES, max(2, *(len(_outcomes(client, entry)) for entry in projects[:_MEASURED])))
    height = _WITHOUT_LINES + lines * _LINE
    return VirtualGrid(projects, partial(_card, client, lines), cell_height=height, cell_width=330)


def _outcomes(client: Client, entry: Project) -> list[tuple[float, str]]:
    (_, sure), *drawn = outcomes_of(client, entry)
    certain, nothing = listed(client, client.game.describe(sure)), client.phrase("ui.nothing")
    chances = [(chance, listed(client, client.game.describe(rewards)) or nothing) for chance, rewards in drawn]
    return [(1.0, certain), *chances] if certain else chances


def _card(client: Client, lines: int, entry: Project) -> Widget:
    project = client.game.view(entry)
    color, outcomes = client.color(entry), _outcomes(client, entry)
    risky = any(chance < 1 for chance, _ in outcomes)
    risk = Span(client.phrase("ui.risky" if risky else "ui.safe"), theme.AMBER if risky else theme.EMERALD, True)
    takes, time = f"{client.phrase('ui.duration')} ", client.voice.duration(project.duration)
    if is_never(client, project.duration):
        takes, time = "", client.phrase("ui.never.lasts")
    visits = f" · {client.phrase('ui.completed')} {client.say(project.completed)}" if project.completed else ""
    facts = Caption(takes, Span(time, theme.TEXT, True), " · ", risk, visits)
    wrap = lines if len(outcomes) == 1 else 1
    about = Column(
        entry_row(client, entry, facts),
        Label(client.say(entry.desc), size=13, color=theme.SECONDARY, lines=2, line_height=17, min_height=34),
        Column(*(_outcome(client, *it, color, wrap) for it in outcomes[:lines]), gap=2),
        gap=4,
        grow=1,
        key=f"project:{entry.id}",
        tip=partial(project_tip, client, project),
    )
    return Card(about, start_button(client, project), color=color, lit=project.start.enabled, gap=4, pad=(14, 11))


def _outcome(client: Client, chance: float, gives: str, color: str, lines: int) -> Widget:
    odds = client.phrase("ui.certain") if chance == 1 else client.voice.formatted(chance, "percent")
    look = theme.tinted(theme.EMERALD if chance == 1 else theme.AMBER, 4)
    return Row(
        Label(odds, size=12, bold=True, align="center", line_height=18, look=look, width=52),
        Label(gives, size=13, bold=True, color=color, lines=lines, grow=1),
        align="start",
    )
