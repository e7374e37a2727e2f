"""Maps key paths to places in TOML text that the parser has already accepted."""

import re
from typing import NamedTuple

import tomli

from starcore.packs.diagnostics.key_paths import KeyPath

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*\''''
_KEY_PART = re.compile(r"""[ \t]*("(?:\\.|[^"\\])*"|'[^']*'|[\w-]+)[ \t]*""")
_SCALAR = re.compile(rf"{_STRING}|[^,\]}}#\r\n]*[^,\]}}#\s]", re.DOTALL)
_GAP = re.compile(r"(?:[\s,=]+|#[^\n]*)*")


class Place(NamedTuple):
    """Ranges of characters. A table's header, or an item of a list, is both its key and its value."""

    key: tuple[int, int]
    value: tuple[int, int]


def scan(text: str) -> dict[KeyPath, Place]:
    scanner = _Scanner(text)
    table: KeyPath = ()
    while scanner.skip() < len(text):
        if text[scanner.at] == "[":
            table = scanner.header()
        else:
            scanner.pair(table)
    return scanner.places


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.places: dict[KeyPath, Place] = {}
        self.lengths: dict[KeyPath, int] = {}

    def skip(self) -> int:
        self.take(_GAP)
        return self.at

    def take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        match = pattern.match(self.text, self.at)
        assert match
        self.at = match.end()
        return match

    def key(self, path: KeyPath) -> tuple[KeyPath, tuple[int, int]]:
        while True:
            part = self.take(_KEY_PART)
            name = next(iter(tomli.loads(f"{part[1]} = 0"))) if part[1][0] in "\"'" else part[1]
            path += (name,)
            self.places.setdefault(path, Place(part.span(1), part.span(1)))
            if not self.text.startswith(".", self.at):
                return path, part.span(1)
            self.at += 1
            if path in self.lengths:
                path += (self.lengths[path] - 1,)

    def header(self) -> KeyPath:
        brackets = 2 if self.text.startswith("[[", self.at) else 1
        self.at += brackets
        path, span = self.key(())
        self.at += brackets
        if brackets == 2:
            self.lengths[path] = self.lengths.get(path, 0) + 1
            path += (self.lengths[path] - 1,)
        self.places[path] = Place(span, span)
        return path

    def pair(self, table: KeyPath) -> None:
        path, span = self.key(table)
        self.skip()
        self.places[path] = Place(span, self.value(path))

    def value(self, path: KeyPath) -> tuple[int, int]:
        start, opener = self.at, self.text[self.at]
        if opener not in "[{":
            return self.take(_SCALAR).span()
        self.at += 1
        index = 0
        while self.text[self.skip()] not in "]}":
            if opener == "{":
                self.pair(path)
            else:
                span = self.value((*path, index))
                self.places[(*path, index)] = Place(span, span)
                index += 1
        self.at += 1
        return start, self.at
