import time
from dataclasses import asdict, replace

import jsonschema
import numpy as np
import pytest

import starcore.views
from starcore.model.declaring.kinds import kind_of
from starcore_arcade.audio import SAMPLE_RATE, Audio, Score, render_effect, render_score
from starcore_arcade.services.sound import score_of

BASE_SCORES = {it.local_id: score_of(it) for it in starcore.load("base", only=True).content.entries("score")}
SCHEMA = kind_of(starcore.views.Score).schema
HIGH_A = Score(("1' - - -",), key="A", bpm=120, waveform="sine", reverb=0)
HIGH_E = replace(HIGH_A, melody=("5' - - -",))


def spectrum(samples, start=0.0, end=None):
    part = samples[round(start * SAMPLE_RATE) : end and round(end * SAMPLE_RATE), 0]
    return np.fft.rfftfreq(1 << 17, 1 / SAMPLE_RATE), np.abs(np.fft.rfft(part * np.hanning(len(part)), 1 << 17)) ** 2


def loudest(samples, start=0.0, end=None, above=0):
    frequencies, power = spectrum(samples, start, end)
    return frequencies[np.argmax(power * (frequencies > above))]


def share(samples, low, high, start=0.0, end=None):
    frequencies, power = spectrum(samples, start, end)
    return power[(frequencies >= low) & (frequencies <= high)].sum() / power.sum()


def test_notation_gives_pitches_holds_and_rests():
    notes = Score(("1 - 3 .", "- 5, 1'", "- ."), key="A", scale="minor", bpm=80).notes()
    assert [note.pitch for note in notes] == pytest.approx([440, 523.25, 329.63, 880], abs=0.01)
    assert [(note.start, note.length) for note in notes] == [(0, 1.5), (1.5, 0.75), (4, 1), (5, 2.5)]


def test_every_key_and_scale_of_the_schema_is_distinct():
    keys, scales = (SCHEMA["properties"][name]["enum"] for name in ("key", "scale"))
    scores = [Score(("1",), key=key, scale=scale) for key in keys for scale in scales]
    assert len({tuple(map(score.pitch, range(1, 8))) for score in scores}) == len(scores)
    assert all(score.pitch(8) == pytest.approx(2 * score.pitch(1)) for score in scores)


def test_a_score_has_the_defaults_of_its_schema():
    defaults = {key: rule["default"] for key, rule in SCHEMA["properties"].items() if "default" in rule}
    assert defaults.keys() | {"melody"} == asdict(HIGH_A).keys()
    assert score_of(starcore.views.Score("score", "", "", {"melody": ("1",), **defaults})) == Score(("1",))


@pytest.mark.parametrize("bar", ["", "8", "1''", "12", "do re mi", "1 " * 17])
def test_the_schema_refuses_a_bar_that_cannot_be_played(bar):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate([bar], SCHEMA["properties"]["melody"])


def test_the_first_score_that_holds_is_chosen(open_game, write_pack):
    content = """
    resource.calm = { name = "Calm" }
    score.storm = { melody = ["1"], when = false }
    score.calm = { melody = ["2"], when = "calm >= 2", order = 1 }
    score.other = { melody = ["3"], when = "calm >= 1", order = 2, key = "A" }
    """
    asked, audio = [], Audio(open_output=lambda: None)
    audio.play_music = asked.append
    player = open_game(write_pack(content, requires_base=False), audio=audio)
    for calm, score in ((0, None), (1, Score(("3",), key="A")), (2, Score(("2",)))):
        player.give(calm=calm)
        assert asked[-1] == score


@pytest.mark.parametrize("name", BASE_SCORES)
def test_base_music_is_audible_unclipped_and_loops_without_a_click(name):
    score = BASE_SCORES[name]
    loop = render_score(score)
    assert loop.shape == (round(score.length * SAMPLE_RATE), 2)
    assert 0.5 < np.abs(loop).max() < 0.9
    assert 0.08 < np.sqrt(np.mean(loop**2)) < 0.3
    # A click is a kink in the wave: the seam must bend no more than the music just after it.
    bends = np.abs(np.diff(np.concatenate([loop[-2:], loop[:2000]]), n=2, axis=0))
    assert bends[:2].max() <= bends[2:].max()


def test_the_melody_is_heard_at_its_pitch():
    loop = render_score(replace(HIGH_A, melody=("1' 5'",)))
    assert loudest(loop, 0, 0.5) == pytest.approx(880, rel=0.01)
    assert loudest(loop, 1, 1.5) == pytest.approx(1318.5, rel=0.01)


def test_the_filter_falls_as_a_note_rings():
    loop = render_score(replace(HIGH_A, waveform="sawtooth", cutoff=4000))
    early, late = (share(loop, 3000, 9000, at, at + 0.2) / share(loop, 850, 910, at, at + 0.2) for at in (0.05, 1.5))
    assert early > 5 * late


