"""Cut a polygon into triangles."""

from collections.abc import Iterator, Sequence

from ..geometry import Point


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def triangles(points: Sequence[Point]) -> Iterator[tuple[Point, Point, Point, int]]:
    """Clockwise triangles, each with a bit for every edge that lies on the outline and so needs smoothing."""
    count = len(points)
    if sum(_turn(points[0], points[i - 1], points[i]) for i in range(2, count)) < 0:
        points = points[::-1]
    left = list(range(count))
    position = misses = 0
    while len(left) >= 3 and misses < len(left):
        position %= len(left)
        i, j, k = left[position - 1], left[position], left[(position + 1) % len(left)]
        a, b, c = points[i], points[j], points[k]
        area = _turn(a, b, c)
        others = (points[other] for other in left if points[other] not in (a, b, c))
        if area < 0 or (area and any(_turn(a, b, p) >= 0 and _turn(b, c, p) >= 0 <= _turn(c, a, p) for p in others)):
            position += 1
            misses += 1
            continue
        if area:
            yield a, b, c, ((j - i) % count == 1) + 2 * ((k - j) % count == 1) + 4 * ((i - k) % count == 1)
        del left[position]
        misses = 0
