"""Derive all of a theme's colours from the few that it gives, and keep its text readable."""

from collections.abc import Iterator, Mapping
from typing import Self

from starcore.systems.tabs.themes import Backdrop, Theme

LEAST_CONTRAST = 4.5
_BLACK, _WHITE, _CLEAR = "#000000", "#FFFFFF", "#00000000"
_NEBULA, _NEBULA_CARD = "#070A18", "#1D254A"
_ACCENTED = ("attention", "info", "special")
_INKS = ("text", "title", "secondary", "muted", "accent", "good", "bad", *_ACCENTED)
_GROUNDS = ("card", "sunken", "ready", "header", "button", "buy")
_ALREADY_USED = ("panel", "background", "background_to")
_HIGH_CONTRAST = {
    "background": _BLACK, "panel": _BLACK, "card": _BLACK, "header": _BLACK, "sunken": _BLACK, "button": "#1C1C1C",
    "text": _WHITE, "secondary": _WHITE, "muted": "#C8C8C8", "accent": "#FFE600", "info": "#6EEBFF", "good": "#5CFF9D",
    "bad": "#FF9E9E", "line": "#A0A0A0", "panel_edge": _WHITE, "edge": _WHITE, "track": "#505050", "on_accent": _BLACK,
}  # fmt: skip


def _rgb(color: str) -> bytes:
    return bytes.fromhex(color[1:7])


def _blend(start: str, end: str, share: float) -> str:
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(_rgb(start), _rgb(end), strict=True)).hex()


def _over(ground: str, color: str) -> str:
    return _blend(ground, color, int(color[7:] or "ff", 16) / 255)


