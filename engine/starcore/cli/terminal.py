"""The one way to the terminal, on which no pack's text can act."""

import codecs
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TextIO

import click

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")


class Styled(NamedTuple):
    text: str
    colour: str | None = None
    bold: bool = False


def harmless(text: str) -> str:
    """Each control code but a tab or a line's end becomes one visible character."""
    return _CONTROL.sub("\ufffd", text)


def say(*parts: str | Styled, err: bool = False) -> None:
    """Print a line. Colour is given beside the text, so that no text is ever trusted."""
    line = "".join(
        harmless(it) if isinstance(it, str) else click.style(harmless(it.text), fg=it.colour, bold=it.bold or None)
        for it in parts
    )
    colour = False if os.environ.get("NO_COLOR") else True if os.environ.get("FORCE_COLOR") else None
    click.echo(line, _unguarded(sys.stderr if err else sys.stdout), err=err, color=colour)


@contextmanager
def progress(label: str, *, hidden: bool = False) -> Iterator[Callable[[float], None]]:
    """Draw a bar on stderr. Yields a function that takes the share that is done."""
    with click.progressbar(length=100, label=harmless(label), file=_unguarded(sys.stderr), hidden=hidden) as bar:
        yield lambda share: bar.update(int(100 * share) - bar.pos)


def guard_streams() -> None:
    """From now on, whatever a plugin, a library or click itself prints is made harmless too."""
    for name in ("stdout", "stderr"):
        if stream := _unguarded(getattr(sys, name)):
            setattr(sys, name, _Guard(stream))


def _unguarded(stream: TextIO) -> TextIO:
    return stream.stream if isinstance(stream, _Guard) else stream


class _Guard(io.TextIOBase):
    """It has no `fileno` and is always UTF-8, since click would otherwise write past it."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    @property
    def buffer(self) -> Any:
        """Bytes for a file or a pipe, such as an exported save, stay as they are."""
        return _GuardedBytes(self) if self.isatty() else self.stream.buffer

    def write(self, text: str) -> int:
        self.stream.write(harmless(click.unstyle(text)))
        return len(text)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self.stream.isatty()

    def flush(self) -> None:
        self.stream.flush()

    def close(self) -> None:
        """The stream belongs to the process."""


class _GuardedBytes(io.BufferedIOBase):
    def __init__(self, guard: _Guard) -> None:
        self._guard, self._decoder = guard, codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: Any) -> int:
        self._guard.write(self._decoder.decode(bytes(data)))
        self._guard.flush()
        return len(data)

    def writable(self) -> bool:
        return True
