"""Zips a pack so that the same files always give the same bytes."""

import stat
import zipfile
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath

from starcore.atomic import replace
from starcore.packs.sources.files import matches_any
from starcore.packs.sources.pack import Pack

# No `*.py` may be among these: consent is tied to every Python file of a pack.
_LEFTOVERS = ("*~", "#*#", "*.bak", "*.orig", "*.rej", "*.swp", "*.tmp", "*.pyc", "thumbs.db", "desktop.ini")
_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3


def is_leftover(name: str) -> bool:
    return matches_any(PurePosixPath(name).name.lower(), _LEFTOVERS)


def shipped_names(pack: Pack) -> list[str]:
    """Its files, less an editor's leftovers and the zips of earlier builds."""
    builds = (f"{pack.id}.zip", f"{pack.id}-*.zip")
    return [name for name in pack.names if not is_leftover(name) and not matches_any(name, builds)]


def write_zip(pack: Pack, target: Path, names: list[str]) -> None:
    """`target` appears whole or not at all. Raises `OSError`."""
    assert pack.files
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary = target.with_name(f".{target.name}.tmp")
    try:
        with closing(pack.files) as files, zipfile.ZipFile(temporary, "w") as archive:
            for name in names:
                member = zipfile.ZipInfo(f"{pack.id}/{name}", _EARLIEST_DATE)
                member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
                archive.writestr(member, files.read(name), zipfile.ZIP_DEFLATED)
        replace(temporary, target)
    finally:
        with suppress(OSError):
            temporary.unlink()
