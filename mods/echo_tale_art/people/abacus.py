"""A counting frame, with a screen for a face."""

from PIL import Image

from ..canvas import Canvas
from ..pen import Figure, Pen
from ..shapes import oval
from .moods import MOODS

_LIGHT = "#b8f6ff"
# The two eyes, each about its own middle, and the mouth.
_SCREENS: dict[str, tuple[Figure, Figure, Figure]] = {
    "calm": ("0,-26 0,0 0,26", "0,-26 0,0 0,26", "-16,0 0,5 16,0"),
    "glad": ("-22,10 0,-16 22,10", "-20,10 0,-16 20,10", "-30,-8 0,14 28,-8"),
    "sad": ("-22,16 0,12 20,-4", "-18,-4 0,12 20,16", "-16,10 0,2 16,10"),
    "cross": ("-22,-14 0,-3 22,10", "-20,10 0,-3 20,-14", "-24,6! -12,0! 0,6! 12,0! 24,6!"),
    "wry": ("-22,2 0,2 22,2", "0,-26 0,0 0,26", "-20,4 4,6 22,-6"),
    "startled": (oval(0, -4, 20, 26), oval(0, -4, 18, 26), oval(0, 6, 9, 11)),
}


def portrait(mood: str) -> Image.Image:
    canvas = Canvas(600, 720)
    _frame(Pen(canvas, 300, 500))
    _head(Pen(canvas, 304, 316, 1.05, MOODS[mood].tilt * 1.4), mood)
    return canvas.picture()


def _frame(pen: Pen) -> None:
    for y, radius in ((-12, 44), (-30, 34), (-48, 26)):
        pen.solid(oval(0, y, radius, 12), "#6a7ad8", 5)
    pen.cloth("-160,14 -60,-6 70,-6 150,12 172,70 168,260! -190,260! -192,70", "#4aa8e8")
    pen.solid("-112,36! 138,34! 136,260! -112,260!", "#0c1648", 0, ink=5)
    for x in range(-84, 120, 39):
        pen.line([(x, 36), (x, 230)], "#5a9ad8", 3)
        lifted = pen.canvas.random.randint(0, 3)
        for y in (pen.canvas.random.choice((52, 76)), *(112 + 21 * it + 26 * (it >= lifted) for it in range(4))):
            pen.at(x, y).solid(
                "-17,0! -7,-10! 7,-10! 17,0! 7,10! -7,10!", "#f08af0" if y < 90 else "#8fe6ff", 4, ink=1.5
            )
    pen.line("-112,94 137,93", "#c4f0ff", 6)


def _head(pen: Pen, mood: str) -> None:
    tip = {"sad": (-104, -150), "startled": (-30, -228), "cross": (-86, -196)}.get(mood, (-56, -212))
    pen.line(f"-30,-120 -38,-170 {tip[0]},{tip[1]}", "#7ab8e8", 6)
    pen.solid(oval(*tip, 13), "#ff9bf5", 4)
    pen.cloth("-128,-96 -60,-134 70,-132 132,-92 142,10 124,96 56,120 -60,120 -126,88 -144,0", "#a8e0fa", 56)
    pen.solid(oval(-122, 4, 30, 50), "#7a6cf0", 9)
    pen.solid(oval(-126, 4, 13, 26), "#c8c0ff", 4)
    screen = "-66,-72 26,-84 110,-70 124,6 108,76 26,92 -62,78 -78,4"
    pen.solid(screen, "#0c1648", 0, ink=5)
    near, far, mouth = _SCREENS[mood]
    with pen.within(screen):
        for x, figure in ((-18, near), (72, far)):
            pen.glow(x, -10, 58, "#37b5ff", 0.7)
            pen.at(x, -10).line(figure, _LIGHT, 20 if figure == _SCREENS["calm"][0] else 10)
            pen.glow(x + (x - 27) * 0.55, 36, 30, "#ff7bf0", 0.9 if mood == "glad" else 0.45, 0.6)
        pen.at(28, 48).line(mouth, _LIGHT, 6)
        for y in range(-84, 92, 7):
            pen.line([(-80, y), (130, y)], "#0c1648", 1.2, 0.4)
        pen.flat("60,-90! 96,-90! 130,-40! 130,4!", "#ffffff", 0.1)
