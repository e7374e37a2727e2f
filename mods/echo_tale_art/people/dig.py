"""The people of the dig, and Halfway's commissioner."""

from dataclasses import replace

from .. import props
from ..pen import Pen
from ..shapes import oval
from .face import Brows, Eyes, Face, Mouth, Nose
from .moods import Mood
from .person import Person, buttons, spectacles, torso

_PLUM = "#4a3282"


def _ruan_clothes(pen: Pen) -> None:
    torso(pen, "#b24fc4", 156, 40, neck=34)
    pen.solid("-52,-36! -84,-14 -78,26 -30,56 12,64! 52,48 74,12 68,-16 40,-34! 42,4 10,30 -34,8", "#e8defa")
    pen.line("-34,-14 -14,50 12,104! 28,50 32,-14", "#3b2430", 3)
    props.key(pen.canvas, *pen.place([(12, 112)])[0], 1.5, "#ffd479", -6)
    pen.solid("54,104! 98,100! 98,114! 54,118!", "#7df0ff", 0, ink=2)


def _ruan_hair(pen: Pen) -> None:
    pen.hair(
        "10,-146 78,-122 110,-60 112,30 96,112! 92,30 88,-34! 70,-66! 62,-40! 34,-50 22,-84! 4,-44! -26,-48 -36,-72! "
        "-58,-26 -62,50 -46,124! -96,116 -122,50 -122,-50 -80,-124",
        _PLUM,
        (14, -132),
    )
    pencil = pen.at(-96, -4, 0.85, -50)
    pencil.solid("-56,-5! 30,-5! 46,0! 30,5! -56,5!", "#ffc85c", 3, ink=2)
    pencil.solid("-66,-5! -54,-5! -54,5! -66,5!", "#ff7b9c", 0, ink=2)


_RUAN = Person(
    Face(
        "#fbdcc6",
        "90,-40 90,2 93,36 76,84 46,122 30,126 -24,100 -66,58 -80,10",
        Eyes("#b8589c", 23, 13, 45, 4, 6),
        Brows("#2a1a48", 5, 30, 3),
        Nose(44, 15, 8, -2, 0.08),
        Mouth(80, 18, 4.5),
    ),
    _ruan_clothes,
    _ruan_hair,
    lambda pen: pen.solid("0,-130 96,-70 114,40 98,118! -90,122! -116,0", "#281a4c", 0),
    eye_level=312,
    size=1.17,
    throat=166,
    neck=28,
    rest=Mood(worry=-0.15),
)


def _du_clothes(pen: Pen) -> None:
    torso(pen, "#ee8c36", 218, 40, neck=68)
    pen.cloth("-70,-22! 10,16 68,-20! 56,340! -26,340!", "#3c4766")
    pen.solid("-78,-40! -122,-4! -92,70! -64,48! -30,100! -46,20", "#ffb45e")
    pen.solid("66,-38! 108,-2! 96,62! 76,46! 58,96! 64,20", "#ffb45e")
    pen.solid("-150,118! -66,124! -66,140! -150,134!", "#e9f3ff", 0, ink=2)
    props.spanner(pen.canvas, *pen.place([(118, 130)])[0], 0.9, 98)
    pen.cloth("88,140! 148,136! 148,210! 88,214!", "#d87a30")


def _du_temple(pen: Pen) -> None:
    pen.hair("-98,-78 -72,-58 -72,-20 -76,20! -90,4! -96,-8 -112,-6! -112,-46", "#b9b4c6", (-90, -120))


def _du_cap(pen: Pen) -> None:
    _du_temple(pen)
    pen.cloth("-112,-70! -92,-128 -10,-156 70,-136 104,-78!", "#4a648f", 44)
    pen.solid("-120,-86! -10,-108 106,-94! 110,-58! 0,-72 -118,-46!", "#3a5078")
    for x, half in ((-10, 33), (66, 27)):
        pen.solid(oval(x, -104, half, 26), "#c8964e", 5)
        pen.solid(oval(x + 1, -104, half - 9, 17), "#8fe0f5", 7, shadow="#2d84b4")


