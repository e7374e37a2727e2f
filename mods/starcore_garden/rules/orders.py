"""The order board. Orders come one at a time, wait for ever, and are filled by what is harvested meanwhile."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, ClassVar

from starcore import Entry, Game, Phase, Refused, Steps, System, Watch, command, function, joined, phrase, step
from starcore.kit import deadline, grant, is_due, to_float
from starcore.views import Line, Stat

from .plots import Plots
from .spec import Order, Patron, Plant

_SHORTEST_GAP, _LONGEST_GAP = 60, 1e9


def wanted(order: Order) -> Counter[Plant]:
    counts: Counter[Plant] = Counter()
    for want in order.wants:
        counts[want.plant] += want.count
    return counts


class Orders(System):
    """`next_post` is a reading of the greenhouse's clock. While the board is full, the post waits for a delivery."""

    name = "orders"
    kinds = (Order, Patron)
    self_contained = True
    initial_state: ClassVar[dict[str, Any]] = {"next_post": 0.0, "posted": 0, "filled": 0}

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._plots = game.system(Plots)
        self._almanac = self._plots.almanac
        self._slots, self._gap = game.entry(Stat, "garden_order_slots"), game.entry(Stat, "garden_order_gap")
        self._is_open = game.formula("opened(garden.garden)")

    @function("orders_filled", label="garden.fn_orders_filled")
    def orders_filled(self) -> int:
        """It is kept apart from the records, so that it does not fall when an order's pack is switched off."""
        filled: int = self.state["filled"]
        return filled

    @function("delivered", Order, label="garden.fn_delivered")
    def delivered(self, order: Order) -> int:
        return self.game.record(order).filled

    def board(self) -> list[Order]:
        """Oldest first."""
        records = self.game.records(Order)
        return sorted((it for it, record in records.items() if record.waiting), key=lambda it: records[it].posted)

    def missing(self, order: Order) -> Counter[Plant]:
        find, gathered = self.game.content.find, self.game.record(order).gathered or {}
        return wanted(order) - Counter({plant: count for id, count in gathered.items() if (plant := find(Plant, id))})

    def is_ready(self, order: Order) -> bool:
        return not self.missing(order) and self.game.can_pay(order.cost)

    def gather(self, plant: Plant) -> None:
        """A harvested plant counts for the oldest order that still wants it."""
        if order := next((it for it in self.board() if plant in self.missing(it)), None):
            gathered = wanted(order) - self.missing(order) + Counter([plant])
            self.game.update(order, gathered={it.id: count for it, count in gathered.items()})

    @command("deliver", Order, usage="ORDER")
    def deliver(self, order: Order) -> Steps:
        game = self.game
        if not game.record(order).waiting:
            raise Refused(phrase("garden.not_on_board", order=order))
        for plant, count in self.missing(order).items():
            raise Refused(phrase("garden.still_wants", plant=plant, count=count))
        game.require(cost=order.cost)
        yield
        game.pay(order.cost)
        gains = joined(grant(game, order.rewards))
        game.update(order, waiting=False, gathered=None, filled=self.delivered(order) + 1)
        with self.edit() as state:
            state["filled"] += 1
        self._plots.journal.record_visit()
        game.emit("order_delivered", order, phrase("garden.delivered", order=order, gains=gains))

    # The post

    def next_post_in(self) -> float | None:
        """None while the board is full."""
        if len(self.board()) + 1 > self.game.stat(self._slots):
            return None
        return max(0.0, float(self.state["next_post"]) - self._almanac.now)

    def due(self) -> Iterator[tuple[Entry, float]]:
        if not is_due(self.state["next_post"], self._almanac.now):
            yield self._almanac.clock, self.state["next_post"]

    def idle_until(self) -> Iterator[Watch]:
        yield Watch(self._is_open)

    @step(Phase.FINISH)
    def post(self) -> None:
        game, now = self.game, self._almanac.now
        if not is_due(self.state["next_post"], now) or not game.holds(self._is_open) or self.next_post_in() is None:
            return
        order = min(filter(self._can_come, game.content.entries(Order)), key=self._turn, default=None)
        gap = to_float(min(max(game.stat(self._gap), _SHORTEST_GAP), _LONGEST_GAP))
        with self.edit() as state:
            state.update(next_post=deadline(now, gap), posted=state["posted"] + bool(order))
        if order:
            game.update(order, waiting=True, posted=self.state["posted"])
            game.emit("order_posted", order, phrase("garden.order_came", order=order))

    def _can_come(self, order: Order) -> bool:
        record = self.game.record(order)
        if record.waiting or (record.filled and not order.standing):
            return False
        return all(map(self._plots.seeds.discovered, wanted(order))) and self.game.holds(order.unlock)

    def _turn(self, order: Order) -> tuple[bool, int]:
        """Standing orders come last, and take turns."""
        return order.standing, self.game.record(order).posted

    # The return summary

    def before_absence(self) -> list[Order]:
        return self.board()

    def changes(self, before: list[Order]) -> Iterator[Line]:
        if came := [it for it in self.board() if it not in before]:
            yield Line(phrase("garden.summary_orders"), joined(came), "📬")

    def waiting(self) -> Iterator[Line]:
        if ready := list(filter(self.is_ready, self.board())):
            yield Line(phrase("garden.summary_ready"), joined(ready), "📬", tab=self._plots.tab.id)
