"""Challenges: the rules, goal and rewards of each, and the ways in and out."""

from collections.abc import Callable, Sequence
from functools import partial

from starcore import Text, phrase, views
from starcore.views import Challenge, ChallengeView

from ...client import Client
from ...parts.entries import command_button, entry_well, level_text, listed, note_of
from ...parts.explain import entry_tip, need_progress, need_text
from ...parts.keys import key_cap
from ...parts.panels import section_panel, tagged
from ...parts.resets import ask_challenge
from ...parts.tables import LaidOutTable
from ...toolkit import (
    Bar,
    Caption,
    Card,
    Child,
    Color,
    Column,
    Grid,
    Label,
    Look,
    Row,
    Sized,
    Spacer,
    Span,
    VirtualGrid,
    Widget,
    theme,
)
from ...toolkit.widgets.fields import Pips

_MOST_PIPS, _WIDE = 10, 720


def build(client: Client, table: LaidOutTable) -> Child:
    game, shown = client.game, set(tagged(client, Challenge, table))
    # The one under way is never hidden, since its card has the way out.
    under_way = {
        it for it, record in game.records(Challenge).items() if record.entered and it.tagged(table.get("tags"))
    }
    if table.get("layout") == "banner":
        return next((Sized(partial(_banner, client, game.view(it))) for it in under_way), None)
    if not (entries := [it for it in game.content.entries(Challenge) if it in shown or it in under_way]):
        return None
    grid: Widget = VirtualGrid(entries, partial(_tile, client), cell_height=56, cell_width=124, gap=6)
    if table.get("layout") != "grid":
        grid = Grid(*(_card(client, game.view(it)) for it in entries), cell_width=340)
    return section_panel(client, table, phrase("ui.challenge.title"), grid, color=theme.FUCHSIA)


def _tile(client: Client, entry: Challenge) -> Widget:
    """A click enters it, and once it is under way finishes it, or without the goal leaves it."""
    challenge, color = client.game.view(entry), client.color(entry, theme.ACCENT)
    most, verb, button = challenge.max_level, "enter", challenge.enter
    if challenge.finish and challenge.leave:
        verb, button = ("finish", challenge.finish) if challenge.finish.enabled else ("leave", challenge.leave)

    def tip() -> Widget:
        facts = {
            "rules": challenge.rules,
            "goal": [challenge.goal.text],
            "held": challenge.effects,
            "reward": [*challenge.next_effects, *challenge.rewards],
        }
        last = client.say(button.refusal) or Label(
            client.phrase(f"ui.challenge.{verb}"), size=13, bold=True, color=color
        )
        return entry_tip(
            client, entry, *(_fact(client, name, texts, theme.TEXT) for name, texts in facts.items()), last
        )

    pips = (
        Pips(most, challenge.level, challenge.active, color, height=9, width=min(72, 12 * most))
        if most and most <= _MOST_PIPS
        else None
    )
    count = Caption(client.say(challenge.level) + f"/{most}" * bool(most), shrink=False)
    ink = color if challenge.active else theme.MUTED if challenge.need else theme.TEXT
    click = _asking(client, challenge, verb) or client.doing(button.command)
    return Column(
        Row(Label(client.say(entry), size=13, bold=True, color=ink, grow=1), key_cap(client, entry), gap=2),
        Row(pips, Spacer(), count, gap=2),
        gap=2,
        justify="center",
        pad=(9, 0),
        key=f"challenge:{entry.id}",
        tip=tip,
        on_click=click if button.enabled else None,
        look=theme.accent_card(color, lit=True) if challenge.active else theme.LOCKED if challenge.need else theme.CARD,
    )


def _banner(client: Client, challenge: ChallengeView, width: float) -> Widget:
    entry, color, ink = challenge.entry, client.color(challenge.entry, theme.ACCENT), theme.ON_ACCENT
    verb, button = ("finish", challenge.finish) if challenge.goal.met else ("leave", challenge.leave)
    assert button
    rules = note_of(client, entry) or listed(client, challenge.rules)
    name = Label(client.say(entry), Span(f"   {rules}", ink, False, 13), size=16, bold=True, color=ink, lines=3, grow=1)
    meter = Row(
        Widget(look=Look(ink, radius=0), grow=max(1e-6, challenge.goal.progress)),
        Spacer(max(0, 1 - challenge.goal.progress)),
        gap=0,
        align="stretch",
        pad=3,
        height=14,
        grow=1,
        look=Look(border=ink, border_width=2, radius=2),
    )
    goal = Label(need_progress(client, challenge.goal), size=13, bold=True, color=ink)
    out = command_button(
        client,
        client.phrase(f"ui.challenge.{verb}"),
        button,
        then=_asking(client, challenge, verb),
        height=28,
        key=f"banner:{verb}",
        look=Look(theme.SURFACE),
    )
    way = Row(goal, meter, out, gap=12, width=400 if width > _WIDE else None)
    return (Row if width > _WIDE else Column)(name, way, look=Look(color), pad=(16, 8))


def _asking(client: Client, challenge: ChallengeView, verb: str) -> Callable[[], object] | None:
    return partial(ask_challenge, client, challenge.entry, verb) if challenge.entry.reset.get("confirm") else None


def _card(client: Client, challenge: ChallengeView) -> Widget:
    entry, goal = challenge.entry, challenge.goal
    color, is_done = client.color(entry, theme.FUCHSIA), challenge.level == challenge.max_level
    name = Column(
        Label(client.say(entry), bold=True, lines=2),
        Caption(client.say(entry.desc), lines=6) if entry.desc else None,
        gap=0,
        grow=1,
    )
    level = Label(level_text(client, challenge.level, challenge.max_level), size=13, color=color, shrink=False)
    return Card(
        Row(entry_well(client, entry, dim=challenge.need is not None and not challenge.active), name, level, gap=12),
        _fact(client, "rules", challenge.rules, theme.ROSE),
        None if is_done else _fact(client, "goal", [goal.text], theme.TEXT),
        _fact(client, "held", challenge.effects, theme.EMERALD),
        _fact(client, "reward", [*challenge.next_effects, *challenge.rewards], color),
        Spacer(),
        Bar(goal.progress, color) if challenge.active else None,
        _foot(client, challenge, color, is_done=is_done),
        color=color if challenge.active else None,
        lit=challenge.active and goal.met,
        gap=6,
        key=f"challenge:{entry.id}",
    )


def _fact(client: Client, name: str, texts: Sequence[Text], color: Color) -> Child:
    title = Caption(client.phrase(f"ui.challenge.{name}"), width=60, shrink=False)
    words = listed(client, texts)
    return Row(title, Label(words, size=13, color=color, lines=4, grow=1), align="start") if words else None


def _foot(client: Client, challenge: ChallengeView, color: Color, *, is_done: bool) -> Widget:
    def button(verb: str, of: views.Button) -> Widget:
        return command_button(
            client,
            client.phrase(f"ui.challenge.{verb}"),
            of,
            then=_asking(client, challenge, verb),
            kind="normal" if verb == "leave" else "main",
            color=color,
        )

    if challenge.finish and challenge.leave:
        count = Label(need_progress(client, challenge.goal), size=13, bold=True, color=color, grow=1)
        return Row(count, button("leave", challenge.leave), button("finish", challenge.finish))
    if is_done:
        return Row(Spacer(), Label(client.phrase("ui.challenge.done"), bold=True, color=theme.EMERALD), height=32)
    lock = Caption(need_text(client, challenge.need), lines=2, grow=1) if challenge.need else Spacer()
    return Row(lock, button("enter", challenge.enter))
