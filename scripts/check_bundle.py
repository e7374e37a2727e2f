"""Bundles a game, unzips it elsewhere, and plays it with no Python on the PATH.

python scripts/check_bundle.py base            # an installed game's id
python scripts/check_bundle.py base GAME.zip   # a bundle of it that is already made
"""

import json
import os
import shutil
import stat
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from check_install import LEAST_COLOURS, TINY_PACK, Failed, expect, run
from PIL import Image, ImageGrab

import starcore

EVENING, MORNING = "2020-01-01T22:00:00Z", "2020-01-02T06:00:00Z"
MOST_MEGABYTES = 120
"""Of Echo Starcore's own bundle for Linux, unzipped."""
LICENSED = ("Python", "arcade", "numpy", "pillow", "pyglet", "pyinstaller", "python-bidi", "Liberation")
BOOK = "天亮以后，我们沿着河边走了很久，终于看见了那座没有人住的小城。\n\n" * 8
# Modules that a start never imports, a plural form that only Babel knows, and the text that catching up reads.
MOD_NEEDS = """
import csv, inspect, statistics, xml.etree.ElementTree, babel, starcore.kit
assert "def load" in inspect.getsource(starcore.load)
assert starcore.PackManager and starcore.kit.moves.Chore
assert babel.Locale.parse("ru").plural_form(2) == "few"
"""


class Bundle:
    def __init__(self, game: str, archive: Path, scratch: Path) -> None:
        self.game, self.scratch, self.home = game, scratch, starcore.Home(scratch / "player")
        place = scratch / "un zipped 游戏"
        with zipfile.ZipFile(archive) as members:
            for member in members.infolist():
                file, mode = Path(members.extract(member, place)), member.external_attr >> 16
                if stat.S_ISLNK(mode):
                    file.unlink()
                    file.symlink_to(members.read(member).decode())
                else:
                    file.chmod(mode)
        self.folder = place / game
        inner = {"win32": f"{game}.exe", "darwin": f"{game}.app/Contents/MacOS/{game}"}
        self.program = self.folder / inner.get(sys.platform, game)
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "DISPLAY"))}
        self.environment = kept | {"PATH": str(scratch / "nothing"), "STARCORE_HOME": str(self.home.path)}

    def __call__(self, *arguments: str | Path, status: int = 0) -> str:
        command = [self.program, *arguments]
        done = subprocess.run(command, cwd=self.scratch, env=self.environment, capture_output=True, encoding="utf-8")
        expect(done.returncode == status, f"{arguments} gave {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout + done.stderr if status else done.stdout

    def saved_at(self) -> datetime:
        save = self.home.saves_of(self.game) / "slot-1.json"
        return datetime.fromisoformat(json.loads(save.read_bytes())["saved_at"])


def check_files(bundle: Bundle) -> int:
    size = sum(it.lstat().st_size for it in bundle.folder.rglob("*") if it.is_file())
    if bundle.game == "base" and sys.platform == "linux":
        hint = "was it built with the versions that the extra `bundle` asks for?"
        expect(size <= MOST_MEGABYTES * 1e6, f"it is {size / 1e6:.1f} MB, above the bound of {MOST_MEGABYTES}; {hint}")
    licences = {it.name: it.read_text("utf-8") for it in (bundle.folder / "LICENSES").iterdir()}
    lacking = [it for it in LICENSED if not any(name.startswith(f"{it} ") for name in licences)]
    lacking += [name for name, text in licences.items() if text.startswith("No licence")]
    expect(not lacking, f"these have no licence: {lacking}")
    return size


def check_a_night(bundle: Bundle) -> None:
    """One save is caught up by the bundle and by the installed game."""
    bundle("status", "--now", EVENING)
    shutil.copytree(bundle.home.saves, bundle.scratch / "home" / "saves")
    morning = ("status", "--json", "--now", MORNING)
    installed = run(sys.executable, "-m", "starcore", *morning, "--game", bundle.game, folder=bundle.scratch)
    expect(json.loads(bundle(*morning)) == json.loads(installed), "a night differs from the installed game's")
    expect(bundle.saved_at() == datetime.fromisoformat(MORNING), "the morning was not saved")


def check_a_mod(bundle: Bundle) -> None:
    mod = bundle.home.mods / "tiny"
    mod.mkdir(parents=True)
    more = {"pack.toml": f'requires.{bundle.game} = "*"\n', "content.toml": "", "plugin.py": MOD_NEEDS}
    for name, text in more.items():
        (mod / name).write_text(TINY_PACK[f"starcore_tiny/{name}"] + text, "utf-8")
    expect(f"`{bundle.game} packs trust tiny`" in bundle("validate", status=1), "a mod's Python ran with no consent")
    bundle("packs", "trust", "tiny")
    resources = json.loads(bundle("do", "act tiny.split", "--json", "--now", MORNING))["resources"]
    expect(resources["tiny.pebbles"] == 42, f"the mod's plugin did not run: {resources}")


def check_the_bot(bundle: Bundle) -> None:
    """It and the mods' guides are imported only when they are asked for."""
    expect(json.loads(bundle("simulate", "--for", "1m", "--json")), "the bot gave no report")


def check_a_book(bundle: Bundle) -> None:
    """The story's importer needs a library with compiled code and data, which only its `import` line names."""
    if "story" in bundle("--help").split():
        (bundle.scratch / "book.txt").write_text(BOOK, "gbk")
        bundle("story", "new", "told", "--from", "book.txt")
        told = "".join(it.read_text("utf-8") for it in bundle.scratch.glob("told/*.toml"))
        expect(BOOK[:12] in told, "a book in GBK was not read")


def check_a_screenshot(bundle: Bundle) -> None:
    bundle("screenshot", "--lang", "zh", "--out", "game.png")
    with Image.open(bundle.scratch / "game.png") as picture:
        expect(picture.getcolors(LEAST_COLOURS) is None, "the screenshot is nearly blank")


@contextmanager
def display() -> Iterator[dict[str, str]]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}", "LC_ALL": "C.UTF-8"}
        finally:
            server.terminate()


