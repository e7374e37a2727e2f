"""Resources: their amounts, how they flow, and the grid.

A record holds the amount at one reading of its clock (`since`), with the rate and cap from then on. It is rewritten
only by an event, so the amount at any later moment is one multiplication, however time was cut on the way there.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from starcore.formula.formula import Formula
from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.resources import Balance, Resource
from starcore.numbers.arithmetic import LIMIT, NOISE, equal, saturate
from starcore.state.inputs import Follower
from starcore.state.state import State
from starcore.state.store import SECOND
from starcore.text.parts import Quantity, Text

_MOST_ROUNDS = 32


@dataclass
class Receipt:
    """What a list of rewards really gave."""

    gains: dict[Resource, float] = field(default_factory=dict)
    turned_away: dict[Resource, float] = field(default_factory=dict)
    found: list[Entry] = field(default_factory=list)

    @property
    def texts(self) -> tuple[Text, ...]:
        """The gains and the finds in words."""
        return (*[Quantity(amount, it, signed=True, named=True) for it, amount in self.gains.items()], *self.found)


def flowed(amount: float, gain: float, cap: float) -> float:
    """A cap turns gains away, but takes nothing from an amount that is already over it."""
    total = amount + gain
    if gain >= 0:
        return total if total < cap else max(amount, cap)
    return total if total > amount * NOISE else 0.0


class Ledger:
    def __init__(self, state: State) -> None:
        self.state = state
        self._store = state.store
        self._records: dict[Entry, Balance] = state.store.records["resource"]
        self._resources = state.catalog.entries(Resource)
        self.flowing = [it for it in self._resources if it.rate]
        self.gridded = [it for it in self.flowing if any(formula.shape for formula in _formulas(it))]
        self.piped: set[Resource] = set()
        """Those that flow, have a cap, and are used or made by converters."""
        self.receipt: Receipt | None = None
        off_the_grid = {it: state.inputs.of(*(f for f in _formulas(it) if not f.shape)) for it in self.flowing}
        self._follower = Follower(state.store, off_the_grid)

    def record(self, resource: Resource) -> Balance:
        if resource not in self._records:
            self._start_missing()
        return self._records[resource]

    def amount(self, resource: Resource) -> float:
        if self._store.reads is not None:
            self._store.reads.add(resource)
        record = self._records.get(resource) or self.record(resource)
        return flowed(record.amount, self._flow(resource, record), record.cap) if record.rate else record.amount

    def earned(self, resource: Resource, *, ever: bool = False) -> float:
        record = self.record(resource)
        booked = record.total_earned if ever else record.earned
        return min(LIMIT, booked + max(0.0, self.amount(resource) - record.amount))

    def spilled(self, resource: Resource) -> float:
        record = self.record(resource)
        return record.spilled + (record.amount + self._flow(resource, record) - self.amount(resource))

    def cap(self, resource: Resource) -> float:
        return max(0.0, resource.cap.read(self.state)) if resource.cap else LIMIT

    def rate(self, resource: Resource) -> float:
        if resource.rate is None:
            return 0.0
        if resource.rate.shape and not self._awaits_grid(resource):
            if self._store.reads is not None:
                self._store.reads.add(resource)
            return self._records[resource].rate
        return resource.rate.read(self.state)

    def add(self, resource: Resource, amount: float) -> float:
        """Add or take away, within 0 and the cap. Returns the change."""
        before = self.amount(resource)
        after = 0.0 if amount < 0 and equal(before, -amount) else flowed(before, amount, self.cap(resource))
        refused = before + amount - after if amount > 0 and not equal(before + amount, after) else 0.0
        change = amount if after == before + amount else after - before
        self.rewrite(resource, change, amount=after)
        if refused:
            _tally(self._store.turned_away, resource, refused)
        if self.receipt:
            _tally(self.receipt.gains, resource, change)
            _tally(self.receipt.turned_away, resource, refused)
        return change

    def set(self, resource: Resource, amount: float) -> None:
        self.rewrite(resource, amount=min(max(0.0, amount), self.cap(resource)), spilled=0.0, passing=0.0)

    def rewrite(self, resource: Resource, gained: float = 0.0, **changes: Any) -> None:
        """Move the record up to the present, then change it."""
        old = self._records.get(resource) or self.record(resource)
        new, now = _copy(old), self._store.now[resource.clock]
        if old.rate and now != old.since:
            flow = self._flow(resource, old)
            amount = new["amount"] = flowed(old.amount, flow, old.cap)
            if flow > 0:
                _earn(new, amount - old.amount)
                _tally(self._store.turned_away, resource, old.amount + flow - amount)
            if resource in self.piped:
                new["spilled"] = saturate(old.spilled + (old.amount + flow - amount))
        new["since"] = now
        if gained > 0:
            _earn(new, gained)
        new.update(changes)
        self._store.put(resource, new)

    def refresh(self) -> None:
        """Take up changed rates and caps, except those that the grid holds."""
        for resource in self._follower.take():
            record, rate, cap = self.record(resource), resource.rate, resource.cap
            new_rate = record.rate if rate and rate.shape else self.rate(resource)
            new_cap = record.cap if cap and cap.shape else self.cap(resource)
            if new_rate != record.rate or new_cap != record.cap:
                self.rewrite(resource, rate=new_rate, cap=new_cap)

    def work_out_grid(self, speeds: Mapping[Any, int]) -> None:
        """Called as time is about to pass. All are worked out before any is written, so their order is no matter."""
        due = [it for it in self.gridded if speeds[it.clock] and self.state.moves(it) and self._awaits_grid(it)]
        for resource, rate, cap in [(it, self.rate(it), self.cap(it)) for it in due]:
            self.rewrite(resource, rate=rate, cap=cap, worked=self._store.now[resource.clock])

    def bounds_reached(self, resources: Iterable[Resource]) -> Iterator[tuple[Entry, int]]:
        """For each of these flowing resources, its clock and the reading at which it fills or empties."""
        for resource in resources:
            record = self._records[resource]
            if (rate := record.rate) and resource.clock:
                left = ((record.cap if rate > 0 else 0.0) - record.amount) / rate * SECOND
                if 0 < left < 1e18:
                    yield resource.clock, record.since + math.ceil(left)

    def restore(self) -> None:
        """After a load: start the resources that are new, and stop those that have lost their rate."""
        for resource in self._resources:
            if self.record(resource).rate and not resource.rate:
                self.rewrite(resource, rate=0.0)

    def restart(self, resources: list[Resource]) -> None:
        """Give resources their `start`, each after those that it reads. Where they read in a ring, go round."""
        ordered = _read_first(self.state.catalog, resources)
        for _ in range(min(len(resources), _MOST_ROUNDS)):
            before = [self.amount(resource) for resource in resources]
            for resource in ordered:
                self.rewrite(resource, amount=0.0)
                self.set(resource, resource.start.read(self.state))
            if before == [self.amount(resource) for resource in resources]:
                return

    def _start_missing(self) -> None:
        missing = [resource for resource in self._resources if resource not in self._records]
        for resource in missing:
            self._store.put(resource, {**Balance.field_defaults, "since": self._store.now[resource.clock]})
        self.restart(missing)

    def _flow(self, resource: Resource, record: Balance) -> float:
        if resource.pack in self.state.standing_still:
            return 0.0
        return record.rate * ((self._store.now[resource.clock] - record.since) / SECOND)

    def _awaits_grid(self, resource: Resource) -> bool:
        worked, now = self.record(resource).worked, self._store.now[resource.clock]
        return worked is None or (now != worked and not now % SECOND) or resource.pack in self.state.standing_still


_copy = cast(Callable[[Balance], dict[str, Any]], Balance)


def _formulas(resource: Resource) -> list[Formula]:
    return [formula for formula in (resource.rate, resource.cap) if formula]


def _earn(record: dict[str, Any], gained: float) -> None:
    record["earned"] = min(LIMIT, record["earned"] + gained)
    record["total_earned"] = min(LIMIT, record["total_earned"] + gained)


def _tally(totals: dict[Resource, float], resource: Resource, amount: float) -> None:
    if amount:
        totals[resource] = max(-LIMIT, min(LIMIT, totals.get(resource, 0.0) + amount))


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
