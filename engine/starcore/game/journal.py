"""Keeps the last return summaries in the save, in words, so that they outlive the packs that they speak of."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from starcore.game.big_numbers import well_formed
from starcore.model.views import ClockSpan, Gain, Line, Summary
from starcore.numbers import plain
from starcore.numbers.big import Big
from starcore.text.parts import Text
from starcore.text.voice import Speaker, Voice

JOURNAL_LENGTH = 20
_AMOUNTS = ("amount", "rate", "turned_away", "spent")
_TEXTS = ("name", "text", "value", "notices")


def to_plain(game: Speaker, languages: Iterable[str], told: Summary | tuple[Text, ...]) -> Any:
    voices = [Voice(game, language) for language in languages]

    def in_words(text: Text) -> Text:
        """A plugin may give a bare number where a text is shown."""
        return text if isinstance(text, str) else {voice.language: voice.say(text) for voice in voices}

    def as_data(value: Any, key: str) -> Any:
        if isinstance(value, tuple):
            return [as_data(item, key) for item in value]
        if key in _TEXTS:
            return in_words(value)
        if is_dataclass(value):
            return {field.name: as_data(getattr(value, field.name), field.name) for field in fields(value)}
        return str(value) if isinstance(value, Big) else value

    return as_data(told, "notices" if isinstance(told, tuple) else "")


def from_plain(page: Mapping[str, Any]) -> Summary:
    return Summary(
        away=page["away"],
        closed=page["closed"],
        ended_at=page["ended_at"],
        clocks=tuple(ClockSpan(**clock) for clock in page["clocks"]),
        gains=tuple(Gain(**gain | _amounts(gain)) for gain in page["gains"]),
        changes=tuple(Line(**line) for line in page["changes"]),
        waiting=tuple(Line(**line) for line in page["waiting"]),
        notices=tuple(page["notices"]),
    )


def check(pages: Iterable[Mapping[str, Any]]) -> None:
    """Raises `DamagedSave` for a number that is malformed."""
    with well_formed():
        for gain in (gain for page in pages for gain in page["gains"]):
            _amounts(gain)


def _amounts(gain: Mapping[str, Any]) -> dict[str, Any]:
    return {key: plain.from_plain(gain[key]) for key in _AMOUNTS if key in gain}
