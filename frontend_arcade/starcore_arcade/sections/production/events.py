"""The events, each with its answers while it waits."""

from starcore import Formula, phrase
from starcore.views import EventView, TimedEvent

from ...client import Client
from ...parts.entries import command_button, entry_row, listed
from ...parts.events import choice_row, event_color, time_bar, time_left
from ...parts.explain import need_text
from ...parts.numbers import countdown
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Caption, Card, Child, Label, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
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
