"""The crew of the mail boat, and the woman who opens the door."""

from ..pen import Pen
from ..shapes import oval
from .face import Brows, Eyes, Face, Mouth, Nose
from .moods import Mood
from .person import Person, spectacles, torso


def _mei_clothes(pen: Pen) -> None:
    torso(pen, "#b8402e", 168, 22, neck=42)
    pen.cloth("-44,-46! 0,-32 38,-44! 46,10! 40,340! -10,340! -50,10!", "#2c3048", 40)
    pen.solid("-52,-42! -104,-26 -122,16 -86,52 -52,60 -14,104! -30,30", "#f0e2c8", 10)
    pen.solid("42,-40! 88,-22 102,14 78,48 60,58 42,100! 44,30", "#f0e2c8", 7)
    pen.at(-80, 128).solid("-38,-8! 0,-3! 38,-8! 22,6! 0,12! -22,6!", "#ffd479", 3, ink=2)
    pen.line("92,96 96,160", "#d8dcea", 4)


def _mei_hair(pen: Pen) -> None:
    pen.hair(
        "0,-144 70,-124 104,-64 104,10 88,66! 88,-10 74,-58 48,-88! 10,-58 -44,-34 -58,20 -52,76! -72,30 "
        "-78,-2! -98,0! -104,-60 -70,-122",
        "#34345a",
        (46, -118),
    )
    pen.dot(-90, 44, 5, "#ffd479")


def _mei_tail(pen: Pen) -> None:
    pen.hair(
        "-70,-118! -116,-146 -158,-104 -160,-10 -134,80! -132,40! -112,104! -112,10 -100,-70!", "#34345a", (-96, -128)
    )
    pen.at(-88, -116, 1, 36).solid(oval(0, 0, 12, 22), "#e04a38", 3)


_MEI = Person(
    Face(
        "#e6b088",
        "90,-44 90,0 97,34 86,82 54,122 24,127 -56,90 -82,10",
        Eyes("#6a4026", 23, 10, 46, 5, 6.5),
        Brows("#24243c", 8, 27, 4),
        Nose(46, 19, 12, -1, 0.1),
        Mouth(84, 22, 6, "#b8484e"),
        rosy=0.16,
    ),
    _mei_clothes,
    _mei_hair,
    _mei_tail,
    eye_level=286,
    size=1.1,
    throat=182,
    neck=32,
    rest=Mood(worry=-0.25, smile=-0.15),
    reach=0.85,
)


def _pell_clothes(pen: Pen) -> None:
    torso(pen, "#6a3a78", 150, 62, neck=30)
    pen.solid("-42,-30! 38,-30! 48,70 22,190! -30,70", "#fffaf0")
    for wing in ("-40,-70! 14,-34! -8,-6! -48,-24!", "42,-68! 20,-34! 40,-8! 48,-26!"):
        pen.solid(wing, "#fffaf0", 4)
    pen.solid("16,-26 36,-10 44,40 20,92! -10,40 -2,-10", "#e8b040", 8)
    pen.dot(18, 24, 6, "#ffffff")
    pen.solid("-48,-30! -92,20! -66,46! -78,66! 20,210! -26,70", "#46245a", 5)
    pen.solid("46,-28! 80,20! 66,44! 76,62! 22,210! 48,70", "#46245a", 5)
    for x, color in ((-98, "#1c1c33"), (-84, "#d8384a"), (-70, "#3f8ad8")):
        pen.solid(f"{x},128! {x + 9},128! {x + 9},172! {x},172!", color, 0, ink=1.5)
    pen.cloth("-108,160! -52,164! -52,180! -108,176!", "#46245a")


def _pell_whiskers(pen: Pen) -> None:
    pen.hair(
        "-70,-74! -60,-30 -54,30 -32,84! -52,86! -52,116! -74,92! -92,98! -84,62 -72,40 -74,-4! "
        "-100,-4! -122,-20! -104,-34! -124,-58! -98,-58! -104,-84!",
        "#f1eef7",
        (-60, -30),
        shine=0,
    )


def _pell_glasses(pen: Pen) -> None:
    spectacles(pen.at(4, 22, 0.86), "0,-20 27,-2 0,20 -27,-2", "#e8b040", arm=False)
    pen.line("-36,26 -44,110 -24,190", "#e8b040", 1.6)


_PELL = Person(
    Face(
        "#f2cdb8",
        "80,-50 78,-2 84,32 72,84 58,132 36,158 6,150 -48,98 -72,10",
        Eyes("#6a9aa8", 18, 11, 42, -4, 3.5, bags=True),
        Brows("#f1eef7", 10, 36, 14),
        Nose(72, 62, 13, 13, 0.22),
        Mouth(106, 20, 2.5),
        age=3,
        ear=1.25,
        dome=158,
        creases="-14,-94 20,-99 52,-94",
    ),
    _pell_clothes,
    _pell_whiskers,
    lambda pen: pen.hair(
        "70,-76! 104,-70! 92,-50! 108,-30! 90,-20! 96,40 100,92! 80,86! 66,110!", "#d8d2e2", (60, -20)
    ),
    worn=_pell_glasses,
    eye_level=246,
    size=1.08,
    throat=216,
    neck=25,
    stoop=14,
    rest=Mood(lift=0.2, lids=-0.25, smile=0.15, tilt=-3),
)


