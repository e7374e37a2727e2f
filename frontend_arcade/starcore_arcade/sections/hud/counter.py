"""One resource's amount in large figures, with its rate."""

import math
import re
from functools import partial

from ...client import Client
from ...parts.explain import rate_text, resource_tip
from ...parts.tables import CounterTable
from ...toolkit import Child, Color, Column, Frame, Label, Look, Rect, Row, Span, Stack, Widget, theme
from ...toolkit.widgets.layout import SHARES, Align
from ..scenes.scenery import vignette

_EXPONENT = re.compile(r"(?<=[0-9])(?=e[-0-9])")
_LEAST_SIZE, _LARGE, _ROOM_FOR_WORDS = 14, 72, 44
_PILL = Look(theme.TEXT, radius=16)


def build(client: Client, table: CounterTable) -> Child:
    hud = client.hud
    resource = table.get("resource") or hud.resource or next(iter(hud.resources), None)
    if resource is None:
        return None
    view, align = client.game.view(resource), table.get("align", "center")
    color = theme.readable(table.get("color") or theme.ACCENT)
    amount = client.voice.number(view.amount, resource, down=True)
    figures = _Figures(amount, table.get("size", 48), color, align)
    title = table.get("title") or client.voice.name(resource, view.amount, down=True)
    name = Label(client.say(title), size=16, bold=True, font="titles", align=align)
    flow = client.phrase("ui.store_full") if view.full else rate_text(client, view.rate) if view.rate else ""
    note = client.say(table.get("note"))
    under: Widget = Label(
        Span(flow, bold=True), Span("    " * bool(flow and note) + note, theme.SECONDARY), align=align, lines=2
    )
    if table.get("pill"):
        line = "    ".join(filter(None, (flow or rate_text(client, 0), note)))
        pill = Label(line, size=16, bold=True, color=theme.SURFACE, look=_PILL, pad=(18, 4), at=(SHARES[align], 0))
        under = Stack(pill, pad=(0, 6, 0, 0))
    words = Column(
        *((figures, name) if align == "center" else (name, figures)),
        under,
        gap=0,
        look=theme.BACKING,
        key=f"counter:{resource.id}",
        tip=partial(resource_tip, client, resource),
    )
    picture = vignette(client, table, round(_leading(table.get("size", 48))) + _ROOM_FOR_WORDS)
    return Row(Stack(words, grow=1), picture) if picture else words


def _leading(size: float) -> float:
    """Digits need little room above and below, which tells at the largest sizes."""
    return max(size, min(size, _LARGE) * 1.2)


class _Figures(Widget):
    """As large as asked, or as the width allows. The exponent is in colour."""

    def __init__(self, amount: str, size: float, color: Color, align: Align) -> None:
        super().__init__(height=round(_leading(size)))
        digits, *exponent = _EXPONENT.split(amount, maxsplit=1)
        self._parts, self._size, self._align = (digits, Span("".join(exponent), color)), size, align

    def _label(self, size: float) -> Label:
        return Label(*self._parts, size=size, bold=True, font="numbers", align=self._align, line_height=_leading(size))

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        size = self._size
        # Sizes go in steps, since each one has glyphs of its own.
        while size > _LEAST_SIZE and self._label(size).measure(frame, math.inf)[0] > rect.width:
            size = round(size * 0.85)
        self._label(size).draw(frame, rect)
