"""The builders of Marit's job book, at each age at which it meets them."""

from dataclasses import replace
from functools import partial

from .. import props
from ..pen import Pen
from ..shapes import oval
from .face import Brows, Eyes, Face, Mouth, Nose
from .moods import Mood
from .person import Person, buttons, muffler, torso


def _marit_clothes(pen: Pen, *, cold: bool) -> None:
    torso(pen, "#8a7a80" if cold else "#f0dab0", 192, 26, neck=48, dip=40)
    for strap in ("-112,-6! -80,-16! -58,116! -88,116!", "74,-12! 102,-2! 104,114! 78,114!"):
        pen.cloth(strap, "#4a80b4", 40)
    pen.cloth("-96,108! 110,106! 122,340! -108,340!", "#4a80b4", 50)
    for x in (-73, 91):
        buttons(pen, x, (122,))
    props.spanner(pen.canvas, *pen.place([(4, 160)])[0], 0.9, 78)
    pen.cloth("-30,168! 56,168! 52,240! -26,240!", "#3e6ea0", 40)
    if cold:
        muffler(pen, "#d9a441")


def _marit_hair(pen: Pen, color: str) -> None:
    pen.curls("-110,24 -104,-18 -84,-46 88,-70 -58,-68 56,-84 -22,-82 18,-88", 24, color)
    pen.cloth("-122,-34! -112,-104 -40,-152 44,-146 96,-104 102,-78! 30,-108 -56,-90", "#36aea4", 40)
    for end in ("44,-136! 40,-182 70,-196! 74,-160", "52,-136! 92,-170 122,-154! 94,-132"):
        pen.solid(end, "#48c4b8", 6)
    pen.solid(oval(52, -134, 15, 13), "#36aea4", 4)
    for _ in range(30):
        x = pen.canvas.random.uniform(-46, 90)
        pen.dot(x, pen.canvas.random.uniform(22, 36) + abs(x - 28) * 0.16, 1.6, "#a8552f", 0.6)


def _marit(age: int, hair: str, skin: str, jaw: str) -> Person:
    return Person(
        Face(
            skin,
            jaw,
            Eyes("#3f9a80", 20, 11 - age * 0.6, 47, 2, 5.5),
            Brows("#9a4426" if age < 3 else "#a89ca4", 8, 27, 5),
            Nose(42, 21, 14, -5, 0.2 + age * 0.05),
            Mouth(80, 27, 5.5),
            age=age,
            rosy=0.35 - age * 0.07,
            creases="30,113 32,118 30,123",
        ),
        partial(_marit_clothes, cold=age > 0),
        partial(_marit_hair, color=hair),
        lambda pen: pen.curls("-80,88 -100,72 -112,50 -120,14 -112,-24 -84,50 88,66 102,22 104,-28", 29, hair),
        eye_level=304 + age * 9,
        size=1.12,
        throat=174 - age * 5,
        neck=43,
        stoop=age * 4,
        rest=Mood(smirk=0.25, smile=0.1),
    )


def _oren_clothes(pen: Pen, shirt: str) -> None:
    torso(pen, shirt, 226, 70, neck=66)
    pen.cloth("-104,-4! -80,-14! -66,104! 88,102! 84,-8! 106,4! 116,110 150,340! -126,340! -98,110", "#fff6e8")
    pen.solid("-76,-30! 0,8 70,-28! 74,-4 20,38! -60,10", "#ffcf6a", 6)
    pen.solid("18,30! -12,78! 16,66! 52,82!", "#ffcf6a", 5)


def _oren_hair(pen: Pen) -> None:
    pen.curls("-98,-20 -94,-40 -86,-60 88,-66 -58,-70 -30,-76 30,-78", 19, "#8a5430")
    pen.cloth("-98,-100! -142,-136 -124,-186 -70,-196! -20,-220 40,-204! 104,-198 128,-150 94,-104!", "#fffaf0", 50)
    pen.strokes("-70,-194 -66,-150 -56,-116 | 40,-202 42,-160 36,-120", "#9a8490", 3.5)
    pen.solid("-106,-112! 0,-126 98,-114! 102,-72! 0,-86 -108,-66!", "#fffaf0")
    pen.flat("-54,52 -30,44 -20,54 -44,64", "#ffffff", 0.6)


