"""How fast each resource can be had, by waiting, clicking, working or crafting, and the steps to a given bill."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeVar

from starcore.formula.formula import Formula
from starcore.game.game import Game
from starcore.game.guiding.moves import Offer, Use, Work
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.model.rewards import Reward
from starcore.numbers.arithmetic import at_least, to_float
from starcore.numbers.big import Number
from starcore.numbers.operations import add, ceil, divide, floor, multiply
from starcore.tools.simulate.planning.board import Board

K = TypeVar("K")
Amounts = Mapping[Resource, Number]
_LONGEST_CHAIN = 8
_TABLE = attrgetter("table")
_NO_TIME = 1e-9
_CLEARLY_BETTER = 1.01


@dataclass(eq=False)
class Recipe:
    """One round of a move, with what it gives on average."""

    move: Offer
    bill: dict[Resource, Number]
    seconds: float
    gains: dict[Resource, Number] = field(default_factory=dict)
    extras: dict[str, Number] = field(default_factory=dict)
    """Each other reward counts as 1, under the name of its type."""


@dataclass
class Plan:
    steps: list[tuple[Recipe, Number]] = field(default_factory=list)
    """With their rounds, each after those that supply it."""
    short: dict[Resource, Number] = field(default_factory=dict)
    """What must flow in."""
    taken: dict[Resource, Number] = field(default_factory=dict)
    """All that it uses, in hand or not."""
    wait: float = 0.0
    """Infinite if nothing known will bring it."""
    slowest: Resource | None = None


def gather(totals: dict[K, Number], key: K, amount: Number) -> None:
    totals[key] = add(totals[key], amount) if key in totals else amount


def ratio(amount: Number, other: Number) -> float:
    return to_float(divide(amount, other)) if other > 0 and amount != math.inf else math.inf


def seconds_of(game: Game, duration: Formula | float | None) -> float:
    return game.duration(duration) if isinstance(duration, Formula) else duration or 0.0


def recipe_of(game: Game, move: Offer, duration: Formula | float | None = None) -> Recipe:
    recipe = Recipe(move, {it: n for it, n in game.amounts(move.cost).items() if n}, seconds_of(game, duration))
    _expect(recipe, game.work_out(move.rewards), 1.0)
    return recipe


def _expect(recipe: Recipe, rewards: Iterable[Reward], chance: Number) -> None:
    for reward in map(_TABLE, rewards):
        if reward["type"] == "resource":
            if amount := multiply(reward.get("amount", 0.0), chance):
                gather(recipe.gains if amount > 0 else recipe.bill, reward["resource"], abs(amount))
        elif reward["type"] == "random":
            rows = [row for row in reward["table"] if row["weight"] > 0]
            total: Number = 0.0
            for row in rows:
                total = add(total, row["weight"])
            for row in rows:
                _expect(recipe, row["rewards"], multiply(chance, divide(row["weight"], total)))
        else:
            gather(recipe.extras, reward["type"], chance)


@dataclass
class Habits:
    """What the bot has settled on, and its economy counts on."""

    clicks: float
    click: Entry | None = None
    from_resets: dict[Resource, Number] = field(default_factory=dict)
    """A second, going by the last run."""
    shunned: set[Entry] = field(default_factory=set)
    """Trades that would undo a purchase."""
    choices: dict[Resource, Offer] = field(default_factory=dict)
    """The best that each resource could pay for by itself, when it was last asked."""


class Economy:
    """As the game stands when it is made."""

    def __init__(self, board: Board, habits: Habits, uses: Collection[Use], works: Collection[Work]) -> None:
        game = self._game = board.game
        self.flows: dict[Resource, Number] = dict(habits.from_resets)
        """What comes in a second with no work chosen."""
        self.from_resets = habits.from_resets
        self.recipes: dict[Offer, Recipe] = {}
        self.routes: dict[Resource, Recipe] = {}
        self._sources: dict[Resource, set[Resource]] = {}
        for resource, counts_as in board.flowing.items():
            if flow := self._flow_of(resource):
                gather(self.flows, counts_as, flow)
        for use in filter(board.is_open, uses):
            self._take_in(use, habits)
        self.recipes |= {it: recipe_of(game, it, it.duration) for it in works if it.slots and board.is_open(it)}
        self.rates = dict(self.flows)
        """The most that could be had a second of each, if all went to that one."""
        recipes = list(self.recipes.values())
        for _ in range(_LONGEST_CHAIN):
            if not sum(map(self._route_by, recipes)):
                break
            recipes = [it for it in recipes if it.bill]  # the pace of the others hangs on no route

    def time_for(self, amounts: Amounts, seconds: float = 0.0) -> float:
        """How long these take to get from nothing. Work takes turns, and flows run beside it."""
        flowing = 0.0
        for resource, amount in amounts.items():
            time = ratio(amount, self.rates.get(resource, 0.0))
            if resource in self.routes:
                seconds += time
            else:
                flowing = max(flowing, time)
        return max(seconds, flowing)

    def plan(self, held: Amounts, earned: Amounts | None = None) -> Plan:
        """The way to hold some amounts, and to earn some more."""
        plan = Plan()
        for resource, amount in held.items():
            if resource.cap and not at_least(self._game.cap(resource), amount):
                return Plan(wait=math.inf, slowest=resource)
            self._take(plan, resource, amount)
        for resource, amount in earned.items() if earned else ():
            self._make(plan, resource, amount)
        benches: dict[Entry, float] = {}
        for recipe, rounds in plan.steps:
            if time := to_float(multiply(rounds, recipe.seconds)):
                bench = recipe.move.bench if isinstance(recipe.move, Work) else recipe.move.entry
                benches[bench] = benches.get(bench, 0.0) + time
                if benches[bench] > plan.wait:
                    plan.wait, plan.slowest = benches[bench], next(iter(recipe.gains))
        for resource, amount in plan.short.items():
            if (time := ratio(amount, self.flows.get(resource, 0.0))) > plan.wait:
                plan.wait, plan.slowest = time, resource
        return plan

    def _flow_of(self, resource: Resource) -> Number:
        """A rate on the grid lags by up to a second, so its formula is read afresh."""
        game = self._game
        net = game.rate(resource, net=True)
        if resource.rate and resource.rate.shape:
            return add(game.evaluate(resource.rate), add(net, -game.rate(resource)))
        return net

    def _take_in(self, use: Use, habits: Habits) -> None:
        recipe = recipe_of(self._game, use, use.cooldown)
        if not use.automatic and recipe.bill:
            if use.entry not in habits.shunned:
                self.recipes[use] = recipe
            return
        pace = 1 / recipe.seconds if recipe.seconds else habits.clicks if use.entry is habits.click else 0.0
        if recipe.bill and not self._game.can_pay(use.cost):
            pace = min(pace, *(ratio(max(0.0, self.flows.get(it, 0.0)), n) for it, n in recipe.bill.items()))
        for resource, amount in recipe.gains.items():
            gather(self.flows, resource, multiply(amount, pace))

    def _route_by(self, recipe: Recipe) -> bool:
        """Makes it the way to whatever it gives soonest. No way leads back to where it began."""
        if (time := self.time_for(recipe.bill, recipe.seconds)) == math.inf or not self._fits(recipe.bill):
            return False
        sources = {source for it in recipe.bill for source in (it, *self._sources.get(it, ()))}
        changed = False
        for resource, amount in recipe.gains.items():
            rate = divide(amount, max(time, _NO_TIME))
            if resource not in sources and rate > multiply(max(0.0, self.rates.get(resource, 0.0)), _CLEARLY_BETTER):
                self.rates[resource], self.routes[resource], self._sources[resource] = rate, recipe, sources
                changed = True
        return changed

    def _fits(self, bill: Amounts) -> bool:
        return all(not it.cap or at_least(self._game.cap(it), amount) for it, amount in bill.items())

    def _left(self, plan: Plan, resource: Resource) -> Number:
        return max(0.0, add(self._game.amount(resource), -plan.taken.get(resource, 0.0)))

    def _take(self, plan: Plan, resource: Resource, amount: Number, depth: int = 0) -> None:
        left = self._left(plan, resource)
        gather(plan.taken, resource, amount)
        if not at_least(left, amount):
            self._make(plan, resource, amount if amount == math.inf else add(amount, -left), depth)

    def _make(self, plan: Plan, resource: Resource, amount: Number, depth: int = 0) -> None:
        route = self.routes.get(resource) if depth < _LONGEST_CHAIN and amount != math.inf else None
        for trade in self._sales_for(resource, route) if self.recipes and amount != math.inf else ():
            in_stock = min(floor(divide(self._left(plan, it), price)) for it, price in trade.bill.items())
            if rounds := min(in_stock, ceil(divide(amount, trade.gains[resource]))):
                self._add_step(plan, trade, rounds, depth)
                if (amount := add(amount, -multiply(rounds, trade.gains[resource]))) <= 0:
                    return
        if route:
            self._add_step(plan, route, max(1.0, ceil(divide(amount, route.gains[resource]))), depth)
        else:
            gather(plan.short, resource, amount)

    def _add_step(self, plan: Plan, recipe: Recipe, rounds: Number, depth: int) -> None:
        is_paid = isinstance(recipe.move, Work) and recipe.move.remaining > 0
        for resource, price in recipe.bill.items():
            self._take(plan, resource, multiply(price, add(rounds, -float(is_paid))), depth + 1)
        plan.steps.append((recipe, rounds))

    def _sales_for(self, resource: Resource, route: Recipe | None) -> Iterable[Recipe]:
        """Lesser trades, to use up stock that was not got for this resource, and is not needed on the way to it."""
        needed = {resource, *self._sources.get(resource, ())}
        for recipe in self.recipes.values():
            is_trade = resource in recipe.gains and recipe is not route and not recipe.seconds
            if is_trade and not any(it in needed or resource in self._sources.get(it, ()) for it in recipe.bill):
                yield recipe
