"""Challenges: the rules, goal and rewards of each, and the ways in and out."""

from collections.abc import Sequence
from functools import partial

from starcore import Text, phrase, views
from starcore.views import Challenge, ChallengeView

from ...client import Client
from ...parts.entries import command_button, entry_well, level_text, listed
from ...parts.explain import need_progress, need_text
from ...parts.panels import section_panel, tagged
from ...parts.resets import ask_challenge
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Caption, Card, Child, Color, Column, Grid, Label, Row, Spacer, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    game, shown = client.game, set(tagged(client, Challenge, table))
    # The one under way is never hidden, since its card has the way out.
    under_way = {
        it for it, record in game.records(Challenge).items() if record.entered and it.tagged(table.get("tags"))
    }
    cards = [_card(client, game.view(it)) for it in game.content.entries(Challenge) if it in shown or it in under_way]
    grid = Grid(*cards, cell_width=340)
    return section_panel(client, table, phrase("ui.challenge.title"), grid, color=theme.FUCHSIA) if cards else None


def _card(client: Client, challenge: ChallengeView) -> Widget:
    entry, goal = challenge.entry, challenge.goal
    color, is_done = client.color(entry, theme.FUCHSIA), challenge.level == challenge.max_level
    name = Column(
        Label(client.say(entry), bold=True, lines=2),
        Caption(client.say(entry.desc), lines=3) if entry.desc else None,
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
        ask = partial(ask_challenge, client, challenge.entry, verb)
        return command_button(
            client,
            client.phrase(f"ui.challenge.{verb}"),
            of,
            then=ask if challenge.entry.reset.get("confirm") else None,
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
