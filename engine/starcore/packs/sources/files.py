"""The files of a pack, in a folder or a zip, under the same rules on every system."""

import fnmatch
import os
import re
import stat
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath

from starcore.installed import program
from starcore.packs.diagnostics.report import Fault
from starcore.packs.sources.zips import Zip, damage, is_escaped

MANIFEST = "pack.toml"
MOST_FILES = 20_000
MOST_BYTES = 1 << 30
ZIP_AGAIN = f"unpack it, and zip it again with `{program()} build`"
_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9])(\..*)?", re.IGNORECASE)


def shown(path: Path) -> str:
    """A path for messages: relative if it is under the working folder."""
    path = path.absolute()
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def is_device_name(name: str) -> bool:
    """Windows keeps these for devices, whatever the ending."""
    return bool(_DEVICE.fullmatch(name))


def composed(name: str) -> str:
    """macOS may store `é` or `が` as two characters, where an editor writes one."""
    return unicodedata.normalize("NFC", name)


def leaves_pack(path: str) -> bool:
    windows = PureWindowsPath(path)
    return bool(windows.anchor) or ".." in windows.parts


def matches_any(name: str, globs: Iterable[str]) -> bool:
    """A glob matches a file by its path or its name, or any folder above it."""
    path = PurePosixPath(name)
    candidates = [name, path.name, *map(str, path.parents[:-1])]
    globs = [form for glob in globs for form in (glob, glob.replace("**/", ""))]
    return any(fnmatch.fnmatchcase(it, glob.removeprefix("./").strip("/")) for glob in globs for it in candidates)


class PackFiles:
    """`sizes` has each file by its path with forward slashes, below the folder that holds `pack.toml`."""

    def __init__(self, path: Path) -> None:
        self.path, self._root = path, path.absolute()
        self.links_outside: list[str] = []
        self.dates: dict[str, int] = {}
        """When each file of a folder was last changed."""
        self._has_unmarked_names = False
        self._zip: Zip | None = None
        self._members: dict[str, str] = {}
        self._is_zip = not path.is_dir()
        self._prefix = ""
        try:
            sizes = self._list_zip() if self._is_zip else self._list_folder()
        except OSError as error:
            raise Fault("unreadable", f"{shown(path)} cannot be read: {error.strerror or error}") from error
        finally:
            self.close()
        self._prefix = _wrapping_folder(list(sizes), self._is_zip)
        if self._has_unmarked_names:
            _check_one_spelling(self._prefix, sizes)
        self.sizes = {
            name.removeprefix(self._prefix): size
            for name, size in sorted(sizes.items())
            if name.startswith(self._prefix)
        }
        self._shown_root = Path(shown(path / self._prefix))
        self.in_local_code_page = [name for name in self.sizes if self._has_unmarked_names and is_escaped(name)]
        """The files of a zip whose true names cannot be known."""

    def encoding_hint(self, missing: str) -> str | None:
        """Why a name may not be found, though its author sees the file in the zip."""
        if self._has_unmarked_names and not missing.isascii():
            return f"the names in this zip may be in another encoding than UTF-8: {ZIP_AGAIN}"
        return None

    def shown(self, name: str) -> str:
        return str(self._shown_root / name)

    def absolute(self, name: str) -> Path:
        name = self._prefix + name
        return self._root / (name if self._is_zip else self._members.get(name, name))

    def read(self, name: str, most: int = -1) -> bytes:
        """At most `most` bytes. Raises `OSError`."""
        if name not in self.sizes:
            hint = self.encoding_hint(name)
            raise FileNotFoundError(f"the pack has no file {name}" + (f"; {hint}" if hint else ""))
        if not self._is_zip:
            # A start reads hundreds of small files, and a `Path` for each would take longer than the reading.
            with open(f"{self._root}{os.sep}{self._members[self._prefix + name]}", "rb") as file:  # noqa: PTH123
                # `read` first takes all the room that it is allowed.
                return file.read(min(most, os.fstat(file.fileno()).st_size))
        try:
            # Asking for a byte more reaches the end, where the checksum is compared.
            return self._archive().read(self._members[self._prefix + name], self.sizes[name] + 1 if most < 0 else most)
        except Exception as error:  # each decompressor has errors of its own
            raise damage(error, self.shown(name)) from error

    def close(self) -> None:
        """Let go of a zip, so that it can be replaced. The next read opens it again."""
        if self._zip:
            self._zip.close()
            self._zip = None

    def _archive(self) -> Zip:
        self._zip = self._zip or Zip(self.path)
        return self._zip

    def _list_zip(self) -> dict[str, int]:
        if not stat.S_ISREG(self.path.stat().st_mode):
            raise Fault("not-a-pack", "this is neither a folder nor a zip")
        try:
            archive = self._archive()
        except UnicodeDecodeError:
            raise Fault("zip-encoding", "a name in this zip is marked as UTF-8, but is not", ZIP_AGAIN) from None
        except OSError:
            raise
        except Exception:
            hint = "a pack is a folder, or a zip, that holds a pack.toml"
            raise Fault("not-a-pack", "this is neither a folder nor a whole zip", hint) from None
        members = {name: member for name, member in archive.members.items() if not name.endswith(("/", "\\"))}
        _check_limits(len(members), sum(member.file_size for member in members.values()))
        try:
            archive.check_directory()
        except Exception as error:
            raise Fault("unreadable", f"this zip is damaged ({error})", "get a new copy of it") from None
        self._has_unmarked_names = archive.has_unmarked_names
        sizes = {}
        for name, member in members.items():
            if leaves_pack(name) or stat.S_ISLNK(member.external_attr >> 16):
                raise Fault("outside-pack", f"`{name}` in this zip leads outside the pack")
            parts = PureWindowsPath(composed(name)).parts
            if parts and not any(map(is_litter, parts)):
                self._members["/".join(parts)] = name
                sizes["/".join(parts)] = member.file_size
        return sizes

    def _list_folder(self) -> dict[str, int]:
        sizes: dict[str, int] = {}
        root, pending, total, count = self.path.resolve(), [""], 0, 0
        while pending:
            folder = pending.pop()
            with os.scandir(self.path / folder) as children:
                for child in (it for it in children if not is_litter(it.name)):
                    name = folder + child.name
                    count += not child.is_dir(follow_symlinks=False)
                    # To Python, a junction on Windows is a plain folder.
                    may_lead_away = child.is_symlink() or (sys.platform == "win32" and child.is_dir())
                    if may_lead_away and not Path(os.path.realpath(child)).is_relative_to(root):
                        self.links_outside.append(name)
                    elif child.is_dir(follow_symlinks=False):
                        pending.append(f"{name}/")
                    elif child.is_file():
                        known_as, status = composed(name), child.stat()
                        self._members[known_as], self.dates[known_as] = name, status.st_mtime_ns
                        sizes[known_as] = status.st_size
                        total += status.st_size
                    _check_limits(count, total)
        return sizes


