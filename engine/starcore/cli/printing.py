"""Prints tables and JSON, and diagnostics as a compiler does."""

import json
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import click

from starcore.cli.terminal import Styled, say
from starcore.numbers.big import Big
from starcore.packs.diagnostics.report import Diagnostic

_BREAKS_A_ROW = re.compile(r"[\t\r\n]")
_COLOURS = {"error": "red", "warning": "yellow"}
_EXCERPT_WIDTH = 120
_REAL_STDOUT = "starcore.stdout"


@contextmanager
def only_json_on_stdout() -> Iterator[None]:
    """Whatever a plugin prints goes to stderr, where it cannot spoil what a script is to parse."""
    click.get_current_context().meta[_REAL_STDOUT] = sys.stdout
    with redirect_stdout(sys.stderr):
        yield


def print_json(value: Any) -> None:
    context = click.get_current_context(silent=True)
    click.echo(
        json.dumps(value, indent=2, default=_big_as_text), file=context.meta.get(_REAL_STDOUT) if context else None
    )


def _big_as_text(value: object) -> str:
    if not isinstance(value, Big):
        raise TypeError(f"{type(value).__name__} is not JSON data")
    return str(value)


def width(text: str) -> int:
    return sum(0 if unicodedata.combining(it) else 2 if unicodedata.east_asian_width(it) in "WF" else 1 for it in text)


def table_lines(rows: Iterable[Iterable[str]]) -> list[str]:
    table = [[_BREAKS_A_ROW.sub(" ", cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join(cell + " " * (size - width(cell)) for cell, size in zip(row, widths, strict=True)).rstrip()
        for row in table
    ]


def print_table(rows: Iterable[Iterable[str]], indent: str = "") -> None:
    for line in table_lines(rows):
        say(indent + line)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def print_diagnostics(diagnostics: Iterable[Diagnostic], *, err: bool = False) -> None:
    for diagnostic in diagnostics:
        for line in _lines(diagnostic):
            say(*line, err=err)
        say(err=err)


def _lines(it: Diagnostic) -> Iterator[tuple[str | Styled, ...]]:
    colour, margin = _COLOURS[it.severity], " " * len(str(it.line))
    yield Styled(f"{it.severity}[{it.code}]", colour, bold=True), Styled(f": {it.message}", bold=True)
    yield Styled(f"{margin}-->", "blue"), f" {it.file}:{it.line}:{it.column}"
    if not it.excerpt:
        if it.hint:
            yield Styled(f"{margin} =", "blue"), f" {it.hint}"
        return
    start = max(0, it.column - 1 - _EXCERPT_WIDTH // 2) if len(it.excerpt) > _EXCERPT_WIDTH else 0
    excerpt, column = _BREAKS_A_ROW.sub(" ", it.excerpt[start : start + _EXCERPT_WIDTH]), it.column - 1 - start
    marks = " " * width(excerpt[:column]) + "^" * max(1, width(excerpt[column : column + it.length]))
    bar = Styled(f"{margin} |", "blue")
    yield (bar,)
    yield Styled(f"{it.line} |", "blue"), f" {excerpt}"
    yield bar, " ", Styled(f"{marks} {it.hint or ''}".rstrip(), colour)
