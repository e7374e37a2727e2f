"""What a book is, in whichever form it came."""

from collections.abc import Sequence
from typing import NamedTuple

LARGEST_BOOK = 64 << 20
# Below this the library's answer is only the least bad of its guesses, as for UTF-8 with a damaged byte.
_LEAST_CONFIDENCE = 0.02


class Chapter(NamedTuple):
    title: str
    paragraphs: list[str]


class Book(NamedTuple):
    title: str
    chapters: list[Chapter]
    blurb: str = ""
    left_out: Sequence[str] = ()
    """What was taken for front or back matter, to tell the writer."""
    encoding: str = ""


class Unreadable(Exception):
    pass


def check_size(size: int, what: str = "it") -> None:
    if size > LARGEST_BOOK:
        raise Unreadable(f"{what} is past the limit of {LARGEST_BOOK >> 20} MiB")


def decoded(data: bytes, encoding: str | None, what: str = "it") -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    import chardet

    if encoding is None:
        guess = chardet.detect(data, max_bytes=len(data) + 1, encoding_era=chardet.EncodingEra.MODERN_WEB)
        if guess["encoding"] is None:
            raise Unreadable(f"{what} is not text, but {guess['mime_type']}; if it is text, name its `--encoding`")
        if guess["confidence"] < _LEAST_CONFIDENCE:
            raise Unreadable(f"{what} is damaged, or in an encoding that cannot be told: name it with `--encoding`")
        encoding = guess["encoding"]
    try:
        return data.decode(encoding).replace("\ufeff", ""), encoding
    except UnicodeError as error:
        place = f" at byte {error.start}" if isinstance(error, UnicodeDecodeError) else ""
        advice = "mend it there, or name another `--encoding`"
        raise Unreadable(f"{what} is not {encoding.upper()}{place}: {advice}") from None
