"""A head in three-quarter view. The eyes are on y = 0, and the face's middle is at x = MIDDLE."""

from dataclasses import dataclass

from ..canvas import mix
from ..pen import INK, Pen, curve
from ..shapes import oval
from .moods import Mood

MIDDLE = 26


@dataclass(frozen=True)
class Eyes:
    iris: str
    half: float = 21
    height: float = 12
    apart: float = 45
    slant: float = 0  # how far the outer corner rises
    lash: float = 4.5
    bags: bool = False


@dataclass(frozen=True)
class Brows:
    color: str
    weight: float = 7
    above: float = 30
    arch: float = 6


@dataclass(frozen=True)
class Nose:
    length: float = 48
    reach: float = 20
    wing: float = 12
    hump: float = 0  # below 0 it is snub
    red: float = 0.15


@dataclass(frozen=True)
class Mouth:
    y: float = 84
    half: float = 24
    lips: float = 5
    color: str = "#c2566a"
    gap_tooth: bool = False


@dataclass(frozen=True)
class Face:
    skin: str
    jaw: str  # from the far temple, round the chin, to the near ear
    eyes: Eyes
    brows: Brows
    nose: Nose
    mouth: Mouth
    age: int = 0  # 0 to 3
    ear: float = 1
    dome: float = 128
    rosy: float = 0.25
    creases: str = ""

    @property
    def shadow(self) -> str:
        return mix(self.skin, "#7a3052", 0.3)

    @property
    def ink(self) -> str:
        return mix(self.skin, "#3a1428", 0.78)

    @property
    def outline(self) -> str:
        (far, _), *_, (near, _) = curve(self.jaw, closed=False)
        top = -self.dome
        return f"{self.jaw} {near - 10},-40 {near * 0.72},{top * 0.8} 0,{top} {far * 0.72},{top * 0.8}"


def skull(pen: Pen, face: Face, mood: Mood) -> None:
    pen.solid(face.outline, face.skin, 17, shadow=face.shadow, ink=0)
    with pen.within(face.outline):
        for x, radius in ((-26, 44), (84, 30)):
            pen.glow(x, 44, radius, "#ff4f62", min(1, face.rosy + mood.blush * 0.5), 0.7)
        pen.flat("10,-84 50,-88 72,-66 44,-58", "#ffffff", 0.13)
    pen.outline(face.outline, face.ink, 2.8)
    ear = pen.at(curve(face.jaw, closed=False)[-1][0] + 2, 22, face.ear)
    ear.solid("6,-18 -8,-28 -20,-16 -17,8 -5,26 7,22", face.skin, 6, shadow=face.shadow, ink=0)
    ear.stroke("6,-18 -8,-28 -20,-16 -17,8 -5,26 7,22", face.ink, 3.2)
    ear.strokes("0,-10 -8,-17 -12,-6 -6,10 | 1,-3 -4,2 0,10", face.ink, 2.2, 0.6)


def features(pen: Pen, face: Face, mood: Mood) -> None:
    _lines(pen, face, mood)
    for side in (-1, 1):
        _eye(pen.at(MIDDLE + side * face.eyes.apart * (0.9 if side > 0 else 1), 0), face, mood, side)
    _mouth(pen.at(MIDDLE + 2, face.mouth.y), face, mood)
    _nose(pen.at(MIDDLE, 0), face)


def brows(pen: Pen, face: Face, mood: Mood) -> None:
    kind = face.brows
    for side in (-1, 1):
        x, half = MIDDLE + side * face.eyes.apart * (0.9 if side > 0 else 1), (face.eyes.half + 7) * _narrowing(side)
        y = -kind.above - mood.lift * 9 + mood.cock * (3 if side > 0 else -9)
        inner = f"{x - side * half},{y + 2 - mood.worry * 11}"
        middle = f"{x + side * half * 0.2},{y - kind.arch + max(mood.worry, 0) * 3}"
        figure = f"{inner} {middle} {x + side * half * 1.1},{y + 4 + mood.worry * 5}"
        pen.stroke(figure, mix(kind.color, INK, 0.6), kind.weight + 1.5, peak=0.3)
        pen.stroke(figure, kind.color, kind.weight - 1, peak=0.3)


