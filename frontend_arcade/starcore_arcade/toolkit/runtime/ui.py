"""Hold a screen: lay it out again when asked, with its toasts and its tooltip."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..colors import DEFAULT_PALETTE
from ..frame import Animation, Attention, Frame, Memory, ShownText, Target
from ..geometry import Rect
from ..paint.painter import Batch, Painter
from ..text.atlas import Atlas
from ..text.fonts import Fonts
from ..text.typeset import Typesetter
from ..widgets.overlays import draw_tooltip
from ..widgets.pieces import Reader
from ..widgets.toasts import Toast, draw_toasts
from ..widgets.widget import Widget
from . import focus
from .pointer import Pointer

_TOAST_SECONDS = 4.5
_MOST_TOASTS = 4
_log = logging.getLogger(__name__)


@dataclass
class _Kept:
    """A layout whose pieces can be drawn again. Its `frame` has no toasts and no tooltip."""

    reader: Reader
    frame: Frame
    memory: Memory
    settled: object
    """The hover, focus, faults and atlas that it was drawn with."""


class Ui:
    """`build` is a plain function that returns the whole screen. It runs again after `refresh` and after input.

    Nothing here needs a window: a `Renderer` draws it, and an `Input` passes on the player's events.
    """

    def __init__(self, build: Callable[[], Widget], fonts: Fonts, size: tuple[int, int] = (1280, 800)) -> None:
        self.atlas = Atlas(fonts)
        self.pixel_size, self.scale = size, 1.0
        self.time = self.motion_time = 0.0
        self.reduced_motion = False
        self.palette = DEFAULT_PALETTE
        self.attention = Attention()
        self.pointer = Pointer(self.attention)
        self._build = build
        self._typesetter = Typesetter(self.atlas)
        self._frame: Frame | None = None
        self._moved_over: Frame | None = None
        self._memory: Memory | None = None
        self._generation = 0
        self._keeps = False
        self._kept: _Kept | None = None
        self._shown: Frame | None = None
        self.refreshes = 0
        """How often anything but time has changed the screen."""
        self._toasts: list[tuple[float, Toast]] = []
        self._focus_behind: dict[str, str | None] = {}
        self._modal = ""
        self._logged: set[str] = set()

    @property
    def window(self) -> Rect:
        return Rect(0, 0, self.pixel_size[0] / self.scale, self.pixel_size[1] / self.scale)

    def resize(self, pixel_size: tuple[int, int], scale: float) -> None:
        self.pixel_size, self.scale = pixel_size, scale
        self.atlas.fit(scale)
        self.refresh()

    def refresh(self) -> None:
        self.move_on()
        self.refreshes += 1
        if self._kept:
            self._kept.reader.forget()
            self._kept = None

    def move_on(self) -> None:
        """As `refresh`, when nothing has changed but what pieces follow."""
        self._frame = self._moved_over = self._shown = None

    def keep_pieces(self, keeps: bool) -> None:
        """It makes a whole layout dearer, so it is for a window that gets no input."""
        if keeps != self._keeps:
            self._keeps = keeps
            self.refresh()

    def start_afresh(self) -> None:
        """Forget the toasts, the focus and all scrolling."""
        self._toasts, self._focus_behind, self.attention.focused = [], {}, None
        self.attention.viewports.clear()
        self.refresh()

    def advance(self, seconds: float, *, reduced_motion: bool = False) -> None:
        self.time += seconds
        self.reduced_motion = reduced_motion
        if not reduced_motion:
            self.motion_time += seconds
        while self._toasts and self._toasts[0][0] <= self.time:
            del self._toasts[0]
            self.move_on()

    def toast(self, toast: Toast) -> None:
        others = [each for each in self._toasts if not toast.is_like(each[1])]
        toast = next((toast.after(it) for _, it in self._toasts if toast.is_like(it)), toast)
        self._toasts = [*others, (self.time + _TOAST_SECONDS, toast)][-_MOST_TOASTS:]
        self.move_on()

    def frame(self) -> Frame:
        """The screen as laid out now."""
        if self._frame is None or self._generation != self.atlas.generation:
            self._frame = self._settle(self._lay_out)
            self._generation = self.atlas.generation
        return self._frame

    def shown(self) -> Frame:
        """What to draw: the layers of `frame`, but perhaps none of its texts or shortcuts."""
        if not self._keeps:
            return self.frame()
        if self._kept and self._kept.settled != self._settled():
            self.refresh()
        if self._shown is None:
            self._shown = self._catch_up() or self._settle(self._lay_out_to_keep)
        return self._shown

    def animate(self, animation: Animation) -> list[Batch]:
        painter = Painter(self._typesetter, self.scale, animation.clip, self.motion_time, animation.palette)
        x, y, width, height = animation.rect
        with painter.moved(x, y):
            self.call(animation.owner, animation.paint, painter, Rect(0, 0, width, height))
        return painter.take_batches()

    def texts(self) -> list[ShownText]:
        """Every label in view, in the order drawn."""
        return self.frame().texts

    def locate(self, key_or_text: str) -> Rect | None:
        """Where the widget with this key is in view, or else the first label within reach with exactly this text."""
        if target := self.frame().targets.get(key_or_text):
            return None if target.visible.empty else target.visible
        return next((shown.rect for shown in self.texts() if shown.text == key_or_text and not shown.covered), None)

    def focus(self, key: str) -> None:
        """Move the focus to a widget, and scroll it into view."""
        if target := self.frame().targets.get(key):
            self.attention.focused = key
            focus.reveal(target)
            self.refresh()

    def scroll_to_end(self, key: str) -> None:
        self.frame()
        if view := self.attention.viewports.get(key):
            view.move(0, view.content[1])
            self.refresh()

    def frame_under_pointer(self) -> Frame:
        """It may be out of date: a mouse reports many moves between two frames, and one layout serves them all."""
        return self._frame or self._moved_over or self.frame()

    def pointer_moved_over(self, frame: Frame) -> None:
        if self.pointer.track(frame):
            # The pointer takes the tooltip back from the keyboard only by really moving.
            if frame is self._frame:
                self.attention.focus_visible = False
            self.refresh()
        self._moved_over = frame

    def call(self, owner: str, handler: Callable[..., Any], *arguments: object) -> object:
        """A fault in it is laid on the `Guard` named `owner`, or raised if there is none."""
        try:
            return handler(*arguments)
        except Exception as error:
            if not owner:
                raise
            self.attention.faults.setdefault(owner, error)
            self.refresh()
            return None

    def _settled(self) -> object:
        return self.attention.hovered, self.attention.focused, len(self.attention.faults), self.atlas.generation

    def _settle(self, lay_out: Callable[[], Frame]) -> Frame:
        """Laying out can itself move the hover or the focus, fill the atlas, or find a fault."""
        if self.pointer.point is None:
            self.attention.hovered = None
        before = self._settled()
        frame = lay_out()
        return frame if self._settled() == before else lay_out()

    def _new_frame(self, before: Memory | None) -> Frame:
        return Frame(self._typesetter, self.attention, self.scale, self.window, self.motion_time, self.palette, before)

    def _draw_screen(self) -> Frame:
        # Building may change the theme.
        screen = self._build()
        frame = self._new_frame(self._memory)
        self._memory = frame.memory
        screen.draw(frame, frame.window)
        self._keep_focus(frame)
        return frame

    def _lay_out(self) -> Frame:
        return self._finish(self._draw_screen())

    def _lay_out_to_keep(self) -> Frame:
        self.refresh()
        reader, refreshes = Reader({}), self.refreshes
        kept = reader.run(self._draw_screen)
        kept.flush()
        self._kept = _Kept(reader, kept, kept.memory, self._settled())
        # What asked for a refresh may have changed something that had been read already.
        reader.is_stale |= refreshes != self.refreshes
        return self._finish_kept(self._new_frame(kept.memory), kept)

    def _catch_up(self) -> Frame | None:
        if (kept := self._kept) is None:
            return None
        frame = self._new_frame(kept.memory)
        kept.memory = frame.memory
        kept.reader.check_sources()
        # A piece's guard is outside it, so a fault is left for the whole layout to meet again.
        with suppress(Exception):
            if kept is self._kept and kept.reader.catch_up(frame, kept.frame):
                self._finish_kept(frame, kept.frame)
                return frame if kept is self._kept and kept.settled == self._settled() else None
        return None

    def _finish_kept(self, frame: Frame, kept: Frame) -> Frame:
        frame.go_to(kept.spot(), kept)
        frame.targets = kept.targets.copy()
        return self._finish(frame)

    def _finish(self, frame: Frame) -> Frame:
        """Add what floats over the screen."""
        self.pointer.track(frame)
        draw_toasts(frame, [toast for _, toast in self._toasts], self.pointer.point)
        tipped = frame.targets.get(
            (self.attention.focused if self.attention.focus_visible else self.pointer.tip_key) or ""
        )
        if tipped and not tipped.visible.empty and not self.attention.pressed:
            self.call(tipped.owner, _draw_tip, frame, tipped)
        frame.flush()
        for name in self.attention.faults.keys() - self._logged:
            _log.error("%s failed", name, exc_info=self.attention.faults[name])
        self._logged = set(self.attention.faults)
        return frame

    def _keep_focus(self, frame: Frame) -> None:
        """A dialog takes the focus when it opens, and gives it back when it closes."""
        if frame.modal == self._modal:
            return
        self._focus_behind[self._modal] = self.attention.focused
        first = next((key for key, target in frame.targets.items() if target.widget.options.get("autofocus")), None)
        self.attention.focused = first if frame.modal else self._focus_behind.get("")
        self._modal = frame.modal


def _draw_tip(frame: Frame, target: Target) -> None:
    tip = target.widget.options.get("tip")
    if content := tip() if callable(tip) else tip:
        draw_tooltip(frame, content, target.visible)
