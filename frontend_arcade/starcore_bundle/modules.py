"""Which modules PyInstaller is to take: what the staged Python imports, and the standard library for mods."""

import ast
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, PackagePath, distribution, packages_distributions
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .staging import folder_of

# For developers or for terminals. `readline` and `dbm` would also bring libraries under the GPL.
_NOT_FOR_GAMES = (
    "_curses", "_curses_panel", "_dbm", "_gdbm", "_pyrepl", "_tkinter", "antigravity", "curses", "dbm", "distutils",
    "ensurepip", "idlelib", "lib2to3", "nis", "_crypt", "crypt", "msilib", "_msi", "pydoc_data", "readline", "test",
    "this", "tkinter", "turtle", "turtledemo", "venv",
)  # fmt: skip
# Their libraries would add 15 MB. `hashlib` has every algorithm of its own too.
_UNUSED = (
    "ssl", "_ssl", "_hashlib", "sqlite3", "_sqlite3", "numpy.f2py", "numpy.distutils", "numpy.testing", "PIL._avif",
    "PIL.AvifImagePlugin", "PIL.ImageTk", "PIL._imagingtk", "PIL.ImageCms", "PIL._imagingcms", "PIL._imagingft",
)  # fmt: skip
# PyInstaller knows these, and takes only the parts in use. Any other library is taken whole, with its data, since it
# may import its modules by name or from compiled code.
_TRIMMED = ("arcade", "av", "babel", "numpy", "PIL")
_TESTS = ("test", "tests", "benchmarks", "_harfbuzz_test", "__main__", "__pyinstaller")


def choose_modules(staged: Path, *, video: bool) -> dict[str, object]:
    own = {it.name for it in staged.iterdir() if (it / "__init__.py").is_file()}
    trees = dict(_parsed(staged))
    imported = {name for tree in trees.values() for name in _imports(tree) if name.split(".")[0] not in own}
    imported = {name for name in imported if video or name.split(".")[0] != "av"}
    owners = packages_distributions()
    needed = _with_requirements(it for name in imported for it in owners.get(name.split(".")[0], ()))
    # Libraries import many others if they happen to be installed.
    strangers = {name for name, its in owners.items() if needed.keys().isdisjoint(map(canonicalize_name, its))}
    standard = sys.stdlib_module_names - {*_NOT_FOR_GAMES, *_UNUSED}
    library = Path(sysconfig.get_path("stdlib"))
    wanted = imported | standard | {it for name in standard for it in _below(name, library / name)}
    libraries = {name.split(".")[0] for name in imported} & owners.keys() - sys.stdlib_module_names
    whole = sorted(name for name in libraries - {*_TRIMMED} if (spec := find_spec(name)) and spec.parent)
    wanted |= {it for name in whole for it in _below(name, folder_of(name))}
    # Arcade imports this by name, and its own hook runs only on a machine where Arcade can be imported.
    wanted |= set(_below("arcade.gl.backends.opengl", folder_of("arcade") / "gl/backends/opengl"))
    # mypyc puts a package's compiled code beside the package, under a name that changes with each release.
    wanted |= {it.name.partition(".")[0] for its in needed.values() for it in its if "__mypyc" in it.parts[0]}
    left_out = {*_NOT_FOR_GAMES, *_UNUSED} - imported
    excluded = {*(strangers - standard - wanted), *own, *left_out, "starcore_bundle"}
    prefixes = tuple(f"{it}." for it in excluded)
    wanted = {it for it in wanted if not f"{it}.".startswith(prefixes)}
    compiled = {name: str(file) for file in trees if (name := _module_name(file, staged))}
    return {"wanted": sorted(wanted), "whole": whole, "excluded": sorted(excluded), "compiled": compiled}


def _parsed(folder: Path) -> Iterator[tuple[Path, ast.Module]]:
    for file in sorted(folder.rglob("*.py")):
        with suppress(SyntaxError, ValueError):
            yield file, ast.parse(file.read_bytes())


def _module_name(file: Path, root: Path) -> str | None:
    """A pack that pip did not install lies in no package, and is compiled as it loads."""
    path = file.relative_to(root).with_suffix("")
    if not all((root / it / "__init__.py").is_file() for it in path.parents[:-1]):
        return None
    return ".".join(path.parts).removesuffix(".__init__")


def _imports(tree: ast.Module) -> Iterator[str]:
    """A name after `from … import` may be a module too. PyInstaller passes over those that are not."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (it.name for it in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            if node.module.split(".")[0] not in sys.stdlib_module_names:
                yield from (f"{node.module}.{it.name}" for it in node.names if it.name != "*")


def _with_requirements(names: Iterable[str]) -> dict[str, list[PackagePath]]:
    """Each distribution's files."""
    found, pending = dict[str, list[PackagePath]](), list(names)
    while pending:
        if (name := canonicalize_name(pending.pop())) not in found:
            with suppress(PackageNotFoundError):
                package = distribution(name)
                found[name] = package.files or []
                required = map(Requirement, package.requires or ())
                pending += [it.name for it in required if not it.marker or it.marker.evaluate({"extra": ""})]
    return found


def _below(package: str, folder: Path) -> Iterator[str]:
    """Without importing any: some work on only one system."""
    for module in iter_modules([str(folder)]):
        if module.name not in _TESTS:
            yield f"{package}.{module.name}"
            if module.ispkg:
                yield from _below(f"{package}.{module.name}", folder / module.name)
