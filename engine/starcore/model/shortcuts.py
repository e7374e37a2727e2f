"""The keys that packs give their entries, and which of them can be had."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.rewards import schema_of

_CLIENTS_OWN = {
    "c": "claims what is finished",
    "g": "takes an event",
    "v": "opens Cruise",
    "f1": "lists the keys",
    "f2": "opens the list of games",
    "f10": "opens the settings",
    "f11": "fills the screen",
    "f12": "opens the maker's panel",
    "space": "presses the big button",
    "enter": "presses the marked button",
    "escape": "goes back",
    **dict.fromkeys(("tab", "shift+tab"), "moves between buttons"),
    **dict.fromkeys(("ctrl+tab", "ctrl+shift+tab"), "changes tab"),
}


class Shortcut(NamedTuple):
    """An entry's `key`, or the `max_all` of a `section` that is written in that entry."""

    key: str
    entry: Entry
    at: str
    section: Mapping[str, Any] | None = None
    clash: str | None = None
    """What the key already does. If it is set, this shortcut does not count."""
    behind: Entry | None = None
    """The tab that the entry's node on a map leads to. The node is shut until that opens, and so is the key."""


def shortcuts_in(catalog: Catalog, entries: Mapping[str, tuple[Entry, ...]]) -> tuple[Shortcut, ...]:
    """`entries` are by kind. Of two that want one key, the first has it."""
    found: list[Shortcut] = []
    sections = list(sections_in((*entries["tab"], *entries["hud"])))
    nodes = [it for *_, section in sections if section["type"] == "map" for it in section.get("nodes", ())]
    behind = {it: node["tab"] for node in nodes if "tab" in node for it in node.values() if isinstance(it, Entry)}
    for kind, of_kind in entries.items():
        keyed = [it for it in of_kind if "key" in it]
        if keyed and "key" not in schema_of(catalog.registry.kinds[kind].what).get("properties", {}):
            found += [Shortcut(it["key"].lower(), it, "key", behind=behind.get(it)) for it in keyed]
    for entry, at, section in sections:
        if section["type"] == "tech" and isinstance(key := section.get("max_all"), str):
            found.append(Shortcut(key.lower(), entry, f"{at}.max_all", section))
    tabs = [it for it in entries["tab"] if not it.get("parent")]
    taken = {str(n): f"opens tab.{it.local_id}" for n, it in enumerate(tabs[:9], 1) if tabs[1:] and "key" not in it}
    taken |= _CLIENTS_OWN
    ranks = {pack: rank for rank, pack in enumerate(catalog.scopes)}
    judged = []
    for it in sorted(found, key=lambda it: ranks.get(it.entry.pack, 0)):
        judged.append(it._replace(clash=taken.get(it.key)))
        taken.setdefault(it.key, f"belongs to {it.entry.kind}.{it.entry.local_id}")
    return tuple(judged)


def sections_in(entries: tuple[Entry, ...]) -> Iterator[tuple[Entry, str, Mapping[str, Any]]]:
    """The sections of tabs and huds, wherever they stand, each with its dotted path."""

    def walk(value: Any, path: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
        if isinstance(value, Mapping) and "type" in value:
            yield path[1:], value
        elif isinstance(value, Mapping | tuple):
            for name, part in value.items() if isinstance(value, Mapping) else enumerate(value):
                yield from walk(part, f"{path}.{name}")

    return ((entry, *found) for entry in entries for found in walk(entry.fields, ""))
