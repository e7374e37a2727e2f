import json
import sys
from pathlib import Path

import pytest

from starcore_story.tools import bailian
from story.writing import END, entry, tale


@pytest.fixture(autouse=True)
def calls(tmp_path, monkeypatch):
    """Puts the stand-in alone on PATH, so that a real `bl` can never be reached."""
    (folder := tmp_path / "bin").mkdir()
    (folder / "bl").write_text(f"#!{sys.executable} -S\n" + Path(__file__).with_name("stand_in_bl.py").read_text())
    (folder / "bl").chmod(0o755)
    (folder / "calls").touch()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("STAND_IN_FOLDER", str(folder))
    return lambda: [json.loads(line) for line in (folder / "calls").read_text().splitlines()]


def made(pack):
    return {it.relative_to(pack).as_posix() for it in pack.rglob("*") if it.is_file() and it.suffix != ".toml"}


CAST = (
    entry("asset", "face", file="art/face.mp4", still="art/face.png", prompt="face")
    + entry("asset", "dawn", file="dawn.mp4", prompt="dawn", references=["face"])
    + entry("asset", "line", file="line.wav", prompt="Hello")
    + entry("asset", "drawn", file="drawn.png")
    + entry("character", "ann", name="Ann", portrait="face")
    + tale({"a": {"cutscene": "dawn", **END}})
)


@pytest.mark.parametrize(
    ("mode", "videos"), [("image", set()), ("mixed", {"dawn.mp4"}), ("video", {"dawn.mp4", "art/face.mp4"})]
)
def test_each_mode_makes_its_files_and_only_once(cli, story_pack, calls, mode, videos):
    pack = story_pack(CAST)
    result = cli("story", "assets", pack, "--mode", mode)
    assert result.exit_code == 0, result.output
    assert made(pack) == {"art/face.png", "line.wav"} | videos
    assert any(call[:4] == ["video", "ref", "--image", str(pack / "art/face.png")] for call in calls()) == bool(videos)
    count = len(calls())
    assert cli("story", "assets", pack, "--mode", mode).exit_code == 0
    assert len(calls()) == count


def test_a_dry_run_calls_and_writes_nothing(cli, story_pack, calls):
    pack = story_pack(CAST)
    assert "would make line.wav: bl speech synthesize --text Hello" in cli("story", "assets", pack, "--dry-run").output
    assert not calls() and not made(pack)


def test_a_prompt_is_one_argument_and_never_an_option(cli, story_pack, calls):
    prompts = ["a $HOME; `b` \"c\" 'd'\n雨 *", "--help"]
    pack = story_pack("".join(entry("asset", f"a{n}", file=f"{n}.png", prompt=it) for n, it in enumerate(prompts)))
    assert cli("story", "assets", pack).exit_code == 0
    assert {call[call.index("--prompt") + 1] for call in calls()} == {prompts[0], " --help"}


def test_jobs_that_fail_or_hang_are_reported_and_the_others_finish(cli, story_pack):
    files = ["fail.png", "hang.png", "hang.mp4", "nothing.png", "fail.mp4", "good.png"]
    pack = story_pack("".join(entry("asset", it.replace(".", "_"), file=it, prompt=it[:-4]) for it in files))
    result = cli("story", "assets", pack, "--timeout", 4)
    causes = {line.split()[1]: line for line in result.output.splitlines() if line.startswith("failed")}
    expected = ["status 4: Quota exceeded.", "timed out", "task hang: timed out", "no file", "Unsuitable input."]
    assert all(cause in causes[file] for file, cause in zip(files, expected, strict=False)), causes
    assert result.exit_code == 1 and made(pack) == {"good.png", "hang.mp4.task"}


def paid(calls):
    return [call for call in calls() if call[:2] in (["video", "generate"], ["video", "ref"])]


@pytest.fixture
def outage(tmp_path, monkeypatch):
    """Makes the next so many calls of a command fail."""
    monkeypatch.setattr(bailian, "_FIRST_PAUSE", 0.001)
    return lambda command, count: (tmp_path / "bin" / f"outage_{command}").write_text(str(count))


@pytest.mark.parametrize("version", ["earlier", "later"])
@pytest.mark.parametrize("command", ["task", "download"])
def test_a_failed_poll_never_pays_twice(cli, story_pack, calls, outage, monkeypatch, command, version):
    monkeypatch.setenv("STAND_IN_VERSION", version)
    pack = story_pack(entry("asset", "dawn", file="film/dawn.mp4", prompt="dawn"))
    outage(command, 7)
    result = cli("story", "assets", pack)
    assert result.exit_code == 1 and "task dawn: `bl` ended with status 6: Network request failed" in result.output
    assert "its task dawn is paid for" in cli("story", "assets", pack, "--dry-run").output
    # Some of the seven failures are still to come.
    assert cli("story", "assets", pack).exit_code == 0
    assert made(pack) == {"film/dawn.mp4"} and len(paid(calls)) == 1
    assert (pack / "film/dawn.mp4").read_text() == "video of dawn"


