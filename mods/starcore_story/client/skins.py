"""The four themes, and the plain parts drawn in them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Unpack

from starcore_arcade.toolkit import Color, Label, Look, Options, Painter, Rect, Row, Span, Widget, fade, mix

from ..rules.spec import (
    Story,
)

_GENRES = {
    "cyberpunk": ("scifi", "future", "space", "ai", "apocalypse", "cyberpunk", "科幻", "未来", "太空", "末日"),
    "ink": ("ancient", "wuxia", "history", "historical", "古风", "武侠", "历史"),
    "pixel": ("retro", "light", "comic", "comedy", "复古", "轻松", "搞笑"),
}  # fmt: skip
_SMALLEST_IN_A_TALL_WINDOW = 16


def theme_of(story: Story) -> str:
    if story.theme != "auto":
        return story.theme
    first = "".join(filter(str.isalnum, next(iter(story.genres), ""))).lower()
    return next((name for name, genres in _GENRES.items() if first in genres), "modern")


def _brackets(painter: Painter, box: Rect, color: Color) -> None:
    right, bottom = box.right - 1, box.bottom - 1
    painter.path([(right - 56, box.y), (right, box.y), (right, box.y + 32)], color, 3, glow=fade(color, 0.6))
    painter.path([(box.x, bottom - 32), (box.x, bottom), (box.x + 56, bottom)], color, 3, glow=fade(color, 0.6))


def _ruled(painter: Painter, box: Rect, color: Color) -> None:
    inner = box.inset(6)
    painter.box(inner, border="#2A262255")
    for x, dx in ((inner.x, 1), (inner.right, -1)):
        for y, dy in ((inner.y, 1), (inner.bottom, -1)):
            fret = ((0, 14), (14, 14), (14, 5), (5, 5), (5, 19), (19, 19), (19, 0))
            painter.path([(x + dx * across, y + dy * down) for across, down in fret], fade(color, 0.75), 1.2)


def _studded(painter: Painter, box: Rect, color: Color) -> None:
    painter.box(box.inset(-4), border="#14102B", border_width=4)
    painter.box(box.inset(4), border="#5B5FB8", border_width=4)
    for x in (box.x, box.right - 12):
        for y in (box.y, box.bottom - 12):
            painter.box(Rect(x, y, 12, 12), color)


def _sheen(painter: Painter, box: Rect, color: Color) -> None:
    painter.line((box.x + 28, box.y + 1), (box.right - 28, box.y + 1), fade(color, 0.7), to=fade(color, 0))


@dataclass(frozen=True)
class Skin:
    """`accent` frames things and `stress` marks what matters. `veil` calms the backdrop behind loose text."""

    name: str
    text: Color
    quiet: Color
    accent: Color
    on_accent: Color
    stress: Color
    veil: Color
    box: Look
    plain: Look
    lit: Look
    lit_text: Color
    trim: Callable[[Painter, Rect, Color], None]
    zoom: float = 1
    """Undoes the client's scaling down in a narrow window."""
    tall: bool = False

    def fitted(self, scale: float, area: Rect) -> "Skin":
        return replace(self, zoom=max(1, 1 / scale), tall=area.height > area.width)

    def label(
        self, *parts: str | Span, size: float = 14, color: Color | None = None, bold: bool = False, lines: int = 1,
        centered: bool = False, spacing: float = 0, **options: Unpack[Options],
    ) -> Widget:  # fmt: skip
        size = max(size, _SMALLEST_IN_A_TALL_WINDOW * self.tall) * self.zoom
        return Label(
            *parts, size=size, color=color or self.text, bold=bold, lines=lines, spacing=spacing,
            align="center" if centered else "start", line_height=size * 1.5 if lines != 1 else None, **options,
        )  # fmt: skip

    def button(
        self, text: str, action: Callable[[], object] | None, *, main: bool = False, large: bool = False,
        **options: Unpack[Options],
    ) -> Widget:  # fmt: skip
        """With no action it is disabled, and should have a `tip` that says why."""
        lit = main and action is not None
        ink = self.lit_text if lit else self.text if action else fade(self.quiet, 0.7)
        defaults: Options = {
            "look": self.lit if lit else self.plain,
            "height": (48 if large else 44 if self.tall else 32) * self.zoom,
            "pad": (15 * self.zoom, 0),
            "shrink": False,
            "on_click": action,
        }
        label = self.label(text, size=16 if large else 14, color=ink, bold=action is not None)
        return Row(label, justify="center", **(defaults | options))

    def plate(self, color: Color) -> Look:
        light = mix(color, "#FFFFFF", 0.4) if self.name == "cyberpunk" else color
        return self.plain._replace(fill=light, to=color, border=self.plain.border if self.name == "pixel" else None)


SKINS = {
    skin.name: skin
    for skin in (
        Skin(
            "cyberpunk", "#F1F4FF", "#B9C3E2", "#7CDDFB", "#0A0E1F", "#EE94FC", "#070A18",
            box=Look("#141B3AFA", "#0B1024FC", radius=16, cut=True, border="#4FB4D8", glow="#7CDDFB40"),
            plain=Look("#161C3CF6", "#0F142CF6", radius=8, cut=True, border="#56639E"),
            lit=Look("#6E1C8AFA", "#240A48FA", True, 8, "#EE94FC", 2, "#EE94FC90", 18, cut=True),
            lit_text="#FFFFFF", trim=_brackets,
        ),
        Skin(
            "ink", "#221F1C", "#57504A", "#A8342A", "#FBF6EA", "#A8342A", "#F1EADA",
            box=Look("#F8F3E6F6", "#EDE4CFF8", radius=2, border="#2A2622", border_width=2, glow="#2A262250"),
            plain=Look("#F8F3E6F0", "#F0E8D5F0", radius=2, border="#57504A"),
            lit=Look("#25221FF8", "#47423CF0", True, 2, "#25221F", 1, "#2A262270", 12),
            lit_text="#FBF6EA", trim=_ruled,
        ),
        Skin(
            "pixel", "#FFF8E7", "#C9CBF5", "#FFD23F", "#14102B", "#FFD23F", "#14102B",
            box=Look("#23215A", radius=0, border="#FFF8E7", border_width=4),
            plain=Look("#23215A", radius=0, border="#8F93E0", border_width=3),
            lit=Look("#C42B62", radius=0, border="#FFF8E7", border_width=3),
            lit_text="#FFFFFF", trim=_studded,
        ),
        Skin(
            "modern", "#F7F8FA", "#C3C9D4", "#FFC38A", "#1B1E26", "#FFC38A", "#11141C",
            box=Look("#20242FF6", "#161921FA", radius=22, border="#FFFFFF26", glow="#00000080", glow_size=28),
            plain=Look("#262B37F4", radius=24, border="#FFFFFF30"),
            lit=Look("#FFFFFF", "#FFE9D2", True, 24, None, 1, "#FFC38A70", 18),
            lit_text="#1B1E26", trim=_sheen,
        ),
    )
}  # fmt: skip
