"""The tabs, in a row or down the side, and the row of sub-tabs."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import groupby

from starcore.kit import to_float

from ..client import Client
from ..parts.entries import entry_icon
from ..parts.panels import WIDE
from ..services.hud import Page
from ..toolkit import (
    Bar,
    Child,
    Color,
    Column,
    Dot,
    Label,
    Look,
    Row,
    Scroll,
    Shortcuts,
    Span,
    Stack,
    Widget,
    fade,
    theme,
)
from ..toolkit.widgets.pieces import Piece


class Tabs:
    """`pages` are the open tabs, with their sub-tabs; `marked` the ids of those that have a dot."""

    def __init__(self, client: Client, pages: Sequence[Page], marked: Collection[str]) -> None:
        self._client, self._pages = client, pages
        self.page = next(page for page in pages if page.id == client.tab)
        self._main = [page for page in pages if not page.parent]
        self._current = self.page.parent or self.page.id
        self._own_marks = marked
        self._marks = {page.parent or page.id for page in pages if page.id in marked}

    def shortcuts(self) -> Widget:
        keys: dict[str, Callable[[], object]] = {
            str(number): partial(self._client.open_tab, page.id)
            for number, page in enumerate(self._main[:9], 1)
            # A tab with a key of its own leaves its digit to the packs.
            if self._main[1:] and not (page.entry and "key" in page.entry)
        }
        ids = [it.id for page in self._main for it in self._family(page.id) or (page,)]
        here = ids.index(self.page.id) if self.page.id in ids else 0
        keys["ctrl+tab"] = partial(self._client.open_tab, ids[(here + 1) % len(ids)])
        keys["ctrl+shift+tab"] = partial(self._client.open_tab, ids[here - 1])
        return Shortcuts(keys)

    def row(self, height: float, *, pad: float = 0, grow: float = 0) -> Widget:
        tabs = [self._tab(it, it.id == self._current, it.id in self._marks, height) for it in self._main]
        return Scroll(Row(*tabs, gap=4, pad=(pad, 0)), sideways=True, key="tabs", height=height, grow=grow)

    def sub_row(self) -> Child:
        if len(family := self._family(self._current)) < 2:
            return None
        tabs = [self._tab(it, it is self.page, it.id in self._own_marks, 32, sub=True) for it in family]
        return Scroll(Row(*tabs, gap=4), sideways=True, key="sub-tabs", height=32, look=theme.BACKING)

    def column(self) -> Widget:
        client, rows = self._client, []
        for group, pages in groupby(self._main, lambda it: client.say(it.entry.group) if it.entry else ""):
            heading = Label(group, size=13, bold=True, color=theme.MUTED, font="titles", pad=(16, 10, 8, 4))
            rows += [heading if group else Widget(height=8)]
            rows += [Piece(partial(self._side_tab, it), stretched=True) for it in pages]
        return Scroll(Column(*rows, gap=0), key="tabs", grow=1)

    def _family(self, id: str) -> list[Page]:
        """A tab's sub-tabs, after the tab itself if it has sections."""
        own = [page for page in self._main if page.id == id and page.sections]
        return own + [page for page in self._pages if page.parent == id]

    def _color(self, page: Page) -> Color:
        return self._client.color(page.entry, theme.ACCENT if self._client.hud.theme else theme.EMERALD)

    def _note(self, page: Page) -> str:
        return self._client.say(page.entry.note) if page.entry else ""

    def _tab(self, page: Page, current: bool, marked: bool, height: float, *, sub: bool = False) -> Widget:
        client, color, style = self._client, self._color(page), self._client.palette.tabs
        roomy = client.window.width >= WIDE and client.hud.tabs == "top" and not sub
        look, ink = {
            "glow": (Look(fade(color, 0.02), fade(color, 0.26), radius=0), theme.TEXT),
            "pill": (Look(color, radius=16), theme.ON_ACCENT),
            "block": (Look(theme.TEXT, radius=0), theme.SURFACE),
            "underline": (Look(radius=0), color),
        }[style]
        note = self._note(page)
        name = Label(
            client.say(page.name),
            Span(f"  {note}" if note else "", size=13),
            size=14 if sub or style == "block" else 16,
            bold=current,
            color=ink if current else theme.SECONDARY,
            font="titles",
            at=(0.5, 0.5),
            pad=(22 if roomy else 14, 0),
        )
        lined = current and style in ("glow", "underline")
        kind = "sub-" * (sub and not page.parent)
        return Stack(
            name,
            Column(Widget(height=2, look=Look(color, radius=0)), justify="end") if lined else None,
            Stack(Dot(theme.AMBER, key=f"{kind}dot:{page.id}"), at=(1, 0), pad=8 if roomy else 5) if marked else None,
            look=look if current else Look(radius=0) if style != "pill" else Look(fade(color, 0), radius=16),
            min_width=88 if roomy else 64,
            height=min(height, {"pill": 32, "underline": 39}.get(style, height)),
            key=f"{kind}tab:{page.id}",
            on_click=partial(client.open_tab, page.id),
        )

    def _side_tab(self, page: Page) -> Widget:
        client, entry, color, current = self._client, page.entry, self._color(page), page.id == self._current
        busy = Span(" ▸" if entry and entry.busy and client.game.holds(entry.busy) else "", color)
        ink = theme.TEXT if current else theme.SECONDARY
        words = Row(
            Label(client.say(page.name), busy, bold=current, color=ink, grow=1, lines=2),
            Dot(theme.AMBER, key=f"dot:{page.id}") if page.id in self._marks else None,
            Label(note, size=13, bold=True, shrink=False) if (note := self._note(page)) else None,
            gap=6,
        )
        bar = Bar(to_float(client.game.evaluate(entry.bar)), color, height=3) if entry and entry.bar else None
        return Row(
            Widget(width=4, height=42, look=Look(color, radius=0) if current else None),
            entry_icon(client, entry, 20) if entry and entry.icon else None,
            Column(words, bar, gap=2, grow=1),
            gap=11,
            pad=(0, 0, 14, 0),
            look=Look(fade(color, 0.2), fade(color, 0.06), across=True, radius=0) if current else Look(radius=0),
            key=f"tab:{page.id}",
            on_click=partial(client.open_tab, page.id),
        )
