"""Those who were awake on the sixty ships."""

from ..pen import Pen
from ..shapes import oval
from .face import Brows, Eyes, Face, Mouth, Nose
from .moods import Mood
from .person import Person, buttons, muffler, torso


def _hask_clothes(pen: Pen) -> None:
    torso(pen, "#56687a", 204, -4, neck=52)
    pen.line("20,20 22,340", "#1c2438", 4)
    for y in (86, 140, 194):
        pen.solid(f"-8,{y}! 50,{y}! 50,{y + 11}! -8,{y + 11}!", "#d8c4a0", 3, ink=2)
    muffler(pen.at(0, 0, 1.1), "#8a3a44")


def _hask_hat(pen: Pen) -> None:
    pen.cloth("-108,-70! -90,-140 0,-166 80,-140 100,-70!", "#6a5444", 44)
    pen.hair("-122,-70 -70,-70 -62,10 -68,84 -96,104 -124,70", "#b8a48c", (-96, -110), shine=0.15)
    pen.hair("-84,-122 10,-134 100,-120 110,-80 98,-54 10,-60 -80,-52 -94,-86", "#cdbba2", (10, -190), shine=0.15)
    pen.line("-94,102 -100,140 -90,170", "#3a2c28", 3)


def _hask_jaw(pen: Pen) -> None:
    with pen.within(_HASK.face.outline):
        pen.flat("-90,40! -30,80 30,72 110,66! 120,190! -90,190!", "#3c4468", 0.26)


_HASK = Person(
    Face(
        "#dcb8a8",
        "88,-44 86,0 90,36 88,90 96,142! 70,168! 4,168! -70,122! -84,10",
        Eyes("#7a8a98", 16, 8, 39, 0, 4, bags=True),
        Brows("#2c2430", 15, 19, 0),
        Nose(60, 30, 13, 6, 0.55),
        Mouth(104, 29, 2, "#8a5a6a"),
        age=2,
        rosy=0.1,
        creases="44,144 46,154 44,164",
    ),
    _hask_clothes,
    _hask_hat,
    lambda pen: pen.hair("80,-70 116,-60 120,60 100,92 80,60", "#94806c", (100, -110), shine=0),
    beard=_hask_jaw,
    eye_level=282,
    size=1.1,
    throat=192,
    neck=48,
    rest=Mood(worry=-0.35, smile=-0.5),
)


def _moro_clothes(pen: Pen) -> None:
    # He stands on his shorter leg.
    pen = pen.at(0, 0, 1, -6)
    torso(pen, "#d8dce8", 156, 34, neck=36, dip=14)
    pen.solid("0,10! 22,10! 28,100! 12,130! -4,100!", "#22223a", 0)
    pen.cloth("-52,-20! -104,4! -96,130 -112,340! 112,340! 94,130 96,4! 44,-18! 12,130!", "#5a4a30", 50)
    buttons(pen, 12, (150, 190, 230))
    pen.line("14,190 46,206 80,180", "#ffd479", 3)
    pen.solid("-172,140! -104,146! -104,164! -174,158!", "#b8343e", 3)


def _moro_hair(pen: Pen) -> None:
    pen.hair(
        "14,-132 62,-112 80,-50! 54,-84 22,-100! -30,-82 -62,-44 -70,10! -82,-4! -96,0! -94,-62 -56,-116",
        "#22223a",
        (20, -120),
        shine=0.45,
    )
    pen.solid("-92,-72! 0,-92 78,-82! 80,-68! 0,-78 -92,-56!", "#5a3a2a", 0)
    pen.solid("-54,-68! 10,-80 80,-72! 132,-44! 50,-50 -10,-46", "#3fae78", 6)


_MORO = Person(
    Face(
        "#cfa878",
        "76,-44 80,0 90,44 94,88 66,122 24,132 -48,120 -86,80 -80,10",
        Eyes("#3a2a20", 19, 13, 40, -2, 3.5, bags=True),
        Brows("#22223a", 5, 27, 8),
        Nose(56, 33, 10, -2, 0.08),
        Mouth(88, 16, 3, "#8a4a48"),
        age=2,
        ear=1.3,
        dome=122,
        rosy=0.05,
        creases="-38,24 -18,32 2,24 | 54,25 68,30 82,24",
    ),
    _moro_clothes,
    _moro_hair,
    beard=lambda pen: pen.hair("8,112! 30,116 52,110! 48,138 34,166! 16,140", "#34344c", (30, 70), shine=0),
    eye_level=336,
    size=1.1,
    throat=168,
    neck=36,
    rest=Mood(lids=-0.6, smile=-0.2),
    reach=0.85,
)


