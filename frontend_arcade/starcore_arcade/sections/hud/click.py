"""An action as a large picture to click, with its gain floating up."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from starcore import Entry, Event
from starcore.views import Action, Resource

from ...client import Client
from ...parts.entries import listed, price_spans
from ...parts.explain import entry_tip
from ...parts.numbers import countdown
from ...parts.tables import ClickTable
from ...toolkit import Canvas, Caption, Child, Column, IconSource, Painter, Picture, Point, Rect, Stack, theme

_RISE, _FLOAT_SECONDS, _SQUEEZE_SECONDS = 150, 1.1, 0.16
_MOST_FLOATING = 8
# A gain shrinks in steps, since each size has glyphs of its own.
_SIZES = (26, 22, 18, 16)
_OUTLINE = ((-3, 0), (3, 0), (0, -3), (0, 3), (-2, -2), (2, -2), (-2, 2), (2, 2))
_LEAST_HEIGHT, _LARGEST_SIGN = 160, 160


class _Gain(NamedTuple):
    words: str
    at: Point | None
    """Where the pointer was, if it was the pointer's click."""
    since: float
    number: int


@dataclass
class _Clicks:
    gains: deque[_Gain] = field(default_factory=lambda: deque(maxlen=_MOST_FLOATING))
    pointer: Point | None = None
    count: int = 0


def _clicks_on(client: Client, action: Entry | None) -> _Clicks:
    clicks: _Clicks = client.state("clicks").setdefault(repr(action), _Clicks())
    return clicks


def float_gain(client: Client, event: Event) -> bool:
    """Show what a click paid over its picture. False if the event is worth a toast as well."""
    if event.data.get("automatic"):
        return False
    gains = event.data["gains"]
    words = [
        client.voice.number(amount, signed=True)
        + (f" {client.say(client.game.entry(Resource, id))}" if len(gains) > 1 else "")
        for id, amount in gains.items()
    ]
    clicks = _clicks_on(client, event.entry)
    clicks.count += 1
    clicks.gains.append(_Gain("  ".join(words), clicks.pointer, client.time, clicks.count))
    clicks.pointer = None
    return not event.data["found"]


def build(client: Client, table: ClickTable) -> Child:
    entry = table.get("action") or client.hud.click
    if entry is None or not client.game.shows(entry) or not client.game.holds(entry.unlock):
        return None
    action, clicks, is_main = client.game.view(entry), _clicks_on(client, entry), entry is client.hud.click_by_key
    file = table.get("picture") or (client.hud.click_picture if entry is client.hud.click else None)
    source = (client.picture(file) if file else None) or client.icon(entry)
    while clicks.gains and client.time - clicks.gains[0].since > _FLOAT_SECONDS:
        clicks.gains.popleft()

    def press(point: Point) -> None:
        clicks.pointer = point

    paint = partial(_paint, client, entry, source, clicks, table.get("align") == "end")
    moving = clicks.gains and not client.reduced_motion
    picture = Canvas(
        None if moving else paint,
        paint if moving else None,
        grow=1,
        opacity=1 if action.act.enabled else 0.55,
        key=f"click:{entry.id}",
        on_press=press,
        on_click=client.doing(action.act.command),
        plain=True,
    )
    hint = client.phrase("ui.click_hint") if is_main else ""
    if action.remaining:
        hint = countdown(client, "ready_in", action.remaining)
    words = Caption(
        *price_spans(client, action.price),
        " · ".join(filter(None, (client.say(table.get("title") or entry), hint))),
        align="center",
        lines=2,
        look=theme.CHIP,
        pad=(12, 4),
        at=(0.5, 0.5),
        tip=partial(entry_tip, client, entry, listed(client, action.rewards)),
    )
    height = table.get("height")
    return Column(picture, Stack(words), gap=4, height=height, min_height=_LEAST_HEIGHT, grow=0 if height else 1)


def _paint(
    client: Client, entry: Action, source: IconSource, clicks: _Clicks, stands: bool, painter: Painter, area: Rect
) -> None:
    still = client.reduced_motion
    ages = [(gain, (client.time - gain.since) / _FLOAT_SECONDS) for gain in clicks.gains]
    squeeze = 0 if still or not ages else max(0, 1 - ages[-1][1] * _FLOAT_SECONDS / _SQUEEZE_SECONDS)
    side = min(area.width, area.height)
    if isinstance(source, Picture):
        height = min(area.height, area.width * source.height / source.width) if stands else area.height
        place = Rect(area.x, area.bottom - height, area.width, height)
        painter.picture(source, place.inset(side * (0.02 + 0.03 * squeeze)))
    else:
        color = client.color(entry, theme.ACCENT)
        disc = theme.mix(theme.SURFACE, color, 0.2)
        painter.ellipse(area.center, side * (0.45 - 0.03 * squeeze), disc, border=color, border_width=3)
        sign = source if source and client.has_emoji else client.say(entry).strip()[:1].upper()
        painter.text(sign, area.center, min(_LARGEST_SIGN, side // 16 * 8), color, bold=True)
    for gain, age in ages[-1:] if still else ages:
        if gain.words and age < 1:
            _paint_gain(painter, area, gain, 0 if still else age)


def _paint_gain(painter: Painter, area: Rect, gain: _Gain, age: float) -> None:
    x, y = gain.at or area.center
    size = _SIZES[int(age * len(_SIZES))]
    half = painter.text_width(gain.words, size, bold=True) / 2 + 10
    x = max(half, min(area.width - half, x + (gain.number * 37 % 61 - 30)))
    at = x, max(16, y - 24 - _RISE * age)
    with painter.faded(2.5 * (1 - age)):
        for dx, dy in _OUTLINE:
            painter.text(gain.words, (at[0] + dx, at[1] + dy), size, theme.SURFACE, bold=True)
        painter.text(gain.words, at, size, theme.ACCENT, bold=True)
