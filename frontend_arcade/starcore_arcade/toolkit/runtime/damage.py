"""Work out which parts of the window need drawing again. Without a graphics card, filling pixels is the main cost."""

import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

import numpy as np

from ..geometry import Rect
from ..paint.painter import INSTANCE, Batch, showing_pictures, shows_picture

Painted = tuple[object, bytes]
"""A batch, with the state that its picture was in."""

_BOUNDS = struct.Struct("<4f")
_ROW = np.dtype(f"V{INSTANCE.size}")
_TILE = 4
_MOST_CHANGES, _MOST_IN_PLACE = 400, 40


def as_painted(batches: Iterable[Batch]) -> list[Painted]:
    return [(picture and (picture, picture.revision), instances) for picture, instances in batches]


def _shapes(batches: Iterable[Painted]) -> list[tuple[bytes, object]]:
    """Each instance, with the state of the picture that it shows, if any."""
    shapes: list[tuple[bytes, object]] = []
    for state, instances in batches:
        shapes += [(row, state if state and shows_picture(row) else None) for row in _rows(instances)]
    return shapes


def _rows(instances: bytes) -> list[bytes]:
    rows: list[bytes] = np.frombuffer(instances, _ROW).tolist()
    return rows


def changes(before: list[Painted], after: list[Painted]) -> list[Rect] | None:
    """Where two frames differ; None when it is simpler to draw everything."""
    parts = [(before, after)]
    if [state for state, _ in before] == [state for state, _ in after]:
        parts = [([old], [new]) for old, new in zip(before, after, strict=True) if old != new]
    rects: list[Rect] = []
    for part in parts:
        if (in_place := _changed_in_place(*part)) is not None:
            rects += in_place
            continue
        old, new = map(_shapes, part)
        changed = set(old) ^ set(new)
        if len(rects) + len(changed) > _MOST_CHANGES:
            return None
        if [shape for shape in old if shape not in changed] != [shape for shape in new if shape not in changed]:
            return None
        bounds = (_BOUNDS.unpack_from(row) for row, _ in changed)
        rects += [Rect(left, top, right - left, bottom - top) for left, top, right, bottom in bounds]
    return rects


def _changed_in_place(before: list[Painted], after: list[Painted]) -> list[Rect] | None:
    """Most often a few shapes of a batch have taken the places of others, as when a digit changes."""
    if len(before) != 1 or len(after) != 1 or before[0][0] != after[0][0] or len(before[0][1]) != len(after[0][1]):
        return None
    differing = [(old, new) for old, new in zip(_rows(before[0][1]), _rows(after[0][1]), strict=True) if old != new]
    if len(differing) > _MOST_IN_PLACE:
        return None
    bounds = {_BOUNDS.unpack_from(row) for pair in differing for row in pair}
    return [Rect(left, top, right - left, bottom - top) for left, top, right, bottom in bounds]


def regions_around(rects: Iterable[Rect]) -> list[Rect]:
    """Whole-pixel regions that cover the rectangles and do not overlap, so that nothing is blended twice."""
    tiled = {(x // _TILE, y // _TILE, -(-(x + wide) // _TILE), -(-(y + high) // _TILE)) for x, y, wide, high in rects}
    boxes: list[tuple[float, float, float, float]] = []
    for left, top, right, bottom in sorted(it for it in tiled if it[0] < it[2] and it[1] < it[3]):
        while touching := [it for it in boxes if it[2] >= left and it[3] > top and it[1] < bottom and it[0] <= right]:
            for box in touching:
                boxes.remove(box)
                left, top, right, bottom = min(left, box[0]), min(top, box[1]), max(right, box[2]), max(bottom, box[3])
        boxes.append((left, top, right, bottom))
    return [Rect(x * _TILE, y * _TILE, (right - x) * _TILE, (bottom - y) * _TILE) for x, y, right, bottom in boxes]


def cropped(batches: Sequence[Batch], regions: list[Rect]) -> list[Batch]:
    """The parts of each batch that lie in the regions, in the same order."""
    # Whole numbers carry the packed colours through untouched; as floats some would be NaN.
    rows = np.frombuffer(b"".join([it.instances for it in batches]), np.uint32).reshape(-1, INSTANCE.size // 4)
    limits = np.array([(x, y, x + width, y + height) for x, y, width, height in regions], np.float32)
    left, top, right, bottom = rows[:, :4].view(np.float32).T.copy()
    meets = (left < limits[:, 2:3]) & (top < limits[:, 3:]) & (right > limits[:, :1]) & (bottom > limits[:, 1:2])
    shapes, places = np.nonzero(meets.T)
    kept, limits = rows[shapes], limits[places]
    bounds = kept.view(np.float32)
    bounds[:, :2], bounds[:, 2:4] = np.maximum(bounds[:, :2], limits[:, :2]), np.minimum(bounds[:, 2:4], limits[:, 2:])
    ends = shapes.searchsorted([0, *accumulate(len(it.instances) // INSTANCE.size for it in batches)]).tolist()
    instances, pictured = kept.tobytes(), showing_pictures(bounds)
    # A batch that is left without its picture shares a draw call with its neighbours.
    return [
        Batch(picture if any(pictured[start:end]) else None, instances[start * INSTANCE.size : end * INSTANCE.size])
        for (picture, _), (start, end) in zip(batches, pairwise(ends), strict=True)
    ]
