"""Turns a world's state into plain data.

Clock readings are stored relative to the present, so a sleeping timer gets no back pay and may wake on another clock.
"""

import math
from typing import Any

from starcore.game import big_numbers, blocks
from starcore.game.blocks import Block
from starcore.game.world import World
from starcore.model.declaring.saveable import deep_copy
from starcore.model.entries import Entry
from starcore.model.registry import bare_name

READINGS = ("since", "worked")


def export_state(world: World) -> dict[str, Any]:
    store, catalog = world.store, world.catalog
    systems = deep_copy(world.sleeping)
    timed: dict[str, list[Entry]] = {}
    for entry in store.timers:
        timed.setdefault(entry.kind, []).append(entry)
    for key, added in catalog.registry.systems.items():
        own = {"version": added.what.version, "state": store.states[key]}
        block = systems[key] = own | systems.get(key, empty_tables())
        for kind in catalog.registry.kinds_of(key):
            stateful = [*store.records[kind.name], *timed.get(kind.name, ())]
            for entry in catalog.entries("clock") if kind.name == "clock" else stateful:
                place = bare_name(kind.name), entry.id
                blocks.write(block, "entries", place, _export_record(world, entry))
                if timer := store.timers.get(entry):
                    blocks.write(block, "timers", place, timer.due - store.now[timer.clock])
        systems[key] = big_numbers.as_data(block, listed=bool(added.pack))
    return {
        "packs": {pack.id: pack.version for pack in catalog.packs},
        "fingerprint": catalog.fingerprint,
        "seed": world.state.seed,
        "lived": store.lived,
        "settled": store.settled,
        "draws": dict(store.draws),
        "resets": dict(store.resets),
        "reset_at": {id: dict(readings) for id, readings in store.reset_at.items()},
        "journal": list(store.journal),
        **world.accounts.export(),
        "systems": systems,
    }


def export_outset(world: World) -> dict[str, Any]:
    """What systems can read of the state as an absence begins."""
    state = export_state(world)
    return {key: state[key] for key in ("packs", "lived", "draws", "resets", "reset_at", "systems")}


def empty_tables() -> Block:
    return {table: {} for table in ("entries", *blocks.ENGINES_TABLES)}


def _export_record(world: World, entry: Entry) -> dict[str, Any]:
    store = world.store
    if entry.kind == "clock":
        return {"time": store.now[entry], "carry": store.carry[entry]}
    record = dict(store.records[entry.kind].get(entry, {}))
    if entry.kind == "resource":
        now = store.now[entry.get("clock")]
        record |= {key: record[key] - now for key in READINGS if record[key] is not None}
        record["cap"] = None if record["cap"] == math.inf else record["cap"]
    return record
