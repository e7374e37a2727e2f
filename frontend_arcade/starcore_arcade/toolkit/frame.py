"""One pass over a widget tree: what it painted, and where the player can point."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Protocol

from .colors import DEFAULT_PALETTE, Palette
from .geometry import Point, Rect, Size, clamp
from .paint.painter import Batch, Painter, Setting
from .reuse import Likeness, Likenesses, Recent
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

    rect: Rect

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


class Spot(NamedTuple):
    """How far a frame had been drawn, with all that decides what a widget would draw there."""

    layers: int
    repeats: dict[str, int]
    around: tuple[Rect, Viewport | None, str, str]
    setting: Setting


class _Drawing(NamedTuple):
    """All that drawing a widget did to a frame. The widgets in it are known by their order."""

    batches: list[Batch]
    texts: list[ShownText]
    rects: list[Rect]
    targets: list[tuple[int, str, int, str, Rect]]
    """A widget's number, its name, how many have had that name, its key, and what is in view of it."""
    repeats: dict[str, int]
    """How many had each of those names before."""
    keys: frozenset[str]


class Memory:
    """What a layout can take from the one `before`. That is nothing if text would be set in another way."""

    def __init__(self, typesetter: Typesetter, scale: float, before: "Memory | None" = None) -> None:
        self.setting: object = typesetter, scale, typesetter.atlas.generation, typesetter.atlas.fonts.language
        if before and before.setting != self.setting:
            before = None
        self.likenesses: Likenesses = Likenesses(before.likenesses if before else None)
        self.drawings: Recent[_Drawing] = Recent(before.drawings if before else None)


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
        before: Memory | None = None,
    ) -> None:
        self.memory = Memory(typesetter, scale, before)
        self.stamp = object()
        """Stands for this frame in a widget, which would make a cycle by holding the frame itself."""
        self.typesetter = typesetter
        self.attention = attention
        self.scale = scale
        self.window = self.clip = window
        self.painter = Painter(typesetter, scale, window, time, palette)
        self.layers: list[Batch | Animation] = []
        self.targets: dict[str, Target] = {}
        self.texts: list[ShownText] = []
        self.shortcuts: dict[str, tuple[Callable[[], object], str]] = {}
        self.viewports: list[Viewport] = []
        self.viewport: Viewport | None = None
        self.modal = ""
        self.owner = ""
        self.scope = ""
        self._repeats: dict[str, int] = {}
        self._recorded: list[tuple[Placeable, str, int, str, Rect]] | None = None
        self.painter.box(window, SPACE)

    def register(self, widget: Placeable, rect: Rect) -> str:
        """Note a widget's place. One with no key is known by its position under the nearest one that has."""
        name = widget.key or f"{self.scope}/{type(widget).__name__}"
        count = self._repeats.get(name, 0) + 1
        key = name if count == 1 else f"{name}#{count}"
        self._add_target(widget, name, count, key, rect, rect.intersect(self.clip))
        return key

    def _add_target(self, widget: Placeable, name: str, count: int, key: str, rect: Rect, visible: Rect) -> None:
        self._repeats[name] = count
        self.targets[key] = Target(key, widget, rect, visible, self.viewport, self.owner)
        if self._recorded is not None:
            self._recorded.append((widget, name, count, key, visible))

    def draw_again(
        self, likeness: Likeness, widgets: Sequence[Placeable], rect: Rect, draw: Callable[["Frame", Rect], None]
    ) -> None:
        """Copy what the last layout drew of this likeness in this very place, or else call `draw`.

        `widgets` are all that it draws. They take the place of the old ones, so every handler is of this layout.
        """
        drawings, attention = self.memory.drawings, self.attention
        place = likeness, rect, self.clip, self.scope, self.viewport is None, self.painter.setting
        lit = attention.hovered, attention.focused if attention.focus_visible else None
        drawing = drawings.before.get(place)
        if drawing and drawing.keys.isdisjoint(lit) and self._gives_the_same_keys(drawing):
            drawings.now[place] = drawing
            self._replay(drawing, widgets)
        elif self._recorded is not None or len(set(widgets)) < len(widgets):
            draw(self, rect)
        elif (drawing := self._record(widgets, partial(draw, self, rect))).keys.isdisjoint(lit):
            drawings.now[place] = drawing

    def _gives_the_same_keys(self, drawing: _Drawing) -> bool:
        return not drawing.repeats or all(self._repeats.get(name, 0) == it for name, it in drawing.repeats.items())

    def _record(self, widgets: Sequence[Placeable], draw: Callable[[], None]) -> _Drawing:
        first_text = len(self.texts)
        recorded = self._recorded = []
        try:
            batches = self.painter.record(draw)
        finally:
            self._recorded = None
        numbers = {widget: number for number, widget in enumerate(widgets)} if recorded else {}
        return _Drawing(
            batches,
            self.texts[first_text:],
            [widget.rect for widget in widgets],
            [(numbers[widget], name, count, key, visible) for widget, name, count, key, visible in recorded],
            {name: count - 1 for _, name, count, _, _ in reversed(recorded)},
            frozenset([key for _, _, _, key, _ in recorded]),
        )

    def _replay(self, drawing: _Drawing, widgets: Sequence[Placeable]) -> None:
        self.painter.replay(drawing.batches)
        self.texts += drawing.texts
        for widget, rect in zip(widgets, drawing.rects, strict=True):
            widget.rect = rect
        for number, name, count, key, visible in drawing.targets:
            self._add_target(widgets[number], name, count, key, drawing.rects[number], visible)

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
            self.layers.append(Animation(paint, rect, clip, self.owner, self.painter.palette))

    @property
    def animations(self) -> list[Animation]:
        return [layer for layer in self.layers if isinstance(layer, Animation)]

    def flush(self) -> None:
        self.layers += self.painter.take_batches()

    def spot(self) -> Spot:
        self.flush()
        around = self.clip, self.viewport, self.owner, self.scope
        return Spot(len(self.layers), self._repeats.copy(), around, self.painter.setting)

    def go_to(self, spot: Spot, of: "Frame") -> None:
        """Drop what was drawn, and go on from where another frame once stood."""
        self.flush()
        self.layers, self._repeats, self.targets = of.layers[: spot.layers], spot.repeats.copy(), {}
        (self.clip, self.viewport, self.owner, self.scope), self.painter.setting = spot.around, spot.setting

    def splice_into(self, other: "Frame", start: Spot, end: Spot) -> bool:
        """Put what was drawn since `go_to` in its place there, unless that would renumber any later layer or key."""
        if len(self.layers) != end.layers or self._repeats != end.repeats:
            return False
        other.layers[start.layers : end.layers] = self.layers[start.layers :]
        other.targets.update({key: it for key, it in self.targets.items() if key in other.targets})
        return True

    def block_input(self, modal: str) -> None:
        """Put everything drawn so far out of the player's reach."""
        self.modal = modal
        self.targets.clear()
        self.shortcuts.clear()
        self.viewports.clear()
        self.texts = [text._replace(covered=True) for text in self.texts]

    def under(self, point: Point) -> list[Target]:
        """The targets at a point, topmost first."""
        y, targets = point[1], reversed(self.targets.values())
        # Most lie below it or above it, which is quicker to tell.
        return [it for it in targets if 0 <= y - (rect := it.visible)[1] < rect[3] and rect.contains(point)]
