"""A plant's picture at each stage: a sprout, then its form in leaf, growing, in bud, and ripe."""

import math
from functools import lru_cache
from typing import Literal

from PIL import ImageOps

from starcore_arcade.toolkit import Canvas, Color, Painter, Picture, Point, Rect, Widget, theme

from ...rules.growth import STAGES
from ...rules.spec import Form, Plant
from .brush import Brush, sheet_at, toward
from .forms import FORMS

Mood = Literal["awake", "dormant", "unknown"]
_SIZE_AND_BLOOM = ((1, 0), (0.58, 0), (0.72, 0.35), (0.85, 0.65), (1, 1))
_DRAINED = {"dormant": ("#262C4E", "#B4BCDD"), "unknown": ("#39436F", "#39436F")}


def color_of(plant: Plant) -> Color:
    return plant.color or theme.FUCHSIA


def picture_of(plant: Plant, stage: int, mood: Mood = "awake") -> Picture:
    return _picture(plant.form, color_of(plant), plant.foliage, stage, mood, bool(plant.variant_of))


def paint_plant(painter: Painter, plant: Plant, stage: int, root: Point, zoom: float = 1, mood: Mood = "awake") -> None:
    painter.picture(picture_of(plant, stage, mood), sheet_at(root, zoom))


def portrait(plant: Plant, size: float = 40, mood: Mood = "awake", stage: int = STAGES) -> Widget:
    def paint(painter: Painter, area: Rect) -> None:
        paint_plant(painter, plant, stage, (size / 2, size * 0.9), size / 88, mood)

    return Canvas(paint, width=size, height=size, look=theme.CHIP)


@lru_cache(maxsize=256)
def _picture(form: Form, color: Color, foliage: Color, stage: int, mood: Mood, rare: bool) -> Picture:
    brush = Brush(color, foliage, *_SIZE_AND_BLOOM[stage])
    (FORMS[form] if stage else _sprout)(brush)
    if rare:
        _glints(brush, 1 if stage else 0.55)
    image = brush.finish()
    if mood in _DRAINED:
        image = image.convert("RGBA")
        outline = image.getchannel("A")
        image = ImageOps.colorize(image.convert("L"), *_DRAINED[mood])
        image.putalpha(outline)
    return Picture(image)


def _sprout(brush: Brush) -> None:
    brush.stem([(0, 0), (0, -16)], 2.2)
    for angle in (-1.1, 1.1):
        brush.leaf((0, -9), angle, 17, 8)
    brush.ball((0, -20), 3.8, brush.color, 1.3)


def _glints(brush: Brush, spread: float) -> None:
    """A rare variant is told by its shape as well as by its colour."""
    for x, y, size in ((-33, -58, 9), (35, -22, 6.5)):
        points = [
            toward((x * spread, y * spread), step * math.pi / 4, size * (0.28 if step % 2 else 1)) for step in range(8)
        ]
        brush.shape(points, "#FFFFFF", "#FFD76A")
