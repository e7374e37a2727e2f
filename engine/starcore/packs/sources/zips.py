"""Reads a zip, with the same names on every version of Python, and one kind of error for any damage."""

import errno
import re
import struct
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
_DIRECTORY_RECORD = b"PK\x01\x02"
# In GBK, Big5 and Shift JIS, the second byte of a character may be that of a backslash.
_LOCAL_CHARACTER = re.compile(rb"[\x81-\xfe][\x80-\xfe\\]|[\x80-\xff]")
_ESCAPED_BYTE = re.compile(r"%[89A-F][0-9A-F]")


class Zip:
    """`members` has each file and folder by name. Bytes in a local code page are spelled as in a URL: `%CB%B5`."""

    def __init__(self, path: Path) -> None:
        with warnings.catch_warnings(action="ignore"):
            self._archive = zipfile.ZipFile(path)
        try:
            self.members = {_name_of(member): member for member in self._archive.infolist()}
        except zipfile.BadZipFile:
            self.close()
            raise

    @property
    def has_unmarked_names(self) -> bool:
        """Whether it has names beyond ASCII, and does not say how they are encoded."""
        return any(not name.isascii() or is_escaped(name) for name, it in self.members.items() if not _marked_name(it))

    def check_directory(self) -> None:
        """The list of files has no checksum, so damage to it could hide one. Raises `BadZipFile`."""
        for member in self._archive.infolist():
            if _DIRECTORY_RECORD in member.comment or _DIRECTORY_RECORD in member.extra:
                raise zipfile.BadZipFile("its list of files is damaged")
            # Opening compares the name with the file's own header. A password or method matters only to a reader.
            with suppress(RuntimeError):
                self._archive.open(member).close()

    def read(self, name: str, most: int) -> bytes:
        with self._archive.open(self.members[name]) as member:
            return member.read(most)

    def close(self) -> None:
        self._archive.close()


def is_escaped(name: str) -> bool:
    return bool(_ESCAPED_BYTE.search(name))


def damage(error: Exception, file: str) -> OSError:
    """What a failure of `Zip.read` means to a player."""
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror
    elif isinstance(error, NotImplementedError):
        cause = "the zip is damaged, or compressed by another method than Deflate, bzip2 or LZMA"
    elif isinstance(error, RuntimeError) and "encrypted" in str(error):
        cause = "the zip is encrypted with a password"
    else:
        cause = f"the zip is damaged ({str(error) or type(error).__name__})"
    return OSError(errno.EIO, cause, file)


def _name_of(member: zipfile.ZipInfo) -> str:
    name = _marked_name(member) or "/".join(map(_decoded, _written_name(member).split(b"/")))
    return name.partition("\0")[0]


def _written_name(member: zipfile.ZipInfo) -> bytes:
    return member.orig_filename.encode("utf-8" if member.flag_bits & _UTF8_FLAG else "cp437")


def _marked_name(member: zipfile.ZipInfo) -> str | None:
    """The name, if the zip gives it in Unicode. Python reads Info-ZIP's field only from 3.12 on."""
    for field in _fields(member.extra, _UNICODE_PATH_FIELD):
        try:
            if struct.unpack_from("<BL", field) == (1, zlib.crc32(_written_name(member))) and field[5:]:
                return field[5:].decode()
        except (struct.error, UnicodeDecodeError):
            raise zipfile.BadZipFile("a Unicode path field is damaged") from None
    return member.orig_filename if member.flag_bits & _UTF8_FLAG else None


def _fields(extra: bytes, wanted: int) -> Iterator[bytes]:
    start = 0
    while start + 4 <= len(extra):
        tag, size = struct.unpack_from("<HH", extra, start)
        start += 4 + size
        if tag == wanted:
            yield extra[start - size : start]


def _decoded(part: bytes) -> str:
    """macOS writes UTF-8 without saying so."""
    try:
        return part.decode()
    except UnicodeDecodeError:
        return _LOCAL_CHARACTER.sub(lambda match: b"".join(b"%%%02X" % byte for byte in match[0]), part).decode()
