"""What the player has picked in a shop: how many at a time, and whether to buy or sell."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict

from starcore import Entry

from ...client import Client
from ...extensions import Table
from ...following import follow
from ...toolkit import Child, Color, Flow, Label, Look, Row, Shortcuts, Sized, Stack, Widget, theme
from ...toolkit.widgets.fields import Segments
from ...toolkit.widgets.overlays import Repeating
from ..explain import entry_tip, need_text, price_rows, wait_for
from ..keys import key_of
from ..numbers import countdown
from ..panels import section_panel
from ..pressing import do_in_sight
from ..tables import Count
from .wares import Ware

_ROOM_FOR_TITLE, _ROOM_FOR_CONTROL = 170, 105


class Inputs(TypedDict):
    key: str
    on_click: Callable[[], object] | None
    repeats: bool
    tip: Callable[[], Widget]


class Counter:
    """`shown` are the entries on it, in order."""

    def __init__(self, client: Client, table: Table, verb: str, *, sells: bool = False) -> None:
        self.client, self.table, self._sells = client, table, sells
        self.name = " ".join(["shop", table["type"], *table.get("tags", ())])
        self.state = client.state(self.name)
        self._counts: Sequence[Count] = table.get("bulk", (1,))
        self.count: Count = self.state["count"] if self.state.get("count") in self._counts else self._counts[0]
        self.selling = sells and self.state.get("mode") == "sell"
        self._buy = client.say(table.get("verb")) or verb
        self.verb = client.phrase("ui.shop.sell") if self.selling else self._buy
        self.color: Color = theme.ROSE if self.selling else theme.readable(table.get("color") or theme.EMERALD)
        self.shown: Sequence[Entry] = ()

    def controls(self) -> list[Widget]:
        client, state, parts = self.client, self.state, []
        if self._sells:
            modes = {"buy": self._buy, "sell": client.phrase("ui.shop.sell")}
            mode = "sell" if self.selling else "buy"
            parts.append(Segments(modes, mode, lambda it: state.update(mode=it), key=f"{self.name}:mode"))
        if len(self._counts) > 1:
            labels = {it: client.phrase("ui.shop.max") if it == "max" else client.say(it) for it in self._counts}
            parts.append(Segments(labels, self.count, lambda it: state.update(count=it), key=f"{self.name}:count"))
        return parts

    def panel(self, title: str, *body: Child, pinned: Child = None, more: Child = None, tally: Child = None) -> Widget:
        """The controls stand beside the heading, or under it where the panel is narrow."""
        controls = [it for it in (pinned, *self.controls(), more) if it]
        room = _ROOM_FOR_TITLE + _ROOM_FOR_CONTROL * (len(controls) + 2 * bool(pinned))

        def build(width: float) -> Widget:
            fits = width >= room
            end = Row(*controls, gap=6, shrink=False) if controls and fits else tally
            under = Flow(*controls, gap=6) if controls and not fits else None
            return section_panel(self.client, self.table, title, under, *body, color=theme.ACCENT, end=end)

        return Sized(build)

    def face(self) -> tuple[Look, Color]:
        """The look of a button that can be pressed, and the colour of its words."""
        if (fill := self.client.palette.colors.get("buy")) and not self.selling:
            return Look(fill, border=theme.EDGE), theme.TEXT
        return theme.main_button(self.color)._replace(glow=None), theme.ON_ACCENT

    def words(self, ware: Ware) -> str:
        """Such as `Buy 10`."""
        return f"{self.verb} ×{self.client.say(ware.count)}" if ware.count > 1 else self.verb

    def wait(self, ware: Ware, within: float = math.inf) -> str:
        def words() -> str:
            seconds = ware.cooling or wait_for(ware.price)
            return "" if seconds is None or seconds > within else countdown(self.client, "comes_in", seconds)

        return follow(words)

    def inputs(self, ware: Ware) -> Inputs:
        """The keywords of the widget that buys. Its key stays the same whatever the count."""
        click = partial(self._do, ware) if ware.button.enabled else None
        repeats = ware.most != 1
        return {"key": f"buy:{ware.entry.id}", "on_click": click, "repeats": repeats, "tip": partial(self.tip, ware)}

    def keyed(self, ware: Ware, widget: Widget) -> Widget:
        """While it is in view, an entry's shortcut goes by the count that is picked here."""
        key = None if self.selling or not ware.button.enabled else key_of(self.client, ware.entry)
        return Stack(widget, Shortcuts({key: Repeating(self._deal, ware)})) if key else widget

    def tip(self, ware: Ware) -> Widget:
        client = self.client
        effects = Label(words, size=13, color=theme.EMERALD, lines=8) if (words := ware.effects()) else None
        why = need_text(client, ware.need) if ware.need else client.say(ware.button.refusal)
        is_short = not ware.need and not all(it.met for it in ware.price)
        what = self.words(ware) if ware.count > 1 else None
        return entry_tip(
            client, ware.entry, effects, what, ware.refund, None if is_short else why, *price_rows(client, ware.price)
        )

    def _deal(self, ware: Ware) -> bool:
        return do_in_sight(self.client, ware.button.command, None if ware.owned is None else ware.entry)

    def _do(self, ware: Ware) -> None:
        """One that is bought out leaves the list, so the keyboard moves on to its neighbour."""
        client, shown = self.client, list(self.shown)
        if not self._deal(ware) or self.selling or ware.entry not in shown:
            return
        if ware.most is not None and (ware.owned or 0) + ware.count >= ware.most and client.attention.focus_visible:
            place = shown.index(ware.entry)
            if near := shown[place + 1 : place + 2] or shown[:place][-1:]:
                client.attention.focused = f"buy:{near[0].id}"
