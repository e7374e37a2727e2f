"""Inked objects, each about its own middle and about 250 across."""

from . import props
from .canvas import mix
from .pen import INK, Pen
from .shapes import box, oval

PAPER, BLUE_PAPER, BRASS, STEEL, WOOD = "#f6ead0", "#b4d0f4", "#f0c060", "#b4bede", "#b0764a"


def writing(
    pen: Pen, left: float, top: float, width: float, rows: int, color: str = "#4a3a5a", gap: float = 20
) -> None:
    """Handwriting in no language."""
    between = pen.canvas.random.uniform
    for row in range(rows):
        x, end = left, left + width * between(0.75, 1)
        while x < end - 16:
            length = min(between(18, 46), end - x)
            pen.line([(x + it, top + row * gap + between(-3, 3)) for it in range(0, int(length), 3)], color, 1.8, 0.85)
            x += length + 7


def sheet(pen: Pen, color: str = PAPER, rows: int = 9, *, folds: bool = False) -> None:
    pen.solid("-92,-124! 92,-120! 96,122! -94,126!", color, 5, shadow=mix(color, WOOD, 0.3))
    if folds:
        pen.strokes("-92,-40 0,-38 94,-40 | -92,44 0,42 94,42 | 0,-122 2,0 0,124", mix(color, INK, 0.35), 3)
    writing(pen, -70, -88, 144, rows)


def envelope(pen: Pen, color: str = PAPER, *, wax: bool = False) -> None:
    pen.solid(box(-100, -62, 200, 124), color, 5, shadow=mix(color, WOOD, 0.3))
    pen.line("-100,-62! 0,14! 100,-62!", mix(color, INK, 0.5), 2.5)
    if wax:
        pen.solid(oval(0, 12, 19), "#d03848", 5)


def book(pen: Pen, rows: int = 9, cover: str = "#8a3c34") -> None:
    """Lying open."""
    pen.solid(box(-206, -124, 412, 262), cover)
    for side in (-1, 1):
        pen.solid(f"0,-116! {side * 90},-134 {side * 194},-122! {side * 194},124! {side * 90},114 0,130!", PAPER, 5)
        writing(pen, side * 98 - 76, -88, 154, rows * (side < 0 or rows > 5))


def tag(pen: Pen) -> None:
    pen.solid("-130,-30! -96,-64! 130,-64! 130,64! -96,64! -130,30!", "#dcc49c", 8)
    pen.solid(oval(-102, 0, 10), "#4a3a4a", 0)
    pen.line("-102,0 -160,-20 -196,24 -240,6", "#e8dcc8", 4)
    writing(pen, -70, -26, 186, 3, gap=28)


def key(pen: Pen, color: str = BRASS) -> None:
    pen.solid("-11,-50! 11,-50! 11,52! 50,52! 50,72! 30,72! 30,88! 50,88! 50,112! -11,112!", color, 5)
    for shade, width in ((INK, 25), (color, 19)):
        pen.outline(oval(0, -78, 34), shade, width)
    pen.stroke(oval(0, -78, 36, 0, 250, 350, 8), "#ffffff", 6, 0.7)


def washer(pen: Pen) -> None:
    for shade, width in ((INK, 17), (BRASS, 12)):
        pen.outline(oval(0, 0, 17, n=20), shade, width)


def glass(pen: Pen) -> None:
    pen.solid("-70,-104! 70,-104! 54,104! 0,114 -54,104!", "#d8ecfa", 12)
    pen.solid("-60,-70! 60,-70! 47,92! 0,100 -47,92!", "#58b8f0", 16, shadow="#2f80d0", ink=0)
    pen.solid(oval(0, -70, 60, 11), "#b8ecff", 0, ink=0)
    pen.outline(oval(0, -104, 70, 12), "#5a7ab0", 3)
    pen.stroke("38,-52 34,10 30,74", "#ffffff", 10, 0.8)


def pipe(pen: Pen, color: str = "#ee9a5c") -> None:
    pen.solid(box(-120, -34, 240, 68), color, 20)
    for x in (-130, 108):
        pen.solid(box(x, -48, 22, 96), BRASS, 7)
    pen.stroke("-90,-18 0,-20 90,-18", "#ffffff", 7, 0.6)
    writing(pen, -66, 6, 130, 1, "#4a1c1c")


def kettle(pen: Pen) -> None:
    pen.line("-62,-30 -54,-92 0,-114 54,-92 62,-30", "#4a3040", 12)
    pen.solid("70,10! 96,-10 106,-52! 128,-56! 118,10 82,62!", "#3fb0b8", 5)
    pen.solid("-50,-44 0,-54 50,-44 88,20 90,92! -90,92! -88,20", "#3fb0b8", 20)
    pen.solid(oval(0, -46, 44, 11), "#e8f4f0", 4)
    pen.solid(oval(0, -64, 11), "#4a3040", 0)
    pen.stroke("44,-22 64,12 68,54", "#ffffff", 9, 0.6)


