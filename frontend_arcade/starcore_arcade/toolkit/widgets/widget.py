"""What every widget shares: size, padding, surface and input."""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any, ClassVar, TypedDict, Union, Unpack

from ..colors import Role
from ..frame import Frame
from ..geometry import Padding, Point, Rect, Size, edges
from ..reuse import Likeness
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
# What these hold is read only on input, from the newest widget.
_HANDLERS = _INPUTS - {"key"} | {"on_text", "on_blur", "on_release"}
_PUBLIC = attrgetter("options", "children", "key", "width", "height", "grow")
_AS_RECOGNISED = attrgetter("_as_recognised")

Traits = tuple[Hashable, Sequence["Widget"]]
"""All that a widget's own measuring and painting read, its options aside; and its children, as they are drawn."""


class Widget:
    """A new kind of widget overrides `content_size` and `draw_content`. On its own it is an empty box."""

    children: Any = None
    _has_traits: ClassVar[bool] = True
    _frame_stamp: object = None
    _likeness: Likeness
    _as_recognised: object
    """Its public attributes, as they were when it was recognised."""
    _descendants: Sequence["Widget"] | None = None
    """All the widgets that it draws. None if it or one of them has no traits, so that it is like no other."""

    def __init_subclass__(cls) -> None:
        # A subclass may draw anything, so it inherits no traits: it is measured and drawn anew in every layout.
        super().__init_subclass__()
        cls._has_traits = "_traits" in vars(cls) and cls.__module__.startswith(f"{__package__}.")

    def __init__(self, **options: Unpack[Options]) -> None:
        self.options = options
        self.key = options.get("key")
        self.width = options.get("width")
        self.height = options.get("height")
        self.grow = options.get("grow", 0)
        self.rect = _NOWHERE
        self._pad = edges(options["pad"]) if "pad" in options else (0, 0, 0, 0)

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
        sizes = (self._likeness if self._frame_stamp is frame.stamp else self._recognise(frame)).sizes
        # A fixed width makes the room that is offered of no account.
        width = self.width or width
        size = sizes.get(width)
        if size is None:
            size = self._confirmed().sizes[width] = self._size_in(frame, width)
        return size

    def _traits(self, frame: Frame) -> Traits | None:
        """None if what it paints depends on anything else, such as the time or a function."""
        return None, ()

    def _recognise(self, frame: Frame) -> Likeness:
        """Once in each layout, find what is known of widgets just like it."""
        if self._frame_stamp is frame.stamp:
            return self._likeness
        likeness, inside = None, None
        if self._has_traits and (traits := self._traits(frame)):
            own, children = traits
            inside, options, plain = [], self.options, (self.key, self.width, self.height, self.grow)
            self._as_recognised = options.copy(), None if self.children is None else [*self.children], *plain
            whole: list[object] = [type(self), own, self._pad, plain, *options]
            if _HANDLERS.isdisjoint(options):
                whole += options.values()
            else:
                whole += [bool(value) if name in _HANDLERS else value for name, value in options.items()]
            for child in children:
                whole.append(child._recognise(frame))  # noqa: SLF001
                if (below := child._descendants) is None:  # noqa: SLF001
                    break
                inside.append(child)
                inside += below
            else:
                likeness = frame.memory.likenesses.of(tuple(whole))
        self._frame_stamp, self._descendants = frame.stamp, inside if likeness else None
        self._likeness = likeness = likeness or Likeness()
        return likeness

    def _confirmed(self) -> Likeness:
        """Its likeness, or one of its own if a mod has changed it or anything in it during the layout."""
        if self._descendants is not None:
            widgets = self, *self._descendants
            if list(map(_PUBLIC, widgets)) != list(map(_AS_RECOGNISED, widgets)):
                self._likeness, self._descendants = Likeness(), None
        return self._likeness

    def _size_in(self, frame: Frame, width: float) -> Size:
        options, (left, top, right, bottom) = self.options, self._pad
        room = width - left - right
        wide, high = self.content_size(frame, room if room > 0 else 0)
        wide, high = wide + left + right, high + top + bottom
        if "min_width" in options:
            wide = max(wide, options["min_width"])
        if "min_height" in options:
            high = max(high, options["min_height"])
        return wide if self.width is None else self.width, high if self.height is None else self.height

    def draw(self, frame: Frame, rect: Rect) -> None:
        self.rect = rect
        likeness = self._likeness if self._frame_stamp is frame.stamp else self._recognise(frame)
        if likeness.is_known and self._confirmed() is likeness and self._descendants is not None:
            frame.draw_again(likeness, [self, *self._descendants], rect, self._draw_faded)
        elif "opacity" in self.options:
            self._draw_faded(frame, rect)
        else:
            self._draw(frame, rect)

    def _draw_faded(self, frame: Frame, rect: Rect) -> None:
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
