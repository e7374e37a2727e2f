"""What every widget shares: size, padding, surface and input."""

from collections.abc import Callable
from typing import TypedDict, Union, Unpack

from ..colors import Role
from ..frame import Frame
from ..geometry import Padding, Point, Rect, Size, edges
from ..theme import FOCUS, HOVER, Look

TipContent = Union[str, "Widget", None]
Child = Union["Widget", None]
"""None is skipped, so a part can be left out with a conditional expression."""


class Options(TypedDict, total=False):
    """Keywords that every widget takes. Points given to handlers count from the widget's top left corner."""

    key: str
    """Keeps hover, focus and scrolling with this widget when the tree changes, and lets a test find it."""
    width: float | None
    height: float | None
    min_width: float
    min_height: float
    grow: float
    """Its share of the room left over in a row or a column."""
    shrink: bool
    """Whether a row that is too narrow may squeeze it."""
    at: Point
    """Its place in a `Stack`, from (0, 0) to (1, 1). Without it, it fills the stack."""
    pad: Padding
    look: Look | None
    opacity: float
    clip: bool
    plain: bool
    """It is not lit under the pointer, since it shows a click in its own way."""
    tip: TipContent | Callable[[], TipContent]
    """Shown on hover and on keyboard focus. A function is called only then."""
    autofocus: bool
    on_click: Callable[[], object] | None
    repeats: bool
    """Held down, by the pointer or by Enter, it is clicked again and again."""
    on_text: Callable[[str], object]
    """Gets what is typed while it is focused."""
    on_blur: Callable[[], object]
    """The player has moved the focus away."""
    on_press: Callable[[Point], object]
    on_move: Callable[[Point], object]
    on_drag: Callable[[Point, Point], object]
    """Gets the pointer's place and how far it just moved."""
    on_release: Callable[[], object]
    """Ends a press or a drag that began on it, wherever the pointer is by then."""
    on_wheel: Callable[[Point, float], object]
    on_key: Callable[[str], bool]
    """Gets keys such as `left` or `shift+tab` while focused, and says whether it used them."""


_NOWHERE = Rect(0, 0, 0, 0)
_PRESSED = Role("#00000030", lambda palette: "#00000018" if palette.light else "#00000030")
_INPUTS = frozenset({"key", "tip", "on_click", "on_press", "on_move", "on_drag", "on_wheel", "on_key"})


class Widget:
    """A new kind of widget overrides `content_size` and `draw_content`. On its own it is an empty box."""

    def __init__(self, **options: Unpack[Options]) -> None:
        self.options = options
        self.key = options.get("key")
        self.width = options.get("width")
        self.height = options.get("height")
        self.grow = options.get("grow", 0)
        self.rect = _NOWHERE
        self._pad = edges(options["pad"]) if "pad" in options else (0, 0, 0, 0)
        self._sizes: dict[float, Size] = {}

    @property
    def focusable(self) -> bool:
        options = self.options
        return bool(options.get("on_click") or options.get("tip") or options.get("on_key"))

    def content_size(self, frame: Frame, width: float) -> Size:
        """The room that the content wants, given at most `width`."""
        return 0, 0

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        """Paint with `frame.painter`, and call `draw` on any children."""

    def measure(self, frame: Frame, width: float) -> Size:
        if self.width is not None and self.height is not None:
            return self.width, self.height
        size = self._sizes.get(width)
        if size is None:
            # A fixed width makes the room that is offered of no account.
            size = self._sizes[width] = (self.width and next(iter(self._sizes.values()), None)) or self._size_in(
                frame, width
            )
        return size

    def _size_in(self, frame: Frame, width: float) -> Size:
        options, (left, top, right, bottom) = self.options, self._pad
        room = (self.width or width) - left - right
        wide, high = self.content_size(frame, room if room > 0 else 0)
        wide, high = wide + left + right, high + top + bottom
        if "min_width" in options:
            wide = max(wide, options["min_width"])
        if "min_height" in options:
            high = max(high, options["min_height"])
        return wide if self.width is None else self.width, high if self.height is None else self.height

    def draw(self, frame: Frame, rect: Rect) -> None:
        self.rect = rect
        if "opacity" in self.options:
            with frame.painter.faded(self.options["opacity"]):
                self._draw(frame, rect)
        else:
            self._draw(frame, rect)

    def _draw(self, frame: Frame, rect: Rect) -> None:
        options, attention, scope = self.options, frame.attention, frame.scope
        key = None if _INPUTS.isdisjoint(options) else frame.register(self, rect)
        look = options.get("look")
        radius = look.radius if look else 8
        if look:
            frame.painter.box(rect, *look)
        if key:
            frame.scope = key
            if key == attention.hovered and options.get("on_click") and not options.get("plain"):
                light = _PRESSED if key == attention.pressed else HOVER
                frame.painter.box(rect, light, radius=radius, cut=bool(look and look.cut))
        inner = rect.inset(self._pad) if "pad" in options else rect
        if options.get("clip"):
            with frame.clipped(rect):
                self.draw_content(frame, inner)
        else:
            self.draw_content(frame, inner)
        frame.scope = scope
        if key and key == attention.focused and attention.focus_visible:
            frame.painter.box(rect.inset(-2), radius=radius + 2, border=FOCUS, border_width=2)


def with_defaults(options: Options, **defaults: Unpack[Options]) -> Options:
    return defaults | options
