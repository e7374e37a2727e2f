"""What one layout leaves to the next: the sizes and the paint of the widgets that have not changed."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from .geometry import Size

T = TypeVar("T")
_MOST_WIDTHS = 32


class Likeness:
    """Shared by all widgets that are alike in everything that measuring and painting read, their children included."""

    __slots__ = ("is_known", "shares", "sizes")

    def __init__(self) -> None:
        self.sizes: dict[float, Size] = {}
        self.shares: dict[float, list[float]] = {}
        """A row's width for each child. Both are by the width on offer."""
        self.is_known = False
        """The last layout had it too, so the next may well."""


class Recent(Generic[T]):
    """What this layout has used, and what the last one did. Anything older is let go."""

    def __init__(self, before: "Recent[T] | None") -> None:
        self.now: dict[Hashable, T] = {}
        self.before: dict[Hashable, T] = before.now if before else {}


class Likenesses(Recent[Likeness]):
    def of(self, traits: tuple[object, ...]) -> Likeness | None:
        """None if a trait is mutable, such as a list."""
        try:
            likeness = self.before.get(traits)
        except TypeError:
            return None
        if likeness is None:
            return self.now.setdefault(traits, Likeness())
        self.now[traits], likeness.is_known = likeness, True
        if len(likeness.sizes) + len(likeness.shares) > _MOST_WIDTHS:
            likeness.sizes, likeness.shares = {}, {}
        return likeness
