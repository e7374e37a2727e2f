"""Decides what a reset takes: whatever names one of its prestiges in `reset_by`, unless a condition keeps it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.state.state import State


class _Reach(NamedTuple):
    """The entries that some prestiges may reset, in the order of their kinds, and the conditions that may keep them."""

    entries: dict[Entry, tuple[Formula | None, ...]]
    conditions: tuple[Formula, ...]


def with_included(prestige: Entry) -> list[Entry]:
    """A prestige, and each whose reset it also does."""
    prestiges = [prestige]
    for outer in prestiges:
        prestiges += [inner for inner in dict.fromkeys(outer.get("includes", ())) if inner not in prestiges]
    return prestiges


def conditions_for(state: State, entry: Entry, prestiges: Collection[Entry]) -> tuple[Formula | None, ...]:
    """The `unless` of each item of an entry's `reset_by` that names one of the prestiges."""
    added = state.catalog.registry.kinds[entry.kind]
    listed = state.as_pack(added.pack, lambda: tuple(added.what.reset_by(entry)))
    items = ((it["prestige"], it.get("unless")) if isinstance(it, Mapping) else (it, None) for it in listed)
    return tuple(unless for prestige, unless in items if prestige in prestiges)


def is_reset_by(state: State, entry: Entry, prestiges: Collection[Entry]) -> bool:
    return not _is_kept(state, _reach(state, prestiges).entries.get(entry, ()))


def to_reset(state: State, prestiges: Collection[Entry]) -> list[Entry]:
    """Those that have any state to lose."""
    records, timers = state.store.records, state.store.timers
    reached = _reach(state, prestiges).entries.items()
    return [it for it, unless in reached if (it in records[it.kind] or it in timers) and not _is_kept(state, unless)]


@contextmanager
def deciding(state: State, prestiges: Collection[Entry]) -> Iterator[None]:
    """Reads every `unless` now. Those answers stand inside the block, whatever it changes."""
    outer = state.decided
    state.decided = {it: bool(it.read(state)) for it in _reach(state, prestiges).conditions}
    try:
        yield
    finally:
        state.decided = outer


def _is_kept(state: State, conditions: tuple[Formula | None, ...]) -> bool:
    decided = state.decided
    return None not in conditions and all(decided[it] if it in decided else it.read(state) for it in conditions if it)


def _reach(state: State, prestiges: Collection[Entry]) -> _Reach:
    catalog, key = state.catalog, (_Reach, frozenset(prestiges))
    if key not in catalog.derived:
        every = (it for kind in state.kinds for it in catalog.entries(kind)) if prestiges else ()
        entries = {it: conditions for it in every if (conditions := conditions_for(state, it, prestiges))}
        catalog.derived[key] = _Reach(entries, tuple({it: None for each in entries.values() for it in each if it}))
    reach: _Reach = catalog.derived[key]
    return reach
