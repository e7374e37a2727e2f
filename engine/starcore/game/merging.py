"""Makes one record of two, for an entry that has state both under its id and under one that it was renamed from."""

from typing import Any

from starcore.economy.bookkeeping import earned_by_now, flowed
from starcore.economy.chains import gain_curve
from starcore.model.declaring.kinds import Kind
from starcore.model.declaring.records import SavedEntry
from starcore.model.entries import Entry
from starcore.model.resources import Clock, Resource
from starcore.numbers.big import Big
from starcore.numbers.operations import add
from starcore.numbers.polynomials import value_at
from starcore.state.state import State
from starcore.state.store import SECOND


def after_reset(kind: Kind, saved: SavedEntry) -> SavedEntry:
    record = _up_to_date(kind, saved).record
    return SavedEntry(kind.record_class({**kind.record, **{key: record[key] for key in kind.kept}}), None)


def merged(state: State, entry: Entry, present: SavedEntry, former: SavedEntry) -> SavedEntry:
    added = state.catalog.registry.kinds[entry.kind]
    kind, system = added.what, state.catalog.registry.systems[added.system].what
    present, former = _up_to_date(kind, present), _up_to_date(kind, former)
    ours, theirs = present.record, former.record
    if own := state.as_pack(added.pack, system.merge, entry, present, former):
        record, timer = own
    else:
        timer = max((it.timer for it in (present, former) if it.timer is not None), default=None)
        both = {key: _either(ours[key], theirs[key], kind.record.get(key)) for key in ours if key in theirs}
        record = ours if isinstance(entry, Clock | Resource) else {**theirs, **ours, **both}
    if isinstance(entry, Resource):
        record = {**record, "best": max(ours.best, theirs.best)}
    totals = {key: add(ours[key], theirs[key]) for key in kind.tallies}
    return SavedEntry(kind.record_class({**kind.record, **record, **totals}), timer)


def _up_to_date(kind: Kind, saved: SavedEntry) -> SavedEntry:
    """A resource's record leaves out what has flowed since it was written."""
    if kind.spec is not Resource:
        return saved
    record = saved.record
    amount = flowed(record.amount, value_at(gain_curve(record), -record.since / SECOND), record.cap)
    earned = {key: earned_by_now(record[key], record.amount, amount) for key in ("earned", "total_earned")}
    return SavedEntry(kind.record_class({**record, **earned, "amount": amount, "since": 0}), saved.timer)


def _either(ours: Any, theirs: Any, default: Any) -> Any:
    """Nothing says whether a plugin's number is a count or a level, so the higher stands and none is made up."""
    if ours == default or theirs == default:
        return theirs if ours == default else ours
    if isinstance(ours, int | float | Big) and isinstance(theirs, int | float | Big):
        return max(ours, theirs)
    if default == [] and isinstance(ours, list) and isinstance(theirs, list):
        known = set(map(repr, ours))
        return [*(it for it in theirs if repr(it) not in known), *ours]
    if default == {} and isinstance(ours, dict) and isinstance(theirs, dict):
        return theirs | {key: _either(value, theirs.get(key), None) for key, value in ours.items()}
    return ours
