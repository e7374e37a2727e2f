"""Gathers the entries that the packs wrote, before inheritance and patches."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from starcore.model.names import NameFault, Names, Scope, did_you_mean, listing
from starcore.model.registry import Registry, key_in
from starcore.packs.diagnostics.key_paths import KeyPath
from starcore.packs.diagnostics.nodes import Node, Source, Span
from starcore.packs.diagnostics.report import Fault, Report
from starcore.packs.grammar.validation import bad_id, type_word
from starcore.packs.sources.pack import ID

MOST_ENTRIES = 200_000
_PATCH_DEPTHS = (3, 4)
"""`[patch.KIND.ID]` and `[patch.KIND.PACK.ID]`."""


@dataclass(eq=False, slots=True)
class Draft:
    kind: str
    pack: str
    local_id: str
    id: str
    written: Node
    deleted_by: Node | None = None


class Drafts:
    def __init__(self, registry: Registry, scopes: Mapping[str, Scope], report: Report) -> None:
        self._registry, self._scopes, self._report = registry, scopes, report
        self.all: dict[tuple[str, str], Draft] = {}
        self.names: Names[Draft] = Names()
        self._over_limit: set[str] = set()
        self._needed_by_patches: dict[tuple[Source, KeyPath], str] = {}

    def entries(self, document: Node) -> Iterator[tuple[str, str, Node]]:
        return self.tables(document, skip=("patch", "ui"))

    def add(self, kind: str, local_id: str, node: Node) -> bool:
        """Whether it is taken."""
        pack = node.source.pack
        id = f"{pack}.{local_id}"
        if pack in self._over_limit:
            return False
        if len(self.all) >= MOST_ENTRIES:
            self._refuse_more(node)
        elif not ID.fullmatch(local_id):
            self._refuse_id(local_id, node)
        elif first := self.all.get((kind, id)):
            self._refuse_duplicate(first, node)
        else:
            self.all[kind, id] = Draft(kind, pack, local_id, id, node)
            return True
        return False

    def finish(self) -> None:
        self.names = Names(self.all.values())

    def tables(self, document: Node, skip: tuple[str, ...] = ()) -> Iterator[tuple[str, str, Node]]:
        """Each `[KIND.ID]` in a document, or below its `patch`, of a kind that the pack can see."""
        pack = document.source.pack
        for kind, group in document.items():
            if kind in skip:
                continue
            if not isinstance(group.value, dict):
                self._not_a_group(kind, group)
                continue
            tables = {id: node for id, node in group.items() if isinstance(node.value, dict)}
            # In one file, only `needs_pack` changes what an entry sees.
            plain = next((node for node in tables.values() if "needs_pack" not in node.value), None)
            usual_key = self.kind_key(kind, self.scope(plain, plain)) if plain and self.sees(kind, plain) else None
            unusual = {id: node for id, node in tables.items() if not usual_key or "needs_pack" in node.value}
            unseen = {id for id, node in unusual.items() if not self.is_skipped(node) and not self.sees(kind, node)}
            is_known = self.kind_key(kind, None) in self._registry.kinds
            if unseen:
                self._unknown_kind(kind, group)
                self._report.note_unreadable_ids(pack, unseen)
            elif len(tables) < len(group.value) and is_known:
                key = next(key for key in group.value if key not in tables)
                hint = f"put it under a header such as `[{kind}.my_{kind}]`"
                self._report.error(group[key], "wrong-type", f"`{key}` stands outside any {kind}", hint, key=True)
                continue
            elif not tables and not is_known:
                self._unknown_kind(kind, group)
            for id, node in tables.items() if is_known else ():
                if usual_key and id not in unusual:
                    yield usual_key, id, node
                elif id not in unseen:
                    yield self.kind_key(kind, self.scope(node, node)), id, node

    def kind_key(self, written: str, scope: Scope | None) -> str:
        return key_in(self._registry.kinds, written, scope)

    def is_skipped(self, node: Node) -> bool:
        needed = node.value.get("needs_pack")
        return isinstance(needed, str) and needed not in self._scopes

    def note_patch(self, patch: Node) -> None:
        """What it writes into an entry goes on seeing the pack that it needs."""
        if isinstance(needed := patch.value.get("needs_pack"), str):
            self._needed_by_patches[patch.source, patch.path] = needed

    def scope(self, node: Node, within: Node, *, key: bool = False, span: Span | None = None) -> Scope:
        """What a value, or its key, may name: what its pack sees, and the packs that its entry and its patch need."""
        scope = self._scopes[node.source.pack]
        needs = [within.value["needs_pack"]] if isinstance(within.value, dict) and "needs_pack" in within.value else []
        if node.path[:1] == ("patch",):
            needs += [self._needed_by_patches.get((node.source, node.path[:depth])) for depth in _PATCH_DEPTHS]
        for needed in needs:
            if isinstance(needed, str) and needed in self._scopes:
                scope = Scope(scope.pack, scope.sees | {needed} | self._scopes[needed].sees)
        return node.source.scope(node, scope, key=key, within=span) if node.source.borrows else scope

    def find(self, kind: str, node: Node, text: str, within: Node, *, key: bool = False) -> Draft | None:
        scope = self.scope(node, within, key=key)
        try:
            return self.names.resolve([kind], text, scope)
        except NameFault as fault:
            self._report.name_fault(node, scope, fault, key=key)
            return None

    def sees(self, kind: str, node: Node) -> bool:
        scope, registry = self.scope(node, node), self._registry
        if (added := registry.kinds.get(self.kind_key(kind, scope))) is None:
            return False
        return scope.includes(added.pack) if added.pack else not registry.is_in_doubt("kind", kind, scope)

    def _refuse_id(self, local_id: str, node: Node) -> None:
        message, hint = bad_id(local_id)
        if "${" in local_id and not node.source.family:
            hint = "an id may hold a placeholder only if its entry has `for`"
            self._report.incomplete_packs.add(node.source.pack)
        self._report.error(node, "bad-id", message, hint, key=True)
        self._report.note_unreadable_ids(node.source.pack, [local_id])

    def _refuse_duplicate(self, first: Draft, node: Node) -> None:
        message = f"{first.kind}.{first.local_id} is already defined at {first.written.place()}"
        hint = "remove or rename one of them"
        if made_for := first.written.source.made_for:
            message = f"{first.kind}.{first.local_id} is made at {first.written.place()} for {made_for}, and again here"
            hint = "each row needs an id of its own, and a family's id needs each of its variables"
        self._report.error(node, "duplicate-id", message, hint, key=True)

    def _unknown_kind(self, kind: str, group: Node) -> None:
        scope, kinds = self._scopes[group.source.pack], self._registry.kinds
        if any(map(scope.includes, self._report.incomplete_packs)):
            return
        if kind in kinds:
            hint = f"it comes from the pack `{kinds[kind].pack}`: list that under `requires` in pack.toml"
        elif kind == "pack":
            hint = "`[pack]` belongs in the pack.toml at the top; list another pack's folder under `exclude`"
        elif kind == "steps":
            hint = "a scenario belongs in the folder `scenarios/`"
        else:
            hint = did_you_mean(kind, [*kinds, "patch", "table"]) or f"the kinds are {listing(sorted(kinds), 'and')}"
        self._report.error(group, "unknown-kind", f"there is no kind `{kind}`", hint, key=True)

    def _not_a_group(self, kind: str, group: Node) -> None:
        if kind not in self._registry.kinds and isinstance(group.value, list):
            return self._unknown_kind(kind, group)
        message = f"`{kind}` is {type_word(group.value)}, but a content file holds only entries"
        example = kind if kind in self._registry.kinds else "KIND"
        self._report.error(group, "wrong-type", message, f"write each entry under a header `[{example}.ID]`", key=True)
        if isinstance(group.value, list):
            self._report.incomplete_packs.add(group.source.pack)
        return None

    def _refuse_more(self, node: Node) -> None:
        pack = node.source.pack
        self._over_limit.add(pack)
        self._report.incomplete_packs.add(pack)
        message = f"with this file the packs pass the limit of {MOST_ENTRIES:,} entries"
        self._report.in_file(pack, node.source.file, Fault("limit", message))
        self.all = {key: draft for key, draft in self.all.items() if draft.pack != pack}
