"""The events, each with its answers while it waits."""

from starcore import Formula, phrase
from starcore.views import Button, EventView, TimedEvent

from ...client import Client
from ...parts.entries import command_button, entry_row, listed, price_text
from ...parts.events import choice_row, event_color, time_bar, time_left, waiting_events
from ...parts.explain import need_text
from ...parts.numbers import countdown
from ...parts.panels import section_panel, tagged, untitled_panel
from ...parts.tables import CompactTable
from ...toolkit import Caption, Card, Child, Column, Label, Widget, theme


def build(client: Client, table: CompactTable) -> Child:
    if table.get("compact"):
        stories = [_story(client, it) for it in waiting_events(client) if it.entry.tagged(table.get("tags"))]
        return untitled_panel(client, table, Column(*stories), framed=False) if stories else None
    cards = [_card(client, client.game.view(entry)) for entry in tagged(client, TimedEvent, table)]
    return section_panel(client, table, phrase("ui.event.title"), *cards, color=theme.AMBER) if cards else None


def _card(client: Client, event: EventView) -> Widget:
    entry, color = event.entry, event_color(client, event)
    under = " · ".join(filter(None, [_state(client, event), listed(client, event.rewards)]))
    verb = client.phrase("ui.event.take")
    take = command_button(client, verb, event.answer, kind="main", color=color) if event.answer else None
    return Card(
        entry_row(client, entry, Caption(under, lines=3), take, dim=not event.active),
        Label(client.say(entry.desc), lines=8) if event.active and entry.desc else None,
        *(choice_row(client, event, choice) for choice in event.choices),
        time_bar(client, event),
        color=color if event.active else None,
        key=f"event card:{entry.id}",
    )


def _state(client: Client, event: EventView) -> str:
    if event.active:
        return time_left(client, event) or client.phrase("event.waits")
    if event.need:
        return need_text(client, event.need)
    if event.comes_in is not None and isinstance(event.entry.every, Formula):
        return countdown(client, "comes_in", event.comes_in)
    return client.phrase("ui.event.now_and_then")


def _story(client: Client, event: EventView) -> Widget:
    entry, color = event.entry, client.color(event.entry, theme.ACCENT)

    def answer(words: str, under: str, button: Button, *, first: bool) -> Widget:
        lit = first and button.enabled
        ink = theme.ON_ACCENT if lit else theme.TEXT if button.enabled else theme.MUTED
        return Column(
            Label(words, bold=True, color=ink, lines=3, align="center"),
            Label(under, size=12, color=ink, lines=3, align="center") if under else None,
            gap=0,
            pad=(8, 4),
            key=button.command,
            tip=client.say(button.refusal) or None,
            look=theme.main_button(color)._replace(glow=None)
            if lit
            else theme.BUTTON
            if button.enabled
            else theme.DISABLED,
            on_click=client.doing(button.command) if button.enabled else None,
        )

    answers = (
        [answer(client.phrase("ui.event.take"), listed(client, event.rewards), event.answer, first=True)]
        if event.answer
        else []
    )
    for choice in event.choices:
        terms = listed(client, [*(f"−{price_text(client, it)}" for it in choice.prices), *choice.rewards])
        answers.append(
            answer(
                client.say(choice.text),
                need_text(client, choice.need) if choice.need else terms,
                choice.answer,
                first=not answers,
            )
        )
    return Card(
        Label(client.say(entry), size=18, bold=True, font="titles", align="center", lines=3),
        Label(client.say(entry.desc), lines=12) if entry.desc else None,
        *answers,
        time_bar(client, event),
        look=theme.CARD._replace(border=color, border_width=2),
        key=f"event card:{entry.id}",
    )