def _luminance(color: str) -> float:
    red, green, blue = (it / 3294.6 if it <= 10 else ((it / 255 + 0.055) / 1.055) ** 2.4 for it in _rgb(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str, second: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _is_light(color: str) -> bool:
    return contrast(color, _BLACK) > contrast(color, _WHITE)


class ThemeColors:
    """`roles` has each colour by its name. A role that is missing keeps the client's default."""

    def __init__(self, given: Mapping[str, str], least: float = LEAST_CONTRAST) -> None:
        self._given, self._least = dict(given), least
        self._refused: list[tuple[str, str, float]] = []
        self._grounds = [_NEBULA_CARD]
        # The grounds that are derived. A colour is nudged to suit them, and its author is not blamed.
        self._made: frozenset[str] = frozenset()
        self.light = False
        self.roles: dict[str, str] = {}
        if given.keys() & {"background", "panel", "text"}:
            self._derive_surfaces()
            self._derive_inks()
        else:
            self._admit_grounds(_NEBULA_CARD, _WHITE)
            self.roles = dict.fromkeys(_ACCENTED, given["accent"]) if "accent" in given else {}
        self.roles |= {name: it for name, it in self._given.items() if name not in _ALREADY_USED}
        self.roles |= {name: self.readable(self.roles[name]) for name in _INKS if name in self.roles}
        if "on_accent" in given and self._on_accent() < LEAST_CONTRAST:
            self.roles["on_accent"] = _WHITE if self.light else _BLACK

    @classmethod
    def of(cls, theme: Theme | None) -> Self:
        if theme is None:
            return cls({})
        given = {"panel": theme.panel, "text": theme.text, "accent": theme.accent}
        if isinstance(back := theme.background, Backdrop):
            given |= {"background": back.color or back.to, "background_to": back.to}
        elif back != "nebula":
            given["background"] = back
        elif theme.panel or theme.text:
            given["background"] = _NEBULA
        return cls({name: it for name, it in given.items() if it} | dict(theme.colors.fields if theme.colors else {}))

    @classmethod
    def high_contrast(cls) -> Self:
        return cls(_HIGH_CONTRAST, least=7)

    def readable(self, color: str) -> str:
        """The colour itself if it can be read on panels and cards, else the nearest that can."""
        steps = (_blend(color, _BLACK if self.light else _WHITE, step / 40) for step in range(41))
        enough = (it for it in steps if all(contrast(it, ground) >= self._least for ground in self._grounds))
        return next(enough, _BLACK if self.light else _WHITE)

    def unreadable(self) -> Iterator[tuple[str, str, float]]:
        """Each colour given that is too faint: its role, the colour that it meets, and their contrast."""
        yield from self._refused
        for name in (it for it in _INKS if it in self._given):
            ratio, ground = min((contrast(self._given[name], it), it) for it in self._grounds if it not in self._made)
            if ratio < LEAST_CONTRAST:
                yield name, ground, ratio
        if "on_accent" in self._given and (ratio := self._on_accent()) < LEAST_CONTRAST:
            yield "on_accent", self.roles.get("attention", _WHITE), ratio

    def suits(self, ground: str) -> bool:
        """Whether text can be read straight on this colour."""
        return contrast(self.roles.get("text", _WHITE), ground) >= LEAST_CONTRAST

    def _admit_grounds(self, surface: str, ink: str) -> None:
        """A surface on which the text could not be read gives way to a derived one."""
        for name in [it for it in _GROUNDS if it in self._given]:
            ground = _over(surface, self._given[name])
            if (ratio := contrast(ink, ground)) < LEAST_CONTRAST:
                self._refused.append((name, ink, ratio))
                del self._given[name]
            elif name not in ("button", "buy"):
                self._grounds.append(ground)

    def _on_accent(self) -> float:
        return contrast(self._given["on_accent"], self.roles.get("attention", _WHITE))

    def _derive_surfaces(self) -> None:
        given = self._given
        bare = given.get("panel") == "none"
        panel = None if bare else given.get("panel")
        unsaid = panel[:7] if panel else _NEBULA if _is_light(given.get("text", _WHITE)) else "#F0F0F0"
        back = given.get("background", unsaid)
        panel = _CLEAR if bare else panel or _blend(back, _WHITE, 0.6 if _is_light(back) else 0.05)
        surface, foot = _over(back, panel), _over(given.get("background_to", back), panel)
        self.light = light = _is_light(surface)
        self._grounds = [surface, foot]
        ink = self.readable(given.get("text", "#1C1C22" if light else "#F2F2F2"))
        self._admit_grounds(surface, ink)
        card = _blend(surface, _WHITE, 0.4) if light else _blend(surface, ink, 0.05)
        sunken = _blend(surface, ink, 0.06) if light else _blend(surface, _BLACK, 0.35)
        # On a mid grey there is no contrast to spare for shades of it.
        card, sunken = (it if contrast(ink, it) >= self._least else surface for it in (card, sunken))
        self._made = frozenset({card, sunken}.difference(self._grounds))
        self._grounds += self._made
        line = given.get("line", _blend(surface, ink, 0.3 if bare and light else 0.17))
        button = _blend(surface, ink, 0.08 if light else 0.12)
        self.roles = {
            "background": back, "panel": panel, "surface": surface, "card": card, "sunken": sunken, "text": ink,
            "line": line, "panel_edge": _CLEAR if bare else line, "header": _CLEAR if bare else surface,
            "edge": _blend(surface, ink, 0.38), "track": _blend(surface, ink, 0.15), "well": button,
            "button": button if contrast(ink, button) >= self._least else surface,
            "backing": _CLEAR if bare or contrast(ink, back) >= self._least else surface,
        }  # fmt: skip

    def _derive_inks(self) -> None:
        ink, surface = self.roles["text"], self.roles["surface"]
        accent = self._given.get("accent", "#2459C4" if self.light else "#7CDDFB")
        self.roles |= dict.fromkeys(("accent", *_ACCENTED), accent) | {
            "title": ink,
            "secondary": _blend(ink, surface, 0.24),
            "muted": _blend(ink, surface, 0.38),
            "good": "#1B7A46" if self.light else "#6FDC8C",
            "bad": "#B3261E" if self.light else "#FF8F8F",
            "on_accent": _WHITE if self.light else _blend(surface, _BLACK, 0.6),
        }
