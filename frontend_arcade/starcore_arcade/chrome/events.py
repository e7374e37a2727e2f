"""The events that wait, on whichever page the player is: afloat over it, or with choices in a strip under it."""

import math
import random
from functools import partial

from starcore.views import EventView

from ..client import Client
from ..parts.entries import listed
from ..parts.events import event_color, take_up, time_bar, time_left, waiting_events
from ..parts.explain import entry_tip
from ..toolkit import (
    Canvas,
    Caption,
    Child,
    Column,
    Flow,
    Icon,
    Label,
    Look,
    Painter,
    Picture,
    Pill,
    Point,
    Rect,
    Rule,
    Shortcuts,
    Stack,
    Widget,
    paint_sparkle,
    theme,
)

_KEY = "g"
_DISC, _PICTURE_DISC, _HALO = 68, 96, 112
_PLACES = [(x, y) for x in (0.34, 0.52, 0.7, 0.88) for y in (0.22, 0.5, 0.76)]


def afloat(client: Client) -> Child:
    if not (events := waiting_events(client)):
        return None
    floating, places = [it for it in events if it.answer], _places(client, events)
    tokens = (_token(client, it, places[it.entry.id], is_next=it is floating[0]) for it in floating)
    return Stack(Shortcuts({_KEY: partial(take_up, client, (floating or events)[0])}), *tokens)


def event_strip(client: Client) -> Child:
    pills = [_pill(client, it) for it in waiting_events(client) if it.choices and not _is_on_show(client, it)]
    return Column(Rule(), Flow(*pills, pad=(16, 6)), gap=0) if pills else None


def _is_on_show(client: Client, event: EventView) -> bool:
    """Whether a compact `events` section already has its story in a column beside the page."""
    hud = client.hud
    if any(page.wide for page in hud.pages if page.id == client.tab):
        return False
    name = client.game.content.section_type("starcore.events")
    tables = (it for lane in (hud.left, hud.right) if lane for _, it in lane.sections if it["type"] == name)
    return any(
        it.get("compact") and event.entry.tagged(it.get("tags")) and client.game.holds(it.get("visible"))
        for it in tables
    )


def _places(client: Client, events: list[EventView]) -> dict[str, Point]:
    """Each comes to a new place, a free one if there is any, and stays there until it goes."""
    places, comings = client.state("event places"), {it.entry.id: it.taken + it.missed for it in events if it.answer}
    for id in [id for id, (coming, _) in places.items() if comings.get(id) != coming]:
        del places[id]
    for id, coming in comings.items():
        if id not in places:
            free = [it for it in _PLACES if all(it != place for _, place in places.values())]
            places[id] = coming, random.Random(f"{id} {coming}").choice(free or _PLACES)
    return {id: place for id, (_, place) in places.items()}


def _token(client: Client, event: EventView, place: Point, *, is_next: bool) -> Widget:
    entry, color = event.entry, event_color(client, event)

    # The disc bears no words, so its colour need not be darkened to be read.
    shine = entry.color or color
    side = _PICTURE_DISC if isinstance(client.icon(entry), Picture) else _DISC

    def shimmer(painter: Painter, area: Rect) -> None:
        for turn in (0, 1 / 3, 2 / 3):
            angle = math.tau * (turn + painter.time / 6)
            at = area.center[0] + 44 * math.cos(angle), area.center[1] + 44 * math.sin(angle)
            paint_sparkle(painter, at, 6, shine)

    disc = Stack(
        Icon(client.icon(entry), client.say(entry), size=side - 32, color=color, at=(0.5, 0.5)),
        width=side,
        height=side,
        at=(0.5, 0.5),
        look=theme.FLOATING._replace(radius=side / 2, border=shine, border_width=3, glow=shine, glow_size=22),
    )
    name = Column(
        Label(client.say(entry), size=13, bold=True, align="center", lines=2),
        Caption(
            f"{time_left(client, event)} · {_KEY.upper()}" if is_next else time_left(client, event), align="center"
        ),
        time_bar(client, event),
        gap=2,
        pad=(10, 6),
        look=theme.FLOATING,
    )
    return Column(
        Stack(disc, None if client.reduced_motion else Canvas(animate=shimmer), height=_HALO - 8),
        name,
        gap=0,
        width=_HALO + 24,
        at=place,
        look=Look(None, radius=16),
        key=f"event:{entry.id}",
        on_click=partial(take_up, client, event),
        tip=partial(entry_tip, client, entry, listed(client, event.rewards)),
    )


def _pill(client: Client, event: EventView) -> Widget:
    entry, color = event.entry, event_color(client, event)
    return Pill(
        Icon(client.icon(entry), client.say(entry), color=color),
        Label(client.say(entry), bold=True, color=color),
        Caption(time_left(client, event) or client.phrase("event.waits"), shrink=False),
        color=color,
        key=f"event:{entry.id}",
        on_click=partial(take_up, client, event),
    )