def _narrowing(side: int) -> float:
    return 0.8 if side > 0 else 1


def _eye(pen: Pen, face: Face, mood: Mood, side: int) -> None:
    eyes = face.eyes
    out, slant = side * eyes.half * _narrowing(side), eyes.slant
    top = eyes.height * (1 + 0.5 * mood.lids) - mood.squint
    low = eyes.height * (0.72 + 0.2 * max(mood.lids, 0) - 0.55 * mood.squint)
    lean, sink = mood.worry * eyes.height * 0.2, mood.down * 2
    inner, outer = f"{-out},3", f"{out},{1 - slant}"
    arc = f"{-out * 0.45},{sink - top * 0.85 - lean} {out * 0.4},{sink - top * 0.92 + lean - slant * 0.4}"
    under = f"{out * 0.45},{low - slant * 0.3} {-out * 0.4},{low}"
    white = f"{inner}! {arc} {outer}! {under}"
    fold = -max(top, eyes.height) - 6
    pen.flat(f"{inner}! {-out * 0.6},{fold} {out * 0.5},{fold - slant * 0.4} {out * 1.15},{-slant}!", face.shadow, 0.55)
    pen.flat(white, "#fffaf4")
    with pen.within(white):
        size = min(eyes.half * 0.56, eyes.height + 2) * (1 - 0.22 * max(mood.lids, 0))
        x, y = 3 + mood.aside * 5.5, -1.5 + mood.down * 4
        pen.flat(oval(x, y, size * (0.88 if side > 0 else 0.96), size * 1.08), mix(eyes.iris, INK, 0.6))
        pen.flat(oval(x, y + size * 0.22, size * 0.72), eyes.iris)
        pen.dot(x, y, size * 0.48, INK)
        pen.line(f"{inner} {arc} {outer}", "#4a2c5a", 9, 0.25)
        pen.dot(x + size * 0.38, y - size * 0.25, size * 0.25, "#ffffff")
    pen.stroke(f"{inner} {arc} {outer} {out * 1.2},{1 - slant * 1.5}", INK, eyes.lash, peak=0.6)
    pen.stroke(f"{outer} {under} {inner}", face.ink, 1.8, 0.7, peak=0.3)
    pen.stroke(f"{-out * 0.7},{fold + 4} 0,{fold} {out * 0.9},{fold + 5 - slant}", face.ink, 1.6, 0.5)
    if eyes.bags or face.age > 1:
        y = eyes.height + 8
        pen.stroke(f"{-out * 0.7},{y - 6} {out * 0.1},{y} {out},{y - 6}", face.ink, 2, 0.5)
    if side < 0 and (face.age > 1 or (face.age and mood.squint > 0.5)):
        pen.at(out, 0).strokes("-6,-1 -12,-3 -18,-7 | -6,4 -12,5 -19,5 | -4,9 -9,13 -14,17", face.ink, 1.7, 0.55)


def _nose(pen: Pen, face: Face) -> None:
    nose = face.nose
    y, tip, wing = nose.length, nose.reach, nose.wing
    bulb = wing * 0.7
    ridge = f"5,-4 {5 + tip * 0.36 + nose.hump},{y * 0.4} {tip},{y - bulb} {tip - 2},{y + 1} {tip * 0.3},{y + 7}"
    whole = f"{ridge} {-wing},{y + 3} {-wing + 1},{y - bulb - 2} -4,{y * 0.4}"
    pen.flat(f"{-wing},{y + 2}! {tip - 2},{y}! {tip * 0.3},{y + 12} {-wing * 0.6},{y + 10}", face.shadow, 0.8)
    pen.flat(whole, face.skin)
    pen.flat(f"-2,-6! -3,{y * 0.4} {2 - wing * 0.3},{y - bulb} {-wing},{y}! {-wing * 0.9},{y * 0.55}", face.shadow, 0.5)
    with pen.within(whole):
        pen.glow(tip * 0.45, y - 3, wing * 2.4, "#f0404e", min(1, nose.red * 1.8))
    pen.stroke(ridge, face.ink, 3, peak=0.68)
    pen.stroke(f"{3 - wing},{y - bulb - 3} {-wing - 2},{y - 1} {4 - wing},{y + 6}", face.ink, 2.4, 0.85)
    pen.stroke(f"{5 - wing},{y + 4} {9 - wing * 0.8},{y + 2} {tip * 0.25},{y + 6}", face.ink, 3.4)
    pen.flat(oval(tip * 0.58, y - bulb - 1, 2 + wing * 0.14, 3), "#ffffff", 0.45)


