"""Draws the pictures of Updraft as cut paper: flat sheets, each of which casts a soft shadow on those behind it."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

ART = Path(__file__).parents[3] / "mods/games/updraft/art"
Point = tuple[float, float]
INK, WHITE, GOLD, CORAL, MINT = "#17294D", "#FFFFFF", "#FFC53D", "#F4626E", "#27BFA5"
SKY, BLUE, INDIGO, VIOLET = "#8FD0F7", "#3D9BE9", "#4A5FD6", "#9A6BEA"
BOW = (CORAL, "#FF9D4D", GOLD, "#5FD08B", BLUE, VIOLET)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * i / 48) for i in range(49))
    return [(x + radius * math.cos(it), y + radius * math.sin(it)) for it in angles]


def curve(a: Point, pull: Point, b: Point) -> list[Point]:
    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * pull[axis] + t * t * b[axis]

    return [(at(i / 24, 0), at(i / 24, 1)) for i in range(25)]


class Scissors:
    """Cuts the shape of one sheet."""

    def __init__(self, mask: Image.Image, zoom: float) -> None:
        self._draw, self._zoom = ImageDraw.Draw(mask), zoom

    def shape(self, *points: Point) -> None:
        self._draw.polygon([(x * self._zoom, y * self._zoom) for x, y in points], fill=255)

    def disc(self, x: float, y: float, radius: float, *, hole: bool = False) -> None:
        box = [it * self._zoom for it in (x - radius, y - radius, x + radius, y + radius)]
        self._draw.ellipse(box, fill=0 if hole else 255)

    def strip(self, width: float, *points: Point) -> None:
        self._draw.line([(x * self._zoom, y * self._zoom) for x, y in points], 255, round(width * self._zoom))
        for point in points:
            self.disc(*point, width / 2)

    def cloud(self, x: float, y: float, size: float) -> None:
        self.strip(size * 0.3, (x - size * 0.35, y), (x + size * 0.35, y))
        self.disc(x - size * 0.13, y - size * 0.18, size * 0.25)
        self.disc(x + size * 0.19, y - size * 0.11, size * 0.18)

    def drop(self, x: float, y: float, radius: float) -> None:
        self.shape((x, y - radius * 1.9), *arc(x, y, radius, -32, 212))

    def star(self, x: float, y: float, radius: float) -> None:
        tips = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]
        self.shape(*(it for i in range(4) for it in curve(tips[i - 1], (x, y), tips[i])))


class Paper:
    def __init__(self, width: int, height: int, zoom: int, sky: Sequence[str] = ()) -> None:
        self.width, self.height, self._zoom = width, height, zoom
        size = width * zoom, height * zoom
        self.image = Image.new("RGBA", size, (*ImageColor.getrgb(INK)[:3], 0))
        if sky:
            stops = Image.new("RGBA", (1, len(sky)))
            stops.putdata([(*ImageColor.getrgb(it)[:3], 255) for it in sky])
            self.image = stops.resize(size, Image.Resampling.BILINEAR, (0, 0.5, 1, len(sky) - 0.5))

    @contextmanager
    def sheet(self, color: str, lift: float = 2, opacity: float = 1) -> Iterator[Scissors]:
        mask = Image.new("L", self.image.size)
        yield Scissors(mask, self._zoom)
        if lift:
            shadow = mask.filter(ImageFilter.BoxBlur(lift * self._zoom)).filter(ImageFilter.BoxBlur(self._zoom))
            moved = shadow.transform(mask.size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, -min(lift, 1.5) * self._zoom))
            self._lay(INK, ImageChops.subtract(moved, mask), 0.34)
        self._lay(color, mask, opacity)

    def _lay(self, color: str, mask: Image.Image, opacity: float) -> None:
        layer = Image.new("RGBA", mask.size, color)
        layer.putalpha(mask.point([round(it * opacity) for it in range(256)]))
        self.image.alpha_composite(layer)

    def cut(self, color: str, *points: Point, lift: float = 2) -> None:
        with self.sheet(color, lift) as it:
            it.shape(*points)

    def strips(self, color: str, width: float, *lines: Sequence[Point], lift: float = 1.5) -> None:
        with self.sheet(color, lift) as it:
            for line in lines:
                it.strip(width, *line)

    def discs(self, color: str, *discs: tuple[float, float, float], lift: float = 2) -> None:
        with self.sheet(color, lift) as it:
            for disc in discs:
                it.disc(*disc)

    def clouds(self, color: str, *clouds: tuple[float, float, float]) -> None:
        with self.sheet(color, 2.5) as it:
            for cloud in clouds:
                it.cloud(*cloud)

    def ground(self, color: str, height: Callable[[float], float]) -> None:
        edge = [(x / 2, height(x / 2)) for x in range(self.width * 2 + 1)]
        self.cut(color, *edge, (self.width, self.height), (0, self.height), lift=5)

    def hills(self, color: str, y: float, rise: float, phase: float) -> None:
        self.ground(color, lambda x: y + rise * (math.sin(x / 70 + phase) + 0.4 * math.sin(x / 31 + 2 * phase)))

    def waves(self, color: str, y: float, phase: float) -> None:
        self.ground(color, lambda x: y + 9 * abs(math.sin(x / 13 + phase)))

    def bank(self, color: str, y: float, seed: int) -> None:
        """A bank of cloud that rises at both sides."""
        chance, x = random.Random(seed), -10.0
        with self.sheet(color, 6) as it:
            it.shape((0, y + 8), (self.width, y + 8), (self.width, self.height), (0, self.height))
            while x < self.width + 30:
                radius, side = chance.uniform(22, 40), (2 * x / self.width - 1) ** 2
                it.strip(radius * 2, (x, y + 16 - 30 * side), (x, y + 40))
                x += radius * 1.35

    def scatter(
        self, color: str, count: int, depth: float, cut: Callable[[Scissors, float, float, float], None]
    ) -> None:
        chance = random.Random(count)
        with self.sheet(color, 0, 0.9) as it:
            for i in range(count):
                cut(it, (i + chance.random()) * self.width / count, chance.uniform(4, depth), chance.uniform(2, 4.5))

    def curtains(self, y: float, drop: float) -> None:
        for color, phase, shift in ((VIOLET, 2.2, -0.3), ("#46C8E8", 1.2, 0), ("#5FF0B8", 0.2, 0.3)):
            hem = [(x, y + drop * (shift + 0.33 * math.sin(x / 58 + phase))) for x in range(-4, self.width + 8, 7)]
            for share in (1, 0.6, 0.25):
                with self.sheet(color, 0, 0.3) as it:
                    for x, foot in hem:
                        it.strip(5, (x, foot), (x, foot - drop * share * (0.8 + 0.25 * math.sin(x * 0.13 + phase))))

    def peaks(self, color: str, *peaks: tuple[float, float, float]) -> None:
        for x, y, half in peaks:
            foot = y + half * 1.15
            self.cut(color, (x, y), (x + half, foot), (x - half, foot))
            teeth = [(0.38, 0.44), (0.16, 0.36), (0.02, 0.52), (-0.15, 0.36), (-0.38, 0.44)]
            self.cut(WHITE, (x, y), *((x + half * a, y + half * b) for a, b in teeth), lift=1)

    def bow(self, x: float, y: float, radius: float, band: float) -> None:
        for i, color in enumerate(BOW):
            outer = radius - i * band
            self.cut(color, *arc(x, y, outer, 180, 360), *arc(x, y, outer - band - 0.4, 360, 180), lift=1)

    def place(self, name: str, x: float, y: float, size: float) -> None:
        side = round(size * self._zoom)
        small = icon(name).image.resize((side, side), Image.Resampling.LANCZOS)
        self.image.alpha_composite(small, (round(x * self._zoom - side / 2), round(y * self._zoom - side / 2)))


def icon(name: str) -> Paper:
    """On a square of 100."""
    p = Paper(100, 100, 3)
    match name:
        case "cloud":
            p.clouds(BLUE, (60, 48, 66))
            p.clouds("#BFE5FD", (46, 66, 82))
        case "rain" | "storm":
            if name == "rain":
                with p.sheet(BLUE) as it:
                    for x, y in ((28, 78), (50, 86), (72, 78)):
                        it.drop(x, y, 7)
            else:
                p.place("bolt", 50, 70, 58)
            p.clouds(INDIGO if name == "rain" else "#4B5583", (50, 44, 84))
        case "sun":
            p.strips("#FF9D4D", 7, *((arc(50, 50, 34, a, a)[0], arc(50, 50, 42, a, a)[0]) for a in range(0, 360, 36)))
            p.discs(GOLD, (50, 50, 25))
        case "vapour":
            for x, color in ((26, SKY), (50, "#35B7D6"), (74, SKY)):
                p.strips(color, 11, [(x + 6 * math.sin(y / 9), y) for y in range(16, 86)])
        case "drop" | "red" | "green" | "blue":
            with p.sheet({"red": CORAL, "green": "#43BE78"}.get(name, BLUE)) as it:
                it.drop(50, 62, 28)
            p.strips(WHITE, 5, arc(50, 62, 18, 100, 170), lift=0)
        case "wave":
            for y, color in ((28, SKY), (50, BLUE), (72, INDIGO)):
                p.strips(color, 13, [(x, y + 6 * math.sin(x / 6)) for x in range(14, 87)])
        case "wind":
            p.strips("#7ADBC8", 8, [(22, 66), *arc(60, 77, 11, -90, 140)])
            p.strips(MINT, 8, [(16, 36), *arc(44, 24, 12, 90, -160)], [(10, 51), *arc(76, 38, 13, 90, -150)])
        case "flake":
            arms: list[Sequence[Point]] = []
            for a in range(30, 390, 60):
                fork = arc(50, 50, 25, a, a)[0]
                arms += [((50, 50), arc(50, 50, 41, a, a)[0]), (*arc(*fork, 13, a - 55, a)[:1], fork)]
                arms.append((fork, arc(*fork, 13, a + 55, a)[0]))
            p.strips("#39B4E0", 6.5, *arms)
            p.discs(WHITE, (50, 50, 7))
        case "crystal":
            p.cut(BLUE, (50, 48), (86, 29), (86, 71), (50, 91))
            p.cut(SKY, (50, 48), (14, 29), (14, 71), (50, 91))
            p.cut("#D5EFFF", (50, 9), (86, 29), (50, 49), (14, 29))
        case "bolt":
            p.cut(GOLD, (60, 6), (20, 56), (45, 56), (37, 94), (81, 40), (54, 40))
        case "rainbow":
            p.bow(50, 70, 45, 5)
            p.clouds("#D5EFFF", (20, 73, 36), (80, 73, 36))
        case "aurora":
            for i, color in enumerate((VIOLET, INDIGO, BLUE, "#35C4D6", MINT, "#5FD08B")):
                foot = 72 + 13 * math.sin(i * 1.1 + 0.4)
                p.strips(color, 11, ((16 + 13.5 * i, foot), (16 + 13.5 * i, foot - 46)))
        case "moon":
            with p.sheet(VIOLET) as it:
                it.disc(48, 52, 37)
                it.disc(66, 40, 30, hole=True)
            with p.sheet(GOLD) as it:
                it.star(70, 38, 17)
        case "mountain":
            p.peaks("#8FA8E8", (68, 48, 29))
            p.peaks(INDIGO, (42, 36, 39))
            p.discs(GOLD, (72, 26, 11))
        case "leaf":
            p.cut("#43BE78", *curve((20, 78), (10, 14), (86, 14)), *curve((86, 14), (88, 88), (20, 78)))
            p.strips("#1B8A5A", 5, ((13, 88), (64, 36)), ((42, 40), (42, 58), (60, 59)), lift=0)
        case "umbrella":
            p.strips(INK, 5, [(50, 12), *arc(41, 80, 9, 0, 180)])
            p.cut(CORAL, *arc(50, 56, 41, 180, 360))
            p.cut("#FFE3DC", *curve((50, 15), (35, 28), (35, 56)), *curve((65, 56), (65, 28), (50, 15)), lift=1)
        case "sail":
            p.cut(GOLD, (44, 24), (44, 66), (14, 66))
            p.cut(CORAL, *curve((50, 8), (80, 32), (84, 66)), (50, 66))
            p.cut(INK, (10, 72), (90, 72), (76, 88), (24, 88))
        case "kite":
            p.strips(INDIGO, 4, [*curve((38, 66), (40, 86), (24, 82)), *curve((24, 82), (12, 78), (10, 90))])
            p.cut(GOLD, (80, 10), (86, 50), (36, 70), (40, 18))
            with p.sheet(CORAL, 0) as it:
                it.shape((80, 10), (86, 50), (63, 34))
                it.shape((36, 70), (40, 18), (63, 34))
        case "balloon":
            p.strips(INK, 3, ((38, 62), (44, 82)), ((62, 62), (56, 82)), lift=0)
            p.cut(CORAL, *arc(50, 38, 31, 140, 400), (60, 70), (40, 70))
            p.cut("#FFE9B0", *curve((50, 7), (26, 26), (46, 70)), *curve((54, 70), (74, 26), (50, 7)), lift=1)
            p.cut("#B7773E", (41, 80), (59, 80), (56, 93), (44, 93))
        case "bird":
            p.cut(SKY, (54, 54), (64, 14), (36, 44))
            p.cut(INDIGO, (6, 80), (40, 50), (76, 36), (94, 46), (80, 50), (58, 72))
            p.cut(BLUE, (64, 52), (16, 16), (38, 64))
        case "whale":
            p.strips(SKY, 5, curve((36, 38), (36, 12), (22, 20)), curve((36, 38), (36, 12), (50, 20)))
            tail = [*curve((66, 62), (78, 68), (78, 52)), (68, 38), (82, 44), (95, 36), (88, 54)]
            p.cut(INDIGO, *arc(37, 72, 30, 155, 335), *tail, *curve((88, 54), (88, 85), (56, 85)))
            p.discs(WHITE, (24, 66, 3.5), lift=0)
    return p


def sky() -> Paper:
    """The tree's column: a bank of cloud for each row, from the sea up to the night."""
    p = Paper(400, 800, 3, ("#101A4A", "#28348A", "#28348A", "#28348A"))
    p.scatter("#FFF3C9", 34, 170, Scissors.star)
    p.curtains(105, 70)
    for seed, (color, y) in enumerate((("#3F49AE", 178), ("#5F66CF", 232), ("#6C93E8", 348), ("#7DB8F4", 402))):
        p.bank(color, y, seed)
    p.clouds("#A9D6FB", (26, 462, 84), (382, 446, 76))
    p.bank("#B5DEFB", 520, 7)
    p.bank("#FFD9CF", 574, 9)
    p.discs("#FFE9B0", (74, 644, 62), lift=3)
    p.discs(GOLD, (74, 644, 42), lift=3)
    p.clouds(WHITE, (336, 566, 78), (26, 600, 64))
    p.waves("#2C86D6", 636, 0)
    p.place("sail", 330, 628, 58)
    p.waves("#4FB4E6", 650, 1.5)
    p.waves("#8FDBEA", 665, 0.4)
    p.waves("#D3F3F4", 680, 2)
    return p


