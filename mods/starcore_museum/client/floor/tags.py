"""Labels over the floor, kept off one another and inside the board."""

from collections.abc import Sequence

from starcore_arcade.toolkit import Color, Painter, Point, Rect, theme

PLATE = "#0A0E1FE0"
_HEIGHT = 18


class Tags:
    def __init__(self, painter: Painter, board: Rect, exhibits: Sequence[Rect] = ()) -> None:
        self._painter, self._board, self._exhibits = painter, board, exhibits
        self.placed: list[tuple[Rect, str, Color, bool]] = []

    def width_of(self, text: str) -> float:
        return self._painter.text_width(text, 12, bold=True) + 12

    def add(self, text: str, places: Sequence[Point], color: Color = theme.TEXT, *, filled: bool = False) -> bool:
        """At the first of the places that is in view and free, if one is."""
        board, width = self._board, self.width_of(text)
        for x, y in filter(board.inset(-_HEIGHT).contains, places):
            left = max(board.x, min(x - width / 2, board.right - width))
            rect = Rect(left, max(board.y, min(y - _HEIGHT / 2, board.bottom - _HEIGHT)), width, _HEIGHT)
            if all(rect.inset(-1).intersect(it[0]).empty for it in self.placed):
                self.placed.append((rect, text, color, filled))
                return True
        return False

    def over(self, thing: Rect, text: str, color: Color, *, filled: bool = False) -> None:
        """Above it, or below, or on its own edge: wherever it hides no other exhibit."""
        x, width = thing.center[0], self.width_of(text)
        others = [it.inset(3) for it in self._exhibits if it != thing]

        def hides(y: float) -> bool:
            return any(not Rect(x - width / 2, y - _HEIGHT / 2, width, _HEIGHT).intersect(it).empty for it in others)

        heights = sorted((thing.y - 7, thing.bottom + 7, thing.y + 7), key=hides)
        self.add(text, [(x, y) for y in heights], color, filled=filled)

    def paint(self) -> None:
        for rect, text, color, filled in self.placed:
            self._painter.box(rect, color if filled else PLATE, radius=4)
            self._painter.text(text, rect.center, 12, theme.ON_ACCENT if filled else color, bold=True)
