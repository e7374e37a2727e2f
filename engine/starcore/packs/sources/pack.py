"""A pack as it was found: its manifest, and its files once they are read."""

import hashlib
import re
import zlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from starcore.home import DEFAULT_GAME
from starcore.packs.diagnostics.nodes import Node, Source
from starcore.packs.diagnostics.report import Fault, Report
from starcore.packs.grammar.schemas import file_checker
from starcore.packs.grammar.validation import validate
from starcore.packs.sources.documents import read_document
from starcore.packs.sources.files import MANIFEST, ZIP_AGAIN, PackFiles, matches_any, shown

API = 1
ID = re.compile(r"[a-z][a-z0-9_]*")
Origin = Literal["installed", "mods", "path"]
_NOT_CONTENT = (MANIFEST, "pyproject.toml")
_MISSPELLED = re.compile(r"(.*)\.toml(\.txt)?", re.IGNORECASE)


@dataclass(eq=False, repr=False)
class Pack:
    """`files` is None if it could not be opened, or has no readable manifest."""

    id: str
    path: Path
    origin: Origin
    module: str | None = None
    """For a pack installed by pip, its package."""
    files: PackFiles | None = None
    manifest: Node = field(default_factory=lambda: Node({}, Source("", "")))
    version: Version = field(default_factory=lambda: Version("0"))
    report: Report = field(default_factory=Report)
    whole_pictures: set[str] = field(default_factory=set)
    """Those that a check has read to their end, and need not read again."""

    def value(self, key: str, of_type: type) -> Any:
        """A key of the manifest, if it has the right type."""
        value = self.manifest.value.get(key)
        return value if isinstance(value, of_type) else None

    def text(self, key: str) -> dict[str, str]:
        """The manifest's `name` or `desc`, by language."""
        table = self.value(key, dict) or {"en": self.value(key, str)}
        return {language: text for language, text in table.items() if isinstance(text, str)}

    def related(self, key: str) -> dict[str, SpecifierSet]:
        """`key` is `requires`, `optional` or `conflicts`."""
        return {id: _range(str(text)) or SpecifierSet() for id, text in (self.value(key, dict) or {}).items()}

    @property
    def is_game(self) -> bool:
        return self.id == DEFAULT_GAME or bool(self.value("game", bool))

    @property
    def has_code(self) -> bool:
        return bool(self.value("plugin", str) or self.value("client", str))

    @cached_property
    def names(self) -> list[str]:
        """Its files, less what `exclude` lists."""
        globs = [glob for glob in self.value("exclude", list) or () if isinstance(glob, str)]
        names = self.files.sizes if self.files else ()
        return [name for name in names if name == MANIFEST or not (globs and matches_any(name, globs))]

    @cached_property
    def by_folded_name(self) -> dict[str, str]:
        return {name.casefold(): name for name in self.names}

    @cached_property
    def code(self) -> dict[str, bytes]:
        """Read once, so that what runs is what the player's consent was checked against."""
        assert self.files
        return {name: self.files.read(name) for name in self.names if name.endswith(".py")}

    @cached_property
    def code_hash(self) -> str:
        digest = hashlib.sha256(repr((self.value("plugin", str), self.value("client", str))).encode())
        for name, source in self.code.items():
            digest.update(b"%a %d " % (name, len(source)) + source)
        return digest.hexdigest()

    @cached_property
    def documents(self) -> dict[str, Node]:
        """Its content and locale files that could be read, by path."""
        documents = {}
        for name in self.names:
            folder = name.partition("/")[0] if "/" in name else ""
            if not (match := _MISSPELLED.fullmatch(name)) or name in _NOT_CONTENT or name.endswith("/pyproject.toml"):
                continue
            assert self.files
            right = f"{match[1]}.toml"
            if folder.lower() in ("scenarios", "locale"):
                right = folder.lower() + right.removeprefix(folder)
            if right != name:
                fault = Fault(
                    "file-name", f"`{name}` is not read, because of how its name is spelled", f"rename it to `{right}`"
                )
                self.report.in_file(self.id, self.files.shown(name), fault, "warning")
            elif folder != "scenarios" and (node := self.read_toml(name)):
                documents[name] = node
        return documents

    @property
    def fingerprint(self) -> str:
        checksum = 0
        for node in self.documents.values():
            checksum = zlib.crc32(node.source.text.encode(), checksum)
        try:
            code = self.code_hash if self.has_code else ""
        except OSError:  # it is reported where it is needed
            code = ""
        return f"{self.id} {self.version} {checksum} {code}"

    def read_toml(self, name: str) -> Node | None:
        assert self.files
        return read_document(self.id, self.files.shown(name), partial(self.files.read, name), self.report)


