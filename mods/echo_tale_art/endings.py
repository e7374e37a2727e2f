"""A picture for each ending. The words take the bottom third."""

from collections.abc import Callable
from itertools import product

from PIL import Image

from . import heavens, indoors, outdoors, props, route, things
from .canvas import Canvas, mix
from .pen import INK, Pen
from .people import PORTRAITS
from .shapes import box, oval, path

_SIZE = 1600, 900
_DUSK = "#1a1444", "#6a3c78", "#ffb070", "#d8707a", 6
_NIGHT = "#140a34", "#4a1670", "#d8508e", "#8a48e0", 4


def _figure(name: str, x: int, *, looks_left: bool = False, scale: float = 0.86) -> Image.Image:
    """Someone who stands behind the ledge."""
    portrait = PORTRAITS[name]().resize((round(600 * scale), round(720 * scale)), Image.Resampling.LANCZOS)
    layer = Image.new("RGBA", _SIZE)
    at = x - portrait.width // 2, 640 - portrait.height
    layer.paste(portrait.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if looks_left else portrait, at)
    return layer


def _ledge(color: str) -> Pen:
    canvas = Canvas()
    canvas.facets(box(0, 600, 1600, 50), mix(color, "#ffffff", 0.2), color, 120, edge=INK)
    canvas.facets(box(0, 650, 1600, 250), mix(color, INK, 0.45), mix(color, INK, 0.9), 130)
    return Pen(canvas)


def _stacked(*layers: Image.Image | Pen) -> Image.Image:
    picture = Image.new("RGBA", _SIZE, INK)
    for layer in layers:
        image = layer.canvas.picture() if isinstance(layer, Pen) else layer
        picture.alpha_composite(image.convert("RGBA").resize(_SIZE, Image.Resampling.BICUBIC))
    return picture.resize((1280, 720), Image.Resampling.LANCZOS)


def water() -> Image.Image:
    wall, front = Pen(Canvas()), _ledge("#4a8a98")
    wall.canvas.facets(box(0, 0, *_SIZE), "#3a8a90", "#0c2038", 150)
    for y, width in ((70, 44), (140, 26)):
        props.pipe(wall.canvas, path(0, y, 1600, y), width, ("#f0a868", "#5a2830"))
    props.pipe(wall.canvas, path(1130, 70, 1130, 620), 56, ("#f0a868", "#5a2830"))
    wall.flat(oval(860, 400, 330, n=14), "#c8f4ff", 0.12)
    for x in range(1240, 1600, 52):
        props.person(wall.canvas, x, 620, wall.canvas.random.uniform(130, 250), "#0c2038")
    things.glass(front.at(850, 520, 0.95))
    front.solid("832,330! 868,330! 872,452! 828,452!", "#b8ecff", 9, shadow="#58b8f0", ink=0)
    front.flat(oval(850, 630, 190, 15), "#8fe0ff", 0.8)
    for across, down in oval(850, 470, 120, 80, 160, 380, 9):
        front.dot(across, down + front.canvas.random.uniform(-16, 16), front.canvas.random.uniform(4, 9), "#c8f4ff")
    things.tap(front.at(850, 335, 1.95))
    return _stacked(wall, _figure("lam_glad", 440), front)


def the_round() -> Image.Image:
    front = _ledge("#5a3a78")
    front.solid(box(860, 90, 300, 430), "#3a2458", 0, ink=9)
    front.flat("980,90! 1040,90! 1160,520! 860,520!", "#fff0d8", 0.16)
    front.line("1010,150 1010,210", "#e8dcc8", 4)
    front.solid(oval(1010, 150, 8), things.STEEL, 0)
    things.key(front.at(1010, 330, 1.2), "#7fd8b8")
    things.book(front.at(1010, 590, 0.42), 9)
    return _stacked(heavens.sky(*_NIGHT), indoors.post_office(), _figure("abacus_sad", 520), front)


def loan() -> Image.Image:
    timbers, front = Pen(Canvas()), _ledge("#2c5a68")
    for x in (130, 690, 1170, 1500):
        timbers.solid(box(x, -10, 34, 660), things.WOOD, 9)
    timbers.solid(box(-10, 40, 1620, 36), things.WOOD, 9)
    things.pipe(front.at(800, 560, 1.5))
    front.line("640,76 646,200", "#e8dcc8", 4)
    things.tag(front.at(850, 230, 0.9, 6))
    people = _figure("ruan_wry", 370), _figure("abacus_glad", 1270, looks_left=True)
    return _stacked(indoors.mains(), timbers, *people, front)


