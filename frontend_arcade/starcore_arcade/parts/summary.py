"""What happened while the player was away."""

from functools import partial

from starcore import Entry
from starcore import Span as Duration
from starcore.views import Clock, ClockSpan, Gain, Line, Project, Resource, Summary

from ..client import Client
from ..toolkit import (
    Bar,
    Button,
    Caption,
    Card,
    Child,
    Column,
    Dialog,
    Heading,
    Label,
    Row,
    Spacer,
    Span,
    Widget,
    theme,
)
from .entries import entry_icon, line_row
from .explain import rate_text
from .panels import TALL

_FRAME, _ROW = 420, 30


def summary_dialog(client: Client, summary: Summary, *, past: bool = False) -> Widget:
    """One from the `past` leaves out what was waiting then."""
    say, main = client.phrase, client.hud.resource and client.hud.resource.id
    changes = [_gain(client, gain) for gain in summary.gains if gain.amount or gain.id == main]
    changes += [line_row(client, line, theme.FUCHSIA) for line in summary.changes]
    waiting = [_waiting(client, line) for line in summary.waiting if not past]
    back = Button(say("ui.resume"), client.close, kind="main", height=44, size=16, grow=1, autofocus=True, key="resume")
    again = None
    if not past and _finished(client):
        again = Button(say("ui.send_again"), partial(_send_again, client), kind="tinted", height=44, key="send again")
    time: list[Child] = [
        _headline(client, summary),
        *(Card(Label(client.say(notice), lines=5), color=theme.ROSE) for notice in summary.notices),
        Column(Heading(say("ui.time_counted")), *(_clock(client, it, summary) for it in summary.clocks), gap=6),
    ]
    news = Column(Heading(say("ui.what_changed"), color=theme.FUCHSIA), *changes, gap=6) if changes else None
    due = Card(Heading(say("ui.waiting"), color=theme.AMBER), *waiting, color=theme.AMBER, gap=6) if waiting else None
    # In one column, a low window or a long list would hide what is waiting.
    rows = len(summary.clocks) + len(changes) + len(waiting)
    beside = bool(waiting) and client.window.height < max(TALL, _FRAME + _ROW * rows)
    # It goes under the shorter side. The time counted takes about five rows more than its clocks.
    sides = ([*time, due], [news]) if len(changes) > len(summary.clocks) + 5 else (time, [news, due])
    columns = (Column(*parts, gap=12, grow=1) for parts in sides)
    return Dialog(
        say("ui.journal" if past else "ui.welcome_back"),
        *([Row(*columns, gap=20, align="start")] if beside else [*time, news, due]),
        close=client.close,
        buttons=[again, back],
        width=860 if beside else 520,
        key="summary",
    )


def _finished(client: Client) -> list[Project]:
    return [it for it in client.game.content.entries(Project) if client.game.view(it).state == "ready"]


def _send_again(client: Client) -> None:
    """One that cannot start again says why, and does not hold up the rest."""
    finished = _finished(client)
    client.close()
    if client.do("claim_all"):
        for project in finished:
            client.do(f"start {project.id}")


def _headline(client: Client, summary: Summary) -> Widget:
    away = Duration(summary.away // 60 * 60 if summary.away >= 120 else summary.away, long=True)
    lines: list[Child] = [
        Label(client.phrase("ui.away" if summary.closed else "ui.slept", time=away), size=20, bold=True, lines=2)
    ]
    resource = client.hud.resource
    gain = next((it for it in summary.gains if resource and it.id == resource.id), None)
    if resource and gain:
        wording = client.say(client.hud.produced) or client.phrase("ui.produced", name=resource)
        before, _, after = wording.partition("$amount")
        amount = Span(client.voice.number(gain.amount + gain.spent, resource, down=True), theme.EMERALD, True, 24)
        lines.append(Label(before, amount, after, size=16, lines=2))
        if clock := next((it for it in summary.clocks if resource.clock and it.id == resource.clock.id), None):
            efficiency = client.voice.formatted(clock.efficiency, "percent")
            facts = [
                client.phrase("ui.at_rate", rate=rate_text(client, gain.rate, signed=False), efficiency=efficiency)
            ]
            if clock.cap:
                key = "ui.limit_reached" if clock.cap_reached else "ui.limit_not_reached"
                facts.append(client.phrase(key, limit=Duration(clock.cap)))
            lines.append(Caption(" · ".join(facts), lines=2))
    return Card(*lines, color=theme.CYAN, gap=2)


def _icon(client: Client, kind: type[Entry], id: str) -> Child:
    entry = client.game.content.find(kind, id)
    return entry_icon(client, entry) if entry and entry.icon else None


def _clock(client: Client, clock: ClockSpan, summary: Summary) -> Widget:
    duration, paused = client.voice.duration, clock.mode == "paused"
    note = client.phrase("ui.efficiency", share=client.voice.formatted(clock.efficiency, "percent"))
    applied = (
        Span(client.phrase("ui.paused"), theme.MUTED) if paused else Span(duration(clock.applied), theme.CYAN, True)
    )
    limit = f" / {client.phrase('ui.limit', time=duration(clock.cap))}" if clock.cap else ""
    row = Row(
        _icon(client, Clock, clock.id),
        Label(client.say(clock.name)),
        Caption(note) if not paused and clock.efficiency < 1 else None,
        Spacer(),
        Caption(applied, limit, shrink=False),
    )
    return Column(row, None if paused else Bar(clock.applied / (clock.cap or summary.away), height=4), gap=3)


def _gain(client: Client, gain: Gain) -> Widget:
    entry = client.game.content.find(Resource, gain.id)
    number, made = partial(client.voice.number, of=entry), gain.amount + gain.spent
    lost = client.phrase("ui.turned_away", amount=number(gain.turned_away)) if gain.turned_away else ""
    note = rate_text(client, gain.rate, signed=False) if gain.rate and not lost else ""
    if gain.spent and made:
        note = client.phrase("ui.made_and_spent", made=number(made, down=True), spent=number(gain.spent))
    amount = number(gain.amount, signed=True, down=True)
    return Row(
        _icon(client, Resource, gain.id),
        Label(client.say(gain.name)),
        Column(
            Caption(note, lines=2) if note else None,
            Label(lost, size=13, color=theme.AMBER, lines=2) if lost else None,
            gap=0,
            grow=1,
        ),
        Label(amount, bold=True, color=theme.FUCHSIA, shrink=False),
    )


def _waiting(client: Client, line: Line) -> Widget:
    go = Button(client.phrase("ui.go"), partial(client.open_tab, line.tab), height=26, size=13) if line.tab else None
    return line_row(client, line, theme.AMBER, go)