def test_a_kept_task_is_not_taken_for_a_new_prompt(cli, story_pack, calls, outage):
    pack = story_pack(entry("asset", "sky", file="sky.mp4", prompt="dawn"))
    outage("task", 5)
    cli("story", "assets", pack)
    (pack / "content.toml").write_text(entry("asset", "sky", file="sky.mp4", prompt="dusk"))
    assert cli("story", "assets", pack).exit_code == 0 and (pack / "sky.mp4").read_text() == "video of dusk"


@pytest.mark.parametrize(
    ("version", "told", "waits"),
    [
        ("earlier", "task fail failed: Unsuitable input.", True),
        ("later", "task fail failed: DataInspectionFailed: Unsuitable input.", False),
        ("unknown", "task fail failed. This `bl` prints no reason: run `bl update`", False),
    ],
)
def test_each_bl_gives_the_reason_of_a_failure_as_it_can(cli, story_pack, calls, monkeypatch, version, told, waits):
    monkeypatch.setenv("STAND_IN_VERSION", version)
    pack = story_pack("".join(entry("asset", it, file=f"{it}.mp4", prompt=it) for it in ("fail", "dawn")))
    assert told in cli("story", "assets", pack).output
    assert made(pack) == {"dawn.mp4"} and (pack / "dawn.mp4").read_text() == "video of dawn"
    assert ["--async" not in call for call in paid(calls)] == [waits, waits]


def test_a_task_is_kept_while_an_earlier_bl_still_waits_for_it(cli, story_pack, calls, monkeypatch):
    monkeypatch.setenv("STAND_IN_VERSION", "earlier")
    pack, pause = story_pack(entry("asset", "a", file="a.mp4", prompt="hang")), bailian.Bailian._pause

    def stop_once_it_is_kept(self, *arguments, **options):
        if (pack / "a.mp4.task").exists():
            self.stopped.set()
        pause(self, *arguments, **options)

    monkeypatch.setattr(bailian.Bailian, "_pause", stop_once_it_is_kept)
    for _ in "12":
        assert "task hang: stopped. The next run takes it up" in cli("story", "assets", pack, "--timeout", 60).output
    assert len(paid(calls)) == 1 and made(pack) == {"a.mp4.task"}


def test_a_request_that_is_refused_leaves_no_task(cli, story_pack, outage, monkeypatch):
    monkeypatch.setenv("STAND_IN_VERSION", "earlier")
    outage("start", 1)
    pack = story_pack(entry("asset", "a", file="a.mp4", prompt="dawn"))
    assert "status 6: Network request failed" in cli("story", "assets", pack).output and not made(pack)


def test_a_video_has_no_watermark_and_its_prompt_names_its_pictures(cli, story_pack):
    content = entry("character", "ann", name="Ann", portrait="ann") + "".join(
        entry("asset", it, file=f"{it}.png") for it in ("ann", "boat")
    )
    content += entry("asset", "a", file="a.mp4", still="a.png", prompt="She rows image2", references=["ann", "boat"])
    said = cli("story", "assets", story_pack(content), "--mode", "video", "--dry-run").output
    assert "--prompt 'image1 shows Ann. She rows image2' --resolution 720P --duration 5 --watermark false" in said
    assert "image generate --prompt 'She rows boat'" in said


def test_up_to_four_jobs_run_at_once(cli, story_pack):
    pack = story_pack("".join(entry("asset", f"a{n}", file=f"{n}.png", prompt="crowd") for n in range(8)))
    cli("story", "assets", pack)
    assert 2 <= max(int(it.read_text()) for it in pack.glob("*.png")) <= 4


def test_nothing_is_written_outside_the_pack(cli, story_pack, calls):
    result = cli("story", "assets", story_pack(entry("asset", "a", file="../a.png", prompt="a")))
    assert result.exit_code == 1 and "outside" in result.output and not calls()


def test_a_missing_program_is_named(cli, story_pack, tmp_path):
    (tmp_path / "bin" / "bl").unlink()
    result = cli("story", "assets", story_pack(CAST))
    assert result.exit_code == 1 and "`bl` is not on PATH" in result.output