def _kit_clothes(pen: Pen) -> None:
    torso(pen, "#e8c030", 124, 46, neck=40, dip=30)
    for y in (116, 164):
        pen.line(f"-134,{y} 0,{y + 18} 115,{y}", "#2a8a80", 18, 0.9)
    pen.solid("-56,-30! -20,10 14,16 44,-28! 58,-14 20,38 -30,32 -70,-14", "#2a8a80", 5)
    pen.solid("-104,14! -80,0! 116,210! 84,226!", "#8a5434", 5)
    pen.at(-20, 92, 1, 46).solid("-13,-19! 13,-19! 13,19! -13,19!", "#ffe29a", 3)


def _kit_puffs(pen: Pen) -> None:
    pen.curls(
        "-142,-70 -136,-100 -106,-108 -126,-46 -112,-76 -124,-80 122,-86 110,-112 88,-112 110,-62 104,-88",
        32,
        "#553442",
    )


def _kit_cap(pen: Pen) -> None:
    pen.hair(
        "0,-134 72,-108 98,-48! 60,-76 20,-84 -44,-68 -78,-24 -84,0! -102,-30 -78,-106",
        "#553442",
        (10, -130),
        shine=0.12,
    )
    cap = pen.at(0, -104, 1, -11)
    cap.cloth("-80,4! -96,-44 -10,-72 84,-56 76,2!", "#4a5aa8", 40)
    cap.solid("-82,-14! 0,-20 78,-16! 76,6! 0,2 -80,8!", "#d8384a", 3)
    cap.solid("-20,4! 76,2! 112,22! 50,26", "#22264a", 3)
    cap.solid(oval(30, -36, 13), "#ffd479", 3)
    pen.at(-42, 44, 1, -20).solid("-15,-6! 15,-6! 15,6! -15,6!", "#f4dcb8", 0, ink=1.4)


_KIT = Person(
    Face(
        "#96603e",
        "92,-40 94,4 101,44 84,84 48,108 14,110 -44,92 -78,56 -86,10",
        Eyes("#5a3018", 24, 17, 47, 1, 5),
        Brows("#24141e", 6, 37, 7),
        Nose(36, 14, 13, -5, 0.08),
        Mouth(70, 24, 5.5, "#8a3a44", gap_tooth=True),
        ear=1.15,
        rosy=0.2,
    ),
    _kit_clothes,
    _kit_cap,
    _kit_puffs,
    eye_level=396,
    size=1.04,
    throat=152,
    neck=24,
    rest=Mood(smile=0.3, gape=0.2, lift=0.15),
    reach=1.1,
)


def _dorrit_clothes(pen: Pen) -> None:
    torso(pen, "#5a9a5a", 196, 52, neck=52, dip=50)
    pen.cloth("-92,-6! -72,-14! -58,100! 84,98! 72,-10! 92,0! 106,104 128,340! -112,340! -84,104", "#f4e6cc")
    pen.at(14, 160).solid("0,-26 10,-12 20,12 0,26 -20,12 -10,-12", "#b8803a", 6)
    pen.stroke("14,136 18,124 28,120", "#4d6e3a", 5)
    pen.strokes("-178,140 -160,170 -170,214 | 150,130 160,160 154,200", "#ffffff", 20, 0.45)


def _dorrit_hair(pen: Pen) -> None:
    pen.hair(
        "10,-138 76,-112 102,-40! 70,-72 34,-92! -20,-72 -66,-40 -78,8! -90,-4! -106,10! -108,-56 -66,-120",
        "#6a3420",
        (32, -110),
    )
    for link, (x, y) in enumerate(oval(-4, -40, 104, 100, 172, 335, 9)):
        pen.at(x, y, 1, link * 18 - 64).solid(oval(0, 0, 27, 17), "#84442a", 6)
    pen.stroke("-76,-30 -66,20 -76,60 -64,84", "#6a3420", 6)
    pen.strokes("-50,58 -36,50 -20,52 | -48,68 -38,62 -26,63", "#ffffff", 6, 0.6)


_DORRIT = Person(
    Face(
        "#c88c5e",
        "94,-44 96,0 107,42 94,92 58,128 22,134 -44,114 -84,68 -90,10",
        Eyes("#4f8ad8", 22, 12, 49, 0, 5),
        Brows("#4a2418", 7, 33, 9),
        Nose(46, 18, 18, -2, 0.1),
        Mouth(86, 28, 8, "#a04048"),
        age=1,
        rosy=0.35,
    ),
    _dorrit_clothes,
    _dorrit_hair,
    eye_level=306,
    size=1.12,
    throat=178,
    neck=46,
    rest=Mood(smile=0.3),
)

PEOPLE = {"mei": _MEI, "pell": _PELL, "kit": _KIT, "dorrit": _DORRIT}
