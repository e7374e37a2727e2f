"""Keeps the last return summaries in the save, in words, so that they outlive the packs that they speak of."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from starcore.model.views import ClockSpan, Gain, Line, Summary
from starcore.text.parts import is_text
from starcore.text.voice import Speaker, Voice

JOURNAL_LENGTH = 20


def to_plain(game: Speaker, languages: Iterable[str], summary: Summary) -> dict[str, Any]:
    voices = [Voice(game, language) for language in languages]

    def plain(value: Any) -> Any:
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        if is_text(value) and not isinstance(value, str):
            return {voice.language: voice.say(value) for voice in voices}
        if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        return value

    page: dict[str, Any] = plain(summary)
    return page


def from_plain(page: Mapping[str, Any]) -> Summary:
    return Summary(
        away=page["away"],
        closed=page["closed"],
        ended_at=page["ended_at"],
        clocks=tuple(ClockSpan(**clock) for clock in page["clocks"]),
        gains=tuple(Gain(**gain) for gain in page["gains"]),
        changes=tuple(Line(**line) for line in page["changes"]),
        waiting=tuple(Line(**line) for line in page["waiting"]),
        notices=tuple(page["notices"]),
    )