def _check_limits(files: int, size: int) -> None:
    if files > MOST_FILES:
        raise Fault("limit", f"this pack has more than the limit of {MOST_FILES:,} files")
    if size > MOST_BYTES:
        raise Fault("limit", "this pack is larger than the limit of 1 GiB unpacked")


def _check_one_spelling(prefix: str, names: Iterable[str]) -> None:
    """Some tools use UTF-8 only for the names that the code page cannot hold, which splits the pack's folder in two."""
    for name in names:
        folder = "/".join(name.split("/")[:-1][: prefix.count("/")])
        in_both = is_escaped(prefix) != is_escaped(folder) and not (prefix + folder).isascii()
        if in_both and folder.count("/") + 1 == prefix.count("/"):
            raise Fault("zip-encoding", "only some of the names in this zip are in UTF-8", ZIP_AGAIN)


def _wrapping_folder(names: Sequence[str], is_zip: bool) -> str:
    """The folder of the `pack.toml` that is nearest the top."""
    if MANIFEST in names:
        return ""
    manifests = [name for name in names if name.endswith(f"/{MANIFEST}")]
    depth = min((name.count("/") for name in manifests), default=0)
    wrapped = [name.removesuffix(MANIFEST) for name in manifests if name.count("/") == depth]
    if len(wrapped) == 1:
        # A folder with TOML of its own, such as loose scenarios, is more than the wrapping of a pack deep inside it.
        if is_zip or depth == 1 or all(name.startswith(wrapped[0]) for name in names if name.endswith(".toml")):
            return wrapped[0]
        wrapped = []
    if wrapped:
        raise Fault("not-a-pack", f"this holds {len(wrapped)} packs, not one", "name each pack's own folder")
    for name in sorted(names, key=len):
        if (is_zip or name.count("/") <= 1) and PurePosixPath(name).name.lower() in (
            MANIFEST,
            f"{MANIFEST}.txt",
            f"{MANIFEST}.toml",
        ):
            raise Fault(
                "file-name", f"`{name}` is not read, because of how its name is spelled", f"rename it to `{MANIFEST}`"
            )
    raise Fault("not-a-pack", f"there is no {MANIFEST} here", f"make a pack with `{program()} new ID`")
