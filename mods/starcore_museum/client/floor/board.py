"""The floor as one widget: the picture, the overlay, the crowd, and the marks and the ghost over them."""

from starcore_arcade.toolkit import Frame, Label, Look, Rect, Widget, theme

from ...rules.views import FloorView
from ..art.building import MARGIN
from ..common.screen import FLOOR_KEY, Screen
from . import marks
from .controls import Controls
from .crowd import draw_crowd
from .ghost import paint_ghost
from .grid import Grid
from .scenery import scenery

_REFUSAL = Look("#2A0E1CF0", radius=6, border=theme.ROSE)


class Board(Widget):
    def __init__(self, screen: Screen, floor: FloorView, controls: Controls) -> None:
        super().__init__(grow=1)
        self._screen, self._floor, self._controls = screen, floor, controls

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        screen, floor, painter, hand = self._screen, self._floor, frame.painter, self._screen.chosen.hand
        grid = Grid.fitting(floor, rect, frame.scale, screen.chosen.zoom, screen.chosen.focus)
        screen.choose(focus=grid.tiles_at(rect.center) if screen.chosen.zoom else None)
        pixels = round(grid.side * frame.scale)
        edge = round(pixels * MARGIN) / frame.scale
        with frame.clipped(rect):
            painter.picture(scenery(floor, pixels), grid.whole.inset(-edge), "stretch")
            self._surface(grid).draw(frame, grid.whole)
            marks.paint_ground(screen, painter, grid, floor)
            draw_crowd(screen, frame, grid, floor)
            draft = hand.draft(floor)
            marks.paint_signs(screen, frame, grid, floor, pointing=not draft and FLOOR_KEY in _attended(frame))
            if draft and hand.tile != hand.used_at:
                refusal = screen.game.button(draft.command).refusal
                place = paint_ghost(screen, painter, grid, floor, draft, allowed=refusal is None)
                if refusal is not None:
                    _draw_refusal(frame, screen.say(refusal), place, rect)

    def _surface(self, grid: Grid) -> Widget:
        controls = self._controls
        return _Surface(
            key=FLOOR_KEY,
            on_move=lambda point: controls.hover(grid.point(point)),
            on_press=lambda point: controls.press(grid.point(point)),
            on_drag=lambda point, by: controls.drag(grid.point(point), (by[0] / grid.side, -by[1] / grid.side)),
            on_release=controls.release,
            on_wheel=lambda point, notches: controls.wheel(grid.point(point), notches),
            on_key=controls.key,
        )


class _Surface(Widget):
    """Takes input without lighting up as a button does: the tile under the pointer is marked instead."""

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.register(self, rect)
        if frame.attention.focus_visible and frame.attention.focused == self.key:
            frame.painter.box(rect.inset(-2), radius=2, border=theme.WHITE, border_width=2)


def _attended(frame: Frame) -> tuple[str | None, ...]:
    attention = frame.attention
    return attention.hovered, attention.focused if attention.focus_visible else None


def _draw_refusal(frame: Frame, reason: str, ghost: Rect, room: Rect) -> None:
    label = Label(f"✕ {reason}", size=13, color=theme.ROSE, lines=4, look=_REFUSAL, pad=(8, 2))
    width, height = label.measure(frame, min(320, room.width))
    x = max(room.x, min(ghost.center[0] - width / 2, room.right - width))
    y = ghost.bottom + 6 if ghost.bottom + 6 + height <= room.bottom else max(room.y, ghost.y - 6 - height)
    label.draw(frame, Rect(x, y, width, height))
