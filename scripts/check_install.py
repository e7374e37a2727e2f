"""Installs the game as a player would, from a wheel and from a git URL, and tries it outside the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path, PurePosixPath

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
SOURCE_ROOTS = ("engine", "schemas", "base_content", "frontend_arcade", "mods")
TYPED = ("starcore/py.typed", "starcore_arcade/py.typed")
LEAST_COLOURS = 1000

TINY_PACK = {
    "pyproject.toml": """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "starcore-tiny"
version = "1.0.0"
entry-points."starcore.packs".tiny = "starcore_tiny"
""",
    "starcore_tiny/__init__.py": 'open("imported", "w").close()\n',
    "starcore_tiny/pack.toml": """
[pack]
id = "tiny"
name = "Tiny"
version = "1.0.0"
api = 1
plugin = "plugin.py"
""",
    "starcore_tiny/content.toml": """
resource.pebbles = { name = "Pebbles", start = 21 }
action.split = { name = "Split", rewards = [{ type = "doubling" }] }
""",
    "starcore_tiny/plugin.py": """
import starcore

def grant(game, reward):
    game.add("pebbles", game.amount("pebbles"))

@starcore.hookimpl
def starcore_reward_types():
    yield starcore.RewardType("doubling", {}, grant, lambda game, reward: "Twice the pebbles")
""",
}


class Failed(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def run(*command: str | Path, folder: Path = ROOT) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"STARCORE_HOME": str(folder / "home"), "PYTHONUTF8": "1"}
    done = subprocess.run(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
    )
    expect(not done.returncode, f"`{' '.join(map(str, command))}` failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build_wheel(source: Path, out: Path) -> Path:
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", out, source)
    (wheel,) = out.glob("*.whl")
    return wheel


def package_files(*listing: str) -> list[str]:
    """What git lists in the packages, by its path once installed. The build's own list is what is being checked."""
    paths = [PurePosixPath(it) for it in run("git", *listing, "-z", *SOURCE_ROOTS).split("\0") if it]
    names = ["/".join(path.parts[1:]) for path in paths]
    return [
        f"starcore_{it}" if it.startswith("games/") else it for it in names if it.startswith(("starcore", "games/"))
    ]


class Installation:
    """A fresh environment, and an empty folder to work in."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "elsewhere"
        self.folder.mkdir(parents=True)
        venv.create(folder / "venv", symlinks=os.name != "nt")
        self._programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self._python = self._programs / ("python.exe" if os.name == "nt" else "python")
        site = run(self._python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
        self.site = Path(site.strip())

    def install(self, requirement: str | Path) -> None:
        pip = (sys.executable, "-m", "pip", "--python", self._python)
        run(*pip, "install", "--no-compile", requirement, folder=self.folder)

    def starcore(self, *arguments: str) -> str:
        return run(self._programs / "starcore", *arguments, folder=self.folder)

    def states(self) -> dict[str, str]:
        return {pack["id"]: pack["state"] for pack in json.loads(self.starcore("packs", "list", "--json"))["packs"]}


def check_game(game: Installation, files: list[str]) -> None:
    missing = [name for name in (*files, *TYPED) if not (game.site / name).is_file()]
    expect(not missing, f"these files were not installed: {missing}")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    expect(version in game.starcore("--version"), f"--version does not say {version}")

    manifests = [name for name in files if name.split("/")[1:] == ["pack.toml"]]
    packs = {tomllib.loads((game.site / name).read_text("utf-8"))["pack"]["id"]: "loaded" for name in manifests}
    states = game.states()
    expect(packs and states == packs, f"the packs should be {packs}, not {states}")
    game.starcore("validate", "--strict")
    for name in files:
        if PurePosixPath(name).match("starcore_games/*/pack.toml"):
            game.starcore("status", "--game", name.split("/")[1])

    game.starcore("screenshot", "--lang", "zh", "--out", "game.png")
    with Image.open(game.folder / "game.png") as picture:
        expect(picture.getcolors(LEAST_COLOURS) is None, "the screenshot is nearly blank")
    log = game.folder / "home/starcore.log"
    expect(not log.exists(), f"an error was logged:\n{log.read_text('utf-8') if log.exists() else ''}")

    game.starcore("new", "fresh", "--plugin")
    game.starcore("test", "fresh", "--trust")


def check_pack_from_pip(game: Installation, wheel: Path) -> None:
    imported = game.folder / "imported"
    game.install(wheel)
    game.starcore("packs", "disable", "tiny")
    expect(game.states().get("tiny") == "disabled", "a pack from pip is not listed")
    expect(not imported.exists(), "finding a pack from pip imported it")
    game.starcore("packs", "enable", "tiny")
    resources = json.loads(game.starcore("do", "act tiny.split", "--json"))["resources"]
    expect(resources["tiny.pebbles"] == 42, f"the plugin of a pack from pip did not run: {resources}")
    expect(imported.exists(), "importing the pack leaves no mark, so its absence proved nothing")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for path, text in TINY_PACK.items():
            (scratch / "tiny" / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / "tiny" / path).write_text(text, "utf-8")
        tiny = build_wheel(scratch / "tiny", scratch / "tiny-wheel")
        # The wheel is built from the files as they are, and the URL gives the last commit.
        sources = {
            "wheel": (build_wheel(ROOT, scratch / "dist"), package_files("ls-files")),
            "git URL": (f"git+{ROOT.as_uri()}", package_files("ls-tree", "-r", "--name-only", "HEAD")),
        }
        for kind, (requirement, files) in sources.items():
            game = Installation(scratch / kind)
            game.install(requirement)
            check_game(game, files)
            check_pack_from_pip(game, tiny)
            print(f"From a {kind}: {len(files)} files, every pack, a screenshot and a pack from pip.", flush=True)


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(f"The install check failed: {failure}")
