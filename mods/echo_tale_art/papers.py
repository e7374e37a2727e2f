"""The pictures of the archives, and the keepsakes: still lifes of a few things each."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from . import things as it
from .canvas import Canvas, mix
from .pen import INK, Pen
from .shapes import box, oval

Thing = Callable[[Pen], None]
# A thing, where it lies from the middle, its scale and its angle.
Laid = tuple[Thing, float, float, float, float]
_WARM, _COLD, _DESK, _BOAT = "#a8643c", "#4a5c9c", "#5a3c8c", "#2c7078"


def _ticks(pen: Pen) -> None:
    pen.solid(box(-110, -60, 220, 120), "#c8b08c", 6)
    for _ in range(150):
        x, y = pen.canvas.random.uniform(-100, 90), pen.canvas.random.uniform(-46, 48)
        pen.at(x, y).line("0,0! 3,5! 10,-7!", "#3a2c40", 1.5, 0.7)


def _station(pen: Pen) -> None:
    pen.solid(box(-170, -120, 340, 240), "#101c3c", 0, ink=9)
    for degrees in range(0, 180, 45):
        pen.at(0, 0, 1, degrees).line("-84,0 84,0", "#4fc8a8", 5)
    pen.outline(oval(0, 0, 88), "#8ff0d0", 18)
    pen.solid(oval(0, 0, 20), "#8ff0d0", 0)
    for x, y in oval(0, 0, 88, 0, 20, 320, 5):
        pen.dot(x, y, 9, "#f0546a")


def _tally(pen: Pen) -> None:
    it.sheet(pen, rows=0)
    for place in range(300):
        pen.dot(place % 15 * 10.5 - 72, place // 15 * 10.5 - 98, 3.4, "#d03848" if place == 299 else "#4a3a5a")


def _wall(pen: Pen) -> None:
    for x in range(-360, 360, 120):
        for y in range(-180, 180, 120):
            pen.solid(box(x + 2, y + 2, 116, 116), mix("#c4d0ec", _COLD, pen.canvas.random.uniform(0, 0.4)), 0, ink=1)
            it.writing(pen, x + 14, y + 30, 96, 3, INK, 28)


def _receipt(pen: Pen) -> None:
    pen.solid("-220,-50! 220,-50! 210,-25! 220,0! 210,25! 220,50! -220,50!", it.PAPER, 5)
    pen.line([(x, pen.canvas.random.gauss(0, 16 if x < 90 else 0.4)) for x in range(-200, 200, 4)], "#c03868", 2)


def _drawing(pen: Pen) -> None:
    it.sheet(pen.at(0, 0, 1, 90), rows=0)
    pen.outline(oval(0, 6, 66, 44), "#b0602a", 4)
    for x in (-34, 34):
        pen.outline(oval(x, 6, 15), "#3f7ad8", 3)
    pen.outline(oval(-92, 2, 13), "#d03848", 3)
    pen.line("96,-66! 90,-14! 78,-30! 90,-14! 104,-28!", "#d03848", 4)


def _string(pen: Pen) -> None:
    loop = oval(0, 0, 210, 100, n=44)
    pen.line(loop, "#e8dcc8", 4)
    for x, y in loop[:38]:
        it.washer(pen.at(x, y + pen.canvas.random.uniform(-5, 5)))


def _shirt(pen: Pen, color: str) -> None:
    pen.solid("-30,-90! 0,-74 30,-90! 110,-56! 92,-8! 62,-20! 62,96! -62,96! -62,-20! -92,-8! -110,-56!", color, 12)
    for x, y in ((-88, -42), (88, -42), (-44, 78), (44, 78)):
        it.washer(pen.at(x, y, 0.5))


_blue = partial(it.sheet, color=it.BLUE_PAPER)
_blank = partial(it.sheet, rows=0, folds=True)
_STILL_LIFES: dict[str, tuple[str, list[Laid]]] = {
    "note": (_DESK, [(_ticks, 150, 60, 1, 9), (it.key, -250, 30, 1, 14), (it.tag, 0, -50, 1.1, -7)]),
    "jobs": (_WARM, [(it.book, -30, 0, 1.1, -3), (it.washer, 250, 80, 1.5, 0)]),
    "appeal": (_BOAT, [(_station, -90, 0, 1.1, 0), (it.glass, 210, 30, 0.9, 0)]),
    "roster": (_WARM, [(it.sheet, 110, 0, 1.15, 8), (_tally, -80, 0, 1.25, -5)]),
    "spanner": (_WARM, [(it.spanner, -10, 0, 1.5, -14), (it.washer, 190, 80, 1.3, 0)]),
    "leaven": (_WARM, [(it.crock, -80, 0, 1.3, 0), (it.tag, 170, 40, 0.75, 12)]),
    "rules": (
        _COLD,
        [
            (partial(it.sheet, rows=4), -110, 0, 1.2, -4),
            *((it.key, 80 + n * 70, 0, 0.8, 12 - n * 12) for n in range(3)),
        ],
    ),
    "key": (_DESK, [(it.sheet, -60, 0, 1.2, -8), (it.key, 110, 10, 1.15, 24)]),
    "heat": (_COLD, [(it.sheet, 120, 0, 1.15, 6), (it.tap, 126, 122, 0.4, 0), (it.scuttle, -120, 10, 1.2, 0)]),
    "blossom": (_COLD, [(partial(it.book, rows=2), 0, 0, 1.15, 2), (it.blossom, 116, -14, 1.05, 0)]),
    "visitors": (_COLD, [(_wall, 0, 0, 1, 0), (it.tap, -60, 110, 1.1, 0)]),
    "survey": (_BOAT, [(it.sheet, -130, 0, 1.15, -7), (it.work_cap, 110, 20, 1.2, 5)]),
    "reply": (_DESK, [(it.sheet, 140, 0, 1.1, 7), (it.toy_boat, -100, 10, 1.2, -8)]),
    "hail": (_DESK, [(_receipt, 0, 0, 1.35, -6)]),
    "last_job": (_COLD, [(partial(it.book, rows=5), -20, 0, 1.15, 0), (it.tap, 30, 60, 0.85, 0)]),
    "sack": (_DESK, [(it.envelope, 180, 80, 0.7, 10), (it.envelope, -190, 90, 0.6, -14), (it.sack, 0, 10, 1.2, 0)]),
    "act": (
        _DESK,
        [(partial(it.book, cover="#2c3868"), -50, -6, 1.05, -3), (partial(it.envelope, wax=True), 190, 70, 0.9, 12)],
    ),
    "kettle": (_BOAT, [(it.kettle, -110, 30, 1.2, 0), (it.envelope, 150, -60, 0.9, -10), (it.steam, 40, -40, 1.1, 30)]),
    "complaints": (_COLD, [(it.sheet, n * 70 - 210, abs(n - 3) * 9 - 10, 1, n * 7 - 21) for n in range(7)]),
    "letter": (_BOAT, [(partial(_blue, folds=True), 0, 0, 1.3, -6)]),
    "carbons": (_BOAT, [(_blue, -190, 0, 1, -10), (_blue, -110, 6, 1, 4), (_drawing, 110, 0, 1.3, 5)]),
    "eyelets": (_WARM, [(_string, 0, 0, 1.15, -5)]),
    "booking": (_BOAT, [(it.crate, -70, 40, 1.3, 0), (it.envelope, -90, -96, 0.7, -6), (it.tag, 210, -30, 0.7, 60)]),
    "recipe": (
        _WARM,
        [
            (partial(_shirt, color=color), x, 0, 1.15, x / 40)
            for x, color in ((-204, "#8fc0f0"), (204, "#f0d070"), (0, "#f4f0f8"))
        ],
    ),
    "bun": (_WARM, [(it.envelope, 150, -30, 1, 10), (it.bun, -80, 20, 1.4, 0)]),
    "holes": (_WARM, [(partial(it.pigeonholes, columns=9, rows=5), -354, -176, 1.6, 0)]),
}
_KEEPSAKES: dict[str, Laid] = {
    "first_glass": (it.glass, 0, 0, 1, 0),
    "lams_key": (partial(it.key, color="#7fd8b8"), 0, 0, 1, 24),
    "first_pipe": (it.pipe, 0, 0, 0.9, -30),
    "kettle": (it.kettle, -14, 8, 1, 0),
    "blank_letter": (_blank, 0, 0, 0.88, -7),
    "pen": (it.fountain_pen, 0, 0, 1.1, -45),
    "slippers": (it.slippers, 0, 0, 1, 0),
    "alarm_clock": (it.alarm_clock, 0, 0, 1, 0),
}


def _still_life(ground: str, laid: list[Laid]) -> Image.Image:
    canvas = Canvas(720, 360)
    canvas.facets(box(0, 0, 720, 360), mix(ground, INK, 0.2), mix(ground, INK, 0.75), 90)
    canvas.fill(oval(360, 180, 290, 165, n=12), "#ffffff", alpha=0.07)
    for thing, *place in laid:
        thing(Pen(canvas, 360, 180).at(*place))
    return canvas.picture()


def _keepsake(laid: Laid) -> Image.Image:
    canvas, (thing, *place) = Canvas(256, 256), laid
    thing(Pen(canvas, 128, 128).at(*place))
    return canvas.picture()


PAPERS: dict[str, Callable[[], Image.Image]] = {
    **{f"papers/{name}": partial(_still_life, *scene) for name, scene in _STILL_LIFES.items()},
    **{f"keepsakes/{name}": partial(_keepsake, laid) for name, laid in _KEEPSAKES.items()},
}
