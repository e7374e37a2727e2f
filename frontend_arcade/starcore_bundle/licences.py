"""Finds the licence of each file that went into a bundle, by the package that installed it."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path, PurePath

from starcore_arcade.toolkit.text.faces import hb, open_faces
from starcore_arcade.toolkit.text.font_files import CARRIED_FOLDER
from starcore_arcade.toolkit.text.subsets import licences_of

from .contents import Contents
from .staging import PROJECT

_LICENCE = re.compile(r"(licen[cs]e|copying|copyright|notice|ofl)\b(?!.*\.(pyc?|html)$)|licen[cs]e_", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(so(\.[\d.]+)?|dll|dylib)$", re.IGNORECASE)
_COMMON = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_DECLARED = ("Author", "Author-email", "Home-page", "Project-URL", "License-Expression", "License")
_PREFACE = """\
This program holds the following. Each has a file of its name in this folder, with its licence.

{names}

python-bidi is under the GNU LGPL. It is unchanged, and stands apart in the program's folder `bidi`, where you may put
another version in its place. Its file here tells where its source is.
"""


def write_licences(
    contents: Contents, sources: list[Path], staged: Path, folder: Path, tell: Callable[[str], object]
) -> None:
    texts, unowned = {}, {it.resolve() for it in sources}
    used = frozenset(unowned)
    for package in (*distributions(), distribution("pyinstaller")):
        root = Path(str(package.locate_file(""))).resolve()
        files = {root / it for it in package.files or ()}
        if (files & used or package.name.lower() == "pyinstaller") and package.name != PROJECT:
            texts[f"{package.name} {package.version}"] = _of_package(package)
        unowned -= files
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts[f"Python {platform.python_version()}"] = _joined(it for home in homes for it in home.glob("LICENSE*"))
    texts |= _of_libraries(sorted(it for it in unowned if _LIBRARY.search(it.name)))
    texts |= _of_fonts(sources, staged)
    texts[f"Echo Starcore {distribution(PROJECT).version}"] = _of_package(distribution(PROJECT)) or "The engine."
    for pack in contents.all:
        assert pack.files
        with closing(pack.files) as reader:
            found = [reader.read(it) for it in pack.names if _LICENCE.match(PurePath(it).name)]
        if found:
            texts[f"The pack {pack.id} {pack.version}"] = b"\n\n".join(found).decode(errors="replace")
    folder.mkdir()
    for name, text in texts.items():
        if not text:
            tell(f"warning: no licence was found for {name}; add it to {folder.name} before you pass the bundle on.")
        (folder / f"{name}.txt").write_text(text or "No licence was found.\n", "utf-8")
    (folder / "README.txt").write_text(_PREFACE.format(names="\n".join(sorted(texts, key=str.lower))), "utf-8")


def _joined(files: Iterable[Path]) -> str:
    text = "\n\n".join(it.read_text("utf-8", "replace") for it in files if it.is_file())
    # Debian keeps the long licences in one place, and only names them.
    named = [Path(it) for it in sorted(set(_COMMON.findall(text)))]
    return "\n\n".join([text, *(it.read_text("utf-8", "replace") for it in named if it.is_file())])


def _of_package(package: Distribution) -> str:
    """What it declares, its licence files, and its list of what is compiled into it."""
    declared = [f"{key}: {value}" for key in _DECLARED for value in package.metadata.get_all(key) or ()]
    declared += [it for it in package.metadata.get_all("Classifier") or () if it.startswith("License")]
    own = [it for it in package.files or () if it.parts[0].endswith(".dist-info")]
    files = [Path(it.locate()) for it in own if _LICENCE.match(it.name) or "licenses" in it.parts]
    parts = [line for it in own if "sboms" in it.parts for line in _compiled_in(Path(it.locate()))]
    return "\n\n".join(filter(None, ["\n".join(declared), _joined(files), "\n".join(parts)]))


def _compiled_in(bill: Path) -> Iterator[str]:
    """From a CycloneDX bill of materials."""
    for part in json.loads(bill.read_bytes()).get("components", ()) if bill.suffix == ".json" else ():
        terms = [it.get("expression") or it.get("license", {}).get("id", "") for it in part.get("licenses", ())]
        yield f"It holds {part.get('name')} {part.get('version', '')}: {', '.join(terms)}"


def _of_libraries(libraries: list[Path]) -> dict[str, str]:
    """Those that came with conda, with the system, or else with Python."""
    texts, left = {}, set(libraries)
    home = Path(sys.base_prefix).resolve()
    for file in home.glob("conda-meta/*.json"):
        record = json.loads(file.read_bytes())
        files = {home / it for it in record["files"]}
        if files & left:
            unpacked = Path(record.get("extracted_package_dir") or file, "info", "licenses")
            texts[f"{record['name']} {record['version']} (conda)"] = (
                f"License: {record.get('license')}\n\n{_joined(sorted(unpacked.rglob('*')))}"
            )
        left -= files
    for library in sorted(left):
        is_pythons = "lib-dynload" in library.parts or "python" in library.name.lower()
        if not (is_pythons or (sys.platform != "linux" and library.is_relative_to(home))):
            # Debian may list a file of /usr/lib under /lib.
            places = (library, Path(str(library).removeprefix("/usr")))
            found = next(filter(None, (licences_of(it) for it in places if it.exists())), [])
            texts[library.name] = _joined(found)
    return texts


def _of_fonts(sources: list[Path], staged: Path) -> dict[str, str]:
    texts = {f"{it.name.partition('.')[0]} fonts": _joined([it]) for it in (staged / CARRIED_FOLDER).glob("*.txt")}
    # Arcade brings these with no file of their licence, so they speak for themselves.
    if liberation := next((it for it in sources if it.name.startswith("Liberation_")), None):
        face, names = open_faces(liberation)[0], hb.OTNameIdPredefined
        said = (face.get_name(it) for it in (names.COPYRIGHT, names.LICENSE, names.LICENSE_URL))
        texts["Liberation fonts"] = "\n\n".join(filter(None, said))
    return texts
