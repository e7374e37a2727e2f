"""Turns text and numbers into strings for one language and notation."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Protocol

from starcore.formula.formula import Formula
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Big, Number
from starcore.numbers.notation import duration_parts, format_number, whole_part
from starcore.numbers.operations import multiply
from starcore.text.languages import UNSTATED, in_language, language_tag, nearest
from starcore.text.parts import (
    Joined,
    Named,
    NameFor,
    Phrase,
    Quantity,
    Shortfall,
    Span,
    Text,
    Wording,
    phrase,
)
from starcore.text.phrasebook import Phrasebook, built_in_phrases
from starcore.text.plurals import FORMS, NAME_FORMS, plural_form

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_WRITTEN_OUT = re.compile(r"[-+]?[\d,]+(?:\.\d+)?")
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
                if not (text.named and text.of):
                    return shown
                return self.say(phrase("amount.of", amount=shown, name=self.name(text.of, text.value, down=text.down)))
            case NameFor():
                return self.name(text.of, text.value)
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

    def name(self, of: Named, value: Number, *, down: bool = False) -> str:
        """Its name in the plural form that goes with `number(value, of, down=down)`."""
        name, written = of.name, {form: it for form, key in NAME_FORMS.items() if (it := of.get(key))}
        if not (written and isinstance(name, Wording)) or of.get("format") in ("percent", "duration") or of.get("unit"):
            return self.say(name)
        language = nearest(name.languages, self.language)
        forms = {form: it for form, it in written.items() if isinstance(it, Wording) and it.languages.get(language)}
        if not forms:
            return self.say(name)
        count = _as_read(self.formatted(value, of.get("format"), down=down), value)
        form = forms.get(plural_form(count, self._grammar(language, forms)))
        return self.say(Wording({language: form.languages[language]}) if form else name)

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

    def duration(self, seconds: Number, *, long: bool = False, roughly: bool = False) -> str:
        """`roughly` gives only its largest unit."""
        if (parts := duration_parts(seconds)) is None:
            return self.say(phrase("time.never"))
        shown = [self._phrase(phrase(f"time.{unit}{'' if long else '_short'}", count=count)) for count, unit in parts]
        if long or roughly or len(shown) == 1:
            return shown[0] if roughly else " ".join(shown)
        return self._phrase(phrase("time.pair", first=shown[0], second=shown[1]))

    def _phrase(self, text: Phrase) -> str:
        book = self.game.content.phrases if self.game else built_in_phrases()
        if text.key not in book:
            return text.key
        language = nearest(book[text.key], self.language)
        template = book[text.key].get(language, "")
        if "count" in text.arguments:
            template = self._plural(book, text, language) or template
        return _PLACEHOLDER.sub(lambda name: self.say(text.arguments.get(name[1], name[0])), template)

    def _plural(self, book: Phrasebook, text: Phrase, language: str) -> str | None:
        """A form counts only in the language that the plain phrase was found in."""
        given = text.arguments["count"]
        value = given.value if isinstance(given, Quantity) else given
        forms = {form: it for form in FORMS if (it := book.get(f"{text.key}_{form}", {}).get(language))}
        if not forms or not isinstance(value, int | float | Big):
            return None
        count = _as_read(self.say(replace(given, named=False) if isinstance(given, Quantity) else given), value)
        form = plural_form(count, self._grammar(language, forms))
        # Russian's `one` takes in 21 too, and French's 0. A wording such as "once" cannot stand for those.
        if form == "one" and count != 1 and "{count}" not in forms.get(form, ""):
            return None if "{count}" in book[text.key][language] else forms.get(form)
        return forms.get(form)

    def _grammar(self, language: str, forms: Mapping[str, object]) -> str:
        """Plain strings pass for English. If they have forms that English lacks, the player's rules are nearer."""
        is_unknown = language == UNSTATED or (language == "en" and not forms.keys().isdisjoint(("two", "few", "many")))
        return self.language if is_unknown else language


def _as_read(shown: str, value: Number) -> Decimal:
    """A word agrees with the number as it is shown: 1.0001 is `1`, and 1,000,001 is `1M`, a round number."""
    if _WRITTEN_OUT.fullmatch(shown):
        return Decimal(shown.replace(",", ""))
    return Decimal(1_000_000 if abs(value) >= 1e6 else 10_000 if abs(value) >= 1e4 else f"{float(value):.3g}")
