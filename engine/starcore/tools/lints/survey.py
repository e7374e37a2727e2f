"""What the lint passes share: the content, what it gives, and which parts of it nothing can be proved about."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

from starcore.formula.formula import Formula
from starcore.formula.terms import Constant
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.model.rewards import Reward
from starcore.packs.compile.findings import PlacedFindings
from starcore.packs.diagnostics.key_paths import KeyPath
from starcore.packs.diagnostics.report import Report
from starcore.packs.loader import Loaded
from starcore.text.parts import Wording
from starcore.tools.lints.ranges import Ranges

_HOOKS_THAT_ACT = ("starcore_systems", "starcore_reward_types", "starcore_event", "starcore_cli_commands")

_LOOKED_AT = {Formula, Wording, tuple, MappingProxyType, Reward}


class Survey:
    def __init__(self, loaded: Loaded) -> None:
        self.content = content = loaded.content
        self.nodes = loaded.built.nodes
        self.packs = [loaded.found[pack.id] for pack in content.packs]
        self.report = Report()
        self.findings = PlacedFindings(self.report, self.nodes)
        self.rewards: list[Reward] = []
        self.texts: list[tuple[Entry, KeyPath, Wording]] = []
        self.unlocks: list[tuple[Entry, Formula]] = []
        self.formulas: list[tuple[Entry, Formula, tuple[Formula, ...]]] = []
        """All but plain numbers and `vars`, each with the `when`s that must hold for it to be worked out."""
        for entry in self.nodes:
            self._gather(entry, entry.fields.items(), (), ())
        self.granted_techs = {it["tech"] for it in self.rewards if it.table["type"] == "level"}
        present = {pack.id for pack in self.packs}
        documents = (doc for pack in self.packs for doc in pack.documents.values() if "needs_pack" in doc.source.text)
        waiting = {document.source.pack for document in documents if _waits(document.value, present)}
        self._unfinished = self._seen_with(waiting)
        self._scripted = self._seen_with(
            {pack for name in _HOOKS_THAT_ACT for pack, _ in catalog_of(content).hooks(name) if pack}
        )
        self.ranges = Ranges(content, self._unfinished)

    def is_unfinished(self, entry: Entry) -> bool:
        """Whether something that `needs_pack` has skipped might change it or give it."""
        return entry.pack in self._unfinished

    def may_be_given_unseen(self, entry: Entry) -> bool:
        """A plugin may give anything."""
        return entry.pack in self._scripted or self.is_unfinished(entry)

    def _gather(
        self, entry: Entry, items: Iterable[tuple[Any, Any]], path: KeyPath, guards: tuple[Formula, ...]
    ) -> None:
        """From an entry's fields, however deep. It stops at references."""
        for key, value in items:
            if (kind := type(value)) not in _LOOKED_AT:
                continue
            if kind is Formula:
                if key == "unlock":
                    self.unlocks.append((entry, value))
                if type(value.term) is not Constant and path[:1] != ("vars",):
                    self.formulas.append((entry, value, guards and tuple(it for it in guards if it is not value)))
            elif kind is Wording:
                self.texts.append((entry, (*path, key), value))
            elif kind is tuple and value:
                self._gather(entry, enumerate(value), (*path, key), guards)
            elif kind is MappingProxyType or kind is Reward:
                if kind is Reward:
                    self.rewards.append(value)
                table = value.table if kind is Reward else value
                inner = (*guards, when) if type(when := table.get("when")) is Formula else guards
                self._gather(entry, table.items(), (*path, key), inner)

    def _seen_with(self, packs: set[str]) -> set[str]:
        """The packs that are made to work together with one of these: some pack depends on both."""
        sights = ({scope.pack, *scope.sees} for scope in catalog_of(self.content).scopes.values())
        return {id for sight in sights if sight & packs for id in sight}


def _waits(table: Any, present: set[str], depth: int = 4) -> bool:
    """The deepest place for `needs_pack` is `[patch.KIND.PACK.ID]`."""
    if isinstance(needed := table.get("needs_pack"), str) and needed not in present:
        return True
    return depth > 0 and any(_waits(child, present, depth - 1) for child in table.values() if type(child) is dict)