def _oren_bald(pen: Pen) -> None:
    pen.curls("-106,-14 -104,-36 -96,-54 -80,-66", 18, "#efeaf4")
    pen.strokes("0,-126 -6,-146 8,-156 | 12,-126 16,-142 30,-146", "#d8d2e2", 4)


def _oren_moustache(pen: Pen, mood: Mood, color: str) -> None:
    curled = "32,54! 54,52 72,62 88,50! 78,72 52,70 32,64! 6,71 -22,72 -36,50! -16,62 8,52"
    drooping = "32,54! 54,54 74,70 80,100! 64,78 50,70 32,65! 10,71 -8,80 -26,104! -20,72 6,54"
    pen.solid(curled if mood.smile >= 0 else drooping, color, 4, ink=2)


_OREN = Person(
    Face(
        "#f9c9a6",
        "92,-44 98,0 116,50 108,104 70,142 10,152 -58,134 -98,80 -96,10",
        Eyes("#4f8ad8", 17, 13, 43, -3, 3.5),
        Brows("#6a3c24", 7, 35, 9),
        Nose(42, 20, 14, -3, 0.25),
        Mouth(84, 21, 5),
        rosy=0.6,
        creases="-22,116 24,130 70,114",
    ),
    partial(_oren_clothes, shirt="#dc6a7a"),
    _oren_hair,
    moustache=partial(_oren_moustache, color="#8a5430"),
    eye_level=280,
    throat=166,
    neck=64,
    rest=Mood(worry=0.4, smile=0.25),
)


def _ilan_clothes(pen: Pen, hair: str, *, cold: bool) -> None:
    torso(pen, "#5a7cb8", 154, 56, neck=32)
    pen.solid("-46,-34! -92,6! -60,44! -70,66! 14,160! -14,40", "#9db8e6")
    pen.solid("34,-32! 74,6! 56,42! 66,62! 14,160! 30,40", "#9db8e6", 5)
    if cold:
        muffler(pen, "#c0c6e0")
    for link in range(9):
        pen.at(-74 - link * 3 + link % 2 * 9, -92 + link * 29, 1, (-1) ** link * 24).solid(
            oval(0, 0, 21 - link, 24), hair, 6
        )
    pen.line("-112,160 -86,162", "#f0384e", 9)
    props.tin_cup(pen.canvas, *pen.place([(66, 184)])[0], 0.92)
    pen.cloth("96,176! 140,160! 176,260! 110,260!", "#7a9ad0", 40)
    pen.solid("88,122 122,130 138,166 110,188 84,176", "#efd2c0", 5)
    for finger in range(4):
        pen.at(48 + abs(finger - 1) * 6, 130 + finger * 14).solid(
            "0,0 10,-7 52,-6 58,2 50,8 10,7", "#efd2c0", 3, ink=1.8
        )


def _ilan_hair(pen: Pen, color: str) -> None:
    pen.hair(
        "16,-146 74,-118 98,-50 90,24! 80,-36 56,-78 30,-104! -10,-66 -52,-34 -66,30 -62,84! -98,50 -108,-40 -70,-122",
        color,
        (28, -128),
    )
    pen.line("-92,-10 -84,-100 -20,-150 44,-144", "#3a2a30", 13)
    pen.line("-92,-10 -84,-100 -20,-150 44,-144", "#d0a25c", 8)
    pen.solid(oval(-88, 18, 28, 42), "#dcb06c", 8)
    pen.solid(oval(-94, 18, 14, 24), "#6a4838", 3)


def _ilan(age: int, hair: str) -> Person:
    return Person(
        Face(
            "#efd6c6",
            "82,-44 82,0 85,40 76,92 54,132 30,142 -18,122 -60,72 -74,10",
            Eyes("#6a84c0", 22, 12.5, 43, -5, 4.5, bags=True),
            Brows("#2c3058", 4.5, 34, 4),
            Nose(60, 18, 9, 2, 0.06),
            Mouth(96, 18, 3.5, "#b06a7c"),
            age=age,
            dome=134,
            rosy=0.08,
        ),
        partial(_ilan_clothes, hair=hair, cold=age > 0),
        partial(_ilan_hair, color=hair),
        eye_level=288,
        size=1.12,
        throat=186,
        neck=27,
        stoop=8,
        rest=Mood(worry=0.3, lids=-0.35, tilt=2),
        reach=0.8,
    )


