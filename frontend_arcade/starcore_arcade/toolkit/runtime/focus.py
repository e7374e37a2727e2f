"""Where the keyboard's focus goes next."""

from ..frame import Target
from ..geometry import Rect, clamp

DIRECTIONS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}
_CLEARANCE = 16


def in_order(targets: list[Target], current: Target | None, step: int) -> Target:
    if current is None:
        return targets[0 if step > 0 else -1]
    return targets[(targets.index(current) + step) % len(targets)]


def toward(targets: list[Target], current: Target, direction: str) -> Target | None:
    """The nearest target that way. Those in the same scroll area come first, even when out of view."""
    axis, sign = DIRECTIONS[direction]
    side, here = 1 - axis, current.rect

    def cost(target: Target) -> tuple[bool, float]:
        there = target.rect
        aside = max(0, there[side] - here[side] - here[side + 2], here[side] - there[side] - there[side + 2])
        drift = abs(there.center[side] - here.center[side])
        ahead = abs(there.center[axis] - here.center[axis])
        leaves = target.viewport is not current.viewport
        return (leaves if axis else aside > 0), ahead + aside * 3 + drift * 0.1

    def is_ahead(there: Rect) -> bool:
        start, end = here[axis], here[axis] + here[axis + 2]
        return there[axis] >= end - 2 if sign > 0 else there[axis] + there[axis + 2] <= start + 2

    reachable = (each for each in targets if each.viewport is current.viewport or not each.visible.empty)
    return min((each for each in reachable if is_ahead(each.rect)), key=cost, default=None)


def reveal(target: Target) -> None:
    """Scroll just far enough to show a target whole."""
    if view := target.viewport:
        wanted, seen = target.rect.inset(-_CLEARANCE), view.rect
        dx = clamp(0, wanted.right - seen.right, max(wanted.x - seen.x, wanted.right - seen.right))
        dy = min(wanted.y - seen.y, max(0, wanted.bottom - seen.bottom))
        view.move(dx, dy)
