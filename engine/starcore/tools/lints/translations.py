"""A text that lacks a language in which its pack has other texts.

A pack answers only for the texts that it wrote. A plain string serves every language, unless the pack translates
its own texts in a locale file.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from starcore.packs.compose.locales import language_of
from starcore.packs.diagnostics.key_paths import dotted
from starcore.packs.diagnostics.nodes import Node
from starcore.text.languages import UNSTATED, language_tag
from starcore.text.plurals import NAME_FORMS, plain_key
from starcore.tools.lints.survey import Survey

_MOST_A_LANGUAGE = 10
_FORMULA = re.compile(r"\{[^{}]*\}|\$\w+")
# A unit such as `/s` or `kg` is the same in any language.
_WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u9fff]")


class _Text(NamedTuple):
    node: Node
    plain: str | None
    """The string, if it was written as one."""
    languages: frozenset[str]
    stated: frozenset[str]
    """Those of `languages` that its own pack wrote beside it."""
    from_locale: frozenset[str] = frozenset()
    """Those that its own pack's locale files gave."""


def check(survey: Survey) -> None:
    if any(lacking for lacking, _ in _gaps(survey, one_of_each=True)):
        for lacking, language in _gaps(survey, one_of_each=False):
            _report(survey, lacking, language)


def _gaps(survey: Survey, *, one_of_each: bool) -> Iterator[tuple[list[_Text], str]]:
    """To tell whether there is any, one will do of the texts that a pack wrote with the same languages."""
    by_pack: dict[str, dict[object, _Text]] = {}
    for text in (*_entry_texts(survey, one_of_each), *_interface_strings(survey)):
        if own := _less_borrowed(text) if text.node.source.borrows else text:
            by_pack.setdefault(own.node.source.pack, {}).setdefault(id(own) if one_of_each else _identity(own), own)
    for texts in (list(it.values()) for it in by_pack.values()):
        from_locale = frozenset().union(*(text.from_locale for text in texts))
        for language in sorted(from_locale.union(*(text.stated for text in texts))):
            yield [it for it in texts if _lacks(it, language, plain_too=language in from_locale)], language


def _identity(text: _Text) -> object:
    """The texts that one line of a family makes are one, as far as they have the same languages."""
    node, family = text.node, text.node.source.family
    return (family, node.path[2:], text.plain is None, text[2:]) if family else (node.source.file, node.path)


def _less_borrowed(text: _Text) -> _Text | None:
    """Of a text made for another pack's row, each pack answers for the part that it wrote."""
    written = text.node.written()
    if written.cell and written.cell.source.pack != text.node.source.pack:
        return _as_written(written.cell)._replace(languages=text.languages) if written.cell.is_as_written else None
    if isinstance(written.node.value, dict):
        return text._replace(stated=text.stated & _languages(tuple(written.node.value)))
    return None


def _lacks(text: _Text, language: str, *, plain_too: bool) -> bool:
    if language in text.languages:
        return False
    if text.plain is not None and not (plain_too and _WORD.search(_FORMULA.sub("", text.plain))):
        return False
    general = language.partition("_")[0]
    return general not in text.languages and not (text.plain and general == "en" != language)


def _report(survey: Survey, lacking: list[_Text], language: str) -> None:
    for number, text in enumerate(lacking[:_MOST_A_LANGUAGE], 1):
        more = len(lacking) - number if number == _MOST_A_LANGUAGE else 0
        message = f"`{dotted(text.node.path)}` has no `{language}` text" + (f", nor have {more:,} more" if more else "")
        hint = f"other texts of this pack do; add it here, or to locale/{language}.toml"
        survey.report.error(
            text.node, "missing-translation", message, hint, key=True, about=language, severity="warning"
        )


def _entry_texts(survey: Survey, one_of_each: bool) -> Iterator[_Text]:
    met: set[object] = set()
    for entry, path, wording in survey.texts:
        root, key = survey.nodes[entry], path[0]
        is_as_written = len(path) == 1 and root.is_as_written and key in root.value
        is_alike = one_of_each and is_as_written and type(root.value[key]) is dict and not root.source.borrows
        sort = (root.source.pack, *root.value[key]) if is_alike else None
        # Each language has its own set of a name's forms.
        if (sort and sort in met) or key in NAME_FORMS.values() or not wording:
            continue
        if is_as_written:
            met.add(sort)
            yield _as_written(root[key])
            continue
        node = root.nearest(path)
        if root.nearest(path[:-1]).get(path[-1]) is None or node.path[:1] == ("patch",):
            continue  # a schema's default, or a change to another pack's text
        parts = {language_tag(tag): it for tag, it in node.items()} if isinstance(node.value, dict) else {}
        # Translating a plain string makes a table of it, in which the string keeps the table's own place.
        plain = next((it.value for it in (node, *parts.values()) if _is_string_at(it, node)), None)
        own = {tag: it for tag, it in parts.items() if it.source.pack == node.source.pack and tag != UNSTATED}
        from_locale = frozenset(tag for tag, it in own.items() if it.operator == "translate")
        yield _Text(node, plain, frozenset(parts), frozenset(() if plain is not None else own), from_locale)


def _as_written(node: Node) -> _Text:
    """Most texts are untouched by inheritance, patches and locale files."""
    if isinstance(node.value, str):
        return _Text(node, node.value, frozenset(), frozenset())
    languages = _languages(tuple(node.value))
    return _Text(node, None, languages, languages - {UNSTATED})


@lru_cache(maxsize=64)
def _languages(tags: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(language_tag, tags))


def _is_string_at(part: Node, text: Node) -> bool:
    return isinstance(part.value, str) and part.source is text.source and part.path == text.path


def _interface_strings(survey: Survey) -> Iterator[_Text]:
    for pack in survey.packs:
        tables = (document.get("ui") for name, document in pack.documents.items() if not language_of(name))
        for key, node in (item for table in tables if table for item in table.items()):
            full = f"{pack.id}.{key}"
            is_form = plain_key(full) != full and plain_key(full) in survey.content.phrases
            if isinstance(node.value, dict) and not is_form:
                languages = frozenset(survey.content.phrases.get(full, ()))
                yield _Text(node, None, languages, frozenset(map(language_tag, node.value)))
