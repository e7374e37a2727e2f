"""Reads the chapters of a TXT or EPUB book."""

from pathlib import Path

from starcore import StarcoreError

from .book import Book, Unreadable, check_size
from .epub import read_epub
from .plain import read_plain

__all__ = ["Book", "read_book"]


def read_book(path: Path, encoding: str | None) -> Book:
    try:
        if path.suffix.lower() not in (".txt", ".epub", ".md"):
            raise Unreadable("it is neither a .txt nor an .epub file")
        check_size(path.stat().st_size)
        book = (read_epub if path.suffix.lower() == ".epub" else read_plain)(path.read_bytes(), encoding)
        if not book.chapters:
            raise Unreadable("it holds no text" + (f" besides {'; '.join(book.left_out)}" if book.left_out else ""))
    except OSError as error:
        raise StarcoreError(f"cannot read {path}: {error.strerror or error}") from None
    except Unreadable as error:
        raise StarcoreError(f"cannot read {path}: {error}") from None
    return book._replace(title=book.title or path.stem)
