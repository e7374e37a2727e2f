"""What floats over a screen: dialogs, tooltips and toasts. And shortcuts, which float unseen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from .. import theme
from ..frame import Frame
from ..geometry import Rect, clamp
from ..text.typeset import Span
from ..theme import Color
from .controls import Button
from .labels import Caption, Label
from .layout import Column, Row, Spacer, Stack
from .scroll import Scroll
from .surfaces import Rule
from .widget import Child, Widget

_TIP_WIDTH = 340
_MARGIN = 8


class Repeating(partial[object]):
    """A shortcut's action that goes on while its key is held."""


class Shortcuts(Widget):
    """Keys that work while this is on screen and no dialog is in front, such as `{"escape": close, "c": claim}`."""

    def __init__(self, keys: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self._keys = keys

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.shortcuts.update({key: (action, frame.owner) for key, action in self._keys.items()})


class Dialog(Widget):
    """Dims the whole window and takes all input. Its body scrolls; its `buttons` stay. Escape closes it."""

    def __init__(
        self, title: str, *body: Child, close: Callable[[], object] | None, buttons: Iterable[Child] = (),
        width: float = 480, key: str = "dialog",
    ) -> None:  # fmt: skip
        super().__init__()
        self._close, self._name = close, key
        cross = Button("✕", close, kind="bare", key=f"{key}:close", width=32, pad=0) if close else None
        footer = Row(*buttons, justify="end", pad=(20, 4, 20, 0))
        self._box = Column(
            Row(Label(title, size=20, bold=True, font="titles"), Spacer(), cross, pad=(20, 0, 12, 0), min_height=32),
            Scroll(Column(*body, gap=12, pad=(20, 6)), key=f"{key}:body", grow=1),
            footer if footer.children else None,
            look=theme.FLOATING, pad=(0, 14, 0, 20), width=width, at=(0.5, 0.5),
        )  # fmt: skip

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.block_input(self._name)
        frame.painter.box(frame.window, theme.SCRIM)
        if self._close:
            frame.shortcuts["escape"] = self._close, frame.owner
        Stack(self._box).draw(frame, frame.window.inset(20))


def Tip(title: str = "", *rows: str | tuple[str, str | Span] | Child, color: Color = theme.TEXT) -> Widget:
    """A tooltip's content. A row is a sentence, a (name, value) pair, or any widget. Empty rows are left out."""
    lines: list[Child] = []
    for row in rows:
        if isinstance(row, tuple):
            lines.append(Row(Caption(row[0], lines=2), Spacer(), Label(row[1], size=13, bold=True, shrink=False)))
        elif row:
            lines.append(Caption(row, lines=12) if isinstance(row, str) else row)
    heading = [Label(title, bold=True, color=color, lines=4), Rule() if lines else None] if title else []
    return Column(*heading, *lines, gap=4, min_width=180 if lines else 0)


def draw_tooltip(frame: Frame, content: str | Widget, beside: Rect) -> None:
    body = Label(content, size=13, lines=12) if isinstance(content, str) else content
    box = Stack(body, look=theme.FLOATING._replace(radius=8, glow_size=16), pad=(12, 8))
    width, height = box.measure(frame, _TIP_WIDTH)
    window = frame.window.inset(_MARGIN)
    x, y = beside.center[0] - width / 2, beside.bottom + _MARGIN
    if y + height > window.bottom:
        y = beside.y - _MARGIN - height
    if y < window.y:
        x = beside.right + _MARGIN if beside.right + width < window.right else beside.x - _MARGIN - width
    place = Rect(clamp(x, window.x, window.right - width), max(window.y, y), width, height)
    box.draw(frame, place)