def _du_combed(pen: Pen) -> None:
    _du_temple(pen)
    pen.strokes("-96,-76 -40,-124 50,-116 | -92,-66 -30,-110 66,-102 | -84,-60 -24,-96 60,-90", "#8f8aa0", 6)
    pen.solid("-42,98! -26,94! -24,108! -40,111!", "#ffffff", 0, ink=1.2)
    pen.dot(-33, 103, 2.5, "#d8384a")


def _du_stubble(pen: Pen) -> None:
    with pen.within(_DU_FACE.outline):
        pen.flat("-100,24! -60,62 -10,66 30,58 76,64 116,44! 110,170! -100,170!", "#544e68", 0.34)


def _du_moustache(pen: Pen) -> None:
    pen.hair("34,62! 58,62 74,84! 50,80 32,78! 8,81 -16,88! 0,65", "#b9b4c6", (32, 20), shine=0)


_DU_FACE = Face(
    "#e2ab82",
    "98,-44 100,0 108,44 108,96 84,136 34,152 -40,142 -90,98 -98,10",
    Eyes("#7a4a2a", 17, 8.5, 46, -2, 4, bags=True),
    Brows("#57506a", 13, 24, 4),
    Nose(50, 30, 19, 0, 0.3),
    Mouth(92, 28, 3, "#a85a52"),
    age=2,
    ear=1.1,
    creases="6,130 34,134 60,127",
)
_DU = Person(
    _DU_FACE,
    _du_clothes,
    _du_cap,
    beard=_du_stubble,
    worn=_du_moustache,
    eye_level=296,
    throat=168,
    neck=66,
    stoop=6,
    rest=Mood(worry=0.2),
)


def _lam_clothes(pen: Pen) -> None:
    torso(pen, "#2a9c84", 158, 22, neck=30, dip=8)
    pen.solid("-40,-58! 10,-40! 14,12! -50,-12!", "#d7f5ea", 6)
    pen.solid("34,-56! 18,-40! 16,12! 42,-14!", "#d7f5ea", 4)
    pen.solid("-74,-20! -146,6! -140,24! -68,-2!", "#ffd98a", 4)
    pen.solid("62,-18! 124,6! 120,22! 58,-2!", "#ffd98a", 4)
    pen.line("15,12! 62,52! 62,340!", "#0d3c40", 3)
    buttons(pen, 44, (76, 126, 176, 226))
    pen.at(-56, 100).solid("0,-30! 16,0 12,16 0,21 -12,16 -16,0", "#8fe0ff", 6, shadow="#3f9ad8")


def _lam_bun(pen: Pen) -> None:
    pen.line("-136,-96 -20,-190", "#dff7ee", 5)
    pen.hair("-70,-178 -30,-160 -30,-110 -90,-92 -114,-136", "#34364e", (-60, -100))


def _lam_hair(pen: Pen) -> None:
    pen.hair(
        "0,-146 62,-124 88,-76 86,-44! 66,-86 28,-100! -24,-84 -58,-46 -68,6! -80,-6! -96,6! -100,-60 -66,-124",
        "#34364e",
        (-70, -130),
    )
    pen.stroke("30,-100 -14,-112 -58,-92 -88,-44", "#dcdcec", 14, peak=0.3)


_LAM = Person(
    Face(
        "#a9714e",
        "82,-44 82,-2 91,30 74,72 64,120 42,148 14,144 -46,100 -74,10",
        Eyes("#6a7a3a", 20, 10, 44, 2, 4.5, bags=True),
        Brows("#1c1c33", 5, 33, 9),
        Nose(56, 19, 13, 1, 0.04),
        Mouth(96, 22, 6, "#7a3444"),
        age=1,
        dome=136,
        rosy=0.06,
        creases="-54,36 -34,52 -28,86 | 80,44 68,62 66,84",
    ),
    _lam_clothes,
    _lam_hair,
    _lam_bun,
    worn=lambda pen: spectacles(pen, "-30,-16! 30,-16! 26,16 0,21 -26,16", "#e6fff5"),
    eye_level=270,
    size=1.08,
    throat=206,
    neck=27,
    rest=Mood(lids=-0.2, smile=-0.1),
    reach=0.85,
)

PEOPLE = {
    "ruan": _RUAN,
    "du": _DU,
    "du_shaved": replace(_DU, hair=_du_combed, beard=lambda pen: None),
    "lam": _LAM,
}
