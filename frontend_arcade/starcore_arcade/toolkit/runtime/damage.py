"""Work out which parts of the window need drawing again. Without a graphics card, filling pixels is the main cost."""

import struct
from collections.abc import Iterable

import numpy as np

from ..geometry import Rect
from ..paint.painter import INSTANCE, Batch, shows_picture

Shape = tuple[bytes, object]
"""One instance, and the state of the picture that it shows, if any."""

_BOUNDS = struct.Struct("<4f")
_TILE = 16
_MOST_CHANGES = 400


def shapes_of(batches: Iterable[Batch]) -> list[Shape]:
    shapes: list[Shape] = []
    for picture, instances in batches:
        state = picture and (picture, picture.revision)
        rows = np.frombuffer(instances, f"V{INSTANCE.size}").tolist()
        shapes += [(row, state if state and shows_picture(row) else None) for row in rows]
    return shapes


def changes(before: list[Shape], after: list[Shape]) -> list[Rect] | None:
    """Where two frames differ; None when it is simpler to draw everything."""
    changed = set(before) ^ set(after)
    if len(changed) > _MOST_CHANGES:
        return None
    if [shape for shape in before if shape not in changed] != [shape for shape in after if shape not in changed]:
        return None
    bounds = (_BOUNDS.unpack_from(row) for row, _ in changed)
    return [Rect(left, top, right - left, bottom - top) for left, top, right, bottom in bounds]


def regions_around(rects: Iterable[Rect]) -> list[Rect]:
    """Whole-pixel regions that cover the rectangles and do not overlap, so that nothing is blended twice."""
    tiled = {(x // _TILE, y // _TILE, -(-(x + wide) // _TILE), -(-(y + high) // _TILE)) for x, y, wide, high in rects}
    boxes: list[tuple[float, float, float, float]] = []
    for left, top, right, bottom in sorted(it for it in tiled if it[0] < it[2] and it[1] < it[3]):
        while touching := [it for it in boxes if it[2] > left and it[3] > top and it[1] < bottom and it[0] < right]:
            for box in touching:
                boxes.remove(box)
                left, top, right, bottom = min(left, box[0]), min(top, box[1]), max(right, box[2]), max(bottom, box[3])
        boxes.append((left, top, right, bottom))
    return [Rect(x * _TILE, y * _TILE, (right - x) * _TILE, (bottom - y) * _TILE) for x, y, right, bottom in boxes]


def cropped(batch: Batch, regions: list[Rect]) -> Batch:
    """The parts of a batch that lie in the regions, in the same order."""
    # Whole numbers carry the packed colours through untouched; as floats some would be NaN.
    rows = np.frombuffer(batch.instances, np.uint32).reshape(-1, INSTANCE.size // 4)
    bounds = rows[:, :4].view(np.float32)[:, None]
    limits = np.array([(rect.x, rect.y, rect.right, rect.bottom) for rect in regions], np.float32)
    low, high = np.maximum(bounds[..., :2], limits[:, :2]), np.minimum(bounds[..., 2:], limits[:, 2:])
    inside = (low < high).all(axis=2)
    kept = rows[np.nonzero(inside)[0]]
    kept[:, :4] = np.hstack([low[inside], high[inside]]).view(np.uint32)
    return Batch(batch.picture, kept.tobytes())
