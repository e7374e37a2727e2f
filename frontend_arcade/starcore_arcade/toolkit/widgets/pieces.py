"""Pieces of a screen that are kept, and built again one by one when something that they read has changed."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import Any, TypeVar, cast

from ..frame import Frame, Spot
from ..geometry import Rect, Size
from .widget import Child, Options, Widget

T = TypeVar("T")
C = TypeVar("C", bound=Child)
# All that a parent reads of a child's options.
_PLACING = ("at", "min_width", "min_height", "shrink")
_WIDEST_GLOW = 32


class Source:
    """Something that pieces read."""

    __slots__ = ("readers",)

    def __init__(self) -> None:
        self.readers: set[Reader] = set()

    def check(self) -> None:
        """Look at it again, and call `changed` if it has."""

    def changed(self) -> None:
        for reader in tuple(self.readers):
            reader.outdate()


class Reader:
    """What one piece has read while it was built, measured and drawn. The outermost stands for the whole screen."""

    def __init__(self, sources: dict[Hashable, Source]) -> None:
        self.sources = sources
        """Those of the whole screen that have to be checked."""
        self.is_stale = False
        self.pieces: list[_Piece] = []
        self._read: list[Source] = []

    def note(self, source: Source) -> None:
        if self not in source.readers:
            source.readers.add(self)
            self._read.append(source)

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        return _run_as(self, work, *arguments)

    def check_sources(self) -> None:
        """Mark the pieces that are stale. A source that only those have read is dropped, as it may not be needed."""
        self._forget_the_stale()
        for key, source in list(self.sources.items()):
            if source.readers:
                source.check()
            else:
                del self.sources[key]

    def catch_up(self, frame: Frame, kept: Frame) -> bool:
        """Draw its stale pieces over their old selves in `kept`. False if that will not do, and it must be built."""
        return not self.is_stale and all(piece.catch_up(frame, kept) for piece in self.pieces)

    def outdate(self) -> None:
        self.forget()
        self.is_stale = True

    def _forget_the_stale(self) -> None:
        """Those that read the unknown were stale as soon as they were built."""
        if self.is_stale:
            self.outdate()
        for piece in self.pieces:
            piece.reader._forget_the_stale()  # noqa: SLF001

    def forget(self) -> None:
        for source in self._read:
            source.readers.discard(self)
        for piece in self.pieces:
            piece.reader.forget()
        self.is_stale, self.pieces, self._read = False, [], []


_reader: ContextVar[Reader | None] = ContextVar("reader", default=None)
current_reader = _reader.get
"""None in a layout that is not kept, and inside an `opaque` piece."""


def _run_as(reader: Reader | None, work: Callable[..., T], *arguments: object) -> T:
    outer = _reader.set(reader)
    try:
        return work(*arguments)
    finally:
        _reader.reset(outer)


def unnoted(work: Callable[[], T]) -> T:
    return _run_as(None, work)


def reads_the_unknown() -> None:
    """The piece that is being made reads what nothing can check, so it is built again each time."""
    if reader := current_reader():
        reader.is_stale = True


def Piece(build: Callable[[], C], *, stretched: bool = False, opaque: bool = False) -> C | Widget:
    """What `build` returns. In a layout that is kept, it can be built again without what is around it.

    It must make all its own widgets. The width that a `stretched` one asks for moves nothing, as in a `Column`.
    An `opaque` one may read anything.
    """
    if (outer := current_reader()) is None:
        return build()
    piece = _Piece(build, Reader(outer.sources), stretched=stretched, opaque=opaque)
    outer.pieces.append(piece)
    return cast(C, None) if piece.child is None else piece


def draw_cell(frame: Frame, rect: Rect, build: Callable[[], Widget]) -> None:
    """A piece in a place of its own. One that is out of view is there only for the keyboard, so it follows nothing."""
    if current_reader() and rect.inset(-_WIDEST_GLOW).intersect(frame.clip).empty:
        unnoted(lambda: build().draw(frame, rect))
    else:
        Piece(build).draw(frame, rect)


def _placing(widget: Child) -> Options | None:
    if widget is None:
        return None
    options: dict[str, Any] = {name: value for name, value in widget.options.items() if name in _PLACING}
    return cast(Options, options | {"width": widget.width, "height": widget.height, "grow": widget.grow})


class _Piece(Widget):
    def __init__(self, build: Callable[[], Child], reader: Reader, *, stretched: bool, opaque: bool) -> None:
        self.reader, self._build, self._stretched = reader, build, stretched
        self._noting = None if opaque else reader
        self.child = _run_as(self._noting, build)
        self._placing = _placing(self.child)
        super().__init__(**(self._placing or {}))
        self._sizes: dict[float, Size] = {}
        self._spots: tuple[Spot, Spot] | None = None
        """Where the frame stood before and after it was drawn."""

    def measure(self, frame: Frame, width: float) -> Size:
        assert self.child
        if width not in self._sizes:
            self._sizes[width] = _run_as(self._noting, self.child.measure, frame, width)
        return self._sizes[width]

    def draw(self, frame: Frame, rect: Rect) -> None:
        assert self.child
        self.rect, start = rect, frame.spot()
        _run_as(self._noting, self.child.draw, frame, rect)
        self._spots = start, frame.spot()

    def catch_up(self, frame: Frame, kept: Frame) -> bool:
        """False if it no longer fits its old place, so that the piece around it must be built."""
        is_opaque = self._noting is None
        return (not is_opaque and self.reader.catch_up(frame, kept)) or self._redo(frame, kept)

    def _redo(self, frame: Frame, kept: Frame) -> bool:
        self.reader.forget()
        self.child = _run_as(self._noting, self._build)
        if _placing(self.child) != self._placing:
            return False
        if self._spots is None:  # never drawn, but a parent may have gone by its size
            return not self._sizes
        start, end = self._spots
        frame.go_to(start, kept)
        if not self._measures_the_same(frame):
            return False
        self.draw(frame, self.rect)
        return frame.splice_into(kept, start, end)

    def _measures_the_same(self, frame: Frame) -> bool:
        before, self._sizes = self._sizes, {}
        for width, (wide, high) in before.items():
            size = self.measure(frame, width)
            if size[1] != high or (size[0] != wide and not self._stretched):
                return False
        return True
