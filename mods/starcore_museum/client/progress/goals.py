"""The goal that leads the player, and the list of them all."""

from collections.abc import Callable
from functools import partial

from starcore_arcade import Client, listed
from starcore_arcade.toolkit import Bar, Caption, Card, Child, Column, Dialog, Label, Row, Spacer, Tip, Widget, theme

from ...rules import views
from ...rules.views import Fixture, GoalView, Hall, Role, Room, Site
from ..common.hosts import avatar
from ..common.screen import Screen
from ..common.tools import Build, Enclose, Hand, Show
from ..common.widgets import described, sentence
from ..floor.palette import new_finds


def _way_to(screen: Screen, goal: GoalView) -> Callable[[], object] | None:
    """Goes to what the goal's condition names. If it names nothing, goes to a new find or the goal's page."""
    named = next(iter(screen.game.need(goal.entry.done).about), None)
    match named:
        case None if goal.panel == "floor" and (find := next(iter(new_finds(screen)), None)):
            return screen.going("floor", shelf="exhibits", hand=Hand(Show(find)), selected=None)
        case Fixture():
            shelf = "decorations" if named.category == "decoration" else "facilities"
            return screen.going("floor", shelf=shelf, hand=Hand(Build(named)), selected=None)
        case Room():
            return screen.going("floor", shelf="rooms", hand=Hand(Enclose(named)), selected=None)
        case Role():
            return screen.going("staff", role=named, member=None)
        case Site():
            return screen.going_to_site(named)
        case Hall():
            return screen.going("floor", named)
    return None if goal.panel == screen.chosen.page else screen.going(goal.panel)


def goal_card(screen: Screen) -> Child:
    goal = screen.overview.goal
    if goal is None:
        return None
    way, listing = _way_to(screen, goal), partial(screen.client.open, _goals_dialog)
    title = Label(f"🎯 {screen.say(goal.entry)}", bold=True, color=theme.EMERALD, lines=2)
    links = Row(
        Caption(screen.words("all_goals"), key="museum:all_goals", on_click=listing),
        Bar(goal.progress, theme.EMERALD, height=4, grow=1) if goal.progress > 0 else Spacer(),
        Label(f"{screen.words('show_me')} ›", size=13, bold=True, color=theme.EMERALD) if way else None,
    )
    words, host = Column(title, described(screen, goal.entry), gap=2, grow=1), screen.overview.host
    return Card(
        Row(avatar(screen, host, 44) if host else None, words, align="start"),
        links,
        color=theme.EMERALD,
        gap=2,
        pad=(14, 8),
        key="museum:goal",
        on_click=way or listing,
        tip=lambda: Tip(screen.words("rewards"), listed(screen.client, goal.rewards)) if goal.rewards else None,
    )


def _goals_dialog(client: Client) -> Widget:
    screen = Screen(client)

    def row(goal: GoalView) -> Widget:
        words = Column(
            Label(screen.say(goal.entry), bold=True, color=theme.MUTED if goal.done else theme.TEXT, lines=2),
            None if goal.done else described(screen, goal.entry),
            None if goal.done else sentence(listed(client, goal.rewards), theme.AMBER),
            gap=0,
            grow=1,
        )
        mark = Label("✓" if goal.done else "○", color=theme.EMERALD if goal.done else theme.MUTED, width=16)
        return Row(mark, words, align="start")

    goals = sorted(views.goals(screen.game), key=lambda goal: goal.done)
    return Dialog(screen.words("all_goals"), *map(row, goals), close=client.close, width=520, key="museum:goals")
