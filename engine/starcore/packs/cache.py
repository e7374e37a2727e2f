"""Keeps the last faultless content, so that a start with the same packs and the same engine need not build it again."""

import hashlib
import json
import sys
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Final

import starcore_schemas
from starcore.formula.functions import Added
from starcore.installed import files_below
from starcore.model.catalog import Definitions
from starcore.model.registry import Registry
from starcore.packs.diagnostics.nodes import Source
from starcore.packs.flat import flatten, rebuild
from starcore.packs.sources.documents import MOST_TOML_BYTES, text_of
from starcore.packs.sources.pack import Pack
from starcore.text.phrasebook import client_phrase_files

_DIGEST_SIZE = 32
_PLACE: Final = "I"


class Cache:
    """The file is a digest, a line of JSON, and an array of numbers. The digest also covers what they were made from.

    Anyone can work out a digest, so it only notices change. What keeps the file from running code is in `flat`.
    """

    def __init__(self, file: Path, packs: Sequence[Pack]) -> None:
        self._file, self._packs = file, packs
        self._inputs: bytes | None = None
        self._stored: bytes | None = None
        with suppress(OSError):
            inputs = hashlib.sha256(sys.version.encode())
            self._data = {(pack.id, name): data for pack in packs for name, data in _data_files(pack)}
            for part in (*_listings(packs), *self._data.values()):
                inputs.update(b"%d " % len(part) + part)
            self._inputs = inputs.digest()
            with file.open("rb", buffering=0) as opened:
                digest, data = opened.read(_DIGEST_SIZE), opened.read()
            if digest == _digest(self._inputs, data):
                self._stored = data

    @property
    def is_current(self) -> bool:
        return self._stored is not None

    def read(self, registry: Registry, given: object) -> Definitions | None:
        """`given` is what the plugins' `starcore_content` returned, which may differ from one run to the next."""
        try:
            line, _, places = (self._stored or b"").partition(b"\n")
            given_then, headers, files, phrases, outline = json.loads(line)
            if given_then != json.dumps(given):
                return None
            tables: list[dict[str, Any]] = [{} for _ in headers]
            entries = [
                registry.kinds[it[0]].what.spec(it[0], it[1], it[2], table)
                for it, table in zip(headers, tables, strict=True)
            ]
            sources = [_Unread(pack, file, self._data[pack, name]) for pack, name, file in files]
            outside = [*entries, *sources, *_added(registry)]
            root = rebuild(outline, memoryview(places).cast(_PLACE), outside, self._packs)
            fields, packs, languages, fingerprint, modifiers, calls = root
            for table, own in zip(tables, fields, strict=True):
                table.update(own)
        except Exception:  # whatever is wrong with it, building again mends it
            return None
        return Definitions(packs, entries, modifiers, phrases, languages, fingerprint, calls)

    def write(self, definitions: Definitions, registry: Registry, given: object) -> None:
        """The cache only saves time, so a failure to write it is no matter."""
        if self._inputs is None:
            return
        packs, entries, modifiers, phrases, languages, fingerprint, calls = definitions
        headers = [(it.kind, it.pack, it.local_id) for it in entries]
        fields = [dict(entry.fields) for entry in entries]
        root = (fields, packs, languages, fingerprint, modifiers, calls)
        sources = {(pack.id, name): node.source for pack in self._packs for name, node in pack.documents.items()}
        files = [(*place, source.file) for place, source in sources.items()]
        with suppress(OSError, RecursionError, TypeError):
            outline, places = flatten(root, [*entries, *sources.values(), *_added(registry)], self._packs)
            plain = [json.dumps(given), headers, files, phrases, outline]
            line = json.dumps(plain, separators=(",", ":"), ensure_ascii=False)
            data = line.encode(errors="surrogatepass") + b"\n" + array(_PLACE, places).tobytes()
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(_digest(self._inputs, data) + data)


class _Unread(Source):
    """A pack's file, whose text is needed only to tell the line of a formula that fails in play."""

    def __init__(self, pack: str, file: str, data: bytes) -> None:
        super().__init__(pack, file)
        del self.text
        self._data = data

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return text_of(self._data)


def _digest(inputs: bytes, data: bytes) -> bytes:
    digest = hashlib.sha256(inputs)
    digest.update(data)
    return digest.digest()


def _added(registry: Registry) -> list[Added[Any]]:
    return [*registry.reward_types.values(), *(it for overloads in registry.functions.values() for it in overloads)]


def _listings(packs: Sequence[Pack]) -> Iterator[bytes]:
    """Installed code counts by its size and date, as it does for Python's bytecode. A mod's counts by what it holds."""
    roots = (Path(__file__).parents[1], Path(starcore_schemas.__file__).parent)
    own = [*(file for root in roots for file in files_below(root)), *client_phrase_files()]
    yield ascii([(file.path, file.stat().st_size, file.stat().st_mtime_ns) for file in own]).encode()
    for pack in packs:
        assert pack.files
        dates = [date for name, date in pack.files.dates.items() if name.endswith(".py")]
        code = dates if pack.module else pack.has_code and pack.code_hash
        yield ascii((pack.files.shown(""), pack.files.sizes, code)).encode()


def _data_files(pack: Pack) -> Iterator[tuple[str, bytes]]:
    assert pack.files
    for name in pack.names:
        if name.endswith((".toml", ".json")) and not name.startswith("scenarios/"):
            yield name, pack.files.read(name, MOST_TOML_BYTES + 1)
