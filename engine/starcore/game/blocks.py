"""A system's block in a save. Its tables go by kind and id, and keep a record's fields apart from the engine's."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from starcore.model.catalog import Catalog
from starcore.model.declaring.kinds import kind_of
from starcore.model.declaring.saveable import check_saveable, misfit
from starcore.model.mechanic import Mechanic
from starcore.state.store import SECOND

Block = dict[str, Any]
Place = tuple[str, str]
"""A kind and an id."""
ENGINES_TABLES = ("timers", "dormant")


def records_of(block: Block) -> Iterator[tuple[Place, dict[str, Any]]]:
    return (((kind, id), record) for kind, table in block["entries"].items() for id, record in table.items())


def look_up(block: Block, table: str, place: Place, default: Any = None) -> Any:
    return block[table].get(place[0], {}).get(place[1], default)


def write(block: Block, table: str, place: Place, value: Any) -> None:
    if value is not None:
        block[table].setdefault(place[0], {})[place[1]] = value


def is_mixed(block: Block) -> bool:
    """Format 1 had the engine's `timer` and `asleep` among a record's fields. Its blocks have no `timers`."""
    return "timers" not in block


def unmix(block: Block, is_own: Callable[[Place, Mapping[str, Any], str], bool] = lambda *_: False) -> None:
    block.setdefault("entries", {})
    block.update(timers={}, dormant={})
    for place, record in records_of(block):
        for field, table in (("timer", "timers"), ("asleep", "dormant")):
            if field in record and not is_own(place, record, field):
                write(block, table, place, record.pop(field))


def unmix_plugins(block: Block, system: type[Mechanic], catalog: Catalog, loaded_then: Mapping[str, str]) -> None:
    """Only the plugin's kinds can tell its own `timer` or `asleep` from the engine's."""
    kinds = {kind.name: kind for kind in map(kind_of, system.kinds)}

    def is_own(place: Place, record: Mapping[str, Any], field: str) -> bool:
        kind, value = kinds.get(place[0]), record[field]
        if not (type(value) is int if field == "timer" else _are_counts(value)):
            return True
        if kind is None:
            return False
        entry = catalog.find(*place)
        declared = field in kind.record and not misfit({field: value}, kind.record)
        if field == "asleep":
            return declared and entry is not None and entry.id == place[1] and entry.pack in loaded_then
        if not any(map(kind.clock, [entry] if entry else catalog.entries(kind.name))):
            return declared or block["version"] < system.version
        # The engine counts microseconds, so a small number is far likelier to be the plugin's.
        return declared and value < SECOND and (len(record) > 1 or len(kind.record) == 1)

    unmix(block, is_own)


def _are_counts(value: Any) -> bool:
    return isinstance(value, dict) and all(type(count) is int for count in value.values())


def migrate(system: type[Mechanic], block: Block, version: int) -> None:
    """The system sees only what is its own. The engine's tables then follow the records that it has moved."""
    tables = {name: block.pop(name) for name in ENGINES_TABLES}
    before = dict(records_of(block))
    system.migrate(block, version)
    check_saveable(block, {})
    after = dict(records_of(block))
    if not all(isinstance(it, dict) for it in (block["state"], *after.values())):
        raise TypeError("after `migrate`, the state and each record must still be a dict")
    block.update({name: {} for name in ENGINES_TABLES})
    for place, origin in _origins(before, after).items():
        for name in ENGINES_TABLES:
            write(block, name, place, look_up(tables, name, origin))


def _origins(before: Mapping[Place, object], after: Mapping[Place, object]) -> dict[Place, Place]:
    """Where each record was: known by the dict itself, else by its place, its id, its fields, or its turn."""
    by_identity = {id(record): place for place, record in before.items()}
    origins = {place: by_identity[id(record)] for place, record in after.items() if id(record) in by_identity}
    taken = set(origins.values())
    gone = [place for place in before if place not in taken]
    new = [place for place in after if place not in origins]
    clues: list[Callable[[Place, object], object]] = [lambda at, _: at, lambda at, _: at[1], lambda _, it: repr(it)]
    for clue in clues:
        waiting: dict[object, list[Place]] = {}
        for place in reversed(gone):
            waiting.setdefault(clue(place, before[place]), []).append(place)
        for place in new:
            if alike := waiting.get(clue(place, after[place])):
                origins[place] = alike.pop()
        taken = set(origins.values())
        gone, new = [it for it in gone if it not in taken], [it for it in new if it not in origins]
    return origins | (dict(zip(new, gone, strict=True)) if len(new) == len(gone) else {})


def packs_with_state(saved: Mapping[str, Any]) -> Iterator[str]:
    """Format 1 has no accounts, so its sleeping packs are known by their ids alone."""
    for key, block in saved.get("systems", {}).items() if "left_out" not in saved else ():
        ids = [key, *(id for (_, id), _ in records_of({"entries": {}} | block))]
        yield from (id.partition(".")[0] for id in ids if "." in id)
