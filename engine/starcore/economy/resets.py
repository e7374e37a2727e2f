"""A prestige's reset, by each kind's own rule."""

from collections.abc import Collection, Iterable

from starcore.economy import rewards
from starcore.economy.ledger import Ledger
from starcore.formula.formula import Formula
from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.resources import Resource
from starcore.model.rewards import Reward
from starcore.model.views import Line
from starcore.state.state import State
from starcore.text.parts import Text


def is_reset_by(state: State, entry: Entry, prestiges: Collection[Entry]) -> bool:
    return any(prestige in prestiges for prestige in state.kinds[entry.kind].reset_by(entry))


def reset(ledger: Ledger, prestiges: Collection[Entry]) -> None:
    state = ledger.state
    for prestige in prestiges:
        state.store.resets[prestige.id] += 1
    resources = clear_records(ledger, _reset_by(state, prestiges))
    for _ in state.ask("reset", lambda system: system.reset(prestiges)):
        pass
    ledger.restart(resources)


def foresee(
    ledger: Ledger, prestiges: Collection[Entry], listed: Iterable[Reward]
) -> tuple[tuple[Text, ...], tuple[Line, ...]]:
    """The rewards of a reset as they would be given after it, and what would be lost in spite of them."""
    state = ledger.state
    entries, worked_out = _reset_by(state, prestiges), rewards.work_out(state, listed)
    with state.undone():
        reset(ledger, prestiges)
        gains = rewards.describe_in_turn(ledger, worked_out)
        after = [state.record(entry) for entry in entries]
    lines = [it for own in state.ask("losses", lambda system: list(system.losses(prestiges))) for it in own]
    named = {line.text for line in lines if isinstance(line.text, Entry)}
    losses = []
    for entry, record in zip(entries, after, strict=True):
        added = state.catalog.registry.kinds[entry.kind]
        if entry not in named and (line := state.as_pack(added.pack, state.systems[added.system].loss, entry, record)):
            losses.append(line)
    return gains, (*losses, *lines)


def clear_records(ledger: Ledger, entries: Collection[Entry]) -> list[Resource]:
    """Returns the resources among them, which are empty until `restart`."""
    state, store, cleared = ledger.state, ledger.state.store, set(entries)
    for entry in entries:
        store.timers.pop(entry, None)
        if isinstance(entry, Resource):
            ledger.rewrite(entry, amount=0.0, earned=0.0, rate=0.0, curve=[], spilled=0.0, passing=0.0)
        elif record := store.records[entry.kind].get(entry):
            kind = state.kinds[entry.kind]
            store.put(entry, {**kind.record, **{key: record[key] for key in kind.kept}})
    for resource in ledger.gridded if cleared else ():
        if resource in cleared or _reads_any(state.catalog, (resource.rate, resource.cap), cleared):
            ledger.rewrite(resource, worked=None)
    store.changed()
    return [resource for resource in state.catalog.entries(Resource) if resource in cleared]


def _reset_by(state: State, prestiges: Collection[Entry]) -> list[Entry]:
    """Those that have any state to lose, in the order of their kinds."""
    store = state.store
    kinds = {kind for kind, records in store.records.items() if records} | {entry.kind for entry in store.timers}
    entries = (it for kind in store.records if kind in kinds for it in state.catalog.entries(kind))
    stateful = (it for it in entries if it in store.records[it.kind] or it in store.timers)
    return [entry for entry in stateful if is_reset_by(state, entry, prestiges)]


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