def steam(pen: Pen) -> None:
    pen.strokes("0,0 -14,-30 10,-62 -4,-100 | 26,-6 16,-34 38,-60 30,-84", "#ffffff", 9, 0.4)


def fountain_pen(pen: Pen) -> None:
    pen.solid("-74,-11! -104,-13 -140,0! -104,13 -74,11!", BRASS, 4)
    pen.line("-138,0 -100,0", INK, 2)
    pen.solid("-76,-15! 116,-18 138,0 116,18 -76,15!", "#5a2c78", 8)
    pen.solid(box(20, -18, 14, 36), BRASS, 4)
    pen.stroke("44,-8 80,-9 118,-8", "#ffffff", 5, 0.6)


def slippers(pen: Pen) -> None:
    for one in (pen.at(-52, 0, 1, -9), pen.at(52, 6, 1, 12)):
        one.solid("0,-112 42,-74 40,10 32,90 0,110 -32,90 -42,0 -40,-74", "#d8ccb8", 8)
        one.solid(oval(2, 62, 15, 20), "#4a3a4a", 0)
        one.solid("0,-114 44,-76 44,10! 0,-10 -44,10! -42,-76", "#8a86d0", 12)
        one.solid(oval(0, -40, 15), "#e8586a", 5)


def alarm_clock(pen: Pen) -> None:
    for side in (-1, 1):
        pen.line(f"{side * 44},70 {side * 68},110", "#5a5470", 12)
        pen.at(side * 56, -72, 1, side * 36).solid(oval(0, 0, 38, 32, 180, 360), BRASS, 8)
    pen.solid(oval(0, 12, 88), "#ee8c36", 12)
    pen.solid(oval(0, 12, 68), "#fffaf0", 6)
    for x, y in oval(0, 12, 57, n=12):
        pen.dot(x, y, 3, INK)
    pen.line("0,-38! 0,46!", INK, 6)
    pen.dot(0, 12, 7, "#d03848")


def crock(pen: Pen) -> None:
    pen.solid("-60,-60! 60,-60! 92,10 70,104! -70,104! -92,10", "#c07850", 20)
    pen.solid("-78,-40! -66,-84 0,-102 66,-84 80,-38! 40,-52! 10,-34! -30,-54!", "#f4e6e0", 9)
    pen.line("-68,-66 0,-60 68,-66", "#d03848", 4)
    pen.stroke("-84,20 0,36 86,20", "#f6ead0", 9)


def scuttle(pen: Pen) -> None:
    for x, degrees in ((-40, -18), (44, 22), (0, 2)):
        log = pen.at(x, -40, 1, degrees)
        log.solid(box(-22, -64, 44, 130), "#7a5040", 9)
        log.solid(oval(0, -64, 22, 11), "#e8c890", 0)
    pen.solid("-100,-30! 0,-16 100,-30! 74,108! -74,108!", "#6a7090", 20)
    pen.line("-96,-14 0,44 96,-14", "#c0c8e4", 6)


def bun(pen: Pen) -> None:
    pen.solid(oval(0, 52, 128, 34), "#eef0fa", 7)
    pen.solid("0,-66 30,-44 70,0 66,48 0,64 -66,48 -70,0 -30,-44", "#e8a850", 16, shadow="#b8682e")
    pen.strokes("-30,-6 -14,10 -10,34 | 2,-18 20,0 26,28", "#fff0c8", 8)
    pen.stroke("0,-60 4,-80 16,-92", "#5a3424", 8)


def bowl(pen: Pen) -> None:
    pen.solid("-62,-22! 62,-22! 46,18 22,36! -22,36! -46,18", "#eef0fa", 10)
    pen.solid(oval(0, -22, 62, 12), "#fffaf0", 0)
    pen.solid(oval(4, -26, 20, 10), "#ffc030", 3, ink=1.5)
    for y in (0, 8):
        pen.line(f"-70,{y - 44} 84,{y - 30}", "#c03848", 4)


def work_cap(pen: Pen) -> None:
    pen.cloth("-104,24! -86,-50 0,-82 84,-50 102,24!", "#4a648f", 44)
    pen.solid("-112,10! 0,-2 110,10! 112,52! 0,42 -114,52!", "#3a5078")
    for x in (-38, 38):
        pen.solid(oval(x, 6, 34, 27), "#c8964e", 5)
        pen.solid(oval(x, 6, 24, 18), "#8fe0f5", 7, shadow="#2d84b4")


