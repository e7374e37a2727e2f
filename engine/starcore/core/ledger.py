"""Resources: their amounts, how they flow, and the grid.

A record holds the amount at one reading of its clock (`since`), with the rate and cap from then on. It is rewritten
only by an event, so the amount at any later moment is one multiplication, however time was cut on the way there.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from starcore.core.clocks import SECOND
from starcore.core.entries import Entry
from starcore.core.inputs import Stale
from starcore.core.resets import restart
from starcore.core.rewards import Receipt
from starcore.core.store import Record
from starcore.formula import Formula
from starcore.formula.arithmetic import LIMIT, NOISE, equal, saturate

if TYPE_CHECKING:
    from starcore.core.world import World

RESOURCE_RECORD: Mapping[str, Any] = {
    "amount": 0.0,
    "since": 0,
    "rate": 0.0,
    "cap": LIMIT,
    "worked": None,  # the reading of its clock at which the grid last worked it out
    "spilled": 0.0,  # the flow turned away, or with a minus the drain unmet, since converters last ran
    "passing": 0.0,  # what waits above the cap for converters that run at another moment
    "earned": 0.0,
    "total_earned": 0.0,
}


def flowed(amount: float, gain: float, cap: float) -> float:
    """A cap turns gains away, but takes nothing from an amount that is already over it."""
    total = amount + gain
    if gain >= 0:
        return total if total < cap else max(amount, cap)
    return total if total > amount * NOISE else 0.0


class Ledger:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._store = world.store
        self._records = world.store.records["resource"]
        resources = world.content.entries("resource")
        self._clock: dict[Entry, Entry | None] = {it: it.get("clock") for it in resources}
        self.flowing = [it for it in resources if "rate" in it]
        self.gridded = [it for it in self.flowing if it["rate"]._shape or ("cap" in it and it["cap"]._shape)]
        self.piped: set[Entry] = set()
        """Those that flow, have a cap, and are used or made by converters."""
        self.receipt: Receipt | None = None
        self.turnovers: list[Callable[[], Mapping[Entry, float]]] = []
        """Each tells what a system makes, or with a minus uses, of some resources in a second."""
        self._stale = Stale(world.store, {it: world.inputs.of(*_off_the_grid(it)) for it in self.flowing})

    def record(self, resource: Entry) -> Record:
        if resource not in self._records:
            self.start_missing()
        return self._records[resource]

    def start_missing(self) -> None:
        """Give each resource that is new to the game its record and its `start`."""
        missing = [resource for resource in self._clock if resource not in self._records]
        for resource in missing:
            self._store.put(resource, {**RESOURCE_RECORD, "since": self._store.now[self._clock[resource]]})
        restart(self._world, missing)

    def spilled(self, resource: Entry) -> float:
        record = self.record(resource)
        return float(record["spilled"] + (record["amount"] + self._flow(resource, record) - self.amount(resource)))

    def amount(self, resource: Entry) -> float:
        if self._store.reads is not None:
            self._store.reads.add(resource)
        record = self._records.get(resource) or self.record(resource)
        amount: float = record["amount"]
        return flowed(amount, self._flow(resource, record), record["cap"]) if record["rate"] else amount

    def earned(self, resource: Entry, key: str) -> float:
        """`key` is `earned` or `total_earned`."""
        record = self.record(resource)
        return float(min(LIMIT, record[key] + max(0.0, self.amount(resource) - record["amount"])))

    def cap(self, resource: Entry) -> float:
        formula = resource.get("cap")
        return max(0.0, formula._read(self._world)) if formula else LIMIT

    def rate(self, resource: Entry) -> float:
        formula = resource.get("rate")
        if formula is None:
            return 0.0
        if formula._shape and not self._awaits_grid(resource):
            if self._store.reads is not None:
                self._store.reads.add(resource)
            return float(self._records[resource]["rate"])
        return float(formula._read(self._world))

    def net_rate(self, resource: Entry) -> float:
        """Its rate, with what is made of it and used of it besides."""
        rate, turnover = self.rate(resource), sum(it().get(resource, 0.0) for it in self.turnovers)
        return 0.0 if equal(rate, -turnover) else max(-LIMIT, min(LIMIT, rate + turnover))

    def add(self, resource: Entry, amount: float) -> float:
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

    def set(self, resource: Entry, amount: float) -> None:
        self.rewrite(resource, amount=min(max(0.0, amount), self.cap(resource)), spilled=0.0, passing=0.0)

    def rewrite(self, resource: Entry, gained: float = 0.0, **changes: Any) -> None:
        """Move the record up to the present, then change it."""
        record = {**(self._records.get(resource) or self.record(resource))}
        now = self._store.now[self._clock[resource]]
        if record["rate"] and now != record["since"]:
            flow = self._flow(resource, record)
            amount = flowed(record["amount"], flow, record["cap"])
            if flow > 0:
                _earn(record, amount - record["amount"])
                _tally(self._store.turned_away, resource, record["amount"] + flow - amount)
            if resource in self.piped:
                record["spilled"] = saturate(record["spilled"] + (record["amount"] + flow - amount))
            record["amount"] = amount
        record["since"] = now
        if gained > 0:
            _earn(record, gained)
        record.update(changes)
        self._store.put(resource, record)

    def refresh(self) -> None:
        """Take up changed rates and caps, except those that the grid holds."""
        for resource in self._stale.take():
            record, cap = self.record(resource), resource.get("cap")
            new_rate = record["rate"] if resource["rate"]._shape else self.rate(resource)
            new_cap = record["cap"] if cap and cap._shape else self.cap(resource)
            if new_rate != record["rate"] or new_cap != record["cap"]:
                self.rewrite(resource, rate=new_rate, cap=new_cap)

    def work_out_grid(self) -> None:
        """Called as time is about to pass. All are worked out before any is written, so their order is no matter."""
        speed, still = self._world.clocks.speed, self._world.standstill.packs
        due = [it for it in self.gridded if speed[it["clock"]] and it.pack not in still and self._awaits_grid(it)]
        for resource, rate, cap in [(it, self.rate(it), self.cap(it)) for it in due]:
            self.rewrite(resource, rate=rate, cap=cap, worked=self._store.now[resource["clock"]])

    def bounds_reached(self, resources: Iterable[Entry]) -> Iterator[tuple[Entry, int]]:
        """For each of these flowing resources, its clock and the reading at which it fills or empties."""
        for resource in resources:
            record = self._records[resource]
            if rate := record["rate"]:
                left = ((record["cap"] if rate > 0 else 0.0) - record["amount"]) / rate * SECOND
                if 0 < left < 1e18:
                    yield resource["clock"], record["since"] + math.ceil(left)

    def _flow(self, resource: Entry, record: Record) -> float:
        if resource.pack in self._world.standstill.packs:
            return 0.0
        flow: float = record["rate"] * ((self._store.now[self._clock[resource]] - record["since"]) / SECOND)
        return flow

    def _awaits_grid(self, resource: Entry) -> bool:
        worked, now = self.record(resource)["worked"], self._store.now[resource["clock"]]
        return worked is None or (now != worked and not now % SECOND) or resource.pack in self._world.standstill.packs


def _off_the_grid(resource: Entry) -> list[Formula]:
    return [formula for formula in (resource["rate"], resource.get("cap")) if formula and not formula._shape]


def _earn(record: dict[str, Any], gained: float) -> None:
    record["earned"] = min(LIMIT, record["earned"] + gained)
    record["total_earned"] = min(LIMIT, record["total_earned"] + gained)


def _tally(totals: dict[Entry, float], resource: Entry, amount: float) -> None:
    if amount:
        totals[resource] = max(-LIMIT, min(LIMIT, totals.get(resource, 0.0) + amount))
