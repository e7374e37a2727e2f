"""Gives the toolkit the game's theme, or the high-contrast one, and paints backgrounds."""

from functools import lru_cache
from itertools import pairwise, product

from starcore import Asset, phrase
from starcore.views import Backdrop, FontFiles, Theme, ThemeColors

from ..toolkit import Painter, Palette, Picture, Rect, paint_nebula, theme
from ..toolkit.runtime.ui import Ui
from ..toolkit.text.fonts import Family, Use, check_font
from .content_cache import ContentCache
from .hud import Hud
from .notices import Notices
from .preferences import Settings

Background = Backdrop | str | None
_SPACINGS = {"compact": 0.7, "normal": 1, "roomy": 1.4}
_DEFAULT_RADIUS, _LEAST_TILE = 12, 256


class Theming:
    def __init__(self, ui: Ui, cache: ContentCache, settings: Settings, notices: Notices) -> None:
        self._ui, self._cache, self._settings, self._notices = ui, cache, settings, notices
        self._hud: Hud | None = None
        self._high_contrast = False
        self._colors = ThemeColors.of(None)
        self._tiles: dict[Picture, Picture] = {}
        self.background: Background = None

    def follow(self) -> None:
        """Take up any change of the packs or of the player's setting."""
        hud, high_contrast = self._cache.hud, self._settings.current.high_contrast
        if hud is self._hud and high_contrast == self._high_contrast:
            return
        if hud is not self._hud and (hud.theme or (self._hud and self._hud.theme)):
            self._choose_fonts(hud.theme)
        self._hud, self._high_contrast = hud, high_contrast
        self._tiles.clear()
        self._colors = ThemeColors.high_contrast() if high_contrast else ThemeColors.of(hud.theme)
        self._ui.palette = palette = _palette(hud.theme, self._colors, high_contrast=high_contrast)
        given = hud.theme.background if hud.theme else None
        self.background = given or (None if "panel" in palette.colors else "nebula")

    def hides_text(self, background: Background) -> bool:
        """Whether text could not be read straight on it."""
        given = (background.color, background.to) if isinstance(background, Backdrop) else (background,)
        colors = [theme.SPACE if it == "nebula" else it for it in given if it]
        return not self._high_contrast and not all(map(self._colors.suits, colors))

    def paint(self, background: Background, painter: Painter, area: Rect) -> None:
        """In high contrast nothing stands behind the text."""
        if background is None or self._high_contrast:
            return
        if background == "nebula":
            paint_nebula(painter, area)
        elif isinstance(background, str):
            painter.box(area, background)
        else:
            picture = self._cache.picture(background.picture) if background.picture else None
            if color := background.color or background.to:
                painter.box(area, color, background.to)
            if picture and background.fit == "stretch":
                _stretch(picture, background, painter, area)
            elif picture and background.fit != "tile":
                painter.picture(picture, area, background.fit)
            elif picture:
                self._tile(picture, painter, area)

    def _tile(self, picture: Picture, painter: Painter, area: Rect) -> None:
        if picture not in self._tiles:
            self._tiles[picture] = picture.repeated(_LEAST_TILE)
        tile = self._tiles[picture]
        for x, y in product(range(0, int(area.width) + 1, tile.width), range(0, int(area.height) + 1, tile.height)):
            painter.picture(tile, Rect(area.x + x, area.y + y, tile.width, tile.height), "stretch")

    def _choose_fonts(self, spec: Theme | None) -> None:
        given: dict[Use, str | Asset | FontFiles | None] = {}
        if spec and spec.fonts:
            given = {"body": spec.fonts.body, "titles": spec.fonts.titles, "numbers": spec.fonts.numbers}
        families = {use: family for use, font in given.items() if (family := self._family(font))}
        self._ui.atlas.fonts.choose(families, spec.capitals if spec else "none")
        self._ui.atlas.start_again()

    def _family(self, font: str | Asset | FontFiles | None) -> Family | None:
        if font is None or isinstance(font, str):
            return font
        regular, bold = map(self._read_font, (font.regular, font.bold) if isinstance(font, FontFiles) else (font, None))
        return (regular, bold) if regular else None

    def _read_font(self, file: Asset | None) -> bytes | None:
        if file is None:
            return None
        try:
            return check_font(file.read())
        except OSError as error:
            self._notices.add(phrase("ui.bad_file", pack=file.pack, path=file.path, detail=str(error)))
            return None


def _palette(spec: Theme | None, colors: ThemeColors, *, high_contrast: bool) -> Palette:
    readable = lru_cache(maxsize=1024)(colors.readable)
    if spec is None:
        return Palette(colors.roles, readable, glow=0 if high_contrast else 1)
    ruled = spec.panel == "none"
    return Palette(
        colors.roles | ({"panel_edge": "#00000000"} if ruled and high_contrast else {}),
        readable,
        light=colors.light,
        roundness=spec.radius / _DEFAULT_RADIUS,
        glow=0 if high_contrast else spec.glow,
        spacing=_SPACINGS[spec.density],
        ruled=ruled,
        heading=spec.headings or ("underline" if ruled else "mark"),
        tabs=spec.tabs,
    )


def _stretch(picture: Picture, backdrop: Backdrop, painter: Painter, area: Rect) -> None:
    """Its ends keep their height, as far as they fit, and what lies between them takes the rest."""
    top, foot = min(backdrop.keep_top, picture.height), min(backdrop.keep_foot, picture.height)
    fits = min(1, min(area.height, picture.height - 1) / (top + foot or 1))
    cuts, edges = ((0, top * fits, it - foot * fits, it) for it in (picture.height, area.height))
    for (start, end), (high, low) in zip(pairwise(cuts), pairwise(edges), strict=True):
        if end > start:
            part = Rect(0, start / picture.height, 1, (end - start) / picture.height)
            painter.sprite(picture, part, Rect(area.x, area.y + high, area.width, low - high))
