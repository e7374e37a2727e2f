"""Makes the folder and the zip beside their places, and moves them in once both are whole."""

import json
import os
import platform
import shutil
import stat
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from starcore import StarcoreError, Voice
from starcore.atomic import replace
from starcore.installed import BUNDLE_FILE

from .contents import Contents
from .licences import write_licences
from .looks import write_fonts, write_icon
from .modules import choose_modules
from .staging import stage

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_SPEC = "from starcore_bundle.freezing import freeze\nfreeze(SPECPATH)\n"
_LAST_LINES = 12


class Made(NamedTuple):
    folder: Path
    archive: Path
    program: Path


def make_bundle(contents: Contents, out: Path, tell: Callable[[str], object]) -> Made:
    id, system = contents.main.id, _SYSTEMS.get(sys.platform, sys.platform)
    folder = out / id
    archive = out / f"{id}-{contents.main.version}-{system}-{platform.machine().lower()}.zip"
    _check_tools(contents)
    _check_place(contents, folder, archive)
    with _scratch_in(out) as work:
        tell(f"Gathering {', '.join(pack.id for pack in contents.all)}…")
        staged, built = work / "staged", work / "dist" / id
        sources = stage(contents, staged)
        icon = write_icon(contents.main, staged, tell)
        if sys.platform == "linux":
            write_fonts(contents, staged, tell)
        plan = choose_modules(staged, video=bool(contents.video))
        plan |= {"id": id, "title": Voice().say(contents.about.title), "version": str(contents.main.version)}
        tell("Running PyInstaller, which takes a minute or two…")
        sources += _freeze(work, plan | {"staged": str(staged), "icon": str(icon)})
        if sys.platform == "darwin":
            shutil.rmtree(built)
            built.mkdir()
            (work / "dist" / f"{id}.app").rename(built / f"{id}.app")
        _check_it_loads(built, work / "home")
        write_licences(contents, sources, staged, built / "LICENSES", tell)
        _write_zip(built, work / archive.name)
        if folder.exists():
            replace(folder, work / "earlier")
        replace(built, folder)
        replace(work / archive.name, archive)
    return Made(folder, archive, folder / (id + {"win32": ".exe", "darwin": ".app"}.get(sys.platform, "")))


def _check_tools(contents: Contents) -> None:
    install = 'in a clone of Echo Starcore, run `pip install -e ".[{}]"`.'
    if not find_spec("PyInstaller"):
        raise StarcoreError(f"bundling needs the extra `bundle`: {install.format('bundle')}")
    if contents.video and not find_spec("av"):
        raise StarcoreError(f"{contents.video} needs the extra `video`: {install.format('bundle,video')}")
    if sys.platform == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        raise StarcoreError("bundling needs `objdump` and `strip`: install the package `binutils`.")


def _check_place(contents: Contents, folder: Path, archive: Path) -> None:
    for pack in contents.all:
        if folder.resolve().is_relative_to(pack.path.resolve()):
            raise StarcoreError(f"{folder} would be within the pack `{pack.id}`; give --out a folder outside it.")
        if pack.path.resolve().is_relative_to(folder.resolve()):
            raise StarcoreError(f"{folder} holds the pack `{pack.id}`; give --out another folder.")
    if archive.is_dir():
        raise StarcoreError(f"{archive} is a folder; move it, or give --out another folder.")
    if folder.exists() or folder.is_symlink():
        own = {"LICENSES", "_internal", ".DS_Store", *(folder.name + it for it in ("", ".exe", ".app"))}
        if not (folder.is_dir() and any(folder.rglob(BUNDLE_FILE))):
            raise StarcoreError(f"{folder} is there, and is not a bundle; move it, or give --out another folder.")
        if added := sorted(it.name for it in folder.iterdir() if it.name not in own):
            raise StarcoreError(f"{folder / added[0]} would be lost; move it, or give --out another folder.")


@contextmanager
def _scratch_in(out: Path) -> Iterator[Path]:
    new = [it for it in (out, *out.parents) if not it.exists()]
    try:
        try:
            out.mkdir(parents=True, exist_ok=True)
            scratch = tempfile.TemporaryDirectory(prefix=".bundle-", dir=out, ignore_cleanup_errors=True)
        except OSError as error:
            raise StarcoreError(f"{out} cannot be written ({error.strerror}); give --out another folder.") from error
        with scratch as name:
            yield Path(name).absolute()
    finally:
        for folder in new:
            with suppress(OSError):
                folder.rmdir()


def _freeze(work: Path, plan: dict[str, object]) -> list[Path]:
    """Returns the files of this machine that went in. PyInstaller keeps global state, so it gets its own process."""
    (work / "plan.json").write_text(json.dumps(plan), "utf-8")
    (work / "bundle.spec").write_text(_SPEC, "utf-8")
    # Bytecode with no columns for its tracebacks is a sixth smaller.
    variables = {"PYINSTALLER_CONFIG_DIR": str(work / "cache"), "PYTHONUTF8": "1", "PYTHONNODEBUGRANGES": "1"}
    options = ("--noconfirm", "--log-level", "WARN")
    _run([sys.executable, "-m", "PyInstaller", *options, "bundle.spec"], work, variables, "PyInstaller failed")
    return list(map(Path, json.loads((work / "sources.json").read_bytes())))


def _check_it_loads(folder: Path, home: Path) -> None:
    """A pack's Python may need something that is on this machine, and that no `import` line names."""
    id = folder.name
    program = folder / {"win32": f"{id}.exe", "darwin": f"{id}.app/Contents/MacOS/{id}"}.get(sys.platform, id)
    _run([program, "validate"], folder, {"STARCORE_HOME": str(home)}, "the program could not load its packs")


def _run(command: list[str | Path], folder: Path, variables: dict[str, str], failure: str) -> None:
    # A pipe would be held open by any service that the command starts, as Wine's desktop is.
    with tempfile.TemporaryFile() as log:
        environment = os.environ | variables
        code = subprocess.call(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        log.seek(0)
        output = log.read().decode(errors="replace")
    if code:
        said = "\n".join(output.splitlines()[-_LAST_LINES:])
        raise StarcoreError(f"{failure}, so nothing was made. It ended with:\n{said}")


def _write_zip(folder: Path, target: Path) -> None:
    """It keeps each file's mode, and the links of a macOS application."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if file.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(file.readlink()))
            else:
                archive.write(file, name)
