"""Techs as a tree for each branch, under the details of the one that is selected."""

from collections.abc import Mapping, Sequence
from functools import partial

from starcore import phrase
from starcore.kit import Level
from starcore.views import Tech, TechView

from ...client import Client
from ...parts.entries import command_button, entry_well, level_text, listed, price_text
from ...parts.explain import entry_tip, need_text, price_rows
from ...parts.goals import goal_tech, take_wanted
from ...parts.keys import with_key
from ...parts.shop.counter import Counter
from ...parts.shop.wares import tech_ware
from ...parts.tables import TechTable
from ...toolkit import (
    Button,
    Caption,
    Card,
    Child,
    Column,
    Flow,
    Heading,
    Label,
    Painter,
    Panel,
    Point,
    Rect,
    Row,
    Scroll,
    Sized,
    Span,
    Stack,
    Widget,
    fade,
    theme,
)
from ...toolkit.frame import Viewport
from ...toolkit.widgets.pieces import Piece
from .drawing import TILE, Graph, State, node
from .layout import NODE_HEIGHT, Plan, trees

_LANE = theme.shade("#111731", theme.SUNKEN)
_UNMET = theme.shade("#56639A", theme.FAINT)
_BAR = 12
_AROUND_TREE = 336
_MOST_SIGNPOSTS = 12


def first_affordable(client: Client, techs: Sequence[Tech]) -> Tech | None:
    affordable = (entry for entry in techs if client.game.can_pay(entry.cost))
    return next((entry for entry in affordable if client.game.button(f"research {entry.id}").enabled), None)


