"""A box to type in, a switch of a few words, and a row of pips."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, Unpack

from .. import theme
from ..geometry import Rect
from ..paint.painter import Painter
from ..theme import Color, Look
from .canvas import Canvas
from .labels import Label
from .layout import Row
from .widget import Options, Widget, with_defaults

Value = TypeVar("Value")
_LONGEST = 40
_PASSED_ON = ("tab", "up", "down", "left", "right", "pageup", "pagedown", *(f"f{n}" for n in range(1, 13)))


def Field(
    shown: str,
    draft: dict[str, Any],
    commit: Callable[[str], object],
    *,
    longest: int = _LONGEST,
    **options: Unpack[Options],
) -> Widget:
    """Typing replaces what is `shown`. Enter or leaving commits it, and Escape drops it. `draft` must be kept."""

    def typed(text: str) -> None:
        if text.isprintable():
            # An input method gives full-width digits.
            draft["text"] = (draft.get("text", "") + unicodedata.normalize("NFKC", text))[:longest]

    def finish() -> None:
        if text := draft.pop("text", "").strip():
            commit(text)

    def press(key: str) -> bool:
        if key == "escape":
            return draft.pop("text", None) is not None
        if key == "enter":
            finish()
        elif key == "backspace":
            draft["text"] = draft.get("text", shown)[:-1]
        return key.rpartition("+")[2] not in _PASSED_ON

    editing = "text" in draft
    text = draft.get("text", shown)
    look = Look(theme.SUNKEN, radius=4, border=theme.ACCENT if editing else theme.EDGE)
    options = with_defaults(
        options, width=104, height=26, pad=(8, 0), look=look, on_text=typed, on_blur=finish, on_key=press,
        on_click=lambda: draft.setdefault("text", ""),
    )  # fmt: skip
    caret = Widget(width=2, height=16, look=Look(theme.ACCENT, radius=0)) if editing else None
    room = int(options.get("width") or 0) // 8
    words = (
        Label(text if len(text) <= room or not editing else "…" + text[2 - room :])
        if text
        else Label(shown, color=theme.MUTED)
    )
    return Row(words, caret, gap=1, justify="end", **options)


def Segments(
    labels: Mapping[Value, str], chosen: Value, change: Callable[[Value], object], *, key: str,
    color: Color = theme.ACCENT,
) -> Widget:  # fmt: skip
    """One of a few short words, in one pill. Each has the key `KEY:VALUE`."""
    parts = (
        Row(
            Label(label, size=13, bold=True, color=theme.ON_ACCENT if value == chosen else theme.TEXT),
            justify="center", height=24, min_width=28, pad=(8, 0), key=f"{key}:{value}",
            look=Look(color if value == chosen else None, radius=12, border=theme.fade(theme.LINE, 0)),
            on_click=partial(change, value),
        )
        for value, label in labels.items()
    )  # fmt: skip
    return Row(*parts, gap=0, pad=2, look=theme.CHIP._replace(radius=14))


def Pips(count: int, filled: int, coming: int = 0, color: Color = theme.ACCENT, **options: Unpack[Options]) -> Widget:
    """So many marks in a row: the first are `filled`, and the `coming` ones after them have the colour."""

    def paint(painter: Painter, area: Rect) -> None:
        step = (area.width + 2) / count
        for place in range(count):
            fill = theme.TEXT if place < filled else color if place < filled + coming else theme.TRACK
            painter.box(Rect(place * step, 0, step - 2, area.height), fill, radius=2)

    return Canvas(paint, **with_defaults(options, height=6))
