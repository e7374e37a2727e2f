"""What is heard: the game's music, unless the screen asks for other."""

from starcore import Entry, Game, views

from ..audio import Audio, Effect, Recording, Score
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
            music = self.music or next((it for it in game.content.entries(views.Score) if game.holds(it.when)), None)
            audio.play_music(score_of(game.entry(views.Score, music)) if isinstance(music, Entry) else music)
            audio.play_narration(self.narration)


def score_of(entry: views.Score) -> Score:
    """As plain data, which is the same after a reload, so that the tune plays on."""
    return Score(
        melody=entry.melody,
        chords=tuple(entry.chords),
        bpm=entry.bpm,
        beats=entry.beats,
        key=entry.key_,
        scale=entry.scale,
        waveform=entry.waveform,
        cutoff=entry.cutoff,
        reverb=entry.reverb,
    )
