"""What is heard: the game's music, unless the screen asks for other."""

from starcore import Entry, Game

from ..audio import Audio, Effect, Recording, Score, choose_score
from .preferences import Preferences


class Sound:
    """Silent without an `audio`."""

    def __init__(self, audio: Audio | None) -> None:
        self._audio = audio
        self.music: Entry | Recording | None = None
        self.narration: Recording | None = None

    def play_effect(self, effect: Effect) -> None:
        if self._audio:
            self._audio.play_effect(effect)

    def ask_for(self, music: Entry | Recording | None, narration: Recording | None) -> None:
        self.music, self.narration = music, narration

    def follow(self, game: Game, preferences: Preferences) -> None:
        if audio := self._audio:
            audio.music_volume, audio.effects_volume = preferences.music, preferences.effects
            asked = Score.from_table(self.music) if isinstance(self.music, Entry) else self.music
            audio.play_music(asked or choose_score(game.content.entries("score"), game.holds))
            audio.play_narration(self.narration)
