"""The rules' own strings, which are in `rules_text.toml`."""

from collections.abc import Sequence
from typing import TypeVar

from starcore import Number, Refused, Text, Voice, phrase

T = TypeVar("T")
_ENGLISH = Voice(language="en")


def say(key: str, /, **arguments: Text | Number) -> Text:
    return phrase(f"museum.rule_{key}", **arguments)


def refusal(key: str, /, **arguments: Text | Number) -> Refused:
    return Refused(say(key, **arguments))


def saved_name(text: Text) -> str:
    """What a save calls one of a list of texts. Its position would not do, since an update may insert another."""
    return _ENGLISH.say(text)


def one_of(word: str, choices: tuple[str, ...]) -> str:
    if word not in choices:
        raise refusal("one_of", word=word[:40], choices=", ".join(choices))
    return word


def answer_at(answers: Sequence[T], number: int) -> T:
    one_of(str(number), tuple(str(it + 1) for it in range(len(answers))))
    return answers[number - 1]