def _oda_clothes(pen: Pen) -> None:
    torso(pen, "#e8d8e8", 190, 64, neck=52)
    for half in (
        "-62,-30! -140,14 -196,90 -206,170! -90,170 20,130! -30,50",
        "52,-28! 124,16 168,90 176,160! 90,166 20,130! 46,50",
    ):
        pen.cloth(half, "#3aa878", 44)
    pen.solid(oval(20, 126, 19, 23), "#ffd479", 5)
    for x, y in oval(4, -12, 48, 56, 20, 160, 8):
        pen.solid(oval(x, y, 7), "#fff0f4", 2, ink=1.5)


def _oda_hair(pen: Pen) -> None:
    pen.solid("-112,0 -112,-80 -60,-150 50,-150 104,-84 20,-84 -70,-62 -84,-6", "#cfc2e2", 10)
    pen.curls(
        "-20,-160 22,-158 -56,-128 58,-122 0,-124 -104,-18 -100,-58 -80,-94 88,-82 80,-106 -40,-92 50,-92 6,-92",
        26,
        "#e6dcf4",
    )
    pen.at(-52, -150, 1, 36).solid("-70,-4! 0,-4! 8,-13 32,-12 38,0 32,12 8,13 0,4! -70,4!", "#c8945a", 3)
    pen.solid(oval(-92, 56, 8, 11), "#3aa878", 3)


_ODA = Person(
    Face(
        "#f6cdb4",
        "90,-40 94,0 112,42 100,90 62,118 20,126 -48,112 -90,70 -90,10",
        Eyes("#6a9a4a", 17, 11.5, 44, 0, 4.5),
        Brows("#a89ab8", 4.5, 37, 12),
        Nose(44, 25, 11, 4, 0.25),
        Mouth(78, 22, 6, "#d8405a"),
        age=2,
        rosy=0.7,
        creases="-6,112 26,116 56,106",
    ),
    _oda_clothes,
    _oda_hair,
    eye_level=356,
    size=1.1,
    throat=146,
    neck=52,
    rest=Mood(lift=0.3, gape=0.22, tilt=-2),
)


def _bree_clothes(pen: Pen) -> None:
    torso(pen, "#cf9a2e", 132, 18, neck=28, dip=6)
    pen.solid("-38,-66! 0,-54 34,-64! 40,-12! 6,6 -46,-12!", "#5a4a58", 6)
    pen.line("12,6 16,340", "#5a3a1c", 3.5)
    buttons(pen, 28, (44, 94, 144, 194), "#5a4a58")


def _bree_hair(pen: Pen) -> None:
    pen.hair("0,-146 66,-124 92,-62! 20,-62 -54,-58! -58,46! -106,48! -106,-50 -70,-122", "#8a8c9e", (0, -140))


def _bree_pipe(pen: Pen) -> None:
    pen.line("42,98 76,114 112,118", "#2c2028", 6)
    pen.solid("104,88! 136,88! 134,116 120,128 106,118", "#8a4a2a", 6)


_BREE = Person(
    Face(
        "#e8c4a8",
        "80,-44 78,0 86,26! 66,84 62,132 50,150! 24,140 -52,86! -72,10",
        Eyes("#6a9a4a", 19, 7.5, 42, 3, 4),
        Brows("#5a5c70", 6, 24, 1),
        Nose(58, 34, 9, 6, 0.1),
        Mouth(96, 20, 1.5),
        age=3,
        dome=134,
        rosy=0.04,
    ),
    _bree_clothes,
    _bree_hair,
    lambda pen: pen.solid("60,-70! 94,-62! 96,46! 40,46!", "#62647a", 0),
    worn=_bree_pipe,
    eye_level=270,
    size=1.06,
    throat=216,
    neck=24,
    rest=Mood(worry=-0.2, smile=-0.3),
    reach=0.8,
)

PEOPLE = {"hask": _HASK, "moro": _MORO, "oda": _ODA, "bree": _BREE}
