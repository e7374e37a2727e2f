"""Puts a face on a body, and dresses both."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from ..canvas import Canvas, mix
from ..pen import INK, Pen
from . import face as faces
from .face import Face
from .moods import MOODS, Mood

Part = Callable[[Pen], None]


def _nothing(pen: Pen) -> None:
    pass


@dataclass(frozen=True)
class Person:
    """`clothes` is drawn about the pit of the throat, and the other parts about the head."""

    face: Face
    clothes: Part
    hair: Part
    behind: Part = _nothing
    beard: Part = _nothing  # under the mouth
    worn: Part = _nothing  # over everything
    moustache: Callable[[Pen, Mood], None] = lambda pen, mood: None
    eye_level: float = 290
    size: float = 1.15
    throat: float = 190  # below the eyes
    neck: float = 38  # half its width
    stoop: float = 0
    rest: Mood = MOODS["calm"]
    reach: float = 1

    def portrait(self, mood: str) -> Image.Image:
        canvas = Canvas(600, 720)
        self.draw(Pen(canvas), mood)
        return canvas.picture()

    def draw(self, pen: Pen, name: str) -> None:
        mood, face = MOODS[name].on(self.rest, self.reach), self.face
        body = pen.at(300, self.eye_level + self.throat * self.size, self.size)
        # The head turns about the top of the neck.
        head = body.at(self.stoop, 90 - self.throat, 1, mood.tilt).at(0, -90)
        self.behind(head)
        top, half, x = 60 - self.throat, self.neck, self.stoop - 8
        neck = (
            f"{x - half},{top}! {-half - 11},-44 {-half - 46},4! 0,90! {half + 36},4! {half - 1},-44 {x + half},{top}!"
        )
        body.solid(neck, face.skin, 16, shadow=face.shadow)
        with body.within(neck):
            head.at(-10, 24).flat(face.outline, face.shadow)
        self.clothes(body)
        faces.skull(head, face, mood)
        self.beard(head)
        faces.features(head, face, mood)
        self.hair(head)
        faces.brows(head, face, mood)
        self.moustache(head, mood)
        self.worn(head)


def torso(pen: Pen, color: str, broad: float, slope: float, *, neck: float = 44, dip: float = 26) -> None:
    """`broad` is half the shoulders' width, and `slope` how far they fall."""
    near, far = -broad, broad * 0.86
    pen.cloth(
        f"{-neck - 12},-24! {-neck * 0.5},{dip * 0.6} 10,{dip} {neck},-22! "
        f"{far * 0.62},{slope * 0.5 - 10} {far * 0.93},{slope + 8} "
        f"{far + 12},{slope + 110} {far + 22},340! {near - 26},340! "
        f"{near - 14},{slope + 110} {near * 0.93},{slope + 6} {near * 0.62},{slope * 0.5 - 12}",
        color,
    )
    arms = (
        f"{near + 52},{slope + 70} {near + 60},{slope + 150} {near + 56},360 | "
        f"{far - 30},{slope + 76} {far - 30},{slope + 150} {far - 26},360"
    )
    pen.strokes(arms, mix(color, INK, 0.75), 4.5, 0.8)


def buttons(pen: Pen, x: float, heights: tuple[float, ...], color: str = "#ffd479") -> None:
    for y in heights:
        pen.dot(x, y, 7.5, INK)
        pen.dot(x, y, 5.5, color)


def muffler(pen: Pen, color: str) -> None:
    pen.cloth("20,20! 76,6! 92,100 96,190! 34,198! 32,100", color, 36)
    pen.cloth("-66,-56 0,-34 58,-52 80,-14 54,30 0,44 -64,26 -88,-16", color, 36)
    pen.strokes("-74,-24 -10,6 68,-22 | -50,12 0,26 44,14", mix(color, INK, 0.7), 3.5, 0.7)


def spectacles(pen: Pen, lens: str, color: str, *, arm: bool = True) -> None:
    """`lens` is the near one, about its own middle."""
    for eye in (pen.at(-19, 3), pen.at(69, 3, 0.86)):
        eye.flat(lens, "#e8f8ff", 0.14)
        eye.outline(lens, color, 3)
    pen.line("11,-2 28,-7 44,-2", color, 3)
    if arm:
        pen.line("-50,-4 -86,-4", color, 3)
