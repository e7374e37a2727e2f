"""Entries placed on a picture, with lines between them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from starcore import Entry, Text, views
from starcore.views import Action, Challenge, Prestige, Project, Resource, Skill, Tech

from ...client import Client
from ...parts.entries import level_text, listed, note_of, price_text
from ...parts.explain import need_text, price_rows
from ...parts.panels import untitled_panel
from ...parts.pressing import is_open, main_button, press
from ...parts.projects import project_status
from ...parts.tables import MapTable, Part
from ...toolkit import Column, Frame, Icon, Label, Look, Point, Rect, Stack, Tip, Widget, theme
from ...toolkit.widgets.pieces import Piece
from .scenery import Scenery, draw_within

_KINDS = ("tech", "action", "project", "prestige", "challenge", "skill", "resource", "tab")
_SIZE, _UNDER, _WIDTH = 56, 40, 132
_PICTURE_RADIUS = 0.34


@dataclass(frozen=True)
class _Facts:
    note: Callable[[], str] = str
    need: views.Need | None = None
    gives: Callable[[], Sequence[Text]] = tuple
    price: tuple[views.Price, ...] = ()
    held: bool = False
    """It is owned or under way."""


class _Drawn(Widget):
    def __init__(self, draw: Callable[[Frame, Rect], None]) -> None:
        super().__init__()
        self._draw_in = draw

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        self._draw_in(frame, rect)


def build(client: Client, table: MapTable) -> Widget:
    game = client.game
    nodes = [
        it
        for it in table.get("nodes", ())
        if game.holds(it.get("visible")) and (not (entry := _entry(it)) or game.shows(entry))
    ]
    scenery = Scenery(
        client, table, 400, given=table.get("height"), whole=True, over=partial(_draw, client, table, nodes)
    )
    panel = untitled_panel(client, table, scenery, framed="picture" not in table)
    if table.get("fill"):
        scenery.grow = panel.grow = 1
    return panel


def _entry(node: Part) -> Entry | None:
    return next((node[kind] for kind in _KINDS if kind in node), None)


def _name(node: Part) -> str:
    entry = _entry(node)
    return str(node.get("id") or (entry.local_id if entry else ""))


def _center(node: Part, area: Rect) -> Point:
    """Of its disc, which stays on the map with the words under it."""
    half = node.get("size", _SIZE) / 2
    room = area.inset((half, half, half, half + _UNDER))
    x, y = area.x + area.width * node["at"][0], area.y + area.height * node["at"][1]
    return max(room.x, min(room.right, x)), max(room.y, min(room.bottom, y))


def _edge(node: Part, other: Part, area: Rect) -> Point:
    """Where a line to another leaves it. A disc hides the line's end, but a picture may not."""
    (x, y), (to_x, to_y) = _center(node, area), _center(other, area)
    clear = node.get("size", _SIZE) * _PICTURE_RADIUS if "picture" in node else 0
    share = min(0.5, clear / max(1, math.hypot(to_x - x, to_y - y)))
    return x + (to_x - x) * share, y + (to_y - y) * share


def _draw(client: Client, table: MapTable, nodes: list[Part], frame: Frame, area: Rect) -> None:
    named = {_name(it): it for it in nodes}
    placed = [(it, _center(it, area), _facts(client, _entry(it))) for it in nodes]
    own = table.get("line_color")
    for node, _, facts in placed:
        for start in (named[it] for it in node.get("after", ()) if it in named):
            ends = _edge(start, node, area), _edge(node, start, area)
            if _is_shut(client, node, facts):
                frame.painter.line(*ends, theme.fade(own, 0.6) if own else theme.FAINT, 2, dash=5)
            else:
                frame.painter.line(*ends, own or theme.SECONDARY, 4)
    for node, center, facts in placed:
        if frame.clip.inset(-200).contains(center):
            Piece(partial(_Drawn, partial(_draw_node, client, node, facts, center))).draw(frame, area)


