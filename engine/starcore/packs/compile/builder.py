"""Builds content from packs in load order, reporting every fault on the way."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from starcore.economy.stats import application_order
from starcore.formula.formula import Formula
from starcore.formula.syntax import parse
from starcore.formula.terms import Logic, Reference
from starcore.game.system import System
from starcore.model.binding import Binder
from starcore.model.catalog import Definitions, Environment, PackInfo
from starcore.model.content import Content, catalog_of
from starcore.model.entries import Entry, Modifier
from starcore.model.names import NameFault, Names
from starcore.packs.compile.analysis import Analysis
from starcore.packs.compile.conversion import Converter
from starcore.packs.compile.findings import PlacedFindings
from starcore.packs.compile.values import Unbound, Values
from starcore.packs.compose.drafts import Draft, Drafts
from starcore.packs.compose.families.families import Families
from starcore.packs.compose.families.reading import take_tables
from starcore.packs.compose.inheritance import Final, Inheritance
from starcore.packs.compose.locales import Locales, language_of
from starcore.packs.compose.operations import Operator
from starcore.packs.compose.patches import Patches
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.grammar.validation import validate
from starcore.packs.sources import assets
from starcore.packs.sources.code import report_exception
from starcore.packs.sources.pack import Pack
from starcore.text.parts import Text


class Builder:
    def __init__(self, packs: Mapping[str, Pack], environment: Environment, report: Report) -> None:
        self.packs, self.environment, self.report = packs, environment, report
        self.registry, self.scopes = environment.registry, environment.scopes
        self.fields: dict[Entry, dict[str, Any]] = {}
        """Entries name one another, so each is made first and given its fields afterwards."""
        self.left_out: list[Draft] = []
        self.grammar = Grammar(self.registry)
        self.drafts = Drafts(self.registry, self.scopes, report)
        self.patches = Patches(self.drafts, self.grammar, report)
        self.locales = Locales(self.drafts, self.patches, self.scopes, report)

    def run(self, given: Mapping[str, Node | None]) -> tuple[Content, Definitions, dict[Entry, Node]]:
        self.read(given)
        finals, templates = self.finals()
        packs, locales = [self.info(pack) for pack in self.packs.values()], self.locales
        fingerprint = zlib.crc32(" ".join(pack.fingerprint for pack in self.packs.values()).encode())
        self.check_value_names(finals)
        formulas = self.convert(finals, templates)
        nodes = {entry: final.node for entry, final in finals.items()}
        definitions = Definitions(
            tuple(packs),
            list(finals),
            self.modifiers(nodes, formulas),
            locales.phrases,
            tuple(locales.languages),
            f"{fingerprint:08x}",
        )
        content = Content(definitions, self.environment)
        self.check(content, formulas, nodes)
        return content, definitions, nodes

    def read(self, given: Mapping[str, Node | None]) -> None:
        documents: list[tuple[str | None, Node]] = []
        for rank, pack in enumerate(self.packs.values()):
            own = [(language_of(name), node) for name, node in pack.documents.items()]
            self.report.absorb(pack.report)
            if from_plugin := given.get(pack.id):
                own.append((None, from_plugin))
            for _, node in own:
                node.source.rank = rank
            documents += own
        self.locales.languages |= dict.fromkeys(language for language, _ in documents if language)
        self.tables, documents = take_tables(documents, self.drafts, self.scopes, self.report)
        families = Families(self.drafts, self.grammar, self.tables.find, self.report)
        content = [node for language, node in documents if not language]
        families.add_entries(content)
        self.drafts.finish()
        for node in content:
            self.locales.define_phrases(node)
        for language, node in documents:
            if language:
                for part in families.translations(node, language):
                    self.locales.translate(part, language)
            else:
                self.patches.add(node, families.patches)

    def finals(self) -> tuple[dict[Entry, Final], dict[Entry, Final]]:
        operator = Operator(self.grammar, self.scopes, self.report)
        inheritance = Inheritance(self.drafts, self.patches, self.grammar, operator, self.report)
        finals: dict[Entry, Final] = {}
        templates: dict[Entry, Final] = {}
        for draft in self.drafts.all.values():
            final = inheritance.final(draft)
            is_gone = draft.deleted_by or self.drafts.is_skipped(final.node)
            is_template = final.node.value.get("template") is True
            if is_gone or is_template:
                self.left_out.append(draft)
            if not is_gone:
                fields: dict[str, Any] = {}
                entry = self.registry.kinds[draft.kind].what.spec(draft.kind, draft.pack, draft.local_id, fields)
                self.fields[entry] = fields
                (templates if is_template else finals)[entry] = final
        self.patches.warn_of_unused()
        return finals, templates

    def check_value_names(self, finals: Mapping[Entry, Final]) -> None:
        kinds = self.registry.named_kinds()
        first: dict[str, Entry] = {}
        for entry in (entry for entry in finals if entry.kind in kinds):
            if (other := first.setdefault(entry.id, entry)) is not entry:
                message = f"`{entry.local_id}` is also a {other.kind}, so a formula could not tell the two apart"
                self.report.error(finals[entry].node, "duplicate-id", message, "rename one of them", key=True)
                self.report.note_unreadable_ids(entry.pack, [entry.local_id])

    def convert(self, finals: Mapping[Entry, Final], templates: Mapping[Entry, Final]) -> list[Formula]:
        report = self.report
        names = Names(finals)
        self.binder, values = Binder(self.registry, names), Values(self.drafts, names, report)
        converter = Converter(self.grammar, values, self.packs, report)
        unbound: list[tuple[Sequence[Node], list[Unbound]]] = []
        for entry, final in (*templates.items(), *finals.items()):
            report.suspects = [final.node, *final.patched_by]
            checker = self.grammar.kind(entry.kind, template=entry in templates)
            validate(final.node, checker, f"{entry.kind}.{entry.local_id}", report, partial=final.partial)
            fields, formulas = converter.convert(entry, final.node, checker)
            self.fields[entry].update(fields.copy())  # a dict is read far faster than its proxy
            if entry in finals:
                unbound.append((report.suspects, formulas))
        converter.close()
        for report.suspects, formulas in unbound:
            for item in formulas:
                on_fault = partial(self.formula_fault, values, finals, item)
                self.binder.bind(item.formula, item.scope, on_fault, item.old, item.scope_at)
        report.suspects = ()
        return [item.formula for _, formulas in unbound for item in formulas]

    def formula_fault(
        self,
        values: Values,
        finals: Mapping[Entry, Final],
        item: Unbound,
        fault: NameFault,
        span: tuple[int, int],
    ) -> None:
        owner = item.formula.owner
        if item.give_up:
            item.give_up()
        elif not (fault.code == "unknown-var" and finals[owner].partial):
            within = (span[0] + item.offset, span[1] + item.offset)
            values.name_fault(item.formula.origin, item.scope, fault, owner, within=within)

    @property
    def is_sound(self) -> bool:
        return not self.report.errors and not self.report.incomplete_packs

    def modifiers(self, nodes: Mapping[Entry, Node], formulas: list[Formula]) -> dict[Entry, list[Modifier]]:
        """The conditions that it makes for gates are added to `formulas`."""
        by_owner: dict[Entry, list[Modifier]] = {}
        for entry in nodes:
            # A faulty entry may lack keys that its kind counts on. It is never played, so its modifiers can go.
            try:
                if own := list(self.registry.kinds[entry.kind].what.modifiers(entry)):
                    by_owner[entry] = own
            except (LookupError, TypeError):
                if self.is_sound:
                    raise
        by_stat: dict[Entry, list[Modifier]] = {}
        for entry in sorted(by_owner, key=lambda it: (nodes[it].source.rank, it.kind, it.local_id)):
            for modifier in by_owner[entry]:
                if modifier.gate:
                    formulas.append(when := self.gated(modifier, modifier.gate, nodes[entry]))
                    modifier = replace(modifier, when=when)
                by_stat.setdefault(modifier.stat, []).append(modifier)
        return {stat: sorted(modifiers, key=application_order) for stat, modifiers in by_stat.items()}

    def gated(self, modifier: Modifier, gate: str, node: Node) -> Formula:
        def report(fault: NameFault, span: tuple[int, int]) -> None:
            self.report.error(node, fault.code, fault.message, fault.hint)

        formula = Formula(gate, parse(gate), modifier.owner, node)
        self.binder.bind(formula, self.scopes[modifier.owner.pack], report)
        if when := modifier.when:
            formula.text, formula.term = f"{gate} and ({when.text})", Logic(False, (formula.term, Reference(when)))
        return formula

    def check(self, content: Content, formulas: list[Formula], nodes: Mapping[Entry, Node]) -> None:
        sound = self.is_sound
        analysis = Analysis(catalog_of(content), self.report)
        analysis.walk(formulas)
        analysis.check_clocks(nodes)
        findings = PlacedFindings(self.report, nodes, formulas)
        for added in self.registry.systems.values():
            self.guarded(
                added.pack,
                "in its checks",
                partial(cast(type[System], added.what).check, content.as_seen_by(added.pack), findings),
                sound=sound,
            )
        for pack, hook in catalog_of(content).hooks("starcore_lint") if not self.report.errors else ():
            lint = partial(hook, content=content.as_seen_by(pack), findings=findings)
            self.guarded(pack, "in `starcore_lint`", lint, sound=True)

    def guarded(self, pack: str | None, doing: str, run: Callable[[], object], *, sound: bool) -> None:
        """Checks also run on faulty content, to report all in one go; there an exception only follows from a fault."""
        try:
            run()
        except Exception as error:
            if sound and pack is None:
                raise
            if sound and pack:
                report_exception(self.packs[pack], doing, error, self.report)

    def info(self, pack: Pack) -> PackInfo:
        icon = assets.icon(pack.manifest["icon"], pack, self.report) if pack.value("icon", str) else None
        return PackInfo(
            pack.id,
            self.pack_text(pack, "name") or pack.id,
            str(pack.version),
            self.pack_text(pack, "desc"),
            icon,
            pack.is_game,
        )

    def pack_text(self, pack: Pack, key: str) -> Text | None:
        texts = pack.text(key) | self.locales.pack_texts.get((pack.id, key), {})
        return texts or None
