"""A graph's nodes, and the widget that builds only those in view."""

from collections.abc import Callable
from functools import partial
from typing import Generic, Literal, Unpack

from starcore import Entry

from ...client import Client
from ...toolkit import Column, Frame, Icon, Label, Look, Options, Painter, Rect, Stack, Widget, fade, mix, theme
from ...toolkit.widgets.pieces import draw_cell
from .layout import NODE_HEIGHT, Node, Plan

State = Literal["locked", "open", "ready", "owned"]
TILE = 40
_REACH = 2 * NODE_HEIGHT


class Graph(Widget, Generic[Node]):
    """`paint` draws what lies under the nodes, and is told which part of the plan is in view."""

    def __init__(
        self, plan: Plan[Node], paint: Callable[[Painter, Rect], None], build: Callable[[Node], Widget]
    ) -> None:
        super().__init__()
        self._plan, self._paint, self._build = plan, paint, build

    def content_size(self, frame: Frame, width: float) -> tuple[float, float]:
        wide, high = self._plan.size
        return int(wide), high

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        # Nodes just out of view are built too, so that the keyboard has somewhere to go.
        seen = frame.clip._replace(x=frame.clip.x - rect.x, y=frame.clip.y - rect.y).inset(-_REACH)
        with frame.painter.moved(rect.x, rect.y):
            self._paint(frame.painter, seen)
        width = self._plan.node_width
        for entry, (x, y) in self._plan.nodes.items():
            if seen.contains((x, y)):
                place = Rect(rect.x + x - width / 2, rect.y + y, width, NODE_HEIGHT)
                draw_cell(frame, place, partial(self._build, entry))


def node(
    client: Client,
    entry: Entry,
    state: State,
    badge: str,
    *,
    selected: bool,
    radius: float = 10,
    size: float = 13,
    behind: Look | None = None,
    **options: Unpack[Options],
) -> Widget:
    """An icon with a badge and a name. The state shows in the outline and the badge as well as in the colour."""
    color, name = client.color(entry, theme.FUCHSIA), client.say(entry)
    tile, pill, ink = {
        "locked": (Look(theme.SUNKEN, border=theme.EDGE, dash=3), theme.LOCKED, theme.MUTED),
        "open": (theme.WELL, theme.CARD, theme.TEXT),
        "ready": (
            theme.WELL._replace(border=color, border_width=2, glow=fade(color, 0.7)),
            theme.main_button(color),
            theme.ON_ACCENT,
        ),
        "owned": (
            Look(mix(theme.WASH, color, 0.45), mix(theme.WASH, color, 0.2), border=color),
            theme.tinted(color),
            color,
        ),
    }[state]
    icon = Icon(client.icon(entry), name, size=22, color=color, at=(0.5, 0.3), opacity=0.45 if state == "locked" else 1)
    words = Label(
        name,
        size=size,
        color=theme.SECONDARY if state == "locked" else theme.TEXT,
        lines=2,
        line_height=15,
        align="center",
        look=behind,
        at=(0.5, 0),
    )
    top = Stack(
        Stack(icon, look=tile._replace(radius=radius), width=TILE + 2, height=TILE, at=(0.5, 0)),
        Label(badge, size=12, bold=True, color=ink, line_height=15, look=pill, pad=(5, 0), at=(0.5, 1))
        if badge
        else None,
        height=TILE + 8,
    )
    ring = Widget(look=Look(fade(theme.FOCUS, 0.08), border=fade(theme.FOCUS, 0.627), radius=10)) if selected else None
    body = Column(top, Stack(words), gap=1)
    return Stack(_Around(ring) if ring else None, body, **options)


class _Around(Widget):
    """Draws its child a little above and below its own place."""

    def __init__(self, child: Widget) -> None:
        super().__init__()
        self._child = child

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        self._child.draw(frame, rect.inset((0, -5, 0, -2)))
