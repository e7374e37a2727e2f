"""Colours that cannot be read, fonts that are none, and columns or resources that do not fit."""

from starcore.model.entries import Asset
from starcore.systems.tabs.colors import LEAST_CONTRAST
from starcore.systems.tabs.spec import SMALL_WINDOW
from starcore.tools.lints.survey import Survey
from starcore.views import Column, FontFiles, Hud, Tab, Theme, ThemeColors

_FONT_STARTS = (b"\x00\x01\x00\x00", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_MOST_IN_HEADER = 12


def check(survey: Survey) -> None:
    for theme in survey.content.entries(Theme):
        _check_colors(survey, theme)
        _check_fonts(survey, theme)
    huds = survey.content.entries(Hud)
    _check_columns(survey, Hud.merged(huds))
    for hud in huds:
        if len(hud.resources) > _MOST_IN_HEADER:
            message = f"the header has {len(hud.resources)} resources, so most must be scrolled to"
            hint = f"list at most {_MOST_IN_HEADER}, and show the others in a section"
            survey.findings.warn(hud, "crowded-header", message, at="resources", hint=hint)


def _check_colors(survey: Survey, theme: Theme) -> None:
    colors = ThemeColors.of(theme)
    for role, ground, ratio in colors.unreadable():
        message = f"`{role}` has a contrast of {int(ratio * 10) / 10}:1 with {ground.upper()}, below {LEAST_CONTRAST}:1"
        at = role if role in ("text", "accent") else f"colors.{role}"
        hint = f"the game shows {colors.roles.get(role, 'its own')} in its place"
        survey.findings.warn(theme, "low-contrast", message, at=at, hint=hint)


def _check_fonts(survey: Survey, theme: Theme) -> None:
    fonts = theme.fonts
    for use, font in {"body": fonts.body, "titles": fonts.titles, "numbers": fonts.numbers}.items() if fonts else ():
        for file in (font.regular, font.bold) if isinstance(font, FontFiles) else (font,):
            if isinstance(file, Asset) and _is_no_font(file):
                message = f"`{file.path}` cannot be read as a font"
                survey.findings.warn(theme, "bad-font", message, at=f"fonts.{use}", hint="use a TTF or OTF file")


def _is_no_font(file: Asset) -> bool:
    try:
        return not file.read().startswith(_FONT_STARTS)
    except (OSError, KeyError):
        # The loader has reported a missing file.
        return False


def _check_columns(survey: Survey, hud: Hud) -> None:
    hint = "make them narrower or fewer; until then the last ones are put under those before them"

    def excess(page: tuple[Column, ...], *, wide: bool) -> str | None:
        needed = hud.least_width(page or (Column({}),), wide=wide)
        return f"need {needed:,.0f} px, and a small window has {SMALL_WINDOW:,}" if needed > SMALL_WINDOW else None

    if words := excess((), wide=False):
        sides = [(it, side) for it in survey.content.entries(Hud) for side in ("left", "right") if side in it.fields]
        last, side = sides[-1]
        survey.findings.warn(last, "columns-do-not-fit", f"the hud's columns {words}", at=side, hint=hint)
        return
    for tab in survey.content.entries(Tab):
        if tab.columns and (words := excess(tab.columns, wide=tab.wide)):
            message = f"the columns of tab.{tab.local_id} and those beside them {words}"
            survey.findings.warn(tab, "columns-do-not-fit", message, at="columns", hint=hint)
