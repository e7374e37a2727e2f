"""Reads one TOML file into a node, or reports why it cannot be."""

import io
import math
import re
import sys
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

import tomli

from starcore.numbers.big import Big
from starcore.numbers.plain import from_plain, to_plain
from starcore.packs.diagnostics.key_paths import KeyPath
from starcore.packs.diagnostics.nodes import Node, Source
from starcore.packs.diagnostics.report import Fault, Report

MOST_TOML_BYTES = 8 << 20
# Room for rewards nested to their own limit, at four levels each.
_DEEPEST = 150
_NUMBERS = (int, float, bool)
_WORD = re.compile(r"[A-Za-z]\w*", re.ASCII)
_LOOK_ALIKES = {"“": '"', "”": '"', "‘": "'", "’": "'", "【": "[", "】": "]", "。": "."}


def read_document(pack: str, file: str, read: Callable[[int], bytes], report: Report) -> Node | None:
    data = b""
    try:
        data = read(MOST_TOML_BYTES + 1)
        if len(data) > MOST_TOML_BYTES:
            report.incomplete_packs.add(pack)
            raise Fault("limit", "this file is larger than the limit of 8 MiB", "split it into several files")
        source = Source(pack, file, text_of(data))
        if "\0" in source.text:
            raise UnicodeDecodeError("utf-8", data, data.index(0), data.index(0) + 1, "a zero byte")
        return plain_node(tomli.loads(source.text, parse_float=_number), source, report)
    except tomli.TOMLDecodeError as error:
        at = source.locate((min(error.pos, len(source.text.rstrip())),) * 2)
        report.add(
            "error", pack, file, at, "toml-syntax", _lower(error.msg), _syntax_hint(error.msg, at.excerpt, at.column)
        )
    except UnicodeDecodeError as error:
        good = Source(pack, file, error.object[: error.start].decode())
        at = good.locate((len(good.text),) * 2)
        report.add("error", pack, file, at, "encoding", "this file is not UTF-8", "save this file as UTF-8")
    except RecursionError:
        report.in_file(
            pack, file, Fault("limit", "this file nests tables or lists past the limit; rewards may nest 32 deep")
        )
    except ValueError as error:
        report.in_file(pack, file, Fault("toml-syntax", _lower(str(error).partition(";")[0])))
    except OSError as error:
        report.incomplete_packs.add(pack)
        report.in_file(pack, file, Fault("unreadable", f"this file cannot be read: {error.strerror or error}"))
    except Fault as fault:
        report.in_file(pack, file, fault)
        return None
    report.note_unreadable_ids(pack, set(_WORD.findall(data.replace(b"\0", b"").decode("latin-1"))))
    return None


def text_of(data: bytes) -> str:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()


def _number(text: str) -> float | str:
    """One that a float cannot hold is kept as text, just as if it stood in quotes."""
    value, (digits, _, exponent) = float(text), text.lower().partition("e")
    is_lost = exponent and float(digits) and not sys.float_info.min <= abs(value) < math.inf
    return text.replace("_", "").removeprefix("+") if is_lost else value


def plain_node(table: Mapping[str, Any], source: Source, report: Report) -> Node:
    """Refuse what JSON cannot hold, on which the two validators would differ. A harmless 1 takes its place."""

    def plain(value: Any, path: KeyPath) -> Any:
        if len(path) > _DEEPEST:
            raise RecursionError
        if isinstance(value, Mapping):
            return {str(key): it if type(it) is str else plain(it, (*path, str(key))) for key, it in value.items()}
        if isinstance(value, list | tuple):
            return [item if type(item) is str else plain(item, (*path, index)) for index, item in enumerate(value)]
        if isinstance(value, int):
            return value if abs(value) < 2**63 else to_plain(from_plain(value))
        if isinstance(value, Big):
            return str(value)
        if isinstance(value, float) and math.isfinite(value):
            return value
        node = Node(1, source, path)
        if isinstance(value, float):
            report.error(node, "bad-value", f"`{value}` is not a finite number", "write it in figures, such as 1e400")
        else:
            hint = 'put it in quotes; a duration is written like "1h30m"' if source.text else None
            report.error(node, "wrong-type", f"a {type(value).__name__} cannot be used as a value", hint)
        report.silence(node)
        return 1

    # Only TOML's keys are sure to be strings.
    return Node(table if source.text and _is_plain(table, _DEEPEST) else plain(table, ()), source)


def _is_plain(container: Any, room: int) -> bool:
    """Nearly every file is, and then needs no copy."""
    level = [container]
    for _ in range(room):
        below: list[Any] = []
        for value in level:
            if (kind := type(value)) is dict:
                below += value.values()
            elif kind is list:
                below += value
            elif kind is not str and not (kind in _NUMBERS and abs(value) < 2**63):
                return False
        if not (level := below):
            return True
    return False


def _lower(message: str) -> str:
    return message[:1].lower() + message[1:]


def _syntax_hint(message: str, line: str, column: int) -> str | None:
    here = line[column - 1 : column]
    plain = _LOOK_ALIKES.get(here) or unicodedata.normalize("NFKC", here)
    if plain != here and plain.isascii():
        return f"this is a full-width or typographic character (U+{ord(here):04X}): type a plain `{plain}`"
    if line.startswith("```"):
        return "remove the Markdown fence around the TOML"
    if re.match(r"\d,\d", line[max(0, column - 2) :]):
        return "write numbers without commas: `1000` or `1_000`, and `0.5`"
    if re.match(r"\d[smhd]", line[max(0, column - 2) :]):
        return 'put a duration in quotes: "5m"'
    if "overwrite" in message or "twice" in message or "Duplicate" in message:
        return "this key or table is already defined above"
    if "Unescaped" in message or "hex value" in message:
        return "write paths with `/`"
    if message == "Invalid value" and here.isalpha():
        return (
            "write `true` or `false`"
            if re.match("(?i)true|false", line[column - 1 :])
            else "put text and formulas in quotes"
        )
    return None
