"""Reads `locale/LANG.toml` files, and the interface strings under `[ui]`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from starcore.model.names import NameFault, Scope, did_you_mean
from starcore.model.registry import ENGINE
from starcore.packs.compose.drafts import Drafts
from starcore.packs.compose.patches import Operation, Patch, Patches, leaves
from starcore.packs.diagnostics.key_paths import KeyPath, dotted
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.validation import type_word
from starcore.text.languages import language_tag
from starcore.text.phrasebook import built_in_phrases
from starcore.text.plurals import plain_key

_PLACEHOLDER = re.compile(r"[{｛][^{}｛｝]+[}｝]")


def language_of(name: str) -> str | None:
    """The language of a file under `locale/`: `locale/ja.toml`, or any in `locale/ja/`."""
    folder, *rest = PurePosixPath(name).parts
    return language_tag(rest[0]) if folder == "locale" and rest else None


class Locales:
    def __init__(self, drafts: Drafts, patches: Patches, scopes: Mapping[str, Scope], report: Report) -> None:
        self._drafts, self._patches, self._scopes, self._report = drafts, patches, scopes, report
        self.phrases = dict(built_in_phrases())
        self._originals = dict(built_in_phrases())
        """Each phrase as it was defined, before any locale file."""
        self.languages = {"en": None, "zh": None}
        self.pack_texts: dict[tuple[str, str], dict[str, str]] = {}

    def define_phrases(self, document: Node) -> None:
        table = document.get("ui")
        if table is None:
            return
        if not isinstance(table.value, dict):
            self._report.error(table, "wrong-type", f"`ui` must be a table, not {type_word(table.value)}")
            return
        for key, node in table.items():
            texts = node.value if isinstance(node.value, dict) else {"en": node.value}
            if all(isinstance(text, str) for text in texts.values()):
                self._define(f"{node.source.pack}.{key}", texts, node)
            else:
                self._report.error(node, "wrong-type", f"`{key}` must be a string, or a table of strings by language")

    def _define(self, key: str, texts: Mapping[str, str], node: Node) -> None:
        self.phrases[key] = self._originals[key] = {language_tag(tag): text for tag, text in texts.items()}
        original = set(_PLACEHOLDER.findall(texts.get("en") or next(iter(texts.values()), "")))
        for tag, text in texts.items():
            # Its author knows what the code passes, so one language may well show more than another.
            if not original <= set(_PLACEHOLDER.findall(text)):
                self._check_placeholders(node[tag], original)

    def _check_placeholders(self, node: Node, known: set[str]) -> None:
        if unknown := [it for it in dict.fromkeys(_PLACEHOLDER.findall(node.value)) if it not in known]:
            message = f"nothing fills in {', '.join(f'`{it}`' for it in unknown)}, so players would see the braces"
            hint = f"leave placeholders as the original has them: {', '.join(f'`{it}`' for it in sorted(known))}"
            self._report.warn(node, "translated-placeholder", message, hint if known else "the original has none")

    def translate(self, document: Node, language: str) -> None:
        scope = self._scopes[document.source.pack]
        for path, node in _texts(document):
            head, *rest = map(str, path or ("",))
            if not isinstance(node.value, str):
                self.matches_nothing(node, f"a translation is a string, not {type_word(node.value)}")
            elif head == "ui":
                self._phrase(".".join(rest), node, language)
            elif head == "pack" and rest in (["name"], ["desc"]):
                self.pack_texts.setdefault((scope.pack, rest[0]), {})[language] = node.value
            else:
                self._entry(path, node, language, scope)

    def matches_nothing(self, node: Node, message: str, hint: str | None = None) -> None:
        self._report.warn(node, "unknown-translation", message, hint, key=True)

    def _phrase(self, key: str, node: Node, language: str) -> None:
        own = f"{node.source.pack}.{key}"
        full = next((it for it in (own, key) if it in self._originals or plain_key(it) in self._originals), None)
        if full is None:
            self.matches_nothing(node, f"there is no interface string `{key}`", did_you_mean(key, self.phrases))
            return
        self.phrases[full] = {**self.phrases.get(full, {}), language: node.value}
        originals = [text for it in {full, plain_key(full)} for text in self._originals.get(it, {}).values()]
        self._check_placeholders(node, {it for text in originals for it in _PLACEHOLDER.findall(text)})

    def _entry(self, path: KeyPath, node: Node, language: str, scope: Scope) -> None:
        if path[0] == ENGINE and len(path) > 1:
            path = (dotted(path[:2]), *path[2:])
        kind = self._drafts.kind_key(str(path[0]), scope)
        qualified = len(path) > 3 and self._drafts.names.matches([kind], dotted(path[1:3]))
        start = 3 if qualified else 2
        try:
            draft = self._drafts.names.resolve([kind], dotted(path[1:start]), scope)
        except NameFault as fault:
            if not self._report.may_be_missing(scope, fault.text):
                self.matches_nothing(node, f"`{dotted(path)}` matches nothing: {fault.message}", fault.hint)
            return
        self._patches.attach(draft, Patch(node, (Operation("translate", (*path[start:], language), node),)))


def _texts(node: Node, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Node]]:
    """Like a patch's paths, but lists are walked too."""
    children = leaves(node, path) if isinstance(node.value, dict) else (((*path, at), it) for at, it in node.items())
    for here, child in children:
        if isinstance(child.value, list | dict):
            yield from _texts(child, here)
        else:
            yield here, child
