"""Does many rounds of a deal at once, as far as it can be shown that nothing else would happen on the way."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from starcore.economy.cost_curves import Call, CostCurves
from starcore.economy.ledger import Receipt
from starcore.economy.rewards import give
from starcore.formula.compiler import compile_term
from starcore.formula.terms import Term
from starcore.game.bulk.bounds import RoundBounds
from starcore.game.bulk.deals import Deal, Pattern
from starcore.game.world import World
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.model.rewards import Reward, resource_rewards
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Number
from starcore.numbers.intervals import ZERO
from starcore.numbers.operations import NOISE, add, multiply
from starcore.numbers.series import NoSeries, Series, edge_of


class Leap:
    """The rounds ahead, as series. Making one raises `NoSeries` if they are none."""

    def __init__(self, world: World, deal: Deal, pattern: Pattern) -> None:
        self._world, self._ledger, self._deal, self._pattern = world, world.ledger, deal, pattern
        given = [it["resource"] for it in resource_rewards(pattern.rewards)]
        self.changing: set[Entry] = {deal.entry, *deal.cost, *pattern.refund, *given}
        slopes: dict[Call, Number] = dict.fromkeys(pattern.counted_by, float(pattern.step))
        after = CostCurves(world.state, deal.entry, self.changing, slopes, int(pattern.counts_first))
        share = max(0.0, after.constant(pattern.share)) if pattern.share else 0.0
        self._refunds = {resource: after.of(it).times(share) for resource, it in pattern.refund.items()}
        self._rewards = list(_series_of(after, pattern.rewards))
        self._gains: dict[Resource, list[Series]] = {it: [series] for it, series in self._refunds.items()}
        self._gather_gains()
        # A price may read what the rounds give, as a hut's reads the number of huts.
        for resource, gains in self._gains.items():
            if not resource.cap and all(it.is_constant and it.base > 0 for it in gains):
                slopes = slopes | {("", (resource,)): sum(it.base for it in gains)}
        before = CostCurves(world.state, deal.entry, self.changing, slopes)
        self._prices = {resource: before.of(it) for resource, it in deal.cost.items()}
        self._assumed = self._moving([*before.assumed, *after.assumed])

    def _gather_gains(self) -> None:
        """Each amount must move only one way."""
        taken: set[Resource] = set(self._deal.cost)
        for reward, series in self._rewards:
            resource = reward["resource"]
            is_gain = "set" not in reward and series.at(0) >= 0
            if resource in taken or (not is_gain and resource in self._gains):
                raise NoSeries
            if is_gain:
                self._gains.setdefault(resource, []).append(series)
            else:
                taken.add(resource)

    def length(self, wanted: int, awaited: Iterable[Term], *, on_credit: bool) -> int:
        """It ends with the first round that changes one of the conditions that are `awaited`, or fills a store."""
        series = [*self._prices.values(), *self._refunds.values(), *(it for _, it in self._rewards)]

        def can_be_summed(count: int) -> bool:
            return all(it.is_even(count) for it in series) and (on_credit or self._can_pay(count))

        if not can_be_summed(2):
            return 0
        most = edge_of(can_be_summed, min(wanted, self._pattern.room))[0]
        most = most and edge_of(self._stays_as_assumed, most)[0]
        filling = [it for it in self._gains if it.cap and not at_least(self._ledger.amount(it), self._ledger.cap(it))]
        fixed = [it for it in filling if it.cap and self._bounds(most).of(it.cap).is_point]
        most = most and edge_of(lambda count: all(self._has_room(it, count) for it in fixed), most)[1]
        own = [it.term for it in self._pattern.conditions if it]
        bounds = self._bounds(most)
        doubtful = [it for it in self._moving([*own, *awaited]) if not bounds.of_term(it).is_decided]
        before, crossing = edge_of(partial(self._are_decided, doubtful), most) if most else (0, 0)
        # A gauge follows the payment, so the rewards of that very round may read otherwise.
        is_read_within = self._rewards and self._pattern.counts_first and self._world.state.overriding("follow")
        return before if is_read_within else crossing

    def bill(self, count: int) -> dict[Resource, Number]:
        return {resource: max(0.0, series.total(count)) for resource, series in self._prices.items()}

    def take(self, count: int) -> Receipt:
        ledger = self._ledger
        for resource, price in self.bill(count).items():
            # Paying takes a remainder within a billionth of the price too, which here may be worth many rounds.
            left = ledger.amount(resource) - price
            ledger.rewrite(resource, amount=left if left > min(price * NOISE, self._crumb(resource, count)) else 0.0)
        self._deal.count(count)
        summed = [
            Reward(
                it.added, it.owner, {**it, **({"set": series.base} if "set" in it else {"amount": series.total(count)})}
            )
            for it, series in self._rewards
        ]
        receipt = give(ledger, summed)
        for resource, series in self._refunds.items():
            receipt.note_unearned(resource, ledger.add(resource, max(0.0, series.total(count)), earned=False))
        return receipt

    def _can_pay(self, count: int) -> bool:
        """A sum may pass the amount by its rounding, but never by anything like a price."""
        for resource, total in self.bill(count).items():
            have = self._ledger.amount(resource)
            if not at_least(have, total) or total - have > min(have * NOISE, self._crumb(resource, count)):
                return False
        return True

    def _crumb(self, resource: Resource, count: int) -> Number:
        return multiply(max(0.0, self._prices[resource].at(count - 1)), 1e-3)

    def _amount_after(self, resource: Resource, count: int) -> Number:
        amount = self._ledger.amount(resource)
        for series in self._gains[resource]:
            amount = add(amount, max(0.0, series.total(count)))
        return amount

    def _has_room(self, resource: Resource, count: int) -> bool:
        return not at_least(self._amount_after(resource, count), self._ledger.cap(resource))

    def _stays_as_assumed(self, count: int) -> bool:
        """A cap that moves must turn nothing away."""
        bounds = self._bounds(count)
        for resource in [*self._gains, *(it["resource"] for it, _ in self._rewards if "set" in it)]:
            cap = bounds.of(resource.cap) if resource.cap else ZERO
            if not cap.is_point and (resource not in self._gains or self._amount_after(resource, count) > cap.low):
                return False
        return bounds.activity(self._deal.entry).is_point and all(bounds.of_term(it).is_point for it in self._assumed)

    def _are_decided(self, conditions: Sequence[Term], count: int) -> bool:
        bounds = self._bounds(count)
        return all(bounds.of_term(it).is_decided for it in conditions)

    def _bounds(self, count: int) -> RoundBounds:
        return RoundBounds(self._world, self.changing, self._pattern.counted_by, partial(self.take, count))

    def _moving(self, terms: Iterable[Term]) -> list[Term]:
        moves = self._bounds(0).moves
        return [it for it in terms if moves(compile_term(it, None))]


def _series_of(curves: CostCurves, rewards: Iterable[Reward]) -> Iterator[tuple[Reward, Series]]:
    for reward in rewards:
        if "when" in reward and not curves.holds(reward["when"].term):
            yield from _series_of(curves, reward.get("otherwise", ()))
        elif reward["type"] != "resource":
            raise NoSeries
        else:
            yield reward, Series(curves.constant(reward["set"])) if "set" in reward else curves.of(reward["amount"])
