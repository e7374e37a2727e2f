"""Text, icons and pictures."""

import math
from typing import Unpack

from .. import theme
from ..frame import Frame, ShownText
from ..geometry import Rect, Size
from ..paint.painter import Fit
from ..paint.picture import Picture
from ..text.fonts import Use
from ..text.typeset import Block, Span, TextStyle, plain
from ..theme import Color
from .layout import SHARES, Align, Stack
from .widget import Options, Traits, Widget, with_defaults

IconSource = str | Picture | None


class Label(Widget):
    """Strings and `Span`s, never markup. It wraps up to `lines` lines (0 for any number), then ends in `…`.

    `shown` reveals only the first so many characters, without moving them. `font` is one of the theme's.
    """

    def __init__(
        self, *parts: str | Span, size: float = 14, color: Color = theme.TEXT, bold: bool = False, lines: int = 1,
        align: Align = "start", line_height: float | None = None, spacing: float = 0, shown: int | None = None,
        font: Use = "body", **options: Unpack[Options],
    ) -> None:  # fmt: skip
        super().__init__(**options)
        self._parts, self._lines, self._share, self._shown = parts, lines, SHARES[align], shown
        self._style = size, color, bold, line_height, spacing, font
        self._whole: tuple[object, Block] | None = None

    def _traits(self, frame: Frame) -> Traits:
        return (self._parts, self._style, self._lines, self._share, self._shown), ()

    def _block(self, frame: Frame, width: float) -> Block:
        """A layout asks at several widths, and most labels fit all of them."""
        setting = frame.stamp, frame.typesetter.atlas.generation
        if not self._whole or self._whole[0] != setting:
            self._whole = setting, self._set(frame, math.inf)
        whole = self._whole[1]
        return whole if whole.width <= width * frame.scale else self._set(frame, width)

    def _set(self, frame: Frame, width: float) -> Block:
        return frame.typesetter.set(self._parts, TextStyle(*self._style), frame.scale, width, self._lines, self._share)

    def content_size(self, frame: Frame, width: float) -> Size:
        block = self._block(frame, width)
        return block.width / frame.scale, block.height / frame.scale

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        if rect.y >= frame.clip.bottom or rect.bottom <= frame.clip.y:
            return
        block = self._block(frame, rect.width)
        width, height = block.width / frame.scale, block.height / frame.scale
        place = Rect(rect.x + (rect.width - width) * block.align, rect.y + (rect.height - height) / 2, width, height)
        frame.painter.block(block, place[:2], self._shown)
        visible = place.intersect(frame.clip)
        if not visible.empty:
            # What a scroll area hides can be brought into view; what any other edge hides cannot.
            cut_off = frame.viewport is None and (visible.width < width - 1 or visible.height < height - 4)
            clipped = block.shortened or cut_off or height > rect.height + 4
            frame.texts.append(ShownText(plain(self._parts), visible, clipped))


def Caption(*parts: str | Span, lines: int = 1, align: Align = "start", **options: Unpack[Options]) -> Label:
    """Small, quiet text."""
    return Label(*parts, size=13, color=theme.SECONDARY, lines=lines, align=align, **options)


class Icon(Widget):
    """An emoji, a sign or a picture. When it cannot be drawn, the initial of `name` stands on a disc instead."""

    def __init__(
        self, source: IconSource, name: str = "", *, size: float = 16, color: Color = theme.CYAN,
        **options: Unpack[Options],
    ) -> None:  # fmt: skip
        super().__init__(**with_defaults(options, width=round(size * 1.2), height=round(size * 1.2)))
        self._source, self._name, self._size, self._color = source, name, size, color

    def _traits(self, frame: Frame) -> Traits:
        source = self._source
        return (source, isinstance(source, Picture) and source.revision, self._name, self._size, self._color), ()

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        source, painter = self._source, frame.painter
        if isinstance(source, Picture):
            painter.picture(source, rect)
            return
        if source:
            block = frame.typesetter.set((source,), TextStyle(self._size, self._color), frame.scale)
            if block.width <= rect.width * frame.scale * 1.5 and not block.missing:
                painter.text(source, rect.center, self._size, self._color)
                return
        top = theme.shade(theme.mix(self._color, theme.WHITE, 0.25), self._color)
        painter.ellipse(rect.center, self._size * 0.58, top, to=self._color)
        painter.text(self._name.strip()[:1].upper(), rect.center, self._size * 0.68, theme.ON_ACCENT, bold=True)


def IconWell(
    source: IconSource, name: str = "", *, color: Color = theme.CYAN, size: float = 40, dim: bool = False
) -> Widget:
    """An icon on a rounded tile."""
    icon = Icon(source, name, size=size * 0.6, color=color, at=(0.5, 0.5))
    return Stack(icon, width=size, height=size, look=theme.WELL, opacity=0.5 if dim else 1)


class Image(Widget):
    """A picture, as large as its place or its own size allows."""

    def __init__(self, picture: Picture, fit: Fit = "contain", radius: float = 0, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._picture, self._fit, self._radius = picture, fit, radius

    def _traits(self, frame: Frame) -> Traits:
        return (self._picture, self._picture.revision, self._fit, self._radius), ()

    def content_size(self, frame: Frame, width: float) -> Size:
        width = min(width, self._picture.width)
        return width, width * self._picture.height / self._picture.width

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.painter.picture(self._picture, rect, self._fit, radius=self._radius)