def test_reverb_rings_on_after_a_note():
    short = replace(HIGH_A, melody=("1' . . . . . . .",))
    dry, wet = (share(render_score(replace(short, reverb=amount)), 870, 890, 0.8, 1.2) for amount in (0, 1))
    assert wet > 100 * dry


@pytest.mark.parametrize("melody", [(".",), ("-",), ("7' " * 16,)])
def test_the_shortest_and_highest_scores_render(melody):
    loop = render_score(Score(melody, bpm=240, beats=2, key="B", waveform="sawtooth", cutoff=8000))
    assert 0 < np.abs(loop).max() < 1


@pytest.mark.parametrize("effect", ["click", "scene", "unlock", "typing"])
def test_effects_are_short_and_start_and_end_in_silence(effect):
    samples = render_effect(effect)
    assert len(samples) < SAMPLE_RATE
    assert 0.1 < np.abs(samples).max() < 0.5
    assert np.abs(samples[[0, -1]]).max() < 1e-4


def test_click_is_two_square_notes():
    click = render_effect("click")
    assert [loudest(click, 0, 0.04), loudest(click, 0.04)] == pytest.approx([660, 880], rel=0.01)
    assert loudest(click, 0, 0.04, above=1000) == pytest.approx(3 * 660, rel=0.01)


def test_scene_change_climbs_four_notes():
    pitches = [loudest(render_effect("scene"), 0.07 * note, 0.07 * (note + 1)) for note in range(4)]
    assert pitches == pytest.approx([523, 659, 784, 1047], rel=0.02)


def test_unlock_sweeps_up_into_a_chord():
    unlock = render_effect("unlock")
    assert loudest(unlock, 0.13, 0.19) > 1.8 * loudest(unlock, 0, 0.06)
    assert all(share(unlock, pitch - 15, pitch + 15, 0.25) > 0.25 for pitch in (523, 659, 784))


def test_typing_is_a_band_of_noise_over_a_faint_low_note():
    assert share(render_effect("typing"), 1900, 4100) > 0.8
    assert 0.01 < share(render_effect("typing"), 100, 600) < 0.2


class Speaker:
    def __init__(self):
        self.effects, self.volume, self.closed = [], 0, False

    def stream(self, read):
        self.read = read

    def set_stream_volume(self, volume):
        self.volume = volume

    def play(self, samples):
        self.effects.append(samples)

    def close(self):
        self.closed = True

    def listen_until(self, heard):
        """Everything played up to the first tenth of a second that satisfies `heard`."""
        chunks = []
        for _ in range(3000):
            chunks.append(self.read(SAMPLE_RATE // 10))
            if heard(chunks[-1]):
                return np.concatenate(chunks)
            time.sleep(0.002)
        raise AssertionError("never heard")


@pytest.fixture
def speaker():
    return Speaker()


@pytest.fixture
def audio(speaker):
    audio = Audio(1, 1, lambda: speaker)
    yield audio
    audio.close()


def test_music_fades_from_score_to_score_and_then_to_silence(audio, speaker):
    heard = []
    for score, pitch in ((HIGH_A, 880), (HIGH_E, 1318.5)):
        audio.play_music(score)
        heard.append(speaker.listen_until(lambda chunk, pitch=pitch: abs(loudest(chunk) - pitch) < 10))
    audio.play_music(None)
    heard.append(speaker.listen_until(lambda chunk: not chunk.any()))
    assert np.abs(np.diff(np.concatenate(heard), n=2, axis=0)).max() < 0.03


def test_naming_the_playing_score_again_does_not_restart_it(audio, speaker):
    audio.play_music(HIGH_A)
    speaker.listen_until(np.any)
    speaker.read(SAMPLE_RATE * 19 // 10)
    audio.play_music(replace(HIGH_A))
    assert np.allclose(speaker.read(2 * SAMPLE_RATE), render_score(HIGH_A), rtol=2**-11, atol=1e-7)


def test_the_two_volumes_are_independent(audio, speaker):
    audio.play_music(HIGH_A)
    audio.play_effect("click")
    audio.effects_volume = 0.5
    audio.play_effect("click")
    audio.effects_volume = 0
    audio.play_effect("click")
    assert speaker.volume == 1
    assert [np.abs(samples).max() for samples in speaker.effects] == pytest.approx([0.2, 0.05])
    audio.music_volume = 0
    assert speaker.volume == 0


def test_a_closed_player_is_silent(audio, speaker):
    audio.close()
    audio.play_music(HIGH_A)
    audio.play_effect("click")
    assert speaker.closed
    assert not speaker.effects
    assert not speaker.read(100).any()


def test_without_a_device_nothing_is_rendered(monkeypatch):
    rendered = []
    monkeypatch.setattr("starcore_arcade.audio.player.render_score", rendered.append)
    monkeypatch.setattr("starcore_arcade.audio.player.render_effect", rendered.append)
    audio = Audio(open_output=lambda: None)
    audio.play_music(HIGH_A)
    audio.play_effect("unlock")
    audio.music_volume = 1
    audio.close()
    assert not rendered
