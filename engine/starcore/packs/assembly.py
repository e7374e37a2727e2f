"""Registers the plugins, then takes the content from the cache or has it built."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from starcore.model.catalog import Environment, Roster
from starcore.model.content import Content, catalog_of
from starcore.model.entries import Entry
from starcore.model.names import Scope
from starcore.packs.cache import Cache
from starcore.packs.compile.plugins import Hooks, add_plugin, built_in_registry, hooks_of
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.sources.code import import_code
from starcore.packs.sources.pack import Pack

if TYPE_CHECKING:
    from starcore.packs.compose.drafts import Draft


@dataclass(eq=False, repr=False)
class Built:
    """`content` is fit to play only if `report` has no errors."""

    content: Content
    report: Report
    nodes: dict[Entry, Node]
    grammar: Grammar
    tables: dict["Draft", Node] = field(default_factory=dict)
    left_out: list["Draft"] = field(default_factory=list)
    """The entries that are templates, deleted or skipped."""


def assemble(
    packs: Sequence[Pack],
    scopes: Mapping[str, Scope],
    may_run: Callable[[Pack], bool],
    report: Report,
    cache: Cache | None,
    roster: Roster,
    without: Callable[[str], Content],
) -> Built:
    """Content from the cache has no `nodes`."""
    by_id = {pack.id: pack for pack in packs}
    scopes = {id: Scope(id, scopes[id].sees.intersection(by_id)) for id in by_id}
    registry, proven = built_in_registry(), bool(cache and cache.is_current)
    with_plugins = [pack for pack in packs if pack.value("plugin", str) and may_run(pack)]
    given = {pack.id: add_plugin(registry, pack, by_id, report, check_schemas=not proven) for pack in with_plugins}
    registry.absent.update(it.id for it in packs if it.value("plugin", str) and it.id in report.incomplete_packs)
    registry.close(scopes)
    given_data = [node and node.value for node in given.values()]
    with_clients = [pack for pack in packs if pack.value("client", str) and may_run(pack)]
    client_hooks = {pack.id: partial(_client_hooks, pack) for pack in with_clients}
    environment = Environment(registry, scopes, roster, client_hooks, without)
    if cache and proven and not report.diagnostics and (kept := cache.read(registry, given_data)):
        # Whatever is wrong with a cache, building again mends it.
        with suppress(Exception):
            return Built(Content(kept, environment), report, {}, Grammar(registry))
    # A start from the cache is spared these imports.
    from starcore.packs.compile.builder import Builder

    builder = Builder(by_id, environment, report)
    content, definitions, nodes = builder.run(given)
    if cache and not report.diagnostics:
        cache.write(definitions._replace(calls=tuple(catalog_of(content).calls)), registry, given_data)
    return Built(content, report, nodes, builder.grammar, builder.tables.nodes, builder.left_out)


def _client_hooks(pack: Pack) -> Hooks:
    return hooks_of(import_code(pack, "client"))