def _mouth(pen: Pen, face: Face, mood: Mood) -> None:
    mouth, smile = face.mouth, mood.smile
    half = mouth.half * (1 + 0.24 * max(smile, 0) - 0.3 * max(mood.gape - abs(smile), 0))
    drop = mood.gape * 21
    bow = smile * (1 if drop else 3) - drop * 0.2
    level = -smile * 7 + drop * 0.3 * (smile < 0.3)
    near, far = f"{-half * 1.12},{level - mood.smirk * 8}", f"{half * 0.8},{level * 0.85 + mood.smirk * 2}"
    bottom = bow + drop * (1 if smile > -0.5 else 1.2)

    def across(y: float, back: bool = False) -> str:
        return " ".join([f"{-half * 0.42},{y}", f"{half * 0.4},{y}"][:: -1 if back else 1])

    lips = mix(face.skin, mouth.color, 0.75)
    peak = bow - mouth.lips * 0.8
    pen.flat(f"{near}! {-half * 0.25},{peak} 2,{peak + 2}! {half * 0.3},{peak} {far}! {across(bow, True)}", lips)
    pen.flat(f"{near}! {across(bow)} {far}! {across(bottom + mouth.lips * 1.3, True)}", mix(face.skin, lips, 0.8))
    under = bottom + mouth.lips * 1.3 + 5
    pen.stroke(f"{-half * 0.45},{under - 1} -1,{under + 1} {half * 0.35},{under - 1}", face.shadow, 4.5)
    if drop > 2:
        inside = f"{near}! {across(bow)} {far}! {across(bottom, True)}"
        pen.flat(inside, "#4a1428")
        with pen.within(inside):
            pen.flat(oval(-3, bottom + 3, half * 0.6, drop * 0.45), "#d8606e")
            pen.line(f"{-half * 0.8},{bow + level * 0.4 * (smile > 0)} 0,{bow} {half * 0.6},{bow}", "#fffaf0", 11)
            if mouth.gap_tooth:
                pen.line(f"3,{bow} 3,{bow + 7}", "#4a1428", 3)
        pen.outline(inside, face.ink, 2.2)
    else:
        pen.stroke(f"{near} {across(bow)} {far}", mix(face.ink, INK, 0.4), 3.6, peak=0.4)
    if smile > 0.5 or mood.smirk > 0.4:
        pen.at(-half * 1.12, level - mood.smirk * 8).stroke("3,-6 -3,-2 -4,5", face.ink, 2, 0.7)


def _lines(pen: Pen, face: Face, mood: Mood) -> None:
    wing, y, corner = MIDDLE - face.nose.wing, face.nose.length, MIDDLE - face.mouth.half * 1.12 - 9
    lines = [face.creases] if face.creases else []
    if face.age:
        corner -= max(mood.smile, 0) * 7
        lines.append(f"{wing - 6},{y - 4} {corner + 3},{(y + face.mouth.y) / 2} {corner},{face.mouth.y + face.age * 3}")
    if face.age > 1:
        lines.append("-30,-62 20,-68 70,-62")
    if face.age > 2:
        lines += [
            "-20,-76 22,-81 60,-76",
            "-52,40 -46,66 -34,88",
            f"{corner + 8},{face.mouth.y + 14} {corner + 6},{face.mouth.y + 22} {corner + 9},{face.mouth.y + 32}",
        ]
    if mood.worry < -0.7 or (face.age and mood.worry > 0.7):
        lines.append("20,-38 22,-28 20,-18 | 33,-38 31,-29 33,-20")
    if lines:
        with pen.within(face.outline):
            pen.strokes("|".join(lines), face.ink, 2.2, 0.5)
