"""The form that a word takes beside a number, by the rules of the Unicode CLDR."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from starcore.text.languages import general

FORMS = ("zero", "one", "two", "few", "many", "other")
NAME_FORMS = {form: f"name_{form}" for form in FORMS}


def plain_key(key: str) -> str:
    """`time.h` for `time.h_few`; any other key as it is."""
    plain, _, form = key.rpartition("_")
    return plain if plain and form in FORMS else key


def plural_form(count: Decimal, language: str) -> str:
    return _rule(language)(abs(count))


def _one_or_other(count: Decimal) -> str:
    return "one" if count == 1 else "other"


@lru_cache(maxsize=64)
def _rule(language: str) -> Callable[[Decimal], str]:
    """A language with no forms at all may still have its own wording for exactly one."""
    if general(language) in ("en", "zh"):  # these do without Babel, which is slow to load
        return _one_or_other
    from babel import Locale, UnknownLocaleError

    for tag in (language, general(language)):
        try:
            rule = Locale.parse(tag).plural_form
        except (UnknownLocaleError, ValueError):
            continue
        return rule if rule.tags else _one_or_other
    return _one_or_other
