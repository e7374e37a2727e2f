"""Imports a pack's Python."""

import importlib
import logging
import os
import sys
import traceback
from contextlib import closing
from importlib.abc import Loader, PathEntryFinder
from importlib.machinery import ModuleSpec
from pathlib import Path, PurePosixPath
from types import ModuleType

from starcore.model.names import did_you_mean
from starcore.packs.diagnostics.nodes import Location
from starcore.packs.diagnostics.report import Fault, Report
from starcore.packs.sources.files import leaves_pack
from starcore.packs.sources.pack import Pack

_log = logging.getLogger("starcore")


def module_path(pack: Pack, key: str) -> str:
    """The manifest's `plugin` or `client` as a dotted name within the pack."""
    assert pack.files
    written = pack.value(key, str)
    if leaves_pack(written):
        raise Fault("outside-pack", f"`{written}` leads outside the pack")
    path = PurePosixPath(written.replace("\\", "/")).as_posix().removesuffix("/__init__.py")
    if not {path if path.endswith(".py") else None, f"{path}/__init__.py"} & set(pack.names):
        hint = did_you_mean(f"{path.removesuffix('.py')}.py", [name for name in pack.names if name.endswith(".py")])
        raise Fault(
            "missing-file",
            f"the pack has no Python file or package `{written}`",
            pack.files.encoding_hint(written) or hint,
        )
    return path.removesuffix(".py").replace("/", ".")


def import_code(pack: Pack, key: str) -> ModuleType:
    return importlib.import_module(f"{pack.module or _package_of(pack)}.{module_path(pack, key)}")


def report_exception(pack: Pack, doing: str, error: BaseException, report: Report) -> None:
    """Place an exception at the last line of the pack's own code that it passed through."""
    assert pack.files
    files = {_file_of(pack, name): name for name in pack.names if name.endswith(".py")}
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    detail = str(error)
    if isinstance(error, SyntaxError):
        frames.append((str(error.filename), error.lineno))
        detail = error.msg
    message = f"the pack `{pack.id}` failed {doing}: {type(error).__name__}: {detail}"
    hint = pack.files.encoding_hint(detail) if isinstance(error, ImportError) else None
    _log.error("%s", message, exc_info=error)
    report.incomplete_packs.add(pack.id)
    for file, line in reversed(frames):
        if file in files and line:
            source = pack.files.read(files[file]) if pack.module else pack.code[files[file]]
            excerpt = "".join(source.decode("utf-8-sig", "replace").split("\n")[line - 1 : line]).rstrip()
            indent = len(excerpt) - len(excerpt.lstrip())
            at = Location(line, indent + 1, len(excerpt) - indent, excerpt)
            report.add("error", pack.id, pack.files.shown(files[file]), at, "plugin-error", message, hint)
            return
    report.error(pack.manifest.nearest(("plugin",)), "plugin-error", message, hint, about=message)


def _file_of(pack: Pack, name: str) -> str:
    assert pack.files
    return str(pack.files.absolute(name))


def _package_of(pack: Pack) -> str:
    """Named by the hash of its code, so that two packs, or two versions of one, never share a module."""
    name = f"starcore_pack_{pack.id}_{pack.code_hash[:12]}"
    if name not in sys.modules:
        package = sys.modules[name] = ModuleType(name)
        package.__path__ = _Folder(pack, name, "").search_path()
    return name


class _Folder(PathEntryFinder, Loader):
    """Serves modules from the sources that were hashed, from a zip too, and never from cached bytecode."""

    def __init__(self, pack: Pack, package: str, prefix: str) -> None:
        self._pack, self._package, self._prefix = pack, package, prefix

    def search_path(self) -> list[str]:
        key = _file_of(self._pack, f"<{self._package}>/{self._prefix}")
        sys.path_importer_cache[key] = self
        return [key]

    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        stem = self._prefix + fullname.rpartition(".")[2]
        is_package = f"{stem}.py" not in self._pack.code or f"{stem}/__init__.py" in self._pack.code
        if is_package and not any(name.startswith(f"{stem}/") for name in self._pack.code):
            return None
        name = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        spec = ModuleSpec(fullname, self, origin=_file_of(self._pack, name), loader_state=name)
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = _Folder(self._pack, self._package, f"{stem}/").search_path()
        return spec

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        source = self._pack.code.get(module.__spec__.loader_state, b"")
        exec(compile(source, str(module.__spec__.origin), "exec", dont_inherit=True), module.__dict__)

    def get_data(self, path: str) -> bytes:
        """Lets `pkgutil.get_data(__name__, "../schemas/kind.json")` read the pack's own files, in a zip too."""
        assert self._pack.files
        with closing(self._pack.files) as files:
            return files.read(Path(os.path.relpath(path, _file_of(self._pack, ""))).as_posix())

    def invalidate_caches(self) -> None:
        """Nothing is cached that could go stale."""
