"""The part that runs within PyInstaller, in place of a spec file. It reads `plan.json` and writes `sources.json`."""

import json
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path, PurePath
from typing import Any

from starcore.packs.sources.files import matches_any

_GAMEPADS = "arcade/resources/system/gamecontrollerdb.txt"
_UNUSED_FILES = (
    "arcade/lib",
    "arcade/resources/system/fonts/ttf/Kenney",
    "arcade/resources/system/fonts/ttf/Liberation/*Italic.ttf",
    _GAMEPADS,
    "babel/locale-data",
    "jsonschema/benchmarks",
    "uniseg/docs",
    "*.dist-info/RECORD",
    "*.dist-info/direct_url.json",
    "*.pyi",
)
_FOR_DEVELOPERS = ["**/tests", "**/benchmarks", "**/*.c", "**/*.cpp", "**/*.h", "**/*.pyx", "**/*.pxd", "**/*.pxi"]
# Python's own modules need these. Any other, such as libstdc++, must be the player's, or their graphics driver fails.
_CARRIED_LIBRARIES = ("bz2", "crypto", "expat", "ffi", "lzma", "mpdec", "sqlite3", "ssl", "uuid", "z", "zstd")
_NEVER_CARRIED = ("libstdc++.so*", "libgcc_s.so*")
_OPTIMISED = {*sys.stdlib_module_names, "anyio", "arcade", "babel", "filelock", "numpy", "PIL", "pyglet", "pymunk"}
_SEGMENT = re.compile(r"LOAD off +(\w+) vaddr (\w+)")
_PAGE = 4096

Entry = tuple[str, str, str]
"""A file's name in the bundle, its path here, and its kind."""


def freeze(place: str) -> None:
    work, api = Path(place), import_module("PyInstaller.building.build_main")
    plan = json.loads((work / "plan.json").read_bytes())
    data_of = import_module("PyInstaller.utils.hooks").collect_data_files
    data = [it for package in plan["whole"] for it in data_of(package, excludes=_FOR_DEVELOPERS)]
    # Arcade's own hook is passed over in silence on a machine where Arcade cannot be imported.
    data += data_of("arcade", includes=["VERSION", "resources/system"])
    found = api.Analysis(
        [shutil.copy(Path(__file__).with_name("start.py"), work)],
        hiddenimports=plan["wanted"],
        datas=data,
        excludes=plan["excluded"],
        # Its licence, the LGPL, lets a player put another version in its place.
        module_collection_mode={"bidi": "py"},
    )
    if sys.platform == "linux":
        found.exclude_system_libraries([f"lib{name}.so*" for name in _CARRIED_LIBRARIES])
    files = [_placed(it) for it in (*found.binaries, *found.datas) if _is_used(it)]
    sources = [source for _, source, kind in (*found.pure, *found.scripts, *files) if kind != "SYMLINK" and source]
    (work / "sources.json").write_text(json.dumps(sources), "utf-8")
    if sys.platform == "linux":
        files = [_stripped(it, work / "stripped") for it in files]
    staged = Path(plan["staged"])
    # The client takes Arcade's monospaced font only where it finds no other.
    if any(staged.glob("starcore-fonts/DejaVuSansMono*")):
        files = [it for it in files if "Liberation_Mono" not in it[0]]
    # Arcade insists on this list, half a megabyte about gamepads, which the game does not use.
    (staged / _GAMEPADS).parent.mkdir(parents=True)
    (staged / _GAMEPADS).touch()
    # Nothing reads the client's source, which is also there as bytecode.
    kept = set(staged.rglob("*")) - set((staged / "starcore_arcade").rglob("*.py"))
    files += [(str(it.relative_to(staged)), str(it), "DATA") for it in sorted(kept) if it.is_file()]
    program = api.EXE(
        api.PYZ(
            list(map(_without_docstrings, found.pure)),
            [(name, file, "PYMODULE") for name, file in plan["compiled"].items()],
        ),
        found.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=plan["id"],
        upx=False,
        **_system_options(plan),
    )
    collected = api.COLLECT(program, files, name=plan["id"], upx=False)
    if sys.platform == "darwin":
        api.BUNDLE(
            collected,
            name=f"{plan['id']}.app",
            icon=plan["icon"],
            version=plan["version"],
            bundle_identifier=f"starcore.{plan['id'].replace('_', '-')}",
            info_plist={"CFBundleName": plan["title"], "CFBundleDisplayName": plan["title"]},
        )


def _is_used(entry: Entry) -> bool:
    name = PurePath(entry[0]).as_posix()
    # Many tools unzip a link as a file of text. On Linux each library finds its neighbours without.
    if sys.platform == "linux" and (entry[2] == "SYMLINK" or matches_any(name, _NEVER_CARRIED)):
        return False
    # Arcade's hook adds a second copy of Pymunk's library.
    return not (matches_any(name, _UNUSED_FILES) or name.startswith("_chipmunk."))


def _without_docstrings(module: Entry) -> Entry:
    """As under `python -OO`, which not every library can bear."""
    return (*module[:2], "PYMODULE-2") if module[0].partition(".")[0] in _OPTIMISED else module


def _placed(entry: Entry) -> Entry:
    """Arcade's hook puts its VERSION into a folder of that name, and Arcade then complains at each start."""
    name = PurePath(entry[0])
    return (str(name.parent), *entry[1:]) if name.as_posix() == "arcade/VERSION/VERSION" else entry


def _stripped(entry: Entry, folder: Path) -> Entry:
    name, source, kind = entry
    if kind not in ("BINARY", "EXTENSION"):
        return entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    done = subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], capture_output=True, check=False)
    if done.returncode or done.stderr:
        return entry
    # `strip` can misplace the segments of a library whose search path was rewritten for its wheel.
    headers = subprocess.run(["objdump", "-p", copy], capture_output=True, text=True, check=False).stdout
    shifts = {(int(offset, 16) - int(address, 16)) % _PAGE for offset, address in _SEGMENT.findall(headers)}
    return (name, str(copy), kind) if shifts == {0} else entry


def _system_options(plan: dict[str, Any]) -> dict[str, Any]:
    if sys.platform != "win32":
        return {"console": sys.platform != "darwin"}
    info = import_module("PyInstaller.utils.win32.versioninfo")
    words = {"FileDescription": plan["title"], "ProductName": plan["title"], "ProductVersion": plan["version"]}
    # American English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*it) for it in words.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])]
    # Only a console program can print and be waited for. The console that a double click gives it is hidden.
    return {
        "console": True,
        "hide_console": "hide-early",
        "icon": plan["icon"],
        "version": info.VSVersionInfo(ffi=info.FixedFileInfo(), kids=parts),
    }
