"""The zip of an EPUB, within limits."""

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from .book import Unreadable, check_size

_MOST_FILES = 20_000
_ENTRY = b"PK\x01\x02"
_PASSWORD, _UTF8_NAME = 0x1, 0x800
# A zip that does not flag its names as UTF-8 has them in the encoding of the machine that made it.
_NAME_ENCODINGS = ("utf-8", "cp932", "gbk", "cp950", "cp949")
_DAMAGED = (zipfile.BadZipFile, NotImplementedError, ValueError, EOFError, zlib.error)
_CONTAINER = "meta-inf/container.xml"


def _folded(name: str) -> str:
    """macOS splits が in two, and Windows tells no case."""
    return unicodedata.normalize("NFC", name.replace("\\", "/")).lower()


def _spellings(file: zipfile.ZipInfo) -> Iterator[str]:
    yield _folded(file.orig_filename)
    if not file.flag_bits & _UTF8_NAME and not file.orig_filename.isascii():
        yield from (_folded(file.orig_filename.encode("cp437").decode(it, "replace")) for it in _NAME_ENCODINGS)


class Container:
    def __init__(self, data: bytes) -> None:
        if data.count(_ENTRY) > _MOST_FILES:
            raise Unreadable(f"it is past the limit of {_MOST_FILES:,} files")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGED as error:
            raise Unreadable(f"it is not a whole EPUB ({error})") from None
        self._files = {name: file for file in self._archive.infolist() for name in _spellings(file)}
        # The book may have been zipped with the folder around it.
        folders = (it.removesuffix(_CONTAINER) for it in self._files if it.endswith(_CONTAINER))
        self._folder = min(folders, key=len, default="")

    def find(self, name: str) -> zipfile.ZipInfo | None:
        return self._files.get(self._folder + _folded(name))

    def _file(self, name: str) -> zipfile.ZipInfo:
        if (file := self.find(name)) is None:
            raise Unreadable(f"the EPUB lacks its file `{name}`")
        return file

    def check_sizes(self, names: Iterable[str]) -> None:
        check_size(sum(self._file(it).file_size for it in names), "its text, unpacked,")

    def read(self, name: str) -> bytes:
        file = self._file(name)
        self.check_sizes([name])
        if file.flag_bits & _PASSWORD:
            raise Unreadable("it is encrypted with a password")
        if file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(f"`{name}` is compressed in a way that EPUB does not allow")
        try:
            with self._archive.open(file) as opened:
                # With a size, no more is unpacked than the zip declared.
                return opened.read(file.file_size + 1)
        except _DAMAGED as error:
            raise Unreadable(f"it is not a whole EPUB ({error})") from None
