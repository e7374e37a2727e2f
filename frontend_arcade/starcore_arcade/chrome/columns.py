"""Columns side by side: narrower in a small window, and one under another where even that will not do."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from ..client import Client
from ..services.hud import Lane
from ..services.theming import Theming
from ..toolkit import Canvas, Child, Column, Look, Scroll, Stack, Widget, theme

GUTTER = 16
_BACKING = Look(theme.SURFACE, radius=12)
_FLEXIBLE = 400
"""What a column with no width counts for when room is shared out."""


@dataclass
class Pile:
    """A column as it is shown: its own panels, and those of any that had no room."""

    lane: Lane
    panels: list[Widget]
    at_side: bool = False
    width: float | None = None
    grow: float = 0


def fit(piles: list[Pile], room: float) -> list[Pile]:
    """Set each one's width or its share of the rest. The page always keeps a column."""
    piles = list(piles)
    while len(piles) > 1 and GUTTER + sum(it.lane.spec.least_width for it in piles) > room:
        last, before = piles.pop(), piles[-1]
        before.panels += last.panels
        before.at_side = before.at_side and last.at_side
    wanted = [(it.lane.spec.width or _FLEXIBLE) + GUTTER for it in piles]
    share = min(1, (room - GUTTER) / sum(wanted))
    flexible = any(not it.at_side and not it.lane.spec.width for it in piles)
    for pile, width in zip(piles, wanted, strict=True):
        if pile.at_side or (flexible and pile.lane.spec.width):
            pile.width = round(width * share) - GUTTER
        else:
            pile.grow = width
    return piles


class Columns:
    """Draws fitted piles. Each one's padding is half of a gutter, and leaves room for its scroll bar and for glows."""

    def __init__(self, client: Client, theming: Theming, piles: list[Pile], *, after_sidebar: bool) -> None:
        self._theming, self._piles, palette = theming, piles, client.palette
        self._dividers = bool(client.hud.theme and client.hud.theme.dividers)
        self.gap = (16 if palette.ruled else 8) * palette.spacing
        self._backing_pad = 8 if palette.ruled else 0
        self.edge = min(GUTTER, GUTTER * palette.spacing)
        half = GUTTER if palette.ruled or self._dividers else GUTTER / 2
        inner = [GUTTER if a.lane.spec.background or b.lane.spec.background else half for a, b in pairwise(piles)]
        self.margins = [GUTTER / 2 if after_sidebar else GUTTER, *inner, GUTTER]
        """The padding on each side of each boundary."""

    def row(self, start: int, end: int, *, top: float | None = None, bleed: bool = False) -> list[Child]:
        """The piles from `start` up to `end`, with any rules between them."""
        widgets: list[Child] = []
        for place in range(start, end):
            widgets += [self.divider() if place > start else None, self._column(place, top, bleed=bleed)]
        return widgets

    def divider(self) -> Child:
        line = Widget(look=Look(theme.LINE, radius=0), grow=1)
        return Column(line, width=1, pad=(0, self.edge)) if self._dividers else None

    def _column(self, place: int, top: float | None, *, bleed: bool) -> Widget:
        pile, (left, right) = self._piles[place], self.margins[place : place + 2]
        pad = 0 if bleed else (left, self.edge if top is None else top, right, self.edge)
        panels, background = pile.panels, pile.lane.spec.background
        if self._theming.hides_text(background):
            panels = [Stack(it, look=_BACKING, pad=self._backing_pad, grow=it.grow) for it in panels]
        body = Scroll(Column(*panels, gap=self.gap, pad=pad), key=pile.lane.key)
        # A background runs under the gutters, so they count toward the column's width.
        width = pile.width and pile.width + (0 if background else left + right)
        ground = Canvas(partial(self._theming.paint, background)) if background else None
        return Stack(ground, body, width=width, grow=pile.grow)