def _wen_clothes(pen: Pen) -> None:
    torso(pen, "#6f9448", 140, 30, neck=34)
    for half in ("-40,-44! -110,-22 -158,40 -176,260! -6,260! -20,80", "40,-40! 100,-14 136,50 148,260! 30,260! 44,80"):
        pen.cloth(half, "#b06c46", 50)
    pen.strokes("-96,-20 -84,90 -96,250 | 88,-12 92,90 98,250", "#f0d79a", 9, 0.7)


def _wen_beard(pen: Pen) -> None:
    pen.hair(
        "-72,34! -40,66 26,58 70,62 90,40! 88,110 70,160! 62,150! 44,214! 22,176! 6,192! -18,146! -30,154! -62,100",
        "#f4f1f8",
        (26, 40),
        shine=0,
    )


def _wen_hat(pen: Pen) -> None:
    pen.hair("-80,-60! -66,-20 -74,2! -92,-14! -120,-6! -106,-30! -124,-40!", "#f4f1f8", (-60, -80))
    pen.cloth("-196,-34! -110,-96 20,-112 130,-104 196,-70! 120,-60 20,-68 -90,-52", "#ecca78", 40)
    pen.cloth("-92,-88! -78,-152 0,-176 70,-156 88,-98! 0,-92", "#ecca78", 36)
    pen.solid("-88,-114! 0,-118 84,-122! 88,-98! 0,-92 -92,-88!", "#4d7a3a", 4)
    props.blossom(pen.canvas, *pen.place([(-48, -108)])[0], 18)


_WEN = Person(
    Face(
        "#cf9a6c",
        "86,-40 86,0 96,32 80,78 58,116 26,124 -30,104 -68,62 -80,10",
        Eyes("#5a4a24", 18, 6.5, 44, -3, 4),
        Brows("#f4f1f8", 15, 26, 8),
        Nose(46, 25, 18, -2, 0.3),
        Mouth(84, 23, 3),
        age=3,
        ear=1.4,
        rosy=0.4,
    ),
    _wen_clothes,
    _wen_hat,
    beard=_wen_beard,
    worn=lambda pen: pen.hair("32,56! 60,58 82,94! 56,76 32,70! 4,78 -26,98! 0,60", "#ffffff", (32, 30), shine=0),
    eye_level=378,
    size=1.08,
    throat=146,
    neck=30,
    stoop=20,
    rest=Mood(smile=0.4, squint=0.2),
)

PEOPLE = {
    "marit": _marit(0, "#e8762e", "#fbcfaa", "94,-44 94,0 102,38 92,84 62,120 26,128 -38,112 -78,74 -88,10"),
    "marit_winter": _marit(2, "#bf8468", "#f2c8aa", "96,-44 94,0 101,34 90,86 64,122 28,130 -38,114 -78,78 -90,10"),
    "marit_old": _marit(3, "#e2dce8", "#e8c8b4", "94,-44 91,0 99,30 84,80 62,122 28,130 -34,112 -74,76 -88,10"),
    "oren": _OREN,
    "oren_old": replace(
        _OREN,
        face=replace(_OREN.face, age=3, brows=Brows("#efeaf4", 10, 33, 8), eyes=replace(_OREN.face.eyes, height=10)),
        clothes=partial(_oren_clothes, shirt="#8a6a9a"),
        hair=_oren_bald,
        behind=lambda pen: pen.curls("88,-68 98,-46 102,-24", 18, "#efeaf4"),
        moustache=partial(_oren_moustache, color="#efeaf4"),
        eye_level=312,
        throat=156,
        stoop=12,
    ),
    "ilan": _ilan(0, "#39457c"),
    "ilan_old": _ilan(2, "#9a9cb8"),
    "wen": _WEN,
}
