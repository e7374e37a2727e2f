"""A prestige's reset, by each kind's own rule."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from starcore.economy import rewards
from starcore.economy.ledger import Ledger
from starcore.economy.reset_plans import deciding, is_reset_by, to_reset
from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.resources import Clock, Resource
from starcore.model.rewards import Reward
from starcore.model.views import Line
from starcore.text.parts import Text


class Outcome(NamedTuple):
    entries: list[Entry]
    owed: tuple[Reward, ...]
    """What systems have asked to be given after it."""


def reset(ledger: Ledger, prestiges: Collection[Entry]) -> Outcome:
    state = ledger.state
    asked = state.ask("before_reset", lambda system: rewards.work_out(state, system.before_reset(prestiges)))
    owed = tuple(reward for own in asked for reward in own)
    with deciding(state, prestiges):
        entries = to_reset(state, prestiges)
        for prestige in prestiges:
            state.store.resets[prestige.id] += 1
        state.store.note_reset(prestiges, state.catalog.entries(Clock))
        resources = _clear_records(ledger, entries, prestiges)
        for _ in state.ask("reset", lambda system: system.reset(prestiges)):
            pass
    ledger.restart(resources)
    return Outcome(entries, owed)


def reset_late(
    ledger: Ledger, entries: Mapping[Entry, Collection[Entry]], systems: Mapping[str, Collection[Entry]]
) -> None:
    """Each of these entries and systems has slept through the prestiges beside it."""
    state, registry = ledger.state, ledger.state.catalog.registry
    missed = {prestige for table in (entries, systems) for prestiges in table.values() for prestige in prestiges}
    with deciding(state, missed):
        taken = [entry for entry, prestiges in entries.items() if is_reset_by(state, entry, prestiges)]
        resources = _clear_records(ledger, taken, missed)
        for entry, prestiges in entries.items():
            added = registry.kinds[entry.kind]
            state.as_pack(added.pack, state.systems[added.system].slept_through, entry, prestiges)
        for key, prestiges in systems.items():
            state.as_pack(registry.systems[key].pack, state.systems[key].reset, prestiges)
    ledger.restart(resources)


def foresee(
    ledger: Ledger, prestiges: Collection[Entry], listed: Iterable[Reward]
) -> tuple[tuple[Text, ...], tuple[Line, ...]]:
    """The rewards of a reset as they would be given after it, and what would be lost in spite of them."""
    state = ledger.state
    worked_out = rewards.work_out(state, listed)
    with state.undone():
        entries, owed = reset(ledger, prestiges)
        gains = rewards.describe_in_turn(ledger, (*owed, *worked_out))
        after = [state.record(entry) for entry in entries]
    lines = [it for own in state.ask("losses", lambda system: list(system.losses(prestiges))) for it in own]
    named = {line.text for line in lines if isinstance(line.text, Entry)}
    losses = []
    for entry, record in zip(entries, after, strict=True):
        added = state.catalog.registry.kinds[entry.kind]
        if entry not in named and (line := state.as_pack(added.pack, state.systems[added.system].loss, entry, record)):
            losses.append(line)
    return gains, (*losses, *lines)


def _clear_records(ledger: Ledger, entries: Collection[Entry], prestiges: Iterable[Entry]) -> list[Resource]:
    """Returns the resources among them, which are empty until `restart`."""
    state, store, cleared = ledger.state, ledger.state.store, {*entries, *prestiges}
    for entry in entries:
        store.timers.pop(entry, None)
        if isinstance(entry, Resource):
            ledger.rewrite(entry, amount=0.0, earned=0.0, best=0.0, rate=0.0, curve=[], spilled=0.0, passing=0.0)
        elif (record := store.records[entry.kind].get(entry)) and record != (kind := state.kinds[entry.kind]).blank:
            store.put(entry, {**kind.record, **{key: record[key] for key in kind.kept}})
    for resource in _held_rates_reading(ledger, cleared) if cleared else ():
        ledger.rewrite(resource, worked=None)
    store.changed_everything()
    return [resource for resource in state.catalog.entries(Resource) if resource in cleared]


def _held_rates_reading(ledger: Ledger, cleared: set[Entry]) -> Iterator[Resource]:
    catalog = ledger.state.catalog
    if _Inputs not in catalog.derived:
        catalog.derived[_Inputs] = {it: _inputs_of(catalog, it) for it in ledger.gridded}
    systems = {catalog.registry.kinds[entry.kind].system for entry in cleared}
    for resource, inputs in catalog.derived[_Inputs].items():
        if inputs.is_unknown or not (inputs.entries.isdisjoint(cleared) and inputs.systems.isdisjoint(systems)):
            yield resource


class _Inputs(NamedTuple):
    """What a rate on the grid reads, with its resource. Of `systems` it may read any entry."""

    entries: set[Entry]
    systems: set[str]
    is_unknown: bool


def _inputs_of(catalog: Catalog, resource: Resource) -> _Inputs:
    registry = catalog.registry
    entries: set[Entry] = set()
    systems: set[str] = set()
    readings = catalog.behind(formula.term for formula in (resource.rate, resource.cap) if formula)
    for reading in readings:
        given = [it for it in reading.arguments if isinstance(it, Entry)]
        entries.update(given, (modifier.owner for it in given for modifier in catalog.modifiers(it)))
        # A count or a yes-or-no may read entries that it is not given.
        if not given or reading.function.what.yes_or_no:
            systems.add(reading.function.system)
    # No reset tells what it changes in a system's own state.
    owners = (registry.systems[registry.kinds[it.kind].system] for it in entries)
    has_state = any(it.what.reset is not Mechanic.reset for it in owners)
    return _Inputs({resource, *entries}, systems, has_state or any(it.function.what.is_opaque for it in readings))