def check_the_window(bundle: Bundle) -> None:
    expect(f"`{bundle.game} status`" in bundle(status=1), "with no display, it does not say what to do")
    bundle("save", "new")
    title = starcore.Voice().say(next(it.name for it in starcore.find_games() if it.id == bundle.game))
    with display() as shown, subprocess.Popen([bundle.program], env=bundle.environment | shown) as game:
        try:
            deadline = time.monotonic() + 300
            while ImageGrab.grab(xdisplay=shown["DISPLAY"]).getcolors(LEAST_COLOURS):
                expect(game.poll() is None and time.monotonic() < deadline, "nothing was drawn in a window")
                time.sleep(0.5)
            search = subprocess.run(["xdotool", "search", "--name", title], env=os.environ | shown, capture_output=True)
            expect(search.stdout, f"no window has the title {title}")
            closed_at = datetime.now(UTC)
            game.terminate()
            expect(game.wait(60) == 0, "the game did not close cleanly")
        finally:
            game.kill()
    expect(bundle.saved_at() >= closed_at, "closing the window did not save")
    last_run = bundle.home.log_file.read_text("utf-8").rpartition("opening the game")[2]
    expect("tiny 1.0.0 (mods, loaded)" in last_run, f"the window did not load the mod:\n{last_run}")


def main(game: str, archive: str | Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if archive is None:
            run(sys.executable, "-m", "starcore", "bundle", game, "--out", "dist", folder=scratch)
            (archive,) = scratch.glob("dist/*.zip")
            shutil.rmtree(scratch / "dist" / game)
        bundle = Bundle(game, Path(archive), scratch)
        size = check_files(bundle)
        check_a_night(bundle)
        check_a_mod(bundle)
        check_the_bot(bundle)
        check_a_book(bundle)
        # Only Linux can draw with no graphics card.
        if sys.platform == "linux":
            check_a_screenshot(bundle)
            check_the_window(bundle)
        log = bundle.home.log_file.read_text("utf-8") if bundle.home.log_file.exists() else ""
        expect(" ERROR " not in log and " CRITICAL " not in log, f"an error was logged:\n{log}")
        drawn = ", a screenshot and a window" if sys.platform == "linux" else ""
        print(f"A bundle of `{game}`, {size / 1e6:.0f} MB: licences, a night away, a mod with Python{drawn}.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except Failed as failure:
        sys.exit(f"The bundle check failed: {failure}")
