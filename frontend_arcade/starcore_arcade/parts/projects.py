"""What every place that shows a project shares."""

from collections.abc import Sequence
from typing import Any

from starcore import joined
from starcore.views import Project, ProjectView

from ..client import Client
from ..toolkit import Bar, Child, Label, Widget, theme
from ..toolkit.widgets.pieces import Piece
from .entries import command_button
from .explain import entry_tip, formula_rows, price_rows
from .numbers import share_of, total_of


def project_status(client: Client, project: ProjectView) -> str:
    """Its time left, or the word for why there is none."""
    if project.state == "running":
        return client.voice.duration(project.remaining)
    return client.phrase(f"ui.state.{project.state}")


def outcomes_of(client: Client, entry: Project) -> list[tuple[float, Sequence[Any]]]:
    """The rewards that are certain, then each row of each draw with its chance."""
    rewards = client.game.work_out(entry.rewards)
    draws = [it for it in rewards if it["type"] == "random" and "text" not in it]
    outcomes: list[tuple[float, Sequence[Any]]] = [(1.0, [it for it in rewards if not any(it is one for one in draws)])]
    for draw in draws:
        rows = [row for row in draw["table"] if row["weight"] > 0]
        total = total_of(row["weight"] for row in rows)
        outcomes += [(share_of(row["weight"], total), row["rewards"]) for row in rows]
    return outcomes


def project_bar(client: Client, project: ProjectView, **options: Any) -> Widget:
    def build() -> Widget:
        running = project.state == "running"
        share = 1 - project.remaining / project.duration if running else float(project.state == "ready")
        color = client.color(project.entry, theme.ACCENT if client.hud.theme else theme.CYAN)
        return Bar(share, color, speed=running / project.duration, **options)

    return Piece(build)


def project_tip(client: Client, project: ProjectView, *, priced: bool = False) -> Widget:
    color, duration = client.color(project.entry), client.voice.duration(project.duration)
    working = formula_rows(client, project.entry.duration)
    # A duration that is just one stat would be said twice.
    if working and working[0][1] == duration:
        del working[0]
    return entry_tip(
        client,
        project.entry,
        *(Label(client.say(reward), size=13, color=color, lines=8) for reward in project.rewards),
        *price_rows(client, project.price if priced else ()),
        (client.phrase("ui.duration"), duration),
        *working,
        (client.phrase("ui.completed"), client.say(project.completed)),
    )


def repeat_button(client: Client, project: ProjectView, **options: Any) -> Child:
    if not project.repeat or not (project.repeats or project.repeat.enabled):
        return None
    words = ("✓ " if project.repeats else "") + client.phrase("ui.repeat")
    return command_button(
        client,
        words,
        project.repeat,
        kind="tinted" if project.repeats else "normal",
        color=client.color(project.entry),
        size=13,
        pad=(10, 0),
        tip=client.phrase("ui.repeat_tip"),
        **options,
    )


def start_button(client: Client, project: ProjectView) -> Widget:
    if switch := _switch_button(client, project):
        return switch
    idle, words = project.state == "idle", client.phrase(f"ui.state.{project.state}")
    if idle:
        words = client.phrase("ui.send", slot=project.slot) if project.slot else client.phrase("ui.slots_full")
    price, color, key = project.price if idle else (), client.color(project.entry), f"start {project.entry.id}"
    if project.displaces:
        words = client.phrase("ui.switch")
        tip = client.phrase("ui.switch_tip", project=joined(project.displaces))
        return command_button(client, words, project.start, price=price, kind="tinted", color=color, key=key, tip=tip)
    return command_button(client, words, project.start, price=price, kind="main", color=color, key=key)


def _switch_button(client: Client, project: ProjectView) -> Child:
    """A repeat never frees its slot, so the other projects offer to take its place."""
    entry = project.entry
    if project.state != "idle" or project.slot or not project.repeat or not all(it.met for it in project.price):
        return None
    repeating = [it for it in client.game.view(entry.queue).slots if it and it.repeats]
    if not repeating or not project.repeat.enabled:
        return None
    old = min(repeating, key=lambda it: (it.state != "waiting", it.entry.order))
    switch = client.doing(old.cancel.command, f"start {entry.id}", f"repeat {entry.id} on")
    return command_button(
        client,
        client.phrase("ui.switch"),
        old.cancel,
        price=project.price,
        then=switch,
        kind="tinted",
        color=client.color(entry),
        key=f"start {entry.id}",
        tip=client.phrase("ui.switch_tip", project=old.entry),
    )
