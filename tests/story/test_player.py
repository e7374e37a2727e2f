import gc
import io
import subprocess
import sys
import wave

import av
import numpy as np
import pytest
from PIL import Image

from starcore_arcade.toolkit import Picture
from story.writing import END, choice, entry, fork, tale

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def settle(player, seconds=10):
    """The client's animation moves by at most 2 s a step."""
    player.texts()
    while seconds > 0:
        player.wait(min(seconds, 2))
        seconds -= 2
    player.texts()


def read_through(player, picks, *, keyboard=False):
    """Reads on to the ending screen, and looks at each screen on the way."""
    picks = list(picks)
    for _ in range(40):
        settle(player)
        assert not player.clipped()
        if player.has("story:ending"):
            return
        if player.has("pick 1"):
            number = picks.pop(0)
            assert player.ui.frame().targets["pick 1"].rect.height * player.ui.scale >= 44
            player.press(*["down"] * number, "enter") if keyboard else player.click(f"pick {number}")
        else:
            player.press("space") if keyboard else click_stage(player)
    raise AssertionError(player.texts())


def click_stage(player):
    player.input.pointer_pressed((20, 300))
    player.input.pointer_released((20, 300))


def color_at(player, x=0.6, y=0.4):
    picture = player.screenshot()
    return tuple(255 * (it > 127) for it in picture.getpixel((int(picture.width * x), int(picture.height * y))))


