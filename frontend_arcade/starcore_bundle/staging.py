"""Lays out the files that a bundle holds as they are: the engine, the client, the packs and what is known of them.

The engine's Python is there as source too. Catching up reads its rules' text, and a pack's code is known by its hash.
"""

import json
import pickle
import shutil
from contextlib import closing
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from babel.core import get_global

from starcore.installed import BUNDLE_FILE, BUNDLED_PACKS, installed_entry_points
from starcore.packs.sources.pack import Pack
from starcore.text.languages import general
from starcore.tools.archive import shipped_names

from .contents import Contents

PROJECT = "echo-starcore"
_ENGINE = ("starcore", "starcore_schemas", "starcore_arcade")


def stage(contents: Contents, folder: Path) -> list[Path]:
    """Returns the files that were copied from installed packages."""
    modules = {pack.module for pack in contents.packs if pack.module}
    packages = sorted({*_ENGINE, *(module.partition(".")[0] for module in modules)})
    for package in packages:
        shutil.copytree(folder_of(package), folder / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for pack in contents.packs:
        if not pack.module:
            _copy(pack, folder / BUNDLED_PACKS / pack.id)
    for pack in contents.games:
        _copy(pack, folder / "starcore_games" / pack.id)
    (folder / BUNDLE_FILE).write_text(json.dumps(contents.about._asdict()), "utf-8")
    _write_metadata(folder, packages, modules)
    _write_plural_rules(folder / "babel" / "locale-data")
    return [folder_of(package) / "__init__.py" for package in packages]


def folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(next(iter(spec.submodule_search_locations)))


def _copy(pack: Pack, folder: Path) -> None:
    assert pack.files
    with closing(pack.files) as files:
        for name in shipped_names(pack):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files.read(name))


def _write_metadata(folder: Path, packages: list[str], pack_modules: set[str]) -> None:
    """Only the entry points that lead to something in the bundle."""
    version = distribution(PROJECT).version
    lines = []
    for group in ("starcore.packs", "starcore.commands", "starcore.phrases"):
        lines.append(f"[{group}]")
        for name, point in installed_entry_points(group).items():
            if point.module in pack_modules if group == "starcore.packs" else point.module.split(".")[0] in packages:
                lines.append(f"{name} = {point.value}")
    info = folder / f"echo_starcore-{version}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {PROJECT}\nVersion: {version}\n", "utf-8")
    (info / "entry_points.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _write_plural_rules(folder: Path) -> None:
    """Of Babel's 30 MB about locales, the engine reads nothing else."""
    files = (folder_of("babel") / "locale-data").glob("*.dat")
    rules = {file.stem: pickle.loads(file.read_bytes()).get("plural_form") for file in files}
    # A region that has no file follows its language, so a language keeps its regions only if one of them differs.
    varied = {general(name) for name, rule in rules.items() if rule and repr(rule) != repr(rules.get(general(name)))}
    parents = get_global("parent_exceptions")
    kept = {name for name in rules if "_" not in name or general(name) in varied}
    while more := {parents[name] for name in kept if name in parents} - kept:
        kept |= more
    folder.mkdir(parents=True)
    for name in kept:
        (folder / f"{name}.dat").write_bytes(pickle.dumps({"plural_form": rules[name]} if rules[name] else {}))
