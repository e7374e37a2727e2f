"""Installs and removes packs, and keeps the player's choices about them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from starcore.errors import StarcoreError
from starcore.home import ChoicesFile, Home, PackChoices
from starcore.model.names import closest
from starcore.packs.diagnostics.report import Diagnostic
from starcore.packs.loader import load
from starcore.packs.sources.discovery import discover, in_mods_folder
from starcore.packs.sources.files import is_device_name
from starcore.packs.sources.pack import Pack
from starcore.text.parts import phrase
from starcore.tools.archive import shipped_names, write_zip

# The player mends these after the install, by giving consent or installing another pack.
_NO_BAR_TO_INSTALLING = ("untrusted-code", "missing-dependency", "wrong-version", "conflict")


class BadPack(StarcoreError):
    """A pack was not installed because of its `diagnostics`. The reason gives the first."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        first = diagnostics[0]
        super().__init__(phrase("manage.faulty", cause=str(first)))


class PackManager:
    """Changes what the next `starcore.load(home=home)` finds. No save is touched.

    A method that cannot do its work raises `StarcoreError`, with a reason that a player can read.
    """

    def __init__(self, home: Home) -> None:
        self._home = home

    def install(self, source: str | os.PathLike[str]) -> str:
        """Copy a zip or folder into `mods/`, in place of any other version there, and return the pack's id.

        A pack with faults of its own raises `BadPack`. Installing gives no consent to its Python.
        """
        loaded = load(Path(source), home=self._home, only=True)
        (id,) = loaded.named
        if faults := [it for it in loaded.errors if it.pack == id and it.code not in _NO_BAR_TO_INSTALLING]:
            raise BadPack(faults)
        pack, copies = loaded.found[id], self._copies(id)
        with _explained():
            target = next((it for it in copies if it.resolve() == pack.path.resolve()), None)
            if target is None:
                target = next(it for it in _numbered(self._home.mods, id, ".zip") if _may_replace(it, copies))
                write_zip(pack, target, shipped_names(pack))
            for copy in copies:
                if copy != target:
                    self._discard(copy)
        return id

    def remove(self, id: str) -> list[Path]:
        """Take a pack out of `mods/`, and forget the choices about it. Its progress stays in the saves.

        A folder may be someone's only copy, so it is moved to `removed/`. Returns where any went.
        """
        copies = self._copies(id)
        if not copies:
            raise StarcoreError(phrase("manage.built_in", pack=self._find(id).id))
        with self._choices() as choices:
            choices.disabled.discard(id)
            choices.trusted.pop(id, None)
            with _explained():
                return [kept for copy in copies if (kept := self._discard(copy))]

    def enable(self, id: str) -> None:
        with self._choices() as choices:
            choices.disabled.discard(id if id in choices.disabled else self._find(id).id)

    def disable(self, id: str) -> None:
        """Its dependants are left out with it."""
        with self._choices() as choices:
            choices.disabled.add(self._find(id).id)

    def trust(self, id: str, path: str | os.PathLike[str] | None = None) -> None:
        """Let a pack's Python run until it changes. `path` is where the pack is, if it is not installed."""
        pack = self._find(id, path)
        if not (pack.files and pack.has_code):
            raise StarcoreError(phrase("manage.no_code" if pack.files else "manage.unreadable", pack=id))
        with self._choices() as choices, _explained():
            try:
                choices.trusted[id] = pack.code_hash
            finally:
                pack.files.close()

    def untrust(self, id: str) -> None:
        with self._choices() as choices:
            if choices.trusted.pop(id, None) is None and self._find(id).origin == "installed":
                raise StarcoreError(phrase("manage.built_in", pack=id))

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """If the block raises, what it enabled, disabled or trusted is taken back."""
        before = ChoicesFile(self._home).read()
        try:
            yield
        except BaseException:
            ChoicesFile(self._home).write(before)
            raise

    def _find(self, id: str, path: str | os.PathLike[str] | None = None) -> Pack:
        found, _ = discover([Path(path)] if path else [], self._home)
        if id not in found:
            meant = closest(id, found)
            raise StarcoreError(phrase("manage.misspelled" if meant else "manage.unknown", pack=id, meant=meant or ""))
        return found[id]

    def _copies(self, id: str) -> list[Path]:
        return [pack.path for pack in in_mods_folder(self._home) if pack.id == id]

    def _discard(self, path: Path) -> Path | None:
        if path.is_symlink() or not path.is_dir():
            path.unlink()
            return None
        removed = self._home.path / "removed"
        removed.mkdir(exist_ok=True)
        return path.rename(next(it for it in _numbered(removed, path.name) if not it.exists()))

    @contextmanager
    def _choices(self) -> Iterator[PackChoices]:
        choices = ChoicesFile(self._home).read()
        yield choices
        ChoicesFile(self._home).write(choices)


def _numbered(folder: Path, stem: str, suffix: str = "") -> Iterator[Path]:
    if not is_device_name(stem):
        yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))


def _may_replace(path: Path, copies: Sequence[Path]) -> bool:
    return not path.exists() or (path in copies and path.is_file())


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
        raise StarcoreError(phrase("manage.failed", cause=cause)) from error