def _facts(client: Client, entry: Entry | None) -> _Facts:
    game = client.game
    if isinstance(entry, Tech):
        tech = game.view(entry)
        return _Facts(partial(_tech_note, client, tech), tech.need, tech.changes, tech.price, tech.level > 0)
    if isinstance(entry, Project):
        project = game.view(entry)
        busy = project.state not in ("idle", "locked")
        note = partial(project_status, client, project) if busy else partial(client.voice.duration, project.duration)
        return _Facts(note, project.need, lambda: project.rewards, project.price, busy)
    if isinstance(entry, Action):
        action = game.view(entry)
        return _Facts(partial(_cooling, client, action), action.need, lambda: action.rewards, action.price)
    if isinstance(entry, Prestige):
        reset = game.view(entry)
        gains = str if reset.need else lambda: listed(client, reset.rewards)
        return _Facts(gains, reset.need, lambda: reset.rewards, held=reset.count > 0)
    if isinstance(entry, Challenge):
        trial = game.view(entry)
        level = partial(level_text, client, trial.level, trial.max_level)
        return _Facts(level, trial.need, lambda: trial.rules, held=trial.active)
    if isinstance(entry, Skill):
        return _Facts(partial(level_text, client, game.view(entry).level, None), held=True)
    if isinstance(entry, Resource):
        return _Facts(lambda: client.voice.number(game.amount(entry), entry, down=True), held=True)
    return _Facts(held=True)


def _tech_note(client: Client, tech: views.TechView) -> str:
    owned = "✓" if tech.maxed else f"×{client.say(tech.level)}" if tech.level else ""
    return " · ".join(filter(None, [owned, *(price_text(client, it) for it in tech.price[:1])]))


def _cooling(client: Client, action: views.ActionView) -> str:
    return client.voice.duration(action.remaining) if action.remaining else ""


def _is_shut(client: Client, node: Part, facts: _Facts) -> bool:
    return not is_open(client, node["tab"]) if "tab" in node else bool(facts.need and not facts.held)


def _draw_node(client: Client, node: Part, facts: _Facts, center: Point, frame: Frame, area: Rect) -> None:
    entry, size = _entry(node), node.get("size", _SIZE)
    name, is_here = client.say(node.get("label") or entry), "tab" in node and node["tab"].id == client.tab
    button = main_button(client, entry) if entry else None
    shut, ready = _is_shut(client, node, facts), bool(button and button.enabled)
    color = theme.readable(node["color"]) if "color" in node else client.color(entry, theme.ACCENT)
    picture = node.get("picture")
    look = (
        Look(theme.SUNKEN, border=theme.FAINT, dash=3)
        if shut
        else Look(
            theme.mix(theme.SURFACE, color, 0.35 if facts.held and "tab" not in node else 0.1),
            border=color,
            border_width=2,
        )
    )
    nearing = facts.need.progress if facts.need and not shut and not picture else None
    if nearing is not None:
        look = look._replace(border=theme.mix(theme.SURFACE, color, 0.3))
    look = look._replace(
        border_width=look.border_width if shut else size / 16,
        radius=size,
        glow=theme.fade(color, 0.8) if ready else None,
    )
    icon = Icon(
        client.icon(picture or node.get("icon") or entry),
        name,
        size=size / (1.2 if picture else 2),
        color=color,
        at=(0.5, 0.5),
        opacity=0.4 if shut else 1,
    )
    target = node.get("tab") if not shut else None
    if "tab" not in node and ready:
        target = entry

    def tip() -> Widget:
        words = listed(client, facts.gives())
        gives = Label(words, size=13, color=theme.EMERALD, lines=6) if words else None
        need = need_text(client, facts.need) if facts.need else None
        return Tip(name, client.say(entry and entry.desc), gives, need, *price_rows(client, facts.price), color=color)

    disc = Stack(
        icon,
        look=None if picture else look,
        key=f"node:{_name(node)}",
        tip=tip,
        on_click=partial(press, client, target) if target else None,
        repeats=isinstance(target, Tech | Action),
    )
    disc.draw(frame, Rect.around(center, size, size))
    if nearing:
        way = (-math.pi / 2, math.tau * min(1, nearing))
        frame.painter.ellipse(center, size / 2, border=color, border_width=size / 16, arc=way)
    note = "" if shut else client.say(node.get("note")) or (entry and note_of(client, entry)) or facts.note()
    if name or note:
        ink = theme.SURFACE if is_here else None
        words = Column(
            Label(name, size=13, bold=True, color=ink or (theme.SECONDARY if shut else theme.TEXT), line_height=17)
            if name
            else None,
            Label(note, size=12, color=ink or (color if ready else theme.SECONDARY), line_height=15) if note else None,
            gap=0,
            align="center",
            pad=(8, 1),
            look=Look(theme.TEXT if is_here else theme.SURFACE, radius=8, border=color if ready else theme.LINE),
        )
        width, height = words.measure(frame, _WIDTH)
        draw_within(frame, Stack(words, width=width), (center[0], center[1] + size / 2 + 3 + height / 2), area)