def png(color, size=(32, 18)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def mp4(*colors):
    with av.open(file := io.BytesIO(), "w", "mp4") as container:
        stream = container.add_stream("mpeg4", rate=1, width=64, height=36)
        for color in colors:
            container.mux(stream.encode(av.VideoFrame.from_image(Image.new("RGB", (64, 36), color))))
        container.mux(stream.encode())
    return file.getvalue()


def sound(format):
    samples, file = np.full(11025, 8192, np.int16), io.BytesIO()
    if format == "wav":
        with wave.open(file, "w") as out:
            out.setparams((1, 2, 22050, 0, "NONE", ""))
            out.writeframes(samples.tobytes())
    else:
        with av.open(file, "w", format) as container:
            stream = container.add_stream(format, rate=22050, layout="mono")
            frame = av.AudioFrame.from_ndarray(samples[None], "s16", "mono")
            frame.rate = 22050
            container.mux([*stream.encode(frame), *stream.encode()])
    return file.getvalue()


def test_two_endings_by_mouse_and_by_keyboard(read, example):
    player = read(example)
    player.click("Continue")
    assert player.has("story:new_game")
    player.click("New game")
    read_through(player, [1, 1, 2])
    assert player.sees("✓ Lost in the River") and player.sees("1 of 3")
    player.press("t", "n")
    read_through(player, [2, 2, 2], keyboard=True)
    assert player.sees("✓ High Ground") and player.sees("✓ Lost in the River") and player.sees("2 of 3")


@pytest.mark.parametrize(
    ("theme", "language", "size"),
    [
        ("cyberpunk", "en", (1024, 640)),
        ("ink", "zh", (1920, 1080)),
        ("pixel", "en", (540, 960)),
        ("modern", "zh", (720, 1280)),
    ],
)
def test_no_text_is_cut_off(read, example, make_pack, theme, language, size):
    themed = make_pack(f'[patch.story.ferry]\nset = {{ theme = "{theme}" }}', requires=["short_story"])
    player = read(example, themed, language=language, size=size)
    assert not player.clipped()
    player.press("enter")
    read_through(player, [2, 1, 1])
    player.press("t", "enter")
    for key in "sal":
        player.press(key)
        assert player.has("story:close") and not player.clipped()
        player.press("escape")


@pytest.mark.parametrize(("genres", "light"), [(["Wuxia", "scifi"], True), (["sci-fi", "wuxia"], False), ([], False)])
def test_the_first_genre_picks_the_theme(read, story_pack, genres, light):
    player = read(story_pack(tale({"a": END}, genres=genres)))
    player.press("enter")
    assert color_at(player, 0.6, 0.88) == (255 * light,) * 3


def test_text_is_typed_and_a_click_shows_the_rest_before_going_on(read, story_pack):
    player = read(story_pack(tale({"a": {"texts": ["x" * 100, "y" * 100], **fork("e")}, "e": END})))
    sounds = []
    player.client.sound = sounds.append
    player.press("enter")
    settle(player, 4)
    assert "typing" in sounds and not player.sees("Click or Space")
    settle(player, 0.6)
    assert player.sees("Click or Space")
    click_stage(player)
    player.press("1")
    assert player.sees("yyy") and not player.has("pick 1")
    click_stage(player)
    assert player.has("pick 1") and player.game.holds("at(a)")


def test_stepping_back_only_looks(read, story_pack):
    player = read(story_pack(tale({"a": {"texts": ["First"], **fork("b")}, "b": {"texts": ["Second"], **END}})))
    player.press("enter", "space", "1", "left")
    assert player.sees("First") and not player.has("pick 1") and player.game.holds("at(b)")
    player.press("right")
    assert player.sees("Second")
    player.press("l")
    assert {"First", "▶ Go to b", "Second"} <= set(player.texts())


def test_slots_and_the_place_outlive_the_window(read, story_pack):
    player = read(story_pack(tale({"attic": fork("cellar"), "cellar": END})))
    player.press("enter")
    settle(player, 30)
    player.press("space", "s")
    player.click("bookmark 2")
    assert player.sees("attic") and player.sees("played 30s")
    player.press("escape", "1")
    player.leave(10)
    assert player.sees("cellar")
    player.press("s")
    player.click("recall demo.tale 2")
    assert player.game.holds("at(attic)") and not player.has("story:close")


def test_an_archive_is_announced_and_then_readable(read, story_pack):
    archives = entry("archive", "map", name="Old map", text="Dig here") + entry(
        "archive", "key", name="Key", story="tale"
    )
    player = read(story_pack(archives + tale({"a": fork(choice("e", archive="map")), "e": END})))
    player.press("enter", "space", "1")
    assert player.sees("New among the papers: Old map") and player.has("story:new_archive")
    player.click("Papers")
    assert player.sees("Dig here") and player.sees("1 of 2") and not player.sees("Key")


def test_a_locked_scene_says_what_it_needs(read, story_pack):
    gold = entry("resource", "gold", name="Gold")
    player = read(story_pack(gold + tale({"a": "b", "b": {"unlock": "gold >= 5", **END}})))
    player.press("enter", "space", "space")
    assert player.has("story:gate") and player.sees("0/5")
    player.give(gold=5)
    player.press("space")
    assert player.game.holds("at(b)")


def test_a_picture_cutscene_lasts_five_seconds(read, story_pack):
    scene = {"cutscene": "cut.png", "background": "sky", **END}
    sky = entry("asset", "sky", layers=[{"file": "sky.png", "drift": 40}, {"file": "cut.png", "when": False}])
    player = read(story_pack(sky + tale({"a": scene}), files={"cut.png": png(RED), "sky.png": png(BLUE)}))
    player.press("enter")
    settle(player, 4.7)
    assert color_at(player) == RED
    settle(player, 0.5)
    settle(player, 1)
    assert color_at(player) == BLUE


FILM = entry("asset", "film", file="film.mp4", still="still.png") + entry(
    "character", "ann", name="Ann", portrait="film"
)


def test_a_video_plays_once_as_a_cutscene_and_loops_as_a_portrait(read, story_pack):
    files = {"film.mp4": mp4(RED, GREEN, GREEN), "still.png": png(BLUE)}
    player = read(story_pack(FILM + tale({"a": {"cutscene": "film", "character": "ann", **END}}), files=files))
    player.press("enter")
    settle(player, 1.5)
    assert color_at(player) == GREEN
    settle(player, 1.5)
    assert not player.has("story:cutscene") and color_at(player, 0.2, 0.5) == RED


@pytest.mark.parametrize(("film", "note"), [(None, "missing"), (b"noise", "cannot be played"), ("no extra", "[video]")])
def test_a_video_that_cannot_play_gives_way_to_its_still(read, story_pack, monkeypatch, film, note):
    files = {"still.png": png(BLUE)} | ({"film.mp4": mp4(RED) if film == "no extra" else film} if film else {})
    if film == "no extra":
        monkeypatch.setitem(sys.modules, "av", None)
    player = read(story_pack(FILM + tale({"a": {"cutscene": "film", **END}}), files=files))
    player.press("enter")
    settle(player, 1)
    assert color_at(player) == BLUE and player.sees(note)


def test_a_broken_portrait_backdrop_and_cutscene_leave_a_readable_scene(read, story_pack):
    scene = {"character": "ann", "background": "bad.png", "cutscene": "bad.png", "texts": ["Still here"], **END}
    ann = entry("character", "ann", name="Ann", portrait="bad.png")
    player = read(story_pack(ann + tale({"a": scene}), files={"bad.png": png(RED)[:40]}))
    player.press("enter")
    player.screenshot()
    assert player.sees("Still here") and player.sees("bad.png cannot be played")


@pytest.mark.parametrize("format", ["wav", "flac"])
def test_narration_and_music_belong_to_their_scene(read, story_pack, monkeypatch, format):
    files = {f"voice.{format}": sound(format)}
    if format == "wav":
        monkeypatch.setitem(sys.modules, "av", None)
    scenes = {"a": {"narration": f"voice.{format}", "bgm": "tune", "next": "b"}, "b": END}
    player = read(story_pack(entry("score", "tune", melody=["1"]) + tale(scenes), files=files))
    player.press("enter", "space")
    player.texts()
    narration = player.client.narration
    assert narration.samples.shape == (pytest.approx(narration.RATE / 2, abs=50), 2)
    assert 0.15 < narration.samples[5000, 1] < 0.26 and player.client.music.id == "demo.tune"
    player.press("space")
    player.texts()
    assert player.client.narration is None and player.client.music is None


def test_only_this_scenes_pictures_and_the_next_ones_are_held(read, story_pack):
    scenes = {f"s{n}": {"background": f"{n}.png", "next": f"s{n + 1}"} for n in range(8)} | {"s8": END}
    player = read(story_pack(tale(scenes), files={f"{n}.png": png(RED, (700 + n, 9)) for n in range(8)}))
    player.press("enter")
    for _ in range(5):
        player.press("space", "space")
    settle(player)
    player.screenshot()
    gc.collect()
    held = {it.width - 700 for it in gc.get_objects() if type(it) is Picture and getattr(it, "height", 0) == 9}
    assert {5} <= held <= {5, 6}


@pytest.mark.parametrize(("scene", "code"), [("bell", 0), ("belle", 1)])
def test_a_writer_can_start_at_any_scene(example, tmp_path, scene, code):
    command = ["screenshot", "--scene", scene, "--only", "--pack", example, "--out", tmp_path / "shot.png"]
    result = subprocess.run([sys.executable, "-m", "starcore", *command], capture_output=True, text=True, check=False)
    assert (result.returncode, "did you mean `bell`" in result.stderr) == (code, bool(code))
    if not code:
        assert Image.open(tmp_path / "shot.png").getpixel((640, 608)) < (90, 90, 90), "the dialogue box's rim"
