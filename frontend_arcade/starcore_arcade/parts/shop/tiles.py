"""A shop as a grid: cards, or small tiles with an icon and a price."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from starcore import Entry, joined

from ...toolkit import Column, Label, Row, Sized, Stack, VirtualGrid, Widget, theme
from ..entries import entry_art, price_tags
from ..explain import need_text
from ..keys import with_key
from ..workers import worker_controls
from .counter import Counter
from .rows import surface
from .wares import Ware

Kind = TypeVar("Kind", bound=Entry)
_NARROWEST, _USUAL = 42, 54
_LETTER = 7.5
"""About the width of a digit. A Chinese sign counts as its three bytes."""


def tiles(counter: Counter, entries: Sequence[Kind], ware_of: Callable[[Kind], Ware]) -> Widget:
    if counter.table.get("compact"):
        return Sized(partial(_small_tiles, counter, entries, ware_of))
    return VirtualGrid(entries, lambda it: _card(counter, ware_of(it)), cell_height=104, cell_width=168)


def _small_tiles(counter: Counter, entries: Sequence[Kind], ware_of: Callable[[Kind], Ware], width: float) -> Widget:
    """So that what is under them stays put, they keep a row when there are none, and squeeze their `limit` into it."""
    squeezed = (width + 6) // max(1, counter.table.get("limit", 1)) - 6
    each = squeezed if _NARROWEST <= squeezed < _USUAL else _USUAL
    return VirtualGrid(
        entries, lambda it: _tile(counter, ware_of(it), each), cell_height=72, cell_width=each, gap=6, min_height=72
    )


def _tile(counter: Counter, ware: Ware, width: float) -> Widget:
    client, lit = counter.client, ware.button.enabled
    words = "✓" if ware.done else "🔒" if ware.need and client.has_emoji else ware.refund or ""
    if not words and ware.price:
        price = next((it for it in ware.price if not it.met), ware.price[0])
        words = client.voice.number(price.amount)
    label = Label(
        words or counter.verb,
        size=12 if len(words.encode()) * _LETTER <= width else 10,
        bold=True,
        color=counter.color if lit else theme.SECONDARY,
    )
    art = entry_art(client, ware.entry, 36, dim=not lit and not ware.done)
    tile = Column(
        art, label, gap=2, align="center", justify="center", look=surface(counter, ware), **counter.inputs(ware)
    )
    return counter.keyed(ware, tile)


def _card(counter: Counter, ware: Ware) -> Widget:
    client, entry, lit = counter.client, ware.entry, ware.button.enabled
    owned = Label(client.say(ware.owned), size=16, bold=True, line_height=20, shrink=False) if ware.owned else None
    line = need_text(client, ware.need) if ware.need else ware.line
    words = Column(
        Row(Label(client.say(entry), bold=True, grow=1), owned, gap=4),
        Label(line, size=12, color=theme.SECONDARY, lines=2, line_height=14),
        gap=0,
        grow=1,
    )
    costs = price_tags(client, ware.price) or [Label(ware.refund or "", size=12, bold=True)]
    text = "✓" if ware.done else with_key(client, entry, counter.words(ware))
    job = client.game.view(entry["job"]) if "job" in entry and ware.owned else None
    if short := [it.resource for it in ware.price if not it.met and not ware.need]:
        # Beside a job's buttons there is no room to name them.
        text = counter.wait(ware) or (text if job else client.phrase("ui.shop.needs_more", what=joined(short)))
    elif ware.cooling:
        text = counter.wait(ware)
    look, ink = counter.face() if lit else (theme.DISABLED, theme.MUTED)
    button = Row(
        Label(text, size=11 if job and not lit else 13, bold=lit, color=ink),
        justify="center",
        height=26,
        pad=(4, 0),
        grow=1,
        look=look,
    )
    card = Column(
        Row(entry_art(client, entry, 48, dim=bool(ware.need)), words, align="start", gap=6, height=48),
        Row(*costs, gap=8, grow=1),
        # The job's buttons take their own clicks, and one that is disabled must not buy instead.
        Row(
            Stack(worker_controls(client, job, small=True), on_press=lambda _: None, shrink=False) if job else None,
            button,
            gap=4,
        ),
        gap=2,
        pad=(8, 3, 8, 6),
        look=theme.CARD if lit or ware.done else theme.EMPTY,
        **counter.inputs(ware),
    )
    return counter.keyed(ware, card)
