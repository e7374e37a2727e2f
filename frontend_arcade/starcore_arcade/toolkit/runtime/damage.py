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
    tiled = {(r.x // _TILE, r.y // _TILE, -(-r.right // _TILE), -(-r.bottom // _TILE)) for r in rects}
    regions: list[Rect] = []
    for left, top, right, bottom in sorted(tiled):
        rect = Rect(left * _TILE, top * _TILE, (right - left) * _TILE, (bottom - top) * _TILE)
        while touching := next((other for other in regions if not other.intersect(rect).empty), None):
            regions.remove(touching)
            rect = rect.union(touching)
        regions.append(rect)
    return regions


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