def open_pack(path: Path, origin: Origin, module: str | None = None) -> Pack:
    """Never raises: a pack that cannot be used comes back with its faults, and its folder's name for an id."""
    pack = Pack(path.absolute().stem if path.suffix == ".zip" else path.resolve().name, path, origin, module)
    try:
        pack.files = PackFiles(path)
    except Fault as fault:
        pack.report.in_file(pack.id, shown(path), fault)
        return pack
    try:
        _read_manifest(pack, pack.files)
    finally:
        if pack.files:
            pack.files.close()
    return pack


def _read_manifest(pack: Pack, files: PackFiles) -> None:
    probe = read_document(pack.id, files.shown(MANIFEST), partial(files.read, MANIFEST), Report())
    table = probe.value.get("pack") if probe else None
    if isinstance(table, dict) and isinstance(table.get("id"), str) and ID.fullmatch(table["id"]):
        pack.id = table["id"]
    # Read again now that the id is known, so that each fault names its pack.
    document, report = pack.read_toml(MANIFEST), pack.report
    if document is None or not isinstance(table, dict):
        if document:
            hint = "start it with the line `[pack]`, then give `id`, `name`, `version` and `api`"
            report.error(document, "missing-key", f"{MANIFEST} has no `[pack]` table", hint)
        pack.files = None
        return
    pack.manifest = manifest = document["pack"]
    for key, node in document.items():
        if key != "pack":
            hint = (
                f"write `[pack.{key}]`"
                if key in ("requires", "optional", "conflicts")
                else "content goes in other files"
            )
            report.error(node, "unknown-key", f"{MANIFEST} holds only `[pack]`, not `{key}`", hint, key=True)
            report.incomplete_packs.add(pack.id)
    meant = validate(manifest, file_checker("pack"), "the pack", report)
    if meant & {"requires", "optional", "plugin"} or not isinstance(table.get("requires", {}), dict):
        report.incomplete_packs.add(pack.id)
    for name in files.links_outside:
        if not matches_any(name, [glob for glob in pack.value("exclude", list) or () if isinstance(glob, str)]):
            report.in_file(
                pack.id, files.shown(name), Fault("outside-pack", f"`{name}` is a link that leads outside the pack")
            )
    _check_exclusions(pack, files)
    _check_versions(pack)


def _check_exclusions(pack: Pack, files: PackFiles) -> None:
    """A file that `exclude` was meant to match must not load because its name is garbled."""
    globs = [glob for glob in pack.value("exclude", list) or () if isinstance(glob, str) and not glob.isascii()]
    if globs and any(name.endswith(".toml") for name in set(files.in_local_code_page).intersection(pack.names)):
        message = f"`{globs[0]}` cannot be matched, since the names in this zip are in another encoding than UTF-8"
        pack.report.error(pack.manifest["exclude"], "zip-encoding", message, ZIP_AGAIN)


def _check_versions(pack: Pack) -> None:
    manifest, report = pack.manifest, pack.report
    if (version := pack.value("version", str)) is not None:
        try:
            pack.version = Version(version)
        except InvalidVersion:
            report.error(manifest["version"], "bad-value", f"`{version}` is not a version", "write it like `1.0.0`")
    if pack.value("api", int) not in (None, API):
        message = f"this pack is for API {pack.value('api', int)}, but this engine has API {API}"
        report.error(manifest["api"], "wrong-api", message, "update the game, or get another version of the pack")
        pack.files = None
    for key in ("requires", "optional", "conflicts"):
        for id, text in (pack.value(key, dict) or {}).items():
            if isinstance(text, str) and _range(text) is None:
                hint = 'write it like ">=1.2", or "*" for any'
                report.error(manifest[key][id], "bad-value", f"`{text}` is not a range of versions", hint)


@lru_cache
def _range(text: str) -> SpecifierSet | None:
    try:
        return SpecifierSet("" if text == "*" else text, prereleases=True)
    except InvalidSpecifier:
        return None
