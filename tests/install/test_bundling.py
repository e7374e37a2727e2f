"""What `starcore bundle` refuses and gathers, with a stand-in for PyInstaller. `make bundle-check` has the real one."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from starcore_bundle import making

GOLD = 'resource.gold = { name = "Gold", start = 1 }'
GAME = "game = true"
# Its "program" is a script that runs this Python, with the staged files for `sys.prefix`.
FAKE_PYINSTALLER = """
import json, os, pathlib, shutil, sys
if os.environ.get("BREAK") == "PyInstaller":
    sys.exit("out of cheese")
plan = json.loads(pathlib.Path("plan.json").read_bytes())
folder = pathlib.Path("dist", plan["id"])
shutil.copytree(plan["staged"], folder / "_internal", ignore=shutil.ignore_patterns("starcore", "starcore_arcade"))
shutil.copy("plan.json", folder / "_internal")
pathlib.Path("sources.json").write_text("[]")
start = "import sys; sys.prefix = sys.argv.pop(1); from starcore_bundle.start import start; start()"
run = f'exec "{sys.executable}" -c "{start}" "${{0%/*}}/_internal" "$@"'
(folder / plan["id"]).write_text("#!/bin/sh\\n" + ("echo no such module; exit 1" if os.environ.get("BREAK") else run))
(folder / plan["id"]).chmod(0o755)
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "made" / "here"


@pytest.fixture
def bundle(cli, out, tmp_path, monkeypatch):
    tools = tmp_path / "tools"
    (tools / "PyInstaller").mkdir(parents=True)
    (tools / "PyInstaller/__init__.py").touch()
    (tools / "PyInstaller/__main__.py").write_text(FAKE_PYINSTALLER)
    (tools / "pyinstaller-6.dist-info").mkdir()
    (tools / "pyinstaller-6.dist-info/METADATA").write_text("Name: pyinstaller\nVersion: 6\nLicense: GPL\n")
    monkeypatch.syspath_prepend(tools)
    monkeypatch.setenv("PYTHONPATH", str(tools))
    # These take seconds, and the real check looks at what they make.
    monkeypatch.setattr(making, "write_fonts", lambda *arguments: None)
    monkeypatch.setattr("starcore_bundle.staging._write_plural_rules", lambda folder: None)
    monkeypatch.setattr("starcore_bundle.staging._ENGINE", ("starcore_schemas",))
    return lambda *arguments: cli("bundle", *arguments, "--out", out)


def is_refused(result, out, *words):
    assert result.exit_code == 1 and [it for it in words if it not in result.stderr] == [], result.stderr
    return not out.parent.exists()


def test_a_pack_with_errors_is_refused(bundle, make_pack, out):
    pack = make_pack('resource.gold = { name = "Gold", strat = 1 }', manifest=GAME)
    assert is_refused(bundle(pack), out, "content.toml:1", "did you mean `start`", "nothing was made")


def test_untrusted_python_is_refused_and_never_runs(bundle, make_pack, out, tmp_path):
    pack = make_pack(GOLD, manifest=GAME, plugin=f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    assert is_refused(bundle(pack), out, "have not trusted", "--trust")
    assert not (tmp_path / "ran").exists()


def test_a_missing_extra_is_named(bundle, make_pack, out, monkeypatch):
    film = make_pack(id="film", requires=["story"], files={"film.mp4": b""})
    monkeypatch.setitem(sys.modules, "av", None)
    assert is_refused(bundle(film), out, "film/film.mp4", '".[bundle,video]"')
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert is_refused(bundle(make_pack(GOLD, manifest=GAME)), out, '".[bundle]"')


def test_a_folder_that_is_no_bundle_is_left_alone(bundle, make_pack, out):
    (out / "demo").mkdir(parents=True)
    (out / "demo/notes.txt").write_text("mine")
    result = bundle(make_pack(GOLD, manifest=GAME))
    assert result.exit_code == 1 and "is not a bundle" in result.stderr
    assert [it.name for it in out.rglob("*")] == ["demo", "notes.txt"]


def test_the_pack_itself_is_never_replaced_or_filled(bundle, make_pack, out):
    assert "within the pack" in bundle(make_pack(GOLD, manifest=GAME, at=out / "demo")).stderr
    assert sorted(it.name for it in out.rglob("*")) == ["content.toml", "demo", "pack.toml"]


@linux_only
@pytest.mark.parametrize(("broken", "words"), [("PyInstaller", "out of cheese"), ("the program", "no such module")])
def test_a_build_that_fails_leaves_nothing(bundle, make_pack, out, monkeypatch, broken, words):
    monkeypatch.setenv("BREAK", broken)
    assert is_refused(bundle(make_pack(GOLD, manifest=GAME)), out, broken, words)


@linux_only
def test_a_bundle_holds_the_game_and_opens_it_in_a_home_of_its_own(bundle, make_pack, out, tmp_path, monkeypatch):
    files = {"LICENSE": "Share it.", "notes.bak": ""}
    game = make_pack(GOLD, manifest=GAME, plugin="import tomli, sqlite3", files=files)
    assert bundle(game, "--trust").exit_code == 0
    (archive,) = out.glob("demo-1.0.0-linux-*.zip")
    assert sorted(out.iterdir()) == [out / "demo", archive]
    with zipfile.ZipFile(archive) as members:
        assert members.getinfo("demo/demo").external_attr >> 16 & 0o111
        assert members.read("demo/LICENSES/The pack demo 1.0.0.txt") == b"Share it."
        assert not [name for name in members.namelist() if name.endswith(".bak")]
        plan = json.loads(members.read("demo/_internal/plan.json"))
    assert {"sqlite3", "tomli._parser", "csv"} <= set(plan["wanted"]) and "pytest" in plan["excluded"]

    environment = os.environ | {"STARCORE_HOME": "", "XDG_DATA_HOME": str(tmp_path / "data")}
    shown = subprocess.run([out / "demo/demo", "status", "--json"], env=environment, capture_output=True, check=True)
    assert list(json.loads(shown.stdout)["resources"]) == ["demo.gold"]
    assert (tmp_path / "data/starcore-demo/saves/game-demo/slot-1.json").is_file()

    monkeypatch.setenv("BREAK", "PyInstaller")
    assert bundle(game, "--trust").exit_code == 1 and (out / "demo/demo").exists() and archive.exists()
    (out / "demo/readme.txt").touch()
    assert "readme.txt would be lost" in bundle(game, "--trust").stderr


@linux_only
@pytest.mark.parametrize(
    ("dialog", "arguments", "words"),
    [
        ("zenity", [], "没有可用的显示器"),
        ("xmessage", ["--slot", "2"], "There is no display"),
        ("zenity", ["do"], None),
    ],
)
def test_with_no_console_a_dialog_says_why_the_game_did_not_open(tmp_path, dialog, arguments, words):
    shown = tmp_path / "shown"
    (tmp_path / dialog).write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "{shown}"\n')
    (tmp_path / dialog).chmod(0o755)
    environment = {"PATH": str(tmp_path), "STARCORE_HOME": str(tmp_path / "home"), "LANG": "zh_CN.UTF-8"}
    command = [sys.executable, "-m", "starcore_bundle.start", *arguments, "--only", "--pack", "base"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode and "Error: " in done.stderr
    assert words in shown.read_text("utf-8") if words else not shown.exists()
