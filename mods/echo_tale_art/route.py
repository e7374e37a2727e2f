"""The places of Please Forward. Their skies and windows are left clear."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PIL import Image

from . import heavens, props, things
from .canvas import Canvas, mix
from .pen import INK, Pen
from .shapes import box, mirrored, oval, path, placed


def _ridge(canvas: Canvas, y: float, rough: float, light: str, dark: str, step: int = 100) -> None:
    top = [(x, y + canvas.random.uniform(-rough, rough)) for x in range(0, 1600 + step, step)]
    canvas.facets([*top, (1600, 900), (0, 900)], light, dark, 110, edge=mix(light, "#ffffff", 0.3))


def house(pen: Pen, wall: str, roof: str, *, porch: bool = False) -> None:
    """About the middle of its doorstep."""
    pen.solid(box(30, -190, 22, 60), mix(wall, INK, 0.3), 4)
    pen.solid(box(-80, -104, 160, 104), wall, 14)
    pen.solid("-102,-100! 0,-184! 102,-100!", roof, 10)
    pen.solid(box(-52, -74, 36, 74), mix(wall, INK, 0.6), 0)
    pen.glow(34, -54, 90, "#ffc060", 0.7)
    pen.solid(box(14, -76, 42, 42), "#ffe9a0", 0)
    pen.line("35,-76 35,-34", INK, 2.5)
    if porch:
        pen.line("-120,0! -120,-36! -70,-36!", roof, 6)
        pen.line("120,0! 120,-36! 0,-36!", roof, 6)
        for x in (-95, 0, 30, 60, 90):
            pen.line([(x, 0), (x, -36)], roof, 4)


def _globe(light: str, dark: str, spikes: float = 0) -> Canvas:
    canvas = Canvas(480, 480, origin=(240, 240))
    for degrees in range(0, 360, 15) if spikes else ():
        tip = 150 + spikes * canvas.random.uniform(0.4, 1)
        canvas.fill(placed(path(140, -20, tip, 0, 140, 20), 0, 0, 1, degrees), light, mix(light, dark, 0.4))
    canvas.facets(oval(0, 0, 150, n=20), light, dark, 48, edge=light)
    return canvas


def rime_core() -> Image.Image:
    return _globe("#e8f8ff", "#3f84d8", 80).picture()


def ember_core() -> Image.Image:
    canvas = _globe("#ffd070", "#e8481c", 70)
    with canvas.within(oval(0, 0, 146, n=20)):
        for row, column in product(range(-3, 4), range(-3, 4)):
            canvas.fill(oval(column * 60 + row % 2 * 30, row * 52, 29, 0, 30, 390, 6), "#6a1c14", "#2a0c14")
    return canvas.picture()


def hollow_core() -> Image.Image:
    canvas = _globe("#c8ccff", "#4a48a8")
    canvas.fill([placed([(96 - it % 2 * 26, 0)], 0, 0, 1, it * 18)[0] for it in range(20)], "#07061a")
    canvas.line(oval(0, 0, 44), "#e8e8ff", 3)
    return canvas.picture()


def porch(light: str, dark: str) -> Image.Image:
    canvas = Canvas(360, 480, origin=(180, 310))
    canvas.facets(oval(0, 0, 150, n=20), light, dark, 48, edge=light)
    house(Pen(canvas, 0, -128, 0.8), "#f4e6cc", dark, porch=True)
    return canvas.picture()


def boat() -> Image.Image:
    canvas = Canvas(460, 330)
    things.mail_boat(Pen(canvas, 204, 170))
    return canvas.picture()


def mooring() -> Image.Image:
    canvas = Canvas()
    for x in range(0, 1600, 110):
        canvas.line(path(x, 510, x, 610), "#1c1030", 9)
    canvas.line(path(0, 512, 1600, 512), "#d8a0d8", 7)
    canvas.facets(box(0, 600, 1600, 300), "#5a3a78", "#100820", 110, edge="#d8a0d8")
    for x in (470, 1130):
        canvas.line(path(x, 610, x, 230, x + 36, 214), "#1c1030", 10)
        canvas.fill(oval(x + 38, 236, 15, 19, n=6), "#fff0b8")
    return canvas.picture()


def boat_cabin() -> Image.Image:
    canvas = Canvas()
    pen = Pen(canvas)
    canvas.facets(box(0, 0, 1600, 900), "#3a6470", "#101c34", 140)
    for x in (120, 480, 1120, 1480):
        lean = (800 - x) * 0.16
        pen.line(f"{x + lean},-10 {x},300 {x + lean * 0.4},700", "#16243c", 34)
        for y in range(40, 640, 70):
            pen.dot(x + lean * ((300 - y) / 300) ** 2 * (1 if y < 300 else 0.3), y, 4, "#6a98a0")
    canvas.facets(box(0, 620, 1600, 280), "#6a4838", "#1a1020", 110)
    things.sack(pen.at(640, 530, 0.95))
    pen.solid(box(790, 520, 260, 20), things.WOOD, 5)
    for x in (812, 1028):
        pen.line([(x, 540), (x, 650)], "#4a2c28", 14)
    things.kettle(pen.at(870, 474, 0.5))
    things.envelope(pen.at(985, 500, 0.32, -8))
    canvas.line(path(1040, 0, 1040, 130), INK, 3)
    pen.solid("1010,170! 1024,130! 1056,130! 1070,170!", things.BRASS, 6)
    pen.solid(oval(1040, 176, 17, 13), "#fff6c8", 0)
    canvas.shade(860, 340, 1000, "#0a0c20")
    pen.outline(oval(800, 250, 150), "#3a2420", 44)
    pen.outline(oval(800, 250, 150), "#d8a458", 30)
    for rivet in oval(800, 250, 152, n=12):
        pen.dot(*rivet, 5, "#6a4028")
    canvas.erase(oval(800, 250, 136))
    return canvas.picture()


def ice() -> Image.Image:
    canvas = Canvas()
    for row, (light, dark) in enumerate((("#8fa8e0", "#3a4a8c"), ("#c4dcff", "#3a5aa8"))):
        for x in range(-40, 1640, 90):
            tall = canvas.random.uniform(50, 130) + abs(x - 800) * 0.3
            spire = placed(mirrored(0, -tall, 36, -tall * 0.6, 56, 40), x + row * 45, 540 + row * 50)
            canvas.facets(spire, light, dark, 70)
    _ridge(canvas, 590, 14, "#dcecff", "#24306a")
    house(Pen(canvas, 960, 596, 0.6), "#6a5a78", "#f4f8ff")
    for x, y in product(range(560, 860, 34), (590, 612)):
        canvas.fill(placed(mirrored(11, -18, 8, 0), x + y % 20, y), "#b8684a")
    return canvas.picture()


def hut() -> Image.Image:
    canvas = Canvas()
    pen = Pen(canvas)
    for x in range(0, 1600, 80):
        canvas.fill(box(x, 0, 78, 640), mix("#6a5468", "#2c2440", canvas.random.uniform(0, 0.5)))
        canvas.fill(box(x + 78, 0, 2, 640), INK)
    canvas.facets(box(0, 640, 1600, 260), "#3c3048", "#100c20", 110)
    pen.solid(box(590, 90, 560, 350), "#142858", 0, ink=16)
    for row, column in product(range(4), range(5)):
        berth = pen.at(656 + column * 107, 140 + row * 84)
        berth.solid("-44,-24 44,-24 48,20 -48,20", "#8fc0f0", 8)
        berth.dot(-26, -2, 10, "#f0d8cc")
        berth.flat("-14,-10 38,-8 40,14 -14,14", "#4a68b0")
        if (row, column) == (2, 2):
            berth.dot(8, 22, 6, "#f0d8cc")
            berth.dot(18, -10, 6, "#f0384e")
    pen.solid(box(560, 500, 620, 24), things.WOOD, 6)
    for x in (600, 1140):
        pen.line([(x, 524), (x, 690)], "#3a2428", 18)
    for layer in range(12):
        pen.solid(box(660 + canvas.random.uniform(-7, 7), 492 - layer * 7, 120, 7), things.PAPER, 0, ink=1.2)
    things.fountain_pen(pen.at(880, 492, 0.45))
    canvas.shade(860, 320, 900, "#0a0820")
    return canvas.picture()


def ashes() -> Image.Image:
    canvas = Canvas()
    _ridge(canvas, 520, 40, "#8a3a34", "#2a1020", 160)
    for _ in range(46):
        x, y = canvas.random.uniform(0, 1600), canvas.random.uniform(560, 610)
        canvas.line(path(x, y, x + 4, y - 50), "#1c0c18", 3)
        props.tag(canvas, x + 4, y - 58, 0.69, "#f0c8a0", canvas.random.uniform(-70, -20))
    _ridge(canvas, 620, 20, "#4a2430", "#0e0612")
    return canvas.picture()


def kiln() -> Image.Image:
    canvas = Canvas()
    pen = Pen(canvas)
    canvas.fill(box(0, 0, 1600, 900), "#24101c")
    for row, column in product(range(15), range(-1, 17)):
        brick = mix("#b85a3c", "#4a1c28", canvas.random.uniform(0, 0.7))
        canvas.fill(box(column * 100 + row % 2 * 50, row * 42, 95, 37), brick)
    for radius, color in ((290, "#3a1820"), (250, "#d88a58"), (210, "#3a1820")):
        pen.solid([*oval(800, 330, radius, 0, 180, 360, 12), (800 + radius, 630), (800 - radius, 630)], color, 0)
    canvas.facets([*oval(800, 330, 180, 0, 180, 360, 12), (980, 520), (620, 520)], "#fff6c0", "#f0501e", 50)
    canvas.facets(box(0, 630, 1600, 270), "#4a2430", "#100818", 110)
    canvas.fill(path(700, 470, 900, 470, 1180, 900, 420, 900), "#6a3830", "#1c1020")
    for step in range(1, 9):
        y, half = 470 + step**2 * 6.5, 100 + step**2 * 4.2
        canvas.line(path(800 - half, y, 800 + half, y), "#e8905a", 2, alpha=0.6)
    for x, y, scale, color in ((820, 452, 0.5, "#5a3030"), (760, 500, 0.75, "#3a5078"), (860, 580, 1, "#8a5434")):
        case = pen.at(x, y, scale)
        case.line("-20,-40 -14,-58 14,-58 20,-40", INK, 7)
        case.solid(box(-70, -42, 140, 84), color, 12)
        case.strokes("-40,-42 -40,0 -40,42 | 40,-42 40,0 40,42", things.BRASS, 7)
    canvas.shade(800, 380, 760, "#12061a")
    return canvas.picture()


def shirt_sail() -> Image.Image:
    canvas = Canvas(760, 620)
    pen = Pen(canvas, 470, 300, 1, -14)
    rings = [oval(0, 0, 30 * step, 66 * step, n=18) for step in range(5)]
    for point in rings[-1][::2]:
        pen.line([(-300, 0), point], "#ffe9c0", 1.4, 0.6)
    for step, index in product(range(4), range(18)):
        shirt = canvas.random.choice(("#f4f0f8", "#f4f0f8", "#8fc0f0", "#f0d070", "#f0a0a8", "#a8e0c0"))
        patch = [*rings[step][index : index + 2], *rings[step + 1][index : index + 2][::-1]]
        pen.solid(patch, shirt, 0, ink=1.4)
    for x, y in (point for ring in rings[1:] for point in ring):
        things.washer(pen.at(x, y, 0.24))
    pen.cloth("-430,-14! -452,-46! -400,-26! -320,-26! -280,0! -320,26! -400,26! -452,46! -430,14!", "#b0808a", 24)
    for x in range(-410, -310, 18):
        pen.flat(box(x, -4, 8, 8), "#ffefb8")
    return canvas.picture()


def lamp_tower() -> Image.Image:
    canvas = Canvas()
    pen = Pen(canvas)
    canvas.facets(oval(800, 1500, 1300, 1020, 200, 340, 30), "#24468c", "#070a24", 130, edge="#8fc8ff")
    canvas.fill(oval(720, 540, 4), "#ffe9a0")
    pen.cloth("930,210! 1010,210! 1050,680! 890,680!", "#9aa0d8", 50)
    for y in range(270, 660, 80):
        pen.line(f"{926 - (y - 210) * 0.085},{y + 26} {1014 + (y - 210) * 0.085},{y}", "#3a3a78", 6)
    pen.solid(box(936, 140, 68, 62), "#fff0b0", 0)
    pen.solid("920,142! 970,96! 1020,142!", "#4a48a0", 6)
    pen.solid(box(910, 200, 120, 14), "#4a48a0", 4)
    _ridge(canvas, 670, 10, "#4a4890", "#0c0a24")
    return canvas.picture()


def pear_tree(pen: Pen, leaves: str) -> None:
    pen.solid("-12,0! -7,-70! 7,-70! 13,0!", "#4a3034", 4)
    pen.cloth("0,-210 54,-170 74,-100 40,-56 -40,-56 -74,-100 -52,-172", leaves, 40)
    for x, y in ((-34, -110), (10, -160), (38, -100), (-4, -84)):
        pen.at(x, y).solid("0,-11 7,4 0,10 -7,4", "#e0a858", 0, ink=1.2)


def valley(*, snow: bool = False) -> Image.Image:
    canvas = Canvas()
    pen = Pen(canvas)
    for row in range(3):
        ground = mix("#9aa8d8" if snow else "#4a6a98", "#e4ecff" if snow else "#3a7a68", row / 2)
        hill = [(x, 440 + row * 60 - abs(x - 800) * (0.24 - row * 0.08)) for x in range(0, 1601, 200)]
        canvas.facets([*hill, (1600, 900), (0, 900)], ground, mix(ground, INK, 0.7), 120)
        for x in range(90 + row * 60, 1600, 150 + row * 70) if row < 2 else ():
            y = 470 + row * 64 - abs(x - 800) * (0.24 - row * 0.08) + canvas.random.uniform(-8, 14)
            house(pen.at(x, y, 0.2 + row * 0.13), "#c8b8c8", "#f4f8ff" if snow else "#a85a58")
    house(pen.at(800, 620, 1.1), "#f0dcc0", "#f4f8ff" if snow else "#c0604a")
    for x, side in product((230, 390, 570, 760), (-1, 1)):
        pear_tree(pen.at(800 + side * x, 600 + x * 0.1, 0.6 + x / 1100), "#c8d4f0" if snow else "#5aa880")
    return canvas.picture()


def bakery() -> Image.Image:
    canvas = Canvas()
    pen = Pen(canvas)
    canvas.facets(box(0, 0, 1600, 900), "#f0cc94", "#9a5a48", 150)
    for x in (40, 520, 1090, 1560):
        canvas.fill(box(x - 18, 0, 36, 640), "#6a3c30", "#4a2428")
    canvas.fill(box(0, 0, 1600, 44), "#5a3028")
    for left, y in product((70, 1120), (200, 340, 480)):
        pen.solid(box(left, y, 410, 14), things.WOOD, 4)
        for x in range(left + 46, left + 400, 80):
            pen.solid(oval(x, y, 35, 42, 180, 360, 12), "#e0a050", 9, shadow="#b0642e")
    things.tap(pen.at(900, 470, 0.9))
    pen.solid("820,520! 1060,520! 1040,580! 840,580!", "#eef0fa", 12)
    canvas.facets(box(0, 570, 1600, 40), "#e0b078", "#a06a44", 90, edge="#4a2428")
    canvas.facets(box(0, 610, 1600, 290), "#7a4430", "#24101c", 120)
    things.bun(pen.at(690, 540, 0.6))
    canvas.shade(800, 340, 1150, "#2a1020")
    pen.solid(box(640, 100, 320, 220), "#6a3c30", 0, ink=22)
    canvas.erase(box(646, 106, 308, 208))
    canvas.line(path(800, 100, 800, 320), "#4a2428", 8)
    pen.solid(box(690, 270, 30, 44), "#ffe9a0", 0, ink=4)
    return canvas.picture()


def _small_sky(*colors: str, seed: int) -> Image.Image:
    top, middle, horizon, cloud = colors
    return heavens.sky(top, middle, horizon, cloud, seed).reduce(2)


ROUTE: dict[str, Callable[[], Image.Image]] = {
    "sky_ember": partial(_small_sky, "#1c0a20", "#5a1828", "#e8602c", "#a83830", seed=3),
    "sky_twins": partial(_small_sky, "#081828", "#12484c", "#5a9a78", "#b89848", seed=8),
    "sky_hollow": partial(_small_sky, "#07061a", "#1a1848", "#3a3880", "#4a48a0", seed=15),
    "sky_morning": partial(_small_sky, "#5a8ad8", "#a8c8f0", "#ffe0b8", "#ffffff", seed=21),
    "green_porch": partial(porch, "#a8f0d0", "#1c7a64"),
    "gold_porch": partial(porch, "#ffe6a3", "#a8642a"),
    **{draw.__name__: draw for draw in (rime_core, ember_core, hollow_core, boat, shirt_sail)},
    **{draw.__name__: draw for draw in (mooring, boat_cabin, ice, hut, ashes, kiln, lamp_tower, valley, bakery)},
}
