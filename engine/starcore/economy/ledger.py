"""Resources: their amounts, how they flow, and the grid.

A record holds the amount at one reading of its clock (`since`), with the rate and cap from then on. It is rewritten
only by an event, so the amount at any later moment is one multiplication or one polynomial,
however time was cut on the way there.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, TypeVar, cast

from starcore.economy.bookkeeping import after_flow, after_gain, amount_after, earned_by_now, flowed, reading_with
from starcore.economy.chains import Chains, gain_curve
from starcore.formula.formula import Formula
from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.flows import flows_of
from starcore.model.resources import Balance, Resource
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import LIMIT, Big, Number
from starcore.numbers.operations import add
from starcore.numbers.polynomials import shifted, value_at
from starcore.state.inputs import Follower
from starcore.state.state import State
from starcore.state.store import SECOND, Touched
from starcore.text.parts import Quantity, Text

K = TypeVar("K")
_MOST_ROUNDS = 32
# Each stepped round reads these fields, and one call takes less than half the time of their properties.
_LINE: Callable[[Any], tuple[Number, Number, Number, int]] = itemgetter("amount", "rate", "cap", "since")
_BOOKS: Callable[[Any], tuple[Number, ...]] = itemgetter("amount", "earned", "total_earned", "spilled", "cap", "best")


@dataclass(slots=True)
class Receipt:
    """What a list of rewards really gave."""

    gains: dict[Resource, Number] = field(default_factory=dict)
    turned_away: dict[Resource, Number] = field(default_factory=dict)
    found: list[Entry] = field(default_factory=list)
    unearned: dict[Resource, Number] = field(default_factory=dict)
    """The part of `gains` that does not count as earned."""
    untold: tuple[Resource, ...] = ()
    """Those whose rewards have an empty `text`."""

    def note_unearned(self, resource: Resource, change: Number) -> None:
        tally(self.gains, resource, change)
        tally(self.unearned, resource, change)

    def include(self, other: "Receipt") -> None:
        pairs = (self.gains, other.gains), (self.turned_away, other.turned_away), (self.unearned, other.unearned)
        for totals, amounts in pairs:
            for resource, amount in amounts.items():
                tally(totals, resource, amount)
        self.found += other.found
        self.untold += tuple(it for it in other.untold if it not in self.untold)

    @property
    def texts(self) -> tuple[Text, ...]:
        """The gains and the finds in words."""
        told = [(it, amount) for it, amount in self.gains.items() if it not in self.untold]
        return (*[Quantity(amount, it, signed=True, named=True) for it, amount in told], *self.found)


class Ledger:
    def __init__(self, state: State) -> None:
        self.state = state
        self._store = state.store
        self._records: dict[Entry, Balance] = state.store.records["resource"]
        self._resources = state.catalog.entries(Resource)
        self.flowing = [it for it in self._resources if it.rate]
        flows = flows_of(state.catalog)
        self.gridded = [it for it in self.flowing if flows[it].manner == "grid"]
        self.chains = Chains(state)
        self.curved = frozenset(self.chains.curved)
        self.piped: set[Resource] = set()
        """Those that flow, have a cap, and are used or made by converters."""
        self.receipt: Receipt | None = None
        self._last_on_curves: dict[tuple[object, Resource], tuple[Balance, float, Any]] = {}
        followed = {it: [f for f in _formulas(it) if not f.shape] for it in self.flowing if it not in self.curved}
        followed |= {it: _formulas(it) for it in self.chains.curved}
        inputs = {it: state.inputs.of(*formulas) - {Touched.TIME} for it, formulas in followed.items()}
        self._follower = Follower(state.store, {it: keys | (self.curved & {it}) for it, keys in inputs.items()})

    def record(self, resource: Resource) -> Balance:
        if resource not in self._records:
            self._start_missing()
        return self._records[resource]

    def amount(self, resource: Resource) -> Number:
        if self._store.reads is not None:
            self._store.reads.add(resource)
        record = self._records.get(resource) or self.record(resource)
        if record.curve:
            amount = flowed(record.amount, self._flow(resource, record), record.cap)
        elif rate := record.rate:
            amount = amount_after(record.amount, rate, self._seconds(resource, record), record.cap)
        else:
            return record.amount
        if type(amount) is Big and amount == LIMIT:
            self.state.notices.at_the_limit()
        return amount

    def earned(self, resource: Resource, *, ever: bool = False) -> Number:
        record = self.record(resource)
        return earned_by_now(record.total_earned if ever else record.earned, record.amount, self.amount(resource))

    def spilled(self, resource: Resource) -> Number:
        record = self.record(resource)
        return record.spilled + (add(record.amount, self._flow(resource, record)) - self.amount(resource))

    def cap(self, resource: Resource) -> Number:
        """Infinite if it has none."""
        return max(0.0, resource.cap.read(self.state)) if resource.cap else math.inf

    def rate(self, resource: Resource) -> Number:
        if resource.rate is None:
            return 0.0
        if resource.rate.shape and resource not in self.curved and not self._awaits_grid(resource):
            if self._store.reads is not None:
                self._store.reads.add(resource)
            return self._records[resource].rate
        return resource.rate.read(self.state)

    def reading_with(self, resource: Resource, target: Number) -> int | None:
        """When a store that is not curved will have this much: see `bookkeeping.reading_with`."""
        amount, rate, cap, since = _LINE(self._records[resource])
        now = self._store.now[resource.clock]
        if resource.pack in self.state.standing_still:
            return now if at_least(amount, target) else None
        return reading_with(target, amount, rate, cap, since, now)

    def add(self, resource: Resource, gain: Number, *, earned: bool = True) -> Number:
        """Add or take away, within 0 and the cap. Returns the change."""
        cap = self.cap(resource) if resource.cap and gain > 0 else math.inf
        new = self._up_to_date(resource)
        new["amount"], since_reset, ever, refused, change = after_gain(
            new["amount"], new["earned"], new["total_earned"], 0.0, gain, cap
        )
        if earned and gain > 0.0:
            new["earned"], new["total_earned"] = since_reset, ever
        self.write(resource, new)
        if refused:
            tally(self._store.turned_away, resource, refused)
        if receipt := self.receipt:
            tally(receipt.gains, resource, change)
            if not earned:
                tally(receipt.unearned, resource, change)
            if refused:
                tally(receipt.turned_away, resource, refused)
        return change

    def set(self, resource: Resource, amount: Number) -> Number:
        """Within 0 and the cap, and not as earned. Returns the change."""
        before, after = self.amount(resource), min(max(0.0, amount), self.cap(resource))
        self.rewrite(resource, amount=after, spilled=0.0, passing=0.0)
        return after - before

    def rewrite(self, resource: Resource, gained: Number = 0.0, **changes: Any) -> None:
        """Move the record up to the present, then change it."""
        new = self._up_to_date(resource)
        if gained > 0:
            new["earned"], new["total_earned"] = add(new["earned"], gained), add(new["total_earned"], gained)
        new.update(changes)
        self.write(resource, new)

    def write(self, resource: Resource, record: dict[str, Any]) -> None:
        amount = record["amount"]
        if type(amount) is Big and amount == LIMIT:
            self.state.notices.at_the_limit()
        if amount > record["best"]:
            record["best"] = amount
        self._records[resource] = record  # type: ignore[assignment]
        self._store.changed(resource)

    def copy_of(self, resource: Resource) -> dict[str, Any]:
        """Its record, to change and `write`."""
        return _copy(self._records.get(resource) or self.record(resource))

    def refresh(self) -> None:
        """Take up changed rates and caps, except those that the grid holds."""
        while self._follower.touched and (stale := self._follower.take()):
            for resource in stale:
                record, rate, cap = self.record(resource), resource.rate, resource.cap
                new_rate = record.rate if rate and rate.shape else self.rate(resource)
                new_cap = record.cap if cap and cap.shape else self.cap(resource)
                if new_rate != record.rate or new_cap != record.cap:
                    self.rewrite(resource, rate=new_rate, cap=new_cap)
            if not self.curved:
                return
            if not self.curved.isdisjoint(stale):
                self._refresh_chains()
                self._follower.take()

    def _refresh_chains(self) -> None:
        """Nothing is written unless a curve has changed, so a load does not move it."""
        chains = self.chains
        for resource in chains.curved:
            record = self._records[resource]
            found = None if chains.is_behind(resource) else chains.curve(resource)
            if found != (record.rate, record.curve):
                if not found or record.since != self._store.now[resource.clock]:
                    self.rewrite(resource)
                    found = chains.curve(resource)
                self.rewrite(resource, rate=found[0], curve=found[1])

    def pass_bends(self) -> None:
        for resource, reading in list(self.chains.bends()):
            if reading <= self._store.now[resource.clock]:
                self.rewrite(resource)

    def work_out_grid(self, speeds: Mapping[Any, int]) -> None:
        """Called as time is about to pass. All are worked out before any is written, so their order is no matter."""
        due = [it for it in self.gridded if speeds[it.clock] and self.state.moves(it) and self._awaits_grid(it)]
        for resource, rate, cap in [(it, self.rate(it), self.cap(it)) for it in due]:
            self.rewrite(resource, rate=rate, cap=cap, worked=self._store.now[resource.clock])

    def bounds_reached(self, resources: Iterable[Resource]) -> Iterator[tuple[Entry, int]]:
        """For each of these flowing resources, its clock and the reading at which it fills or empties."""
        for resource in resources:
            record = self._records[resource]
            if (rate := record.rate) and resource.clock and resource not in self.curved:
                left = ((record.cap if rate > 0 else 0.0) - record.amount) / rate * SECOND
                if 0 < left < 1e18:
                    yield resource.clock, record.since + math.ceil(float(left))

    def restore(self) -> None:
        """After a load: start the resources that are new, and stop those that have lost their rate or their curve."""
        for resource in self._resources:
            if (record := self.record(resource)).amount > record.best:  # format 1 kept no `best`
                self.write(resource, self.copy_of(resource))
            if (record.rate and not resource.rate) or (record.curve and resource not in self.curved):
                self.rewrite(resource, rate=0.0, curve=[], worked=None)

    def restart(self, resources: list[Resource]) -> None:
        """Give resources their `start`, each after those that it reads. Where they read in a ring, go round."""
        ordered = _read_first(self.state.catalog, resources)
        for _ in range(min(len(resources), _MOST_ROUNDS)):
            before = [self.amount(resource) for resource in resources]
            self.state.follow()
            for resource in ordered:
                self.rewrite(resource, amount=0.0, best=0.0)
                self.set(resource, resource.start.read(self.state))
                self.state.follow()
            if before == [self.amount(resource) for resource in resources]:
                return

    def _start_missing(self) -> None:
        missing = [resource for resource in self._resources if resource not in self._records]
        for resource in missing:
            self._store.put(resource, {**Balance.field_defaults, "since": self._store.now[resource.clock]})
        self.restart(missing)

    def _up_to_date(self, resource: Resource) -> dict[str, Any]:
        old = self._records.get(resource) or self.record(resource)
        new, now = _copy(old), self._store.now[resource.clock]
        if now == new["since"]:
            return new
        new["since"], rate, curve = now, new["rate"], new["curve"]
        if rate or curve:
            seconds = self._seconds(resource, old)
            if curve:
                _, new["rate"], *new["curve"] = self._on_curve(shifted, resource, old, seconds)
                rate, seconds = self._flow(resource, old), 1.0
            amount, earned, total, spilled, cap, best = _BOOKS(old)
            amount, new["earned"], new["total_earned"], refused, new["spilled"], _ = after_flow(
                amount, earned, total, 0.0, spilled, rate, seconds, cap, resource in self.piped, best
            )
            new["amount"] = amount
            if refused:
                tally(self._store.turned_away, resource, refused)
            if amount > best:
                new["best"] = amount
        return new

    def _seconds(self, resource: Resource, record: Balance) -> float:
        """For how long it has flowed since it was written."""
        if resource.pack in self.state.standing_still:
            return 0.0
        return (self._store.now[resource.clock] - record.since) / SECOND

    def _flow(self, resource: Resource, record: Balance) -> Number:
        seconds = self._seconds(resource, record)
        return self._on_curve(value_at, resource, record, seconds) if seconds else 0.0

    def _on_curve(self, work_out: Callable[[Any, float], K], resource: Resource, record: Balance, seconds: float) -> K:
        """A curve is dear to work out, and is read many times at one instant, as by trials that are rolled back."""
        last = self._last_on_curves.get((work_out, resource))
        if last is None or last[0] is not record or last[1] != seconds:
            last = self._last_on_curves[work_out, resource] = record, seconds, work_out(gain_curve(record), seconds)
        return cast(K, last[2])

    def _awaits_grid(self, resource: Resource) -> bool:
        worked, now = self.record(resource).worked, self._store.now[resource.clock]
        return worked is None or (now != worked and not now % SECOND) or resource.pack in self.state.standing_still


_copy = cast(Callable[[Balance], dict[str, Any]], Balance)


def _formulas(resource: Resource) -> list[Formula]:
    return [formula for formula in (resource.rate, resource.cap) if formula]


def tally(totals: dict[K, Number], key: K, amount: Number) -> None:
    """The loop has these lines pasted into it."""
    if amount:
        totals[key] = add(totals[key], amount) if key in totals else amount


def _read_first(catalog: Catalog, resources: list[Resource]) -> list[Resource]:
    """Depth first, without recursion."""

    def read_by(resource: Resource) -> Iterator[Resource]:
        readings = catalog.behind(it.term for it in (resource.start, resource.cap) if it and it.constant is None)
        return (it for reading in readings for it in reading.arguments if isinstance(it, Resource))

    unseen, ordered = {*resources}, []
    path: list[tuple[Resource | None, Iterator[Resource]]] = [(None, iter(resources))]
    while path:
        if following := next((it for it in path[-1][1] if it in unseen), None):
            unseen.remove(following)
            path.append((following, read_by(following)))
        elif finished := path.pop()[0]:
            ordered.append(finished)
    return ordered
