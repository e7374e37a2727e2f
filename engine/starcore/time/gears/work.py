"""What a gear is asked to run, and what it hands back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from starcore.economy.ledger import Ledger
from starcore.formula.formula import readings_in
from starcore.formula.functions import Reading
from starcore.formula.terms import Read, Term
from starcore.model.entries import Entry
from starcore.model.recurrences import History
from starcore.model.resources import Resource, Stat
from starcore.model.rewards import Reward, resource_rewards
from starcore.numbers.big import Number
from starcore.numbers.intervals import Interval
from starcore.state.store import Touched
from starcore.time.clocks import Clocks
from starcore.time.converting import Converting
from starcore.time.routines import Routine

BALANCE = ("amount", "earned", "total_earned", "best", "spilled", "passing", "rate", "cap", "since", "worked")
_MOST_COUNTED = 10**14


class Unsupported(Exception):
    """Only a slower gear can do this."""


@dataclass
class Run:
    """It ends at an event, `passed` real microseconds on. `size` is what a gear takes as its limit."""

    passed: int
    size: int
    events: int
    balances: dict[Resource, dict[str, Any]] = field(default_factory=dict)
    turned_away: dict[Resource, Number] = field(default_factory=dict)
    extremes: dict[Resource, Interval] = field(default_factory=dict)
    fields: dict[tuple[Entry, str], Any] = field(default_factory=dict)
    timers: dict[Routine, int | None] = field(default_factory=dict)
    periods: dict[Routine, float] = field(default_factory=dict)
    """The last that each was begun for."""
    rounds: dict[History, Iterable[tuple[Routine, int, dict[Resource, Number]]]] = field(default_factory=dict)
    """The last of each history, oldest first, with their moments."""


class Work:
    """Routines, converters and the grid, with all that they change."""

    def __init__(self, ledger: Ledger, clocks: Clocks, converting: Converting, routines: Sequence[Routine]) -> None:
        state = ledger.state
        self.ledger, self.clocks, self.converting, self.routines, self.state = (
            ledger,
            clocks,
            converting,
            routines,
            state,
        )
        self.groups = converting.at_work()
        self.gridded = [it for it in ledger.gridded if clocks.speed[it.clock] and state.moves(it)]
        self.rounds = list(dict.fromkeys(it for routine in routines for it in routine.rounds))
        recurrences = [it.recurrence for it in self.rounds]
        moved = [it for each in recurrences for it in (*each.cost, *given_by(each.gains))]
        self.moved = dict.fromkeys([*moved, *(it for group in self.groups for it in group.resources)])
        """The resources that are paid, gained or converted."""
        self.counters = {(it.function, (it.entry,)): it for each in recurrences for it in each.counters}
        self.entries: set[Entry] = {it.owner for it in self.rounds} | {it.entry for it in self.counters.values()}
        self.entries.update(each.history.entry for each in recurrences if each.history)
        self.switching = self.entries - {it.entry for it in self.counters.values() if it.activates}
        """Those whose modifiers may start or stop counting. The round that activates one is always stepped."""
        self.histories = list(dict.fromkeys(each.history for each in recurrences if each.history))
        self._systems = {state.catalog.registry.kinds[it.kind].system for it in self.entries}
        self._causes: dict[object, frozenset[object]] = {}
        self.refreshed: dict[Resource, frozenset[object]] = {}
        """The others whose rate or cap may change, with what changes it."""
        for resource in ledger.flowing:
            formulas = [
                it for it in (resource.rate, resource.cap) if it and (resource in ledger.curved or not it.shape)
            ]
            causes = frozenset().union(*(self.causes(it.term) for it in formulas)) - {Touched.TIME}
            if resource in ledger.chains.members and (causes or resource in self.moved):
                raise Unsupported
            if causes:
                self.refreshed[resource] = causes
        self.own = dict.fromkeys([*self.moved, *self.gridded, *self.refreshed])
        """The resources whose records are written."""

    def counts_are_plain(self) -> bool:
        """Whether each counter is what its function gives, and is small enough to go on by ones in a float."""
        state, functions = self.state, self.state.catalog.registry.functions
        for entry, name, function, _ in self.counters.values():
            count = state.record(entry)[name]
            readers = (it for it in functions.get(function, ()) if it.what.parameters == (entry.kind,))
            if count > _MOST_COUNTED or any(it.what.run(state.systems[it.system], entry) != count for it in readers):
                return False
        return True

    def causes(self, term: Term) -> frozenset[object]:
        """What may change a term: resources, entries, `Touched.TIME`, or `Touched.ANYTHING` where that is unknown."""
        return frozenset().union(*map(self.causes_of, readings_in(term)))

    def causes_of(self, reading: Reading) -> frozenset[object]:
        if reading.key not in self._causes:
            behind = self.state.catalog.behind([Read(reading)])
            self._causes[reading.key] = frozenset(cause for it in behind for cause in self.own_causes(it))
        return self._causes[reading.key]

    def own_causes(self, reading: Reading) -> Iterator[object]:
        """Leaving out the formulas that it evaluates."""
        function, entries = reading.function.what, [it for it in reading.arguments if isinstance(it, Entry)]
        if reading.is_flowing:
            yield Touched.TIME
        if function.is_opaque or any(map(self.is_switched, self.owners_behind(reading))):
            yield Touched.ANYTHING
        elif not function.reads:
            yield from (it for it in entries if it in self.moved or it in self.entries)
            if not entries and reading.function.system in self._systems:
                yield Touched.ANYTHING

    def owners_behind(self, reading: Reading) -> list[Entry]:
        stats = (it for it in reading.arguments if isinstance(it, Stat))
        return [modifier.owner for stat in stats for modifier in self.state.catalog.modifiers(stat)]

    def is_switched(self, owner: Entry) -> bool:
        """Whether its modifiers may start or stop counting."""
        registry = self.state.catalog.registry
        return owner in self.switching or not registry.systems[registry.kinds[owner.kind].system].what.self_contained


def given_by(rewards: Iterable[Reward]) -> Iterator[Resource]:
    return (it["resource"] for it in resource_rewards(rewards))


def gives_unearned(rewards: Iterable[Reward]) -> bool:
    return any("set" in it or not it["earned"] for it in resource_rewards(rewards))