def page() -> Paper:
    """Pale enough for text to stand on."""
    p = Paper(1280, 800, 2, ("#D6ECFB", "#E6EDFC", "#E6EDFC"))
    p.clouds("#F1F7FF", (620, 560, 130), (1150, 520, 150), (880, 610, 90))
    for seed, (color, y) in enumerate((("#DCE6FA", 660), ("#EBE6FA", 710), ("#FBF1F4", 764))):
        p.bank(color, y, seed)
    return p


def scene(name: str) -> Paper:
    """Wide, since a narrow window shows only its middle."""
    skies = {
        "cloud": ("#6DBBF5", "#FFE3D6"),
        "rain": ("#5767CF", "#A9CBF5"),
        "wind": ("#8FE0DC", "#F4FBE0"),
        "rainbow": ("#A9DCFB", "#FFE0E8"),
        "storm": ("#252C5C", "#8A7AA8"),
        "snow": ("#7DB4E8", "#E4F3FF"),
        "aurora": ("#101A4A", "#28348A"),
    }
    p = Paper(1000, 132, 2, skies[name])
    match name:
        case "cloud":
            p.discs("#FFE9B0", (400, 96, 58))
            p.discs(GOLD, (400, 96, 40))
            p.clouds("#DDF0FF", (120, 60, 110), (560, 38, 70), (700, 50, 120), (930, 44, 80))
            p.clouds(WHITE, (290, 52, 100), (640, 66, 96), (470, 76, 64), (850, 70, 90))
            p.waves("#2C86D6", 92, 0)
            p.place("whale", 560, 90, 62)
        case "rain":
            p.scatter("#E4F3FF", 90, 110, lambda it, x, y, size: it.drop(x, y, size * 0.7))
            p.bank("#7F90E2", 96, 3)
            p.clouds("#39459F", *((x, 38 + x % 13, 96) for x in range(60, 1000, 170)))
            p.clouds("#C9D8FA", *((x, 48 - x % 11, 84) for x in range(120, 1000, 170)))
            p.hills("#3E9E8E", 106, 7, 1)
            p.place("umbrella", 590, 90, 58)
            p.hills("#237A78", 122, 5, 3)
        case "wind":
            p.clouds(WHITE, (150, 40, 90), (330, 44, 80), (720, 36, 70), (900, 56, 100))
            p.strips(
                WHITE, 4, *([(x - 90, y), *arc(x, y - 11, 11, 90, -170)] for x, y in ((480, 40), (450, 64), (720, 74)))
            )
            p.strips(INK, 1, curve((572, 58), (550, 96), (490, 110)), lift=0)
            p.place("kite", 592, 38, 60)
            for color, y, phase in (("#8FD9A8", 94, 0), ("#43BE9A", 108, 2), ("#1B9484", 124, 4)):
                p.hills(color, y, 8, phase)
        case "rainbow":
            p.bow(500, 150, 138, 9)
            p.clouds(WHITE, (370, 88, 110), (634, 84, 100), (140, 50, 90), (740, 38, 64), (890, 66, 100))
            p.place("bird", 300, 34, 36)
            p.hills("#8FD9A8", 110, 6, 1)
            p.hills("#43BE9A", 124, 5, 3)
        case "storm":
            for x, size in ((150, 60), (370, 84), (660, 66), (880, 76)):
                p.place("bolt", x, 72, size * 0.8)
            p.clouds("#4B5583", *((x, 16 + x % 11, 120) for x in range(20, 1050, 95)))
            p.clouds("#737BAA", *((x, 32 + x % 13, 76) for x in range(90, 1000, 180)))
            p.waves("#283A86", 94, 0)
            p.place("sail", 520, 84, 54)
        case "snow" | "aurora":
            if name == "aurora":
                p.scatter("#FFF3C9", 60, 90, Scissors.star)
                p.curtains(62, 46)
            low = 46 * (name == "aurora")
            p.peaks("#8FA8E8", *((x, low + 42 + x % 19, 80) for x in range(30, 1050, 150)))
            p.peaks(INDIGO, *((x, low + 22 + x % 37, 96) for x in range(110, 1000, 195)))
            if name == "snow":
                p.hills("#D5EAFC", 108, 6, 1)
                p.hills(WHITE, 122, 5, 3)
                p.scatter(WHITE, 80, 110, lambda it, x, y, size: it.disc(x, y, size * 0.6))
    if name in ("cloud", "storm"):
        p.waves("#4FB4E6" if name == "cloud" else "#3558B0", 104, 1.5)
        p.waves("#8FDBEA" if name == "cloud" else "#5586D6", 117, 0.4)
    return p


ICONS = """cloud rain storm sun vapour drop red green blue wave wind flake crystal bolt rainbow aurora moon mountain
leaf umbrella sail kite balloon bird whale"""


def main() -> None:
    for name in ICONS.split():
        icon(name).image.resize((112, 112), Image.Resampling.LANCZOS).save(ART / f"{name}.png", optimize=True)
    scenes = {f"{it}_scene": scene(it) for it in ("cloud", "rain", "wind", "rainbow", "storm", "snow", "aurora")}
    for name, paper in (scenes | {"sky": sky(), "page": page()}).items():
        zoom = 1.5 if name == "sky" else 1
        size = round(paper.width * zoom), round(paper.height * zoom)
        paper.image.convert("RGB").resize(size, Image.Resampling.LANCZOS).save(ART / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
