"""A shop as a list: roomy rows, or the thin rows of a table."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from starcore import Entry, Text

from ...toolkit import Caption, Child, Column, Label, Look, Row, Sized, Spacer, VirtualGrid, Widget, theme
from ...toolkit.colors import named
from ...toolkit.widgets.fields import Pips
from ..entries import entry_art, note_of, price_tag
from ..explain import foremost, need_text
from ..keys import key_cap
from ..panels import long_list, ruled
from .counter import Counter
from .wares import Ware

Kind = TypeVar("Kind", bound=Entry)
_NARROW, _NAME, _FIGURE = 330, 160, 100
_LEAST_BUTTON = 104
_SOON = 600
_DIGIT = 0.63
"""About the width of a digit, as a share of its size."""
_READY = theme.accent_card(theme.AMBER)._replace(
    fill=named("ready", theme.accent_card(theme.AMBER).fill or theme.WASH),
    to=named("ready", theme.WASH),
    border=named("ready_edge", theme.fade(theme.AMBER, 0.8)),
    radius=10,
)


def rows(
    counter: Counter,
    entries: Sequence[Kind],
    ware_of: Callable[[Kind], Ware],
    headings: Sequence[Text] = (),
    batch: int = 0,
) -> Widget:
    def build(width: float) -> Widget:
        if not (headings or batch or counter.table.get("compact")):
            return VirtualGrid(
                entries, lambda it: _roomy(counter, ware_of(it), width < _NARROW), cell_height=60, cell_width=400, gap=5
            )
        button = min(252, max(_LEAST_BUTTON, width * (0.34 if headings else 0.42)))
        # Columns that have no room are left out, from the right.
        shown = headings[: max(0, int((width - button - _NAME) // _FIGURE))]
        cell = (width - button - _NAME - 8 * (len(shown) + 2)) / (len(shown) + 0.5)
        table = long_list(entries, lambda it: ruled(_thin(counter, ware_of(it), len(shown), cell, button, batch)), 46)
        cells = (Caption(counter.client.say(it), align="end", grow=1) for it in shown)
        over = Caption(counter.client.say(counter.table.get("batch_text")), width=button)
        head = Row(Widget(grow=0.5, min_width=_NAME), *cells, Widget(width=0), over, height=24)
        return Column(Column(ruled(head), height=25) if shown else None, table, gap=0)

    return Sized(build)


def pinned(counter: Counter, ware: Ware) -> Widget:
    """Small enough for a heading: its name, its `note`, and a button with its price."""
    client, entry, lit = counter.client, ware.entry, ware.button.enabled
    button = Row(
        key_cap(client, entry),
        *_tags(counter, ware, theme.TEXT if lit else theme.MUTED, most=1, short=True),
        gap=6,
        height=28,
        pad=(8, 0),
        shrink=False,
        look=_button_look(counter, ware),
        **counter.inputs(ware),
    )
    return Row(Caption(client.say(entry)), Label(note_of(client, entry), size=13), counter.keyed(ware, button))


def _button_look(counter: Counter, ware: Ware) -> Look:
    if ware.button.enabled:
        return theme.tinted(counter.color, 6)._replace(border=counter.color)
    return theme.DISABLED._replace(radius=6)


def owned_mark(counter: Counter, ware: Ware) -> Child:
    if ware.owned is None:
        return None
    say, lit = counter.client.say, ware.button.enabled
    words = f"{say(ware.owned)}/{say(ware.most)}" if ware.most else f"×{say(ware.owned)}"
    look = Look(theme.TEXT if lit else theme.TRACK, radius=9)
    return Label(
        words,
        size=12,
        bold=True,
        color=theme.SURFACE if lit else theme.TEXT,
        line_height=18,
        look=look,
        pad=(7, 0),
        shrink=False,
    )


def surface(counter: Counter, ware: Ware) -> Look:
    if ware.button.enabled:
        return _READY
    return (theme.EMPTY if ware.need and not ware.owned else theme.LOCKED)._replace(radius=10)


def _roomy(counter: Counter, ware: Ware, narrow: bool) -> Widget:
    client, entry, lit = counter.client, ware.entry, ware.button.enabled
    name = Row(Label(client.say(entry), size=15, bold=True), owned_mark(counter, ware), key_cap(client, entry), gap=6)
    line = need_text(client, ware.need) if ware.need else ware.line
    words = Column(
        name,
        Label(line, size=13, color=theme.SECONDARY, lines=2, line_height=15) if line else None,
        gap=1,
        grow=1,
        min_width=100,
    )
    look, ink = counter.face()
    tags = _tags(counter, ware, ink if lit else None, most=1 if narrow else 4)
    under = (f"×{client.say(ware.count)}" if ware.count > 1 else "") if lit else counter.wait(ware)
    if len(tags) > 2:
        tags = [Row(*tags[::2], gap=6), Row(*tags[1::2], gap=6)]
    elif under and len(tags) < 2:
        tags.append(Label(under, size=12, color=ink if lit else theme.SECONDARY, line_height=15))
    end = Column(
        *tags,
        gap=0,
        align="center",
        justify="center",
        min_width=72 if narrow else 96,
        height=44,
        pad=(8, 0),
        look=look._replace(radius=10) if lit else None,
    )
    art = entry_art(client, entry, 32 if narrow else 44, dim=bool(ware.need))
    row = Row(
        art,
        words,
        None if ware.need and not ware.owned else end,
        pad=(8, 0),
        look=surface(counter, ware),
        **counter.inputs(ware),
    )
    return counter.keyed(ware, row)


def _tags(counter: Counter, ware: Ware, ink: theme.Color | None, *, most: int, short: bool = False) -> list[Widget]:
    if ware.done:
        return [Label("✓", bold=True, color=theme.EMERALD)]
    shown = foremost(ware.price, most)
    tags = [price_tag(counter.client, it, ink, 14 if len(ware.price) == 1 else 13, short=short) for it in shown]
    return tags or [Label(ware.refund or counter.verb, size=13, bold=True, color=ink or theme.MUTED)]


def _figure(text: str, ink: theme.Color, width: float) -> Widget:
    """A long one is set smaller, since a number that loses its end reads as another."""
    size = int(width / (_DIGIT * max(1, len(text))))
    return Label(text, size=max(10, min(15, size)), bold=True, color=ink, align="end", grow=1)


def _thin(counter: Counter, ware: Ware, columns: int, cell: float, width: float, batch: int) -> Widget:
    client, entry, lit = counter.client, ware.entry, ware.button.enabled
    line = need_text(client, ware.need) if ware.need else ware.line
    title = Row(
        Label(client.say(entry), bold=True, color=theme.SECONDARY if ware.need else theme.TEXT),
        None if columns else owned_mark(counter, ware),
        key_cap(client, entry),
        gap=6,
    )
    if columns and not ware.need and "note" not in entry:
        line = client.phrase("ui.shop.bought", count=ware.owned or 0)
    name = Column(title, Label(line, size=12, color=theme.SECONDARY, line_height=16) if line else None, gap=0, grow=1)
    figures = [*entry.get("figures", ()), *[""] * columns][:columns]
    ink = theme.MUTED if ware.need else theme.TEXT
    cells = (_figure(client.say(it), ink, cell) for it in figures)
    held = (ware.owned or 0) % batch if batch else 0
    # Where there are batches to count, a far-off time is the less telling of the two.
    idle = (counter.wait(ware, _SOON) or f"{held}/{batch}") if batch else counter.wait(ware)
    verb = Label(
        counter.words(ware) if lit else idle,
        size=13,
        bold=lit,
        color=counter.color if lit else theme.MUTED,
    )
    button = Column(
        Row(
            None if ware.done or width == _LEAST_BUTTON or (lit and not ware.price and not ware.refund) else verb,
            Spacer(),
            *_tags(
                counter,
                ware,
                theme.TEXT if lit else theme.MUTED,
                most=int(width // 110) or 1,
                short=columns > 0 and len(ware.price) == 1,
            ),
            gap=4,
        ),
        Pips(batch, held, ware.count if lit and not counter.selling else 0, counter.color) if batch else None,
        gap=2,
        justify="center",
        width=width,
        height=38,
        pad=(8, 0),
        look=_button_look(counter, ware),
    )
    lead = Row(
        entry_art(client, entry, 32, dim=bool(ware.need)) if width > _LEAST_BUTTON else None,
        name,
        grow=0.5,
        min_width=_NAME if columns else 0,
    )
    return counter.keyed(ware, Row(lead, *cells, Widget(width=0), button, **counter.inputs(ware)))
