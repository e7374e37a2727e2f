"""How far an absence has come: all that it needs in order to go on from a save."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from starcore.economy.ledger import Ledger, tally
from starcore.frozen import Frozen
from starcore.model.resources import Clock, Resource
from starcore.numbers.big import Number
from starcore.numbers.plain import from_plain, to_plain
from starcore.state.state import State
from starcore.state.store import Store
from starcore.time.clocks import Clocks, microseconds


class Pace(Frozen):
    """One clock's rule, as it was read when the absence began."""

    mode: str
    efficiency: float
    cap: float | None
    """In seconds."""
    head_start: int
    """The owed time that counts against the cap. It is less by what was done before the clock joined."""
    running: bool = True

    @property
    def stop(self) -> int | None:
        """How far into the absence it reaches its cap."""
        return microseconds(self.cap) - self.head_start if self.cap else None


class Outset(Frozen):
    """What the summary compares with. A system's mark may be any object, so a save keeps the state that gave it."""

    amounts: Mapping[Resource, Number]
    earned: Mapping[Resource, Number]
    marks: Mapping[type, Any]

    @classmethod
    def of(cls, ledger: Ledger) -> Self:
        state = ledger.state
        amounts = {it: ledger.amount(it) for it in state.catalog.entries(Resource)}
        earned = {it: ledger.earned(it, ever=True) for it in amounts}
        return cls(amounts, earned, dict(state.ask("changes", lambda it: (type(it), it.before_absence()))))

    @classmethod
    def recalled(cls, ledger: Ledger, clocks: Clocks, earlier: Store) -> Self:
        """The present systems are shown the earlier state, since a mark may hold objects that only they know."""
        state, store, speeds = ledger.state, ledger.state.store, clocks.speed.copy()
        try:
            with state.undone():
                then = earlier.snapshot()
                tables = zip(store.snapshot().tables, then.tables, strict=True)
                store.roll_back(then._replace(tables=[(ours, theirs) for (ours, _), (_, theirs) in tables]))
                for clock in speeds:
                    clocks.set_speed(clock, 1)
                return cls.of(ledger)
        finally:
            clocks.speed.update(speeds)


@dataclass
class Progress:
    """Its tables go by id and are replaced, never changed. They keep what is not loaded, since that may wake."""

    before: Mapping[str, Any] | None
    """The exported state in which it began. Without that it cannot be saved."""
    outset: Outset = field(default_factory=lambda: Outset({}, {}, {}))
    done: int = 0
    paces: Mapping[str, Pace] = field(default_factory=dict)
    rates: Mapping[str, Number] = field(default_factory=dict)
    turned_away: Mapping[str, Number] = field(default_factory=dict)
    paid: Mapping[str, int] = field(default_factory=dict)
    """The owed time that each pack has been paid."""
    notices: tuple[Any, ...] = ()
    """In words: those that it has given, and that the player has not seen."""

    @classmethod
    def from_plain(cls, saved: Mapping[str, Any], state: State) -> Self:
        """Raises `ValueError` for a number that is malformed."""

        def present_id(kind: str, id: str) -> str:
            return entry.id if (entry := state.catalog.find(kind, id)) else id

        def by_resource(table: Mapping[str, Any]) -> dict[str, Number]:
            totals: dict[str, Number] = {present_id("resource", id): 0.0 for id in table}
            for id, amount in table.items():
                tally(totals, present_id("resource", id), from_plain(amount))
            return totals

        paces = {
            present_id("clock", id): Pace(**pace | {"head_start": int(pace["head_start"])})
            for id, pace in saved["clocks"].items()
        }
        return cls(
            saved["before"],
            done=int(saved["done"]),
            paces=paces,
            rates=by_resource(saved["rates"]),
            turned_away=by_resource(saved["turned_away"]),
            paid=dict(saved["paid"]),
            notices=tuple(saved["notices"]),
        )

    def to_plain(self) -> dict[str, Any]:
        return {
            "done": self.done,
            "clocks": {id: asdict(pace) for id, pace in self.paces.items()},
            "rates": {id: to_plain(rate) for id, rate in self.rates.items()},
            "turned_away": {id: to_plain(amount) for id, amount in self.turned_away.items()},
            "paid": dict(self.paid),
            "notices": list(self.notices),
            "before": self.before,
        }

    def pace(self, clock: Clock) -> Pace | None:
        """None if the clock is new to this absence, or has another mode by now."""
        pace = self.paces.get(clock.id)
        return pace if pace and pace.mode == clock.mode else None

    def stop_clocks(self) -> bool:
        """Note which have reached their caps. Returns whether any has just done so."""
        reached = {
            id: replace(pace, running=False)
            for id, pace in self.paces.items()
            if pace.running and pace.stop is not None and pace.stop <= self.done
        }
        self.paces = {**self.paces, **reached}
        return bool(reached)

    def set_speeds(self, state: State, clocks: Clocks) -> None:
        for clock in state.catalog.entries(Clock):
            pace = self.pace(clock)
            clocks.set_speed(clock, pace.efficiency if pace and pace.running else 0)

    def take_up(self, state: State, clocks: Clocks) -> None:
        """Put a world that has just been loaded back into the absence."""
        self.set_speeds(state, clocks)
        for resource in state.catalog.entries(Resource):
            tally(state.store.turned_away, resource, self.turned_away.get(resource.id, 0.0))