class Tree:
    def __init__(self, client: Client, table: TechTable, techs: list[Tech]) -> None:
        self._client, self._table, self._techs = client, table, techs
        self._name = " ".join(["tech tree", *table.get("tags", ())])
        self._state, self._counter = client.state(self._name), Counter(client, table, client.phrase("ui.research"))
        records: Mapping[Tech, Level] = client.game.records(Tech)
        self._owned = {entry for entry, record in records.items() if record.level}
        if wanted := take_wanted(client, techs):
            self._show(wanted)
        elif self._state.get("selected") not in techs:
            self._show(self._suggested(techs))

    @property
    def _selected(self) -> Tech:
        selected: Tech = self._state["selected"]
        return selected

    def _show(self, entry: Tech) -> None:
        """Select it, and scroll to it when the tree is next laid out."""
        self._state.update(selected=entry, reveal=True)

    def _suggested(self, techs: Sequence[Tech]) -> Tech:
        """What the goal asks for, else the first that can be bought, else the first that is open."""
        if (asked := goal_tech(self._client)) and asked in techs:
            return asked
        views = map(self._client.game.view, techs)
        opened = (it.entry for it in views if not it.maxed and not it.need)
        return first_affordable(self._client, techs) or next(opened, techs[0])

    def panel(self) -> Widget:
        client, table = self._client, self._table
        count = Caption(f"{len(self._owned.intersection(self._techs))} / {len(self._techs)}")
        title = client.say(table.get("title") or phrase("ui.tech"))
        color, counts = theme.readable(table.get("color") or theme.FUCHSIA), Row(*self._counter.controls())
        heading = Heading(
            title, Caption(client.say(table["subtitle"])) if "subtitle" in table else count, color=color, end=counts
        )
        details = Piece(partial(self._details, client.game.view(self._selected)), stretched=True)
        return Panel(
            Stack(heading, pad=(8, 0)),
            Stack(details, pad=(0, 0, 8, 0)),
            Sized(self._graph, height=260, grow=1),
            pad=(8, 8, 0, 8),
            grow=1,
        )

    def _graph(self, width: float) -> Widget:
        if self._state.get("width") != width or self._state["shown"] != tuple(self._techs):
            branches: dict[str, list[Tech]] = {}
            for entry in self._techs:
                branches.setdefault(self._client.say(entry.branch), []).append(entry)
            self._state.update(width=width, shown=tuple(self._techs), plan=trees(list(branches.values()), width - _BAR))
        plan: Plan[Tech] = self._state["plan"]
        if self._state.pop("reveal", False):
            self._scroll_to(plan.nodes[self._selected])
        graph = Graph(plan, partial(self._paint, plan), partial(self._node, plan))
        scroll = Scroll(graph, sideways=True, key=self._name, grow=1)
        return Column(self._signposts(plan) if plan.groups[-1][1].y else None, scroll, gap=6)

    def _scroll_to(self, place: Point) -> None:
        view = self._client.attention.viewports.setdefault(self._name, Viewport())
        x, y = place
        # Until it is first drawn, the tree's height has to be guessed.
        height = view.rect.height or self._client.window.height - _AROUND_TREE
        if not view.y <= y <= view.y + height - NODE_HEIGHT:
            view.y = y - NODE_HEIGHT / 2
        if not view.x <= x <= view.x + self._state["width"] - NODE_HEIGHT / 2:
            view.x = x - self._state["width"] / 2

    def _signposts(self, plan: Plan[Tech]) -> Widget:
        """For when the branches do not fit side by side: a way to each, marked if something in it can be bought."""
        client = self._client

        def go(techs: Sequence[Tech], area: Rect) -> None:
            self._state["selected"] = self._suggested(techs)
            client.attention.viewports[self._name].y = area.y

        def signpost(techs: Sequence[Tech], area: Rect) -> Widget:
            name, ready = client.say(techs[0].branch) or "…", first_affordable(client, techs)
            return Button(
                f"● {name}" if ready else name,
                partial(go, techs, area),
                kind="tinted" if ready else "normal",
                color=client.color(techs[0], theme.FUCHSIA),
                height=24,
                size=13,
                key=f"branch:{techs[0].id}",
            )

        return Flow(*(signpost(*group) for group in plan.groups[:_MOST_SIGNPOSTS]), gap=6)

    def _paint(self, plan: Plan[Tech], painter: Painter, seen: Rect) -> None:
        client = self._client
        for techs, area in plan.groups:
            color = client.color(techs[0], theme.FUCHSIA)
            painter.box(area, _LANE, radius=8, border=fade(color, 0.25))
            name, count = client.say(techs[0].branch), f"{len(self._owned.intersection(techs))}/{len(techs)}"
            at, room = (area.x + 10, area.y + 16), area.width - 28 - painter.text_width(count, 12)
            painter.text(name, at, 14, color, bold=True, anchor=(0, 0.5), width=room)
            painter.text(count, (area.right - 10, at[1]), 12, theme.MUTED, anchor=(1, 0.5))
        for before, after in plan.edges:
            (x1, y1), (x2, y2) = plan.nodes[before], plan.nodes[after]
            if max(y1, y2) < seen.y or min(y1, y2) > seen.bottom:
                continue
            met, turn = before in self._owned, y1 + NODE_HEIGHT + 4
            line = partial(painter.line, color=client.color(before, theme.FUCHSIA) if met else _UNMET, width=1 + met)
            line((x1, y1 + TILE), (x1, turn))
            if y2 - turn > NODE_HEIGHT or y2 < turn:
                line((x1, turn), (x2, y2), dash=4)
            else:
                line((x1, turn), (x2, turn))
                line((x2, turn), (x2, y2))

    def _node(self, plan: Plan[Tech], entry: Tech) -> Widget:
        client = self._client
        tech = client.game.view(entry)
        state: State = (
            "ready" if tech.research.enabled else "owned" if tech.level else "locked" if tech.need else "open"
        )
        badge = "🔒" if client.has_emoji else "✕"
        if state == "owned":
            badge = "✓" if tech.max_level == 1 else f"✓ {tech.level}" + f"/{tech.max_level}" * bool(tech.max_level)
        elif state != "locked":
            badge = price_text(client, tech.price[0], short=True) if tech.price else "0"
        return node(
            client,
            entry,
            state,
            badge,
            selected=entry is self._selected,
            size=13,
            behind=theme.Look(_LANE, radius=4)
            if entry is not self._selected
            else theme.Look(theme.shade("#242941", theme.mix(theme.SUNKEN, theme.FOCUS, 0.08))),
            key=f"tech:{entry.id}",
            tip=partial(_tip, client, tech),
            on_click=partial(self._select, tech),
        )

    def _select(self, tech: TechView) -> None:
        self._state["selected"] = tech.entry
        if self._client.attention.focus_visible and tech.research.enabled:
            self._client.attention.focused = tech.research.command

    def _research(self, tech: TechView, command: str) -> None:
        """Afterwards the selection moves on with the goals or down the tree, and the keyboard goes back into it."""
        client, entry = self._client, tech.entry
        guided = goal_tech(client) is entry
        if not client.do(command):
            return
        if guided and (asked := goal_tech(client)) and asked is not entry and asked in self._techs:
            self._show(asked)
        elif client.game.view(entry).maxed:
            following = (it for it in self._techs if entry in it.requires and it not in self._owned)
            self._show(next(following, entry))
        else:
            return
        if client.attention.focus_visible:
            client.focus(f"tech:{self._selected.id}")

    def _most(self, tech: TechView) -> Child:
        """Without `bulk`, what has several levels left can still be bought all at once."""
        if "bulk" in self._table or tech.maxed or tech.need or tech.max_level == 1:
            return None
        client, ware = self._client, tech_ware(self._client, tech.entry, "max")
        words = client.phrase("ui.shop.max") + f" ×{client.say(ware.count)}" * (ware.count > 1)
        buy, tip = partial(self._research, tech, ware.button.command), partial(self._counter.tip, ware)
        return command_button(
            client, words, ware.button, then=buy, key=f"max:{tech.entry.id}", tip=tip, height=40, min_width=96
        )

    def _details(self, tech: TechView) -> Widget:
        client, entry, counter = self._client, tech.entry, self._counter
        color, effects = client.color(entry, theme.FUCHSIA), listed(client, tech.changes())
        level = Span(f"  {level_text(client, tech.level, tech.max_level)}", theme.SECONDARY, False, 13)
        words = Column(
            Label(client.say(entry), level, size=16, bold=True),
            Caption(client.say(entry.desc), lines=3) if entry.desc else None,
            Label(effects, size=13, bold=True, color=color, lines=2) if effects else None,
            Label(need_text(client, tech.need), size=13, color=theme.AMBER, lines=2) if tech.need else None,
            gap=0,
            grow=1,
            min_width=200,
        )
        end: Widget = Label(f"✓ {client.phrase('ui.researched')}", bold=True, color=color, shrink=False)
        if not tech.maxed:
            ware = tech_ware(client, entry, counter.count)
            end = command_button(
                client,
                with_key(client, entry, counter.words(ware)),
                ware.button,
                price=ware.price,
                then=partial(self._research, tech, ware.button.command),
                key=tech.research.command,
                repeats=tech.max_level != 1,
                kind="main",
                color=color,
                height=40,
                shrink=True,
            )
        sale = None
        if tech.selling and tech.level and self._table.get("sell", True):
            sold = tech_ware(client, entry, counter.count, selling=True)
            sale = command_button(
                client, client.phrase("ui.shop.sell"), sold.button, key=f"sell {entry.id}", tip=sold.refund, height=40
            )
        row = Row(entry_well(client, entry, size=48), words, end, self._most(tech), sale, gap=12)
        return Card(row, color=color, pad=(12, 4), min_height=92)


def _tip(client: Client, tech: TechView) -> Widget:
    effects = listed(client, tech.changes())
    need = need_text(client, tech.need) if tech.need else None
    gives = Label(effects, size=13, color=theme.EMERALD, lines=6) if effects else None
    return entry_tip(client, tech.entry, gives, need, *price_rows(client, tech.price))
