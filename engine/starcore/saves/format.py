"""The bytes of a save file, and the migrations between its formats."""

import json
import math
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from starcore.errors import DamagedSave, SaveError
from starcore.game import blocks
from starcore.numbers.plain import from_plain
from starcore.packs.grammar.schemas import file_checker
from starcore.text.parts import phrase

MOST_BYTES = 64 << 20


def _set_engines_fields_apart(document: dict[str, Any]) -> None:
    """A plugin's block, keyed `pack.name`, waits until the plugin is there to say which fields are its own."""
    for key, block in document["systems"].items():
        if "." not in key and blocks.is_mixed(block):
            blocks.unmix(block)


MIGRATIONS: list[Callable[[dict[str, Any]], None]] = [_set_engines_fields_apart]
"""The first changes a save of format 1 into format 2, and so on. A new format is a new item here.

From format 2 on, a save may hold a second copy of `systems`, in `absence.before`.
"""


class NewerSave(SaveError):
    """A file is of a format that this version does not know yet."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def encode(state: Mapping[str, Any], saved_at: datetime, progress: list[dict[str, Any]]) -> bytes:
    document = {"format": current_format(), "saved_at": saved_at.astimezone(UTC).isoformat(), "progress": progress}
    data = json.dumps(document | dict(state), ensure_ascii=True, allow_nan=False, separators=(",", ":")).encode()
    if len(data) > MOST_BYTES:
        raise SaveError(phrase("save.would_be_too_large"))
    return data


def read_bytes(path: Path) -> bytes:
    """Raises `OSError`, or `DamagedSave` past the limit."""
    if path.stat().st_size > MOST_BYTES:
        raise DamagedSave(phrase("save.too_large"))
    with path.open("rb") as file:
        return file.read(MOST_BYTES)


def decode(data: bytes) -> dict[str, Any]:
    """The save in today's format. `format` still says which it was written in."""
    if not data.strip(b"\0 \t\r\n"):
        raise DamagedSave(phrase("save.zeroed" if b"\0" in data else "save.empty"))
    try:
        document = json.loads(data, parse_constant=_finite, parse_float=_finite, parse_int=_whole)
    except (ValueError, RecursionError):
        raise DamagedSave(phrase("save.not_json")) from None
    written = document.get("format") if isinstance(document, dict) else None
    if type(written) is not int or written < 1:
        raise DamagedSave(phrase("save.other_shape"))
    if written > current_format():
        raise NewerSave(phrase("save.newer"))
    try:
        for migrate in MIGRATIONS[written - 1 :]:
            migrate(document)
        if not file_checker("save").accepts(document):
            raise ValueError
        saved_at(document)
        for balance in document.get("progress", ()):
            from_plain(balance["amount"])
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise DamagedSave(phrase("save.other_shape")) from None
    return dict(document)


def saved_at(document: Mapping[str, Any]) -> datetime:
    moment = datetime.fromisoformat(document["saved_at"])
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _whole(text: str) -> int:
    """One that is too large for a float could not be reckoned with."""
    _finite(text)
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
