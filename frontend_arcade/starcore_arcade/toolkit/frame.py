"""One pass over a widget tree: what it painted, and where the player can point."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from .colors import DEFAULT_PALETTE, Palette
from .geometry import Point, Rect, Size, clamp
from .paint.painter import Batch, Painter
from .text.typeset import Typesetter
from .theme import SPACE

Paint = Callable[[Painter, Rect], None]
"""Draws into an area whose top left corner is (0, 0)."""


class Animation(NamedTuple):
    paint: Paint
    rect: Rect
    clip: Rect
    owner: str
    palette: Palette


@dataclass(slots=True)
class Viewport:
    """How far a scroll area has moved."""

    x: float = 0
    y: float = 0
    rect: Rect = field(default=Rect(0, 0, 0, 0))
    content: Size = (0, 0)

    def move(self, dx: float, dy: float) -> bool:
        before = self.x, self.y
        self.x = clamp(self.x + dx, 0, max(0, self.content[0] - self.rect.width))
        self.y = clamp(self.y + dy, 0, max(0, self.content[1] - self.rect.height))
        return before != (self.x, self.y)


class Placeable(Protocol):
    """What a frame needs to know of a widget."""

    @property
    def key(self) -> str | None: ...

    @property
    def options(self) -> Mapping[str, Any]: ...

    @property
    def focusable(self) -> bool: ...


class Target(NamedTuple):
    """A widget that has a key or takes input, and where it was put."""

    key: str
    widget: Placeable
    rect: Rect
    visible: Rect
    viewport: Viewport | None
    owner: str


class ShownText(NamedTuple):
    text: str
    rect: Rect
    clipped: bool
    """It ends in an ellipsis, or spills out of its place."""
    covered: bool = False
    """A dialog is in front of it."""


@dataclass(slots=True)
class Attention:
    """Which widgets the player is at, by their keys. It outlives the widget tree."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    focus_visible: bool = False
    """The keyboard moved the focus last, so it is drawn."""
    viewports: dict[str, Viewport] = field(default_factory=dict)
    faults: dict[str, Exception] = field(default_factory=dict)
    """What has gone wrong in each `Guard`, by its name."""


class Frame:
    """While it is drawn, `viewport`, `owner` and `scope` are the innermost scroll area, guard and key."""

    def __init__(
        self,
        typesetter: Typesetter,
        attention: Attention,
        scale: float,
        window: Rect,
        time: float,
        palette: Palette = DEFAULT_PALETTE,
    ) -> None:
        self.typesetter = typesetter
        self.attention = attention
        self.scale = scale
        self.window = self.clip = window
        self.painter = Painter(typesetter, scale, window, time, palette)
        self.layers: list[Batch | Animation] = []
        self.animations: list[Animation] = []
        self.targets: dict[str, Target] = {}
        self.texts: list[ShownText] = []
        self.shortcuts: dict[str, tuple[Callable[[], object], str]] = {}
        self.viewports: list[Viewport] = []
        self.viewport: Viewport | None = None
        self.modal = ""
        self.owner = ""
        self.scope = ""
        self._repeats: dict[str, int] = {}
        self.painter.box(window, SPACE)

    def register(self, widget: Placeable, rect: Rect) -> str:
        """Note a widget's place. One with no key is known by its position under the nearest one that has."""
        name = widget.key or f"{self.scope}/{type(widget).__name__}"
        count = self._repeats[name] = self._repeats.get(name, 0) + 1
        key = name if count == 1 else f"{name}#{count}"
        self.targets[key] = Target(key, widget, rect, rect.intersect(self.clip), self.viewport, self.owner)
        return key

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self.clip = self.clip, self.clip.intersect(rect)
        try:
            with self.painter.clipped(rect):
                yield
        finally:
            self.clip = before

    def animate(self, paint: Paint, rect: Rect) -> None:
        """Have `paint` called on every frame that is drawn, at this depth."""
        clip = rect.intersect(self.clip)
        if not clip.empty:
            self.flush()
            self.animations.append(Animation(paint, rect, clip, self.owner, self.painter.palette))
            self.layers.append(self.animations[-1])

    def flush(self) -> None:
        self.layers += self.painter.take_batches()

    def block_input(self, modal: str) -> None:
        """Put everything drawn so far out of the player's reach."""
        self.modal = modal
        self.targets.clear()
        self.shortcuts.clear()
        self.viewports.clear()
        self.texts = [text._replace(covered=True) for text in self.texts]

    def under(self, point: Point) -> list[Target]:
        """The targets at a point, topmost first."""
        return [target for target in reversed(self.targets.values()) if target.visible.contains(point)]
