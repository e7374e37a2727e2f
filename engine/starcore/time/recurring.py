"""Runs recurrences one round at a time. The faster gears must come out as this does."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from starcore.economy.bookkeeping import SAFE
from starcore.economy.costs import amounts_of, can_pay
from starcore.economy.ledger import Ledger, Receipt
from starcore.economy.rewards import give, is_wasted, work_out
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Recurrence, Watch
from starcore.model.resources import Clock, Resource
from starcore.model.rewards import Reward
from starcore.model.roles import Order
from starcore.numbers.big import Number
from starcore.numbers.operations import add
from starcore.state.store import SECOND, Timer, still_timer, timer_of
from starcore.time import orders
from starcore.time.clocks import Clocks
from starcore.time.routines import Routine, lasting


@dataclass(eq=False, repr=False)
class Prospect:
    """What a routine waits for."""

    is_now: bool = False
    """It has it already, since rates have changed after the steps, and begins in a microsecond."""
    is_vague: bool = False
    """One of its commands cannot say what it waits for, so its next whole second is among the `dues`."""
    waiting: list[Routine] = field(default_factory=list)
    """The rounds whose conditions and costs matter."""
    dues: list[tuple[Entry, int]] = field(default_factory=list)
    passing_watches: list[Watch] = field(default_factory=list)
    """What its other commands have asked for this time."""
    reads: set[object] = field(default_factory=set)


class Recurring:
    def __init__(self, ledger: Ledger, clocks: Clocks, observe: Callable[[], None]) -> None:
        self._clocks, self._observe = clocks, observe
        self._ledger, self._speeds, self._state, self._store = ledger, clocks.speed, ledger.state, ledger.state.store
        systems = self._state.catalog.registry.systems
        self.systems = {key: systems[key].pack for key in self._state.overriding("recurrences")}
        self._routines: dict[Recurrence, Routine] = {}
        self._in_force: list[Routine] = []
        self._declared: list[tuple[Recurrence, ...]] = []
        self._ending: list[Routine] = []
        self._repeating: list[Routine] = []
        self._automatic: list[Routine] = []
        self._touched = self._store.follow(self.systems)
        """The systems that must be asked again. A round of its own changes nothing of what one declares."""

    def in_force(self) -> list[Routine]:
        """In the order in which they start at one instant."""
        if self._touched:
            self._touched.clear()
            state = self._state
            declared = [state.as_pack(pack, _declared_by, state.systems[key]) for key, pack in self.systems.items()]
            if declared != self._declared:
                self._put_in_force([self.routine(it) for own in declared for it in own])
                self._declared = declared
        return self._in_force

    def _put_in_force(self, routines: list[Routine]) -> None:
        for routine in routines:
            self._state.as_pack(routine.pack, _check, routine)
        for routine in self._in_force:
            routine.is_in_force = False
        for routine in routines:
            routine.is_in_force = True
        repeating = [it for it in routines if it.recurrence.gains_at_end]
        self._ending = [it for it in repeating if not it.recurrence.ends_by_hand]
        self._repeating = [it for it in repeating if it.recurrence.ends_by_hand] + self._ending
        self._automatic = [it for it in routines if not it.recurrence.gains_at_end]
        self._in_force = self._repeating + self._automatic

    def routine(self, recurrence: Recurrence) -> Routine:
        if (routine := self._routines.get(recurrence)) is None:
            added = self._state.catalog.registry.kinds[recurrence.owner.kind]
            system = self._state.systems[added.system]
            routine = self._state.as_pack(added.pack, Routine, self._ledger, recurrence, system, added.pack)
            self._routines[recurrence] = routine
            routine.take_orders([(it, self._round_of(it)) for it in recurrence.orders])
        return routine

    def _round_of(self, order: Order) -> Routine | None:
        ask = self._state.systems[order.system].round_of
        recurrence = self._state.as_pack(order.pack, ask, order.command.name, *order.arguments)
        return self.routine(recurrence) if recurrence else None

    def waiting(self) -> list[Routine]:
        """Those that would begin if they could."""
        timers, waiting = self._store.timers, []
        for routine in self.in_force() if self._touched else self._in_force:
            if routine.owner not in timers and self._speeds[routine.clock] and self._state.moves(routine.owner):
                waiting.append(routine)
        return waiting

    def finish(self) -> None:
        if self._touched:
            self.in_force()
        for routine in self._ending:
            timer = self._store.timers.get(routine.owner)
            if timer and timer.due <= self._store.now[timer.clock]:
                self._announce(routine, self.end(routine.recurrence))

    def repeat(self) -> None:
        """Begin those that gain at their end."""
        if self._touched:
            self.in_force()
        for routine in self._repeating:
            if routine.owner not in self._store.timers and self._is_ready(routine):
                self.begin(routine)

    def act(self) -> None:
        """Begin those that gain as they begin."""
        if self._touched:
            self.in_force()
        is_unobserved = False
        for routine in self._automatic:
            timer = self._store.timers.get(routine.owner)
            if timer and timer.due > self._store.now[timer.clock]:
                continue
            if is_unobserved and routine.orders:
                # What the automatic actions have made counts for a feat before an automation spends it.
                self._observe()
                is_unobserved = False
            if self._is_ready(routine) and (not routine.orders or self._give_orders(routine)):
                self._announce(routine, self.begin(routine))
                is_unobserved = not routine.orders
            elif timer and self._store.timers.get(routine.owner) is timer:
                self._store.set_timer(routine.owner, None)

    def _give_orders(self, routine: Routine) -> bool:
        """Returns whether any was accepted. If what they wait for is not known, it rests until a whole second."""
        has_acted = False
        for order, as_data in routine.orders:
            may_pass = not as_data or (self._is_free(as_data) and self.may_begin(as_data))
            if may_pass and orders.run(order, self._state):
                has_acted = True
                self._observe()
        if not has_acted and routine.clock and self._is_vague(routine):
            self._store.set_timer(routine.owner, Timer(routine.clock, self._clocks.next_second(routine.clock)))
        return has_acted

    def _is_vague(self, routine: Routine) -> bool:
        commands = (order for order, as_data in routine.orders if not as_data)
        return any(orders.look_at(it, self._state, self._clocks).is_vague for it in commands)

    def _is_free(self, routine: Routine) -> bool:
        return not (routine.recurrence.period and self._store.seconds_left(routine.owner))

    def _is_ready(self, routine: Routine) -> bool:
        is_running = self._speeds[routine.clock] and routine.owner.pack not in self._state.standing_still
        return bool(is_running) and self.may_begin(routine)

    def may_begin(self, routine: Routine) -> bool:
        ledger, now = self._ledger, self._store.now
        for clause in routine.clauses:
            if not clause.read(self._state):
                return False
        for need in routine.needs:
            if ledger.reading_with(need.resource, need.read(self._state)) != now[need.resource.clock]:
                return False
        if routine.moving_cost and not can_pay(ledger, routine.moving_cost):
            return False
        return not (routine.minds_waste and self.is_for_nothing(routine))

    def is_for_nothing(self, routine: Routine) -> bool:
        """Whether it would take its price and give nothing, not even a round that some formula counts."""
        if not routine.minds_waste:
            return False
        prices = amounts_of(self._state, routine.recurrence.cost)
        return any(prices.values()) and is_wasted(self._ledger, work_out(self._state, routine.recurrence.gains), prices)

    def prospect(self, routine: Routine) -> Prospect:
        """For one that waits."""
        prospect = Prospect()
        if self._awaits(routine, prospect):
            return prospect
        prospect.is_now = not routine.orders
        for order, as_data in routine.orders:
            if as_data and (not self._is_free(as_data) or self._awaits(as_data, prospect)):
                continue
            # Only the command has the last word. To begin in a microsecond and be refused would never end.
            outlook = orders.look_at(order, self._state, self._clocks)
            prospect.is_now |= outlook.is_accepted
            prospect.is_vague |= outlook.is_vague
            prospect.passing_watches += outlook.watches
            prospect.reads |= outlook.reads
        if prospect.is_vague and routine.clock:
            prospect.dues.append((routine.clock, self._clocks.next_second(routine.clock)))
        return prospect

    def _awaits(self, routine: Routine, prospect: Prospect) -> bool:
        """Whether it cannot begin now. What it waits for is added to `prospect`."""
        prospect.waiting.append(routine)
        now = self._store.now
        for need in routine.needs:
            reading, clock = self._ledger.reading_with(need.resource, need.read(self._state)), need.resource.clock
            if reading != now[clock]:
                prospect.dues += [(clock, reading)] if clock and reading is not None else []
                return True
        return not self.may_begin(routine)

    def begin(self, routine: Routine) -> Receipt:
        """All is worked out as it stood before the cost is paid and the round is counted."""
        state, store, recurrence, clock = self._state, self._store, routine.recurrence, routine.clock
        stays = routine.is_in_force and not self._touched
        gains = None if recurrence.gains_at_end else routine.fixed_gains or work_out(state, recurrence.gains)
        seconds, left = routine.fixed_period or (lasting(it.read(state)) if (it := recurrence.period) else (None, 0))
        if recurrence.cost:
            for resource, price in (routine.fixed_prices or amounts_of(state, recurrence.cost)).items():
                self._ledger.add(resource, -price)
        if left and clock:
            owner = routine.owner
            moves = owner.pack not in state.standing_still
            timer = timer_of((clock, store.now[clock] + left)) if moves else still_timer(left)
            if gains is not None and owner in routine.counted:
                store.timers[owner] = timer  # counting the round, which comes next, tells of the change
            else:
                store.set_timer(owner, timer)
        receipt = _NOTHING
        if gains is not None:
            receipt = self._gain(routine, gains, stays)
            stays = stays and not self._touched
        if routine.recurred:
            routine.recurred(recurrence, seconds)
        if stays:
            self._touched.clear()
        return receipt

    def end(self, recurrence: Recurrence) -> Receipt:
        routine = self._routines.get(recurrence) or self.routine(recurrence)
        stays = routine.is_in_force and not self._touched
        gains = routine.fixed_gains or work_out(self._state, recurrence.gains)
        self._store.set_timer(routine.owner, None)
        if routine.recurred:
            routine.recurred(recurrence, None)
        return self._gain(routine, gains, stays)

    def _gain(self, routine: Routine, gains: Iterable[Reward], stays: bool) -> Receipt:
        """Count a round, and give what has been worked out for it."""
        store, recurrence, touched = self._store, routine.recurrence, self._touched
        entry = record = None
        for entry, names in routine.counted.items():
            record = store.amend(entry)
            for name in names:
                record[name] += 1
        if stays:
            touched.clear()
        receipt = give(self._ledger, gains)
        if history := recurrence.history:
            keeper, paid, rounds, length, _ = history
            if record is None or keeper is not entry or not routine.gains_unseen:
                stays, record = stays and not touched, store.amend(keeper)
                if stays:
                    touched.clear()
            page = routine.page_of(routine.owner, store.lived / SECOND, receipt.gains, receipt.found)
            record[paid] = {**record[paid]}
            sum_up(record[paid], receipt.gains, receipt.unearned)
            record[rounds] = [page, *record[rounds]]
            del record[rounds][length:]
        return receipt

    def _announce(self, routine: Routine, receipt: Receipt) -> None:
        if name := routine.recurrence.event:
            data = {"gains": receipt.gains, "found": receipt.found, "automatic": True}
            self._state.events.emit(name, routine.owner, None, data)


_NOTHING = Receipt()


def sum_up(
    paid: dict[str, Number], gains: Mapping[Resource, Number], unearned: Mapping[Resource, Number] | None
) -> None:
    for resource, gain in gains.items():
        amount = gain - unearned.get(resource, 0.0) if unearned else gain
        if amount > 0.0:
            before = paid.get(resource.id, 0.0)
            paid[resource.id] = total if (total := before + amount) < SAFE else add(before, amount)


def _declared_by(system: Mechanic) -> tuple[Recurrence, ...]:
    return tuple(system.recurrences())


def _check(routine: Routine) -> None:
    """Rounds with no period would never end, and on a `full` clock catching up would have no bound."""
    if not (routine.recurrence.period and isinstance(routine.clock, Clock) and routine.clock.mode != "full"):
        raise ValueError(f"{routine.owner!r} recurs, so it needs a period, and a clock that is not `full`")
    if routine.recurrence.gains_at_end and not routine.system.gains_at_end:
        raise ValueError(f"{routine.owner!r} gains at its end, but its system has `gains_at_end = False`")
