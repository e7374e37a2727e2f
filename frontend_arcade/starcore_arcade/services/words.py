"""The language and the notation in which the player is addressed."""

from starcore import Voice, phrase
from starcore.views import Hud

from ..following import followed
from ..toolkit.text.fonts import Fonts
from .play import Play
from .preferences import Settings


class Words:
    """A language that the fonts cannot write gives way to English."""

    def __init__(self, play: Play, settings: Settings, fonts: Fonts, system_language: str) -> None:
        self._play, self._settings, self._fonts, self._system_language = play, settings, fonts, system_language
        self._voice: Voice | None = None
        self._made_for = settings.current

    @property
    def voice(self) -> Voice:
        game, preferences = self._play.game, self._settings.current
        if self._voice is None or self._voice.game is not game or self._made_for is not preferences:
            notations = [preferences.notation, *(it.notation for it in reversed(game.content.entries(Hud)))]
            voice = Voice(game, self._settings.language or self._system_language, next(filter(None, notations), None))
            readable = self._fonts.can_write(voice.say(phrase("ui.settings")) + voice.number(1e6))
            self._voice, self._made_for = voice if readable else Voice(game, "en"), preferences
            self._fonts.write_in(self._voice.language)
        # A pack's text may hold formulas.
        seen = followed(game)
        return self._voice if seen is game else Voice(seen, self._voice.language, self._voice.notation)

    def forget_content(self) -> None:
        self._voice = None
