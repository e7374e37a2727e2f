"""An event that waits, and the ways to answer it."""

from functools import partial

from starcore.views import ChoiceView, EventView, TimedEvent

from ..client import Client
from ..toolkit import Bar, Button, Caption, Card, Child, Color, Column, Dialog, Label, Row, Widget, theme
from .entries import command_button, entry_well, listed
from .explain import need_text
from .numbers import countdown


def waiting_events(client: Client) -> list[EventView]:
    """The one that will be lost first comes first."""
    game = client.game
    here = [game.view(it) for it, record in game.records(TimedEvent).items() if record.here and game.shows(it)]
    return sorted(here, key=lambda it: (it.remaining is None, it.remaining, it.entry.order, it.entry.id))


def take_up(client: Client, event: EventView) -> None:
    """Answer it, or if it has choices, show them."""
    if event.answer:
        client.do(event.answer.command)
    else:
        client.open(partial(_dialog, entry_id=event.entry.id))


def event_color(client: Client, event: EventView) -> Color:
    return client.color(event.entry, theme.AMBER)


def time_left(client: Client, event: EventView) -> str:
    return "" if event.remaining is None else countdown(client, "lasts", event.remaining)


def time_bar(client: Client, event: EventView) -> Child:
    if event.remaining is None or not event.lasts:
        return None
    return Bar(event.remaining / event.lasts, event_color(client, event), speed=-1 / event.lasts, height=4)


def choice_row(client: Client, event: EventView, choice: ChoiceView, *, closes: bool = False) -> Widget:
    def choose() -> None:
        if closes:
            client.close()
        client.do(choice.answer.command)

    color, rewards = event_color(client, event), listed(client, choice.rewards)
    words = Column(
        Label(client.say(choice.text), bold=True, lines=4),
        Label(rewards, size=13, color=color, lines=3) if rewards else None,
        Caption(need_text(client, choice.need), lines=2) if choice.need else None,
        gap=0,
        grow=1,
    )
    # A countdown to the price would mislead while it is locked.
    verb, prices = client.phrase("ui.event.choose"), () if choice.need else choice.prices
    return Row(
        words, command_button(client, verb, choice.answer, price=prices, then=choose, kind="tinted", color=color)
    )


def _dialog(client: Client, entry_id: str) -> Widget:
    event = client.game.view(client.game.entry(TimedEvent, entry_id))
    entry = event.entry
    story = Label(client.say(entry.desc) if event.active else client.phrase("ui.event.gone"), lines=12, grow=1)
    later = client.phrase("ui.event.later" if event.active else "ui.resume")
    return Dialog(
        client.say(entry),
        Row(entry_well(client, entry, size=48), story, gap=12) if entry.desc or not event.active else None,
        *(Card(choice_row(client, event, choice, closes=True)) for choice in event.choices),
        time_bar(client, event),
        close=client.close,
        buttons=[Caption(time_left(client, event), grow=1), Button(later, client.close, autofocus=True, key="later")],
        width=520,
        key="event",
    )
