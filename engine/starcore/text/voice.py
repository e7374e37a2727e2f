"""Turns text and numbers into strings for one language and notation."""

import re
from typing import Protocol

from starcore.formula.formula import Formula
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Big, Number
from starcore.numbers.notation import duration_parts, format_number, whole_part
from starcore.numbers.operations import multiply
from starcore.text.parts import (
    Joined,
    Named,
    Phrase,
    Quantity,
    Shortfall,
    Span,
    Text,
    Wording,
    in_language,
    language_tag,
    phrase,
)
from starcore.text.phrasebook import Phrasebook, built_in_phrases

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MOST_DIGITS = 17


class HasPhrases(Protocol):
    @property
    def phrases(self) -> Phrasebook: ...


class Speaker(Protocol):
    """What a voice needs of a game: its packs' words, and the values of the formulas in them."""

    @property
    def content(self) -> HasPhrases: ...

    def evaluate(self, formula: Formula, /) -> Number: ...


class Voice:
    """`notation` is `short` (1.2M), `myriad` (120万), `scientific` (1.2e6), `engineering` or `letters`.

    By default it is the language's own.
    """

    def __init__(self, game: Speaker | None = None, language: str = "en", notation: str | None = None) -> None:
        self.game = game
        self.language = language_tag(language)
        self.notation = notation or ("myriad" if self.language.startswith("zh") else "short")

    def say(self, text: Text | Number) -> str:
        match text:
            case str():
                return text
            case int() | float() | Big():
                return self.number(text)
            case Named():
                return self.say(text.name)
            case Wording():
                pieces = in_language(text.languages, self.language) or ()
                return "".join(
                    piece if isinstance(piece, str) else self.number(self.game.evaluate(piece)) if self.game else "…"
                    for piece in pieces
                )
            case Phrase():
                return self._phrase(text)
            case Quantity():
                shown = self.number(text.value, text.of, signed=text.signed, down=text.down)
                return self.say(phrase("amount.of", amount=shown, name=text.of)) if text.named and text.of else shown
            case Span():
                return self.duration(text.seconds, long=text.long)
            case Shortfall():
                have, price = self.balance_and_price(text.have, text.price, text.resource)
                return self.say(phrase("price.short", resource=text.resource, have=have, price=price))
            case Joined():
                return self.say(text.separator).join(filter(None, map(self.say, text.parts)))
        return in_language({language_tag(key): value for key, value in text.items()}, self.language) or ""

    def number(
        self, value: Number, of: Named | None = None, *, signed: bool = False, down: bool = False, digits: int = 3
    ) -> str:
        """`of` lends its `format` and `unit`. Show balances with `down`, which never rounds up."""
        unit = self.say(of.get("unit", "")) if of else ""
        return self.formatted(value, of.get("format") if of else None, signed=signed, down=down, digits=digits) + unit

    def formatted(
        self, value: Number, style: str | None, *, signed: bool = False, down: bool = False, digits: int = 3
    ) -> str:
        """`style` is a `format` of the pack: `number`, `integer`, `percent` or `duration`."""
        sign = "+" if signed and value >= 0 else ""
        if style == "duration":
            return (sign or "-" * (value < 0)) + self.duration(abs(value))
        if style == "percent":
            return f"{sign}{format_number(multiply(value, 100), self.notation, digits=digits, down=down)}%"
        if style == "integer" and (down or abs(value) >= 10):
            value = whole_part(value) if down else round(value)
        return sign + format_number(value, self.notation, digits=digits, down=down)

    def balance_and_price(self, have: Number, price: Number, of: Named | None = None) -> tuple[str, str]:
        """Both numbers, with as many digits as it takes for them to agree with whether the price can be paid."""
        for digits in range(3, _MOST_DIGITS):
            down = at_least(have, price)
            shown = self.number(have, of, down=True, digits=digits), self.number(price, of, down=down, digits=digits)
            if down or shown[0] != shown[1]:
                return shown
        return self.number(have, down=True, digits=_MOST_DIGITS), self.number(price, digits=_MOST_DIGITS)

    def duration(self, seconds: Number, *, long: bool = False) -> str:
        if (parts := duration_parts(seconds)) is None:
            return self.say(phrase("time.never"))
        if long:
            return " ".join(self.say(phrase(f"time.{unit}", count=count)) for count, unit in parts)
        return " ".join(f"{self.number(count)}{unit}" for count, unit in parts)

    def _phrase(self, text: Phrase) -> str:
        book = self.game.content.phrases if self.game else built_in_phrases()
        if text.key not in book:
            return text.key
        template = in_language(book[text.key], self.language) or ""
        if text.arguments.get("count") == 1:
            # A singular counts only in the language that the plural was found in.
            singulars = book.get(f"{text.key}_one", {})
            template = next((one for key, one in singulars.items() if book[text.key].get(key) == template), template)
        return _PLACEHOLDER.sub(lambda name: self.say(text.arguments.get(name[1], name[0])), template)
