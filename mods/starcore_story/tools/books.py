"""Reads the chapters of a TXT or EPUB book."""

import posixpath
import re
import zipfile
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree

from starcore import StarcoreError

LARGEST_BOOK = 64 << 20
_NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(twen|thir|for|fif)ty[a-z-]*"
_HEADING = re.compile(
    rf"#{{1,3}}\s+\S.{{0,80}}|第\s*[0-9０-９零〇一二两三四五六七八九十百千万]+\s*([章回节卷]([\s:：·、].{{0,40}})?|章[^。，]{{1,20}})"
    rf"|(chapter\s+([0-9]+|[ivxlc]+|{_NUMBER_WORDS})|prologue|epilogue)\b\s*([.:—–-].{{0,80}}|(?-i:[^a-z,\s]).{{0,80}})?"
    r"|(序章|序言|楔子|引子|尾声|后记)([\s:：].{0,40})?",
    re.IGNORECASE,
)
# A line of about this length that stops inside a Latin sentence was broken by the typist, not by the author.
_WRAPPED_LINE = re.compile(r".{44,99}[\x21-\u2fff](?<![.!?\"”…])")
_BLOCKS = {"p", "div", "br", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"head", "script", "style", "rt"}


class Chapter(NamedTuple):
    title: str
    paragraphs: list[str]


class Book(NamedTuple):
    title: str
    chapters: list[Chapter]


class _Unreadable(Exception):
    pass


def read_book(path: Path, encoding: str) -> Book:
    try:
        if path.suffix.lower() not in (".txt", ".epub", ".md"):
            raise _Unreadable("it is neither a .txt nor an .epub file")
        _check_size(path.stat().st_size)
        book = _epub(path) if path.suffix.lower() == ".epub" else _text(path, encoding)
        if not book.chapters:
            raise _Unreadable("it holds no text")
    except UnicodeError:
        advice = "" if path.suffix.lower() == ".epub" else ", or name its encoding, as in `--encoding gb18030`"
        cause = f"it is not {encoding.upper()}; save this file as UTF-8{advice}"
    except OSError as error:
        cause = error.strerror or str(error)
    except (zipfile.BadZipFile, NotImplementedError) as error:
        cause = f"it is not a whole EPUB ({error})"
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        cause = f"its table of contents is damaged ({error})"
    except _Unreadable as error:
        cause = str(error)
    else:
        return book
    raise StarcoreError(f"cannot read {path}: {cause}")


def _check_size(size: int) -> None:
    if size > LARGEST_BOOK:
        raise _Unreadable(f"it is past the limit of {LARGEST_BOOK >> 20} MiB")


def _text(path: Path, encoding: str) -> Book:
    text = path.read_text("utf-8-sig" if encoding == "utf-8" else encoding)
    if "\0" in text:
        raise UnicodeError
    front = Chapter(path.stem, [])
    chapters, runs_on = [front], False
    for line in text.splitlines():
        words, paragraphs = line.strip(), chapters[-1].paragraphs
        if heading := _HEADING.fullmatch(words):
            chapters.append(Chapter(words.lstrip("# "), []))
        elif words and runs_on and not line[0].isspace():
            paragraphs[-1] += f" {words}"
        elif words:
            paragraphs.append(words)
        runs_on = not heading and bool(_WRAPPED_LINE.fullmatch(words))
    # A heading with nothing under it is a line of the table of contents.
    told = [it for it in chapters[1:] if it.paragraphs]
    if told:
        told[0].paragraphs[:0] = front.paragraphs
    return Book(path.stem, told or ([front] if front.paragraphs else []))


def _epub(path: Path) -> Book:
    with zipfile.ZipFile(path) as archive:
        unpacked = 0

        def member(name: str) -> bytes:
            nonlocal unpacked
            if name not in archive.NameToInfo:
                raise _Unreadable(f"the EPUB lacks its file `{name}`")
            if archive.getinfo(name).flag_bits & 1:
                raise _Unreadable("it is encrypted with a password")
            _check_size(unpacked := unpacked + archive.getinfo(name).file_size)
            try:
                return archive.read(name)
            except Exception as error:  # each decompressor has errors of its own
                raise zipfile.BadZipFile(error) from error

        root = ElementTree.fromstring(member("META-INF/container.xml")).findall(".//{*}rootfile")[0].attrib["full-path"]
        package = ElementTree.fromstring(member(root))
        locks = member("META-INF/encryption.xml") if "META-INF/encryption.xml" in archive.NameToInfo else b"<none/>"
        locked = {unquote(it.get("URI", "")) for it in ElementTree.fromstring(locks).iterfind(".//{*}CipherReference")}
        items = {it.get("id"): it for it in package.iterfind(".//{*}item")}
        chapters = []
        for reference in package.iterfind(".//{*}itemref"):
            item = items[reference.get("idref")]
            name = posixpath.normpath(posixpath.join(posixpath.dirname(root), unquote(item.attrib["href"])))
            if name in locked:
                raise _Unreadable("its text is encrypted (DRM)")
            if "nav" not in item.get("properties", "").split() and "html" in item.get("media-type", "html"):
                chapters.append(_Page().chapter(member(name).decode("utf-8-sig")))
    return Book((package.findtext(".//{*}title") or "").strip() or path.stem, [it for it in chapters if it.paragraphs])


class _Page(HTMLParser):
    def chapter(self, html: str) -> Chapter:
        self._title, self._words, self._hidden = "", list[str](), 0
        self._paragraphs: list[str] = []
        self.feed(html)
        self.close()
        self._end_block("")
        return Chapter(self._title, self._paragraphs)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden += tag in _UNSEEN
        if tag in _BLOCKS:
            self._end_block("")

    def handle_endtag(self, tag: str) -> None:
        self._hidden -= tag in _UNSEEN and self._hidden > 0
        if tag in _BLOCKS:
            self._end_block(tag)

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self._words.append(data)

    def _end_block(self, tag: str) -> None:
        text, self._words = " ".join("".join(self._words).split()), []
        if tag in ("h1", "h2", "h3") and not self._title and not self._paragraphs:
            self._title = text
        elif text:
            self._paragraphs.append(text)
