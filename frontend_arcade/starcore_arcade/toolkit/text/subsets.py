"""Cut this machine's open fonts down to what a game writes, for a bundle to carry."""

import shutil
import string
import subprocess
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from .emoji import MEASURE
from .faces import hb
from .font_files import system_files
from .fonts import SQUARE, Fonts, clusters, script_of
from .installed import Installed

# Their licences allow a changed copy under the same name.
_OPEN = ("noto", "dejavu")
_ALWAYS = string.ascii_letters + string.digits + string.punctuation + " …□晶" + MEASURE
_LICENCE_NAMES = ("copyright", "copying", "licen", "ofl")


class Carried(NamedTuple):
    files: list[Path]
    lacking: str
    """The characters that no open font here has. They are left to the player's fonts."""


def write_subsets(
    texts: Mapping[str, str],
    folder: Path,
    families: Mapping[str, str] | None = None,
    *,
    among: Sequence[Path] | None = None,
) -> Carried:
    """Fill `folder` with the fonts that write each language's text, regular and bold, and with their licences.

    `families` has those that themes name, such as `serif`, each with the part of the text that it may write. The fonts
    are taken from `among`, or else from this machine's; one with no licence at hand is left out. The client looks first
    in `font_files.CARRIED_FOLDER`.
    """
    sources = [it for it in (system_files() if among is None else among) if it.name.lower().startswith(_OPEN)]
    wanted = {language: set(clusters(text + text.upper())) for language, text in texts.items()}
    wanted.setdefault("en", set()).update(_ALWAYS)
    parts = {family: set(clusters(text + text.upper() + _ALWAYS)) for family, text in (families or {}).items()}
    parts["sans"] = set().union(*wanted.values())
    while True:
        used, lacking = _fonts_used(wanted, parts, sources)
        unlicensed = {file.parent for file, _ in used if not licences_of(file)}
        if not unlicensed:
            break
        sources = [it for it in sources if it.parent not in unlicensed]
    folder.mkdir(parents=True, exist_ok=True)
    written = set()
    for (file, index), (face, characters) in used.items():
        suffix = ".ttf" if {"CFF ", "CFF2"}.isdisjoint(face.table_tags) else ".otf"
        subset = folder / f"{file.stem}{f'-{index}' if index else ''}{suffix}"
        subset.write_bytes(_subset(face, characters))
        licence = folder / f"{file.stem.partition('-')[0]}.LICENSE.txt"
        licence.write_bytes(b"\n\n".join(it.read_bytes() for it in licences_of(file)))
        written |= {subset, licence}
    return Carried(sorted(written), lacking)


def _fonts_used(
    wanted: dict[str, set[str]], families: dict[str, set[str]], sources: list[Path]
) -> tuple[dict[tuple[Path, int], tuple[Any, set[str]]], str]:
    fonts, allowed = Fonts(system=Installed(sources)), set(sources)
    used: dict[tuple[Path, int], tuple[Any, set[str]]] = {}
    lacking = set()
    for family, language in product(families, wanted):
        fonts.choose({"body": family})
        fonts.write_in(language)
        for cluster, bold in product(wanted[language] & families[family], (False, True)):
            choice = fonts.choice(cluster, bold)
            if choice.missing:
                lacking.add(cluster)
            face = choice.emoji.face if choice.emoji else choice.face
            if face and isinstance(face.source, Path) and face.source in allowed:
                used.setdefault((face.source, face.tables.index), (face.tables, set()))[1].update(choice.text)
    return used, "".join(sorted(lacking))


def _subset(face: Any, characters: set[str]) -> bytes:
    # An alphabet is kept whole: a mod's word would not be shaped if its letters came from two fonts.
    alphabets = set(map(script_of, characters)) - {"", SQUARE}
    if alphabets and not face.has_color_png and not face.has_color_palettes:
        characters = characters | {it for it in map(chr, face.unicodes) if script_of(it) in alphabets}
    plan = hb.SubsetInput()
    plan.unicode_set.update(set(map(ord, characters)))
    # Each region has its own face, so the others' forms of a Chinese character, half of the size, are not needed.
    if not alphabets and SQUARE in map(script_of, characters) and "CFF " in face.table_tags:
        plan.flags |= hb.SubsetFlags.NO_LAYOUT_CLOSURE
    names = hb.OTNameIdPredefined
    plan.name_id_set.update({names.LICENSE, names.LICENSE_URL, names.TYPOGRAPHIC_FAMILY})
    return bytes(plan.subset(face).blob.data)


@cache
def licences_of(file: Path) -> list[Path]:
    """Beside a font or a library, or among the files of the package that installed it."""
    for files in (file.parent.iterdir(), _packaged_with(file)):
        if found := sorted(it for it in files if it.name.lower().startswith(_LICENCE_NAMES) and it.is_file()):
            return found
    return []


def _packaged_with(file: Path) -> list[Path]:
    owner = _ask("dpkg-query", "--search", str(file)).partition(":")[0]
    listed = _ask("dpkg-query", "--listfiles", owner) if owner else _ask("rpm", "-qf", "--licensefiles", str(file))
    return [Path(line) for line in listed.splitlines()]


def _ask(*command: str) -> str:
    if not shutil.which(command[0]):
        return ""
    answer = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    return "" if answer.returncode else answer.stdout
