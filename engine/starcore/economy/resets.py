"""A prestige's reset, by each kind's own rule."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from starcore.economy import rewards
from starcore.economy.ledger import Ledger
from starcore.economy.reset_plans import deciding, is_reset_by, to_reset
from starcore.formula.formula import Formula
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
            ledger.rewrite(entry, amount=0.0, earned=0.0, rate=0.0, curve=[], spilled=0.0, passing=0.0)
        elif (record := store.records[entry.kind].get(entry)) and record != (kind := state.kinds[entry.kind]).blank:
            store.put(entry, {**kind.record, **{key: record[key] for key in kind.kept}})
    for resource in ledger.gridded if cleared else ():
        if resource in cleared or _reads_any(state.catalog, (resource.rate, resource.cap), cleared):
            ledger.rewrite(resource, worked=None)
    store.changed()
    return [resource for resource in state.catalog.entries(Resource) if resource in cleared]


def _reads_any(catalog: Catalog, formulas: Iterable[Formula | None], cleared: set[Entry]) -> bool:
    systems = {catalog.registry.kinds[entry.kind].system for entry in cleared}
    stateful = {key for key, added in catalog.registry.systems.items() if added.what.reset is not Mechanic.reset}
    for reading in catalog.behind(formula.term for formula in formulas if formula):
        entries = [it for it in reading.arguments if isinstance(it, Entry)]
        entries += [modifier.owner for it in entries for modifier in catalog.modifiers(it)]
        # An opaque function, a count or a yes-or-no may read entries that it is not given.
        is_vague = reading.function.what.is_opaque or (
            reading.function.system in systems and (not entries or reading.function.what.yes_or_no)
        )
        if is_vague or any(it in cleared or catalog.registry.kinds[it.kind].system in stateful for it in entries):
            return True
    return False
