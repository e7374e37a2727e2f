"""Shortcuts that cannot work, and sections whose keys do not agree."""

from collections.abc import Iterator, Mapping
from typing import Any

from starcore.model.content import catalog_of
from starcore.model.names import did_you_mean
from starcore.model.shortcuts import sections_in
from starcore.tools.lints.survey import Survey

_PRESSED = ("tech", "action", "project", "prestige", "challenge", "automation", "job", "event", "setting", "tab")
_PLACED = ("tech", "action", "project", "prestige", "challenge", "skill", "resource", "tab")


def check(survey: Survey) -> None:
    content, warn = survey.content, survey.findings.warn
    for key, entry, at, section, clash, _ in content.shortcuts():
        if clash:
            is_digit = clash.startswith("opens tab.")
            hint = "choose another" + ", or give that tab a `key` of its own" * is_digit
            warn(entry, "key-clash", f"the key `{key}` already {clash}", at=at, hint=hint)
        elif not section and not catalog_of(content).registry.kinds[entry.kind].pack:
            kind = entry.kind.removeprefix("starcore.")
            if kind not in _PRESSED or (kind == "setting" and entry["type"] == "number"):
                warn(entry, "idle-key", f"{entry.kind}.{entry.local_id} has nothing for a key to press", at=at)
    maps = "starcore.map" if "starcore.map" in catalog_of(content).registry.section_types else "map"
    for entry, at, section in sections_in((*content.entries("tab"), *content.entries("hud"))):
        faults = (
            _shop_faults(section)
            if section["type"] == "tech"
            else _map_faults(section)
            if section["type"] == maps
            else ()
        )
        for key, message, advice in faults:
            warn(entry, "bad-section", message, at=f"{at}.{key}", hint=advice)


def _shop_faults(section: Mapping[str, Any]) -> Iterator[tuple[str, str, str | None]]:
    lists, shops = ["list"], ["list", "grid"]
    needs = {"headings": lists, "batch": lists, "batch_text": lists, "max_all": shops, "pinned": shops}
    for key, layouts in needs.items():
        if section.get(key) and section["layout"] not in layouts:
            yield key, f"`{key}` does nothing in a {section['layout']}", f'add `layout = "{layouts[0]}"`'


def _map_faults(section: Mapping[str, Any]) -> Iterator[tuple[str, str, str | None]]:
    nodes = section.get("nodes", ())
    entries = [[node[kind] for kind in _PLACED if kind in node] for node in nodes]
    names = [node.get("id") or (its[0].local_id if its else "") for node, its in zip(nodes, entries, strict=True)]
    known = set(names)
    for number, (node, its) in enumerate(zip(nodes, entries, strict=True)):
        if len(its) - ("tab" in node) > 1:
            yield f"nodes.{number}", "this node names several entries, and shows only one", "write a node for each"
        if not its and not node.keys() & {"label", "icon", "picture"}:
            yield f"nodes.{number}", "this node shows nothing", "name an entry, or give it a `label`"
        for name in (it for it in node.get("after", ()) if it not in known):
            yield f"nodes.{number}.after", f"this map has no node `{name}`", did_you_mean(name, known)
