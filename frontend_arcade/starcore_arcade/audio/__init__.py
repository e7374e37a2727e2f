"""Synthesised music and effects. With no audio device every call is silent and cheap.

audio = Audio(music_volume=0.5, effects_volume=0.7)
audio.play_music(choose_score(score_entries, game.evaluate))  # as often as you like; None fades out
audio.play_effect("click")  # or "scene", "unlock", "typing"
audio.music_volume = 0.2  # both volumes run from 0 to 1
audio.close()
"""

from starcore_arcade.audio.effects import Effect, render_effect
from starcore_arcade.audio.music import render_score
from starcore_arcade.audio.player import Audio, Output, Recording
from starcore_arcade.audio.score import Score
from starcore_arcade.audio.synth import SAMPLE_RATE

__all__ = [
    "SAMPLE_RATE",
    "Audio",
    "Effect",
    "Output",
    "Recording",
    "Score",
    "render_effect",
    "render_score",
]