def toy_boat(pen: Pen) -> None:
    pen.solid("4,-120! 84,26! 4,26!", "#fffaf0", 8)
    pen.line("0,-124 0,50", "#5a3424", 6)
    pen.solid("-120,40! 0,40! 0,98! -76,98!", WOOD, 9)
    pen.solid("0,40! 120,40! 76,98! 0,98!", "#e04a38", 9)
    pen.line("-50,42! -42,60! -56,74! -46,96!", INK, 3)


def sack(pen: Pen) -> None:
    for x, degrees in ((-30, -24), (34, 18), (0, -4)):
        envelope(pen.at(x, -102, 0.42, degrees))
    pen.solid("-66,-96! 0,-84 68,-98! 44,-54! 104,20 110,106 0,124 -110,106 -102,16 -42,-54!", "#c8b48c", 22)
    pen.line("-46,-54 0,-46 48,-54", "#7a4a34", 8)
    pen.strokes("-24,-40 -50,0 -58,40 | 22,-40 44,-8 50,20", "#7a6450", 4)
    pen.stroke("-104,66 0,82 108,66", "#c03848", 16)
    tag(pen.at(84, -14, 0.26, 50))


def crate(pen: Pen) -> None:
    for y in (-70, -22, 26):
        pen.solid(box(-150, y, 300, 44), "#dcae6c", 7)
    for x in (-150, 124):
        pen.solid(box(x, -70, 26, 140), "#c08a4e", 5)
    pen.solid(oval(0, 2, 34), "#ff8a24", 9)
    pen.solid("0,-32! 14,-50 36,-48! 22,-32", "#4a9a4a", 0)


def trunk(pen: Pen) -> None:
    pen.solid("-140,80! -140,-30 -110,-78! 110,-78! 140,-30 140,80!", "#5a3468", 16)
    pen.line("-140,-16 140,-16", INK, 4)
    for x in (-92, 70):
        pen.solid(box(x, -78, 22, 158), WOOD, 4)
    pen.solid(box(-16, -30, 32, 38), BRASS, 5)


def pigeonholes(pen: Pen, columns: int, rows: int) -> None:
    """From its upper left corner."""
    pen.solid(box(-8, -8, columns * 50 + 10, rows * 46 + 10), "#6a3c2c", 0)
    for x in range(0, columns * 50, 50):
        for y in range(0, rows * 46, 46):
            pen.flat(box(x, y, 44, 34), "#24121e")
            pen.flat(f"{x},{y + 34}! {x + 8},{y + 26}! {x + 44},{y + 26}! {x + 44},{y + 34}!", "#4a2824")
            pen.flat(box(x + 12, y + 36, 20, 5), BRASS)


def mail_boat(pen: Pen) -> None:
    rim = oval(170, -6, 46, 150, n=10)
    for index in range(10):
        pen.line([(40, 0), rim[index]], "#ffe9c0", 1.4, 0.6)
    for index in range(10):
        color = ("#fff0d0", "#f0c890", "#fff0d0", "#e8806a", "#f0c890")[index % 5]
        pen.solid([(236, -6), rim[index], rim[index + 1]], color, 0, ink=1.6)
    pen.solid("-150,-10! -186,-62! -110,-30!", "#3a5078", 5)
    pen.solid("-70,-28! -60,-62! 0,-62! 20,-28!", "#f4e6cc", 7)
    pen.solid("-164,-30! 66,-30! 36,22 -20,42 -120,40 -156,10", "#d0443c", 14)
    pen.line("-160,-18 56,-18", BRASS, 4)
    for x, y in ((-116, 8), (-74, 10), (-32, 10), (-30, -45)):
        pen.solid(oval(x, y, 10), "#fff0a8", 0, ink=2.4)


def blossom(pen: Pen) -> None:
    pen.stroke("-10,10 -50,70 -60,110", "#6a5030", 7)
    for degrees in range(0, 360, 72):
        pen.at(0, 0, 1, degrees).solid("0,-4! 26,-38 14,-68 -14,-68 -26,-38", "#fff4f4", 7, shadow="#f0bcc8", ink=1.6)
    for x, y in oval(0, 0, 14, n=7):
        pen.dot(x, y, 4, "#d08a30")


def spanner(pen: Pen) -> None:
    """Oren's, from up the chimney."""
    jaws = "-100,-15! -66,-15! -66,15! -100,15! -84,40! -48,40! -22,15! 136,13 145,0 136,-13 -22,-15! -48,-40! -84,-40!"
    pen.solid(jaws, "#3c3648", 7)
    pen.line("-98,14 -68,14", STEEL, 4)


def tap(pen: Pen) -> None:
    props.tap(pen.canvas, pen.x, pen.y, pen.scale)