def lodgers() -> Image.Image:
    front = _ledge("#8a5a6a")
    things.kettle(front.at(900, 540, 0.85))
    things.steam(front.at(1000, 486, 1.1))
    things.key(front.at(700, 620, 0.5, 80))
    return _stacked(heavens.sky(*_NIGHT), outdoors.street(lived_in=True), _figure("ruan_glad", 430), front)


def blank() -> Image.Image:
    readers, front = Pen(Canvas()), _ledge("#7a5444")
    for x, y in ((930, 600), (1040, 570), (1170, 610), (1290, 560), (1420, 600), (150, 590)):
        props.person(readers.canvas, x, y + 30, 170, "#1c1434")
        readers.glow(x - 26, y - 70, 70, "#fff6dc", 0.8)
        things.sheet(readers.at(x - 26, y - 70, 0.18, -14), "#fffaf0", 0)
    things.sheet(front.at(690, 490, 0.9, 12), "#fffaf0", 0, folds=True)
    front.solid("590,540 618,520 650,530 644,556 626,600 580,604", "#c88c5e", 7)
    things.washer(front.at(860, 616, 0.9))
    return _stacked(heavens.sky(*_DUSK), route.valley(), readers, _figure("dorrit_sad", 440), front)


def copy() -> Image.Image:
    wall, front = Pen(Canvas()), _ledge("#6a4030")
    wall.canvas.facets(box(0, 0, *_SIZE), "#4a2c58", "#140c24", 150)
    things.pigeonholes(wall.at(20, 30, 1.5), 21, 8)
    for column, row in product(range(21), range(8)):
        things.envelope(wall.at(53 + column * 75, 62 + row * 69, 0.27, wall.canvas.random.uniform(-9, 9)))
    wall.canvas.shade(820, 420, 620, "#140c24")
    for x, count in ((330, 16), (1160, 22), (1340, 12)):
        for layer in range(count):
            front.solid(
                box(x + front.canvas.random.uniform(-9, 9), 612 - layer * 10, 150, 10), things.PAPER, 0, ink=1.4
            )
    front.solid("690,604! 900,604! 930,644! 660,644!", things.PAPER, 0)
    things.fountain_pen(front.at(860, 566, 0.6, -50))
    front.solid(box(1010, 500, 30, 120), "#fffaf0", 7)
    front.glow(1025, 470, 150, "#ffc060", 0.8)
    front.solid("1025,440! 1038,478 1025,496 1012,478", "#ffe9a0", 0, ink=0)
    return _stacked(wall, _figure("pell_glad", 720), front)


def heart() -> Image.Image:
    door, front = Pen(Canvas()), _ledge("#b8c4e8")
    door.cloth(box(900, -10, 720, 700), "#8a6a70", 110)
    door.flat("960,620! 960,200! 420,620!", "#ffd890", 0.16)
    door.solid([*oval(1180, 230, 220, 200, 180, 360), (1400, 650), (960, 650)], "#ffd890", 0, ink=16)
    for y in (210, 350):
        door.solid(box(968, y, 424, 10), "#e0a868", 0, ink=0)
        for x in range(1010, 1380, 68):
            door.solid(oval(x, y, 28, 32, 180, 360), "#f0b868", 0, ink=0)
    door.solid("1400,220! 1470,90 1560,40! 1560,700! 1400,650!", "#3a7a68", 14)
    door.solid(oval(1530, 420, 13), things.BRASS, 4)
    for _ in range(90):
        flake = front.canvas.random.uniform(0, 940), front.canvas.random.uniform(0, 600)
        door.dot(*flake, front.canvas.random.uniform(2, 5), "#ffffff", 0.8)
    night = heavens.sky("#0a1030", "#2c3a6e", "#8a86b4", "#5a78b8", 25)
    people = _figure("kit_glad", 620, scale=0.95), _figure("dorrit_startled", 1180, looks_left=True)
    return _stacked(night, route.valley(snow=True), door, *people, front)


def by_return() -> Image.Image:
    moored, front = Pen(Canvas()), _ledge("#6a4058")
    things.mail_boat(moored.at(790, 220, 0.85, -12))
    things.crate(front.at(800, 590, 1.3))
    for x in (690, 910):
        things.bowl(front.at(x, 466, 0.9))
        things.steam(front.at(x - 10, 426, 0.7))
    things.alarm_clock(front.at(800, 456, 0.38))
    city = outdoors.skyline("#8a4070", "#28122e", 0.7)
    people = _figure("du_glad", 380), _figure("mei_glad", 1220, looks_left=True)
    return _stacked(heavens.sky(*_DUSK), city, moored, *people, front)


ENDINGS: dict[str, Callable[[], Image.Image]] = {
    f"endings/{draw.__name__}": draw for draw in (water, the_round, loan, lodgers, blank, copy, heart, by_return)
}
