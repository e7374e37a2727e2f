"""A player that knows the engine's kinds and nothing of any pack.

Each turn it takes what is waiting, resets when it may, buys tech, and fills its slots. It follows the pack's goals,
tries everything once, and otherwise picks what gains most a second. It does not use commands that mods add.
"""

from collections.abc import Iterable
from math import inf
from typing import TypeVar

from starcore.errors import Refused
from starcore.game.game import Game
from starcore.model.entries import Entry
from starcore.tools.simulate.appraisal import Option, option_of, scores, total_of, wait_for
from starcore.tools.simulate.budget import Budget
from starcore.tools.simulate.milestones import Milestones
from starcore.views import (
    Achievement,
    Action,
    Goal,
    Prestige,
    Project,
    Queue,
    Talent,
    Tech,
    TechView,
    Tide,
)

_QUICKEST_TURN = 2.0
_GLANCE = 60.0
_PATIENCE = 900.0
_HORIZON = 600.0
_SHORTEST_RUN = 600.0
# While it saves for the tech that a goal asks for, it buys only what costs this share of that.
_SMALL_CHANGE = 0.3
# Free, unlimited tech or endless talent choices must not hold a turn for ever.
_MOST_PURCHASES = 25
Kind = TypeVar("Kind", bound=Entry)


class Bot:
    def __init__(self, game: Game, milestones: Milestones) -> None:
        self._game = game
        self._milestones = milestones
        self.commands = 0
        self.prestiges: list[tuple[str, float]] = []
        self._budget = Budget(game)
        self._first_tries: list[Project] = []
        self._wake = _GLANCE
        self._staying = self._absence = 0.0
        self._goals = {
            source.about
            for prestige in game.content.entries(Prestige)
            for source in game.sources(prestige.unlock)
            if source.about
        }

    def take_turn(self, staying: float, absence: float) -> float:
        """Act, knowing that it leaves in `staying` seconds for `absence`. Returns how soon to look again."""
        self._staying, self._absence, self._wake = staying, absence, _GLANCE
        self._collect()
        if self._prestige():
            self._collect()
        self._budget = Budget(self._game)
        self._research()
        self._budget = Budget(self._game)
        # A repeat spends whatever comes in, so other queues have the first claim on the budget.
        for queue in sorted(self._entries(Queue), key=lambda it: (not self._serves_a_goal(it), it.repeat is not None)):
            self._staff(queue)
        self._act()
        for tide in self._entries(Tide):
            if tide not in self._milestones:
                self._wake_in(self._game.view(tide).remaining)
        return max(_QUICKEST_TURN, self._wake)

    def _entries(self, kind: type[Kind]) -> tuple[Kind, ...]:
        return self._game.content.entries(kind)

    def _do(self, command: str) -> bool:
        try:
            self._game.do(command)
        except Refused:
            return False
        self.commands += 1
        return True

    def _wake_in(self, seconds: float | None) -> None:
        if seconds:
            self._wake = min(self._wake, seconds)

    def _collect(self) -> None:
        game = self._game
        self._do("claim_all")
        for achievement in self._entries(Achievement):
            if achievement.rewards and achievement in self._milestones:
                self._do(f"collect {achievement.id}")
        for _ in range(_MOST_PURCHASES):
            talents = map(game.view, self._entries(Talent)) if game.evaluate("choices()") else ()
            offered = [(view.level, view.choose.command) for view in talents if view.choose]
            if not offered or not self._do(min(offered, key=lambda offer: offer[0])[1]):
                return

    def _prestige(self) -> bool:
        game = self._game
        if game.age - (self.prestiges[-1][1] if self.prestiges else 0) < _SHORTEST_RUN:
            return False
        still_loaded = filter(None, (game.content.find(Project, it.id) for it in self._first_tries))
        self._first_tries = [it for it in still_loaded if game.view(it).state == "running"]
        if self._first_tries:
            return False
        for prestige in sorted(self._entries(Prestige), key=self._milestones.__contains__):
            if game.holds(prestige.unlock):
                self._milestones.look()
                if self._do(f"prestige {prestige.id}"):
                    self.prestiges.append((repr(prestige), game.age))
                    return True
        return False

    def _research(self) -> None:
        game = self._game
        for _ in range(_MOST_PURCHASES):
            advised = self._advised_tech()
            if advised and self._do(advised.research.command):
                continue
            limits = {it.resource: it.amount * _SMALL_CHANGE for it in advised.price} if advised else {}
            costs = {
                tech: {resource: game.evaluate(amount) for resource, amount in tech.cost.items()}
                for tech in self._entries(Tech)
                if game.record(tech).level != tech.max_level and game.can_pay(tech.cost)
            }
            allowed = [tech for tech, cost in costs.items() if all(cost[it] <= limits.get(it, inf) for it in cost)]
            allowed.sort(key=lambda tech: total_of(costs[tech].values()))
            if not any(self._do(f"research {tech.id}") for tech in allowed):
                return

    def _advised_tech(self) -> TechView | None:
        """The tech that the pack's next goal asks for, if it lacks only a price that the stores can hold."""
        game = self._game
        goals = (game.view(it) for it in self._entries(Goal) if it not in self._milestones)
        goal = next((it for it in goals if it.open and not it.done), None)
        for view in (game.view(it) for it in goal.need.about if isinstance(it, Tech)) if goal else ():
            if not view.need and all(it.amount <= (game.view(it.resource).cap or inf) for it in view.price):
                return view
        return None

    def _act(self) -> None:
        game = self._game
        for action in self._entries(Action):
            if not game.holds(action.unlock) or (action.auto and game.holds(action.auto)):
                continue
            prices = game.prices(action.cost)
            if action not in self._milestones or self._budget.allows(prices):
                self._do(f"act {action.id}")
            self._wake_in(game.view(action).remaining or wait_for(prices))

    def _serves_a_goal(self, queue: Queue) -> bool:
        """Whether the queue has paid out something that a prestige asks for."""
        return not self._goals.isdisjoint(self._game.view(queue).paid)

    def _staff(self, queue: Queue) -> None:
        """Fill the queue's free slots, and move a repeat on when something better has opened."""
        view = self._game.view(queue)
        held = {slot.entry: slot for slot in view.slots if slot}
        fixed = {project for project, slot in held.items() if not slot.repeats}
        places = len(view.slots) - len(fixed)
        chosen = self._choose([it for it in view.projects if it not in fixed], places) if places > 0 else []
        for project, slot in held.items():
            if slot.repeats and project not in [option.project for option in chosen]:
                self._do(slot.cancel.command if slot.state == "waiting" else f"repeat {project.id} off")
                self._wake_in(slot.remaining)
            elif not slot.repeats:
                self._wake_in(slot.remaining)
        for option in chosen:
            if option.project not in held:
                self._start(option)

    def _start(self, option: Option) -> None:
        project, known = option.project, option.project in self._milestones
        if option.wait or not self._do(f"start {project.id}"):
            self._budget.reserve(option.prices, option.wait)
            self._wake_in(option.wait)
            return
        self._milestones.mark(project)
        view = self._game.view(project)
        if not known and view.remaining <= _PATIENCE:
            self._first_tries.append(project)
        # A first try is watched to its end, since what it pays or opens may change the choice.
        if not (known and view.completed and view.repeat and view.repeat.enabled and self._do(view.repeat.command)):
            self._wake_in(view.remaining)

    def _choose(self, projects: Iterable[Project], places: int) -> list[Option]:
        # A new player will not save up long for something untried.
        gamble = min(_PATIENCE, max(2 * _GLANCE, self._game.age / 10))
        options = [
            option
            for project in projects
            if (option := option_of(self._game, project))
            and option.wait <= min(self._staying, _HORIZON if project in self._milestones else gamble)
            and self._budget.allows(option.prices, option.duration)
        ]
        ranked = zip(scores(options, [self._time_taken(it) for it in options], self._goals), options, strict=True)
        best_first = sorted(ranked, key=lambda pair: (self._is_tempting(pair[1]), pair[0]), reverse=True)
        return [option for _, option in best_first[:places]]

    def _time_taken(self, option: Option) -> float:
        """A project holds its slot until the player is there to see it end, and cannot outrun its cost."""
        back = self._staying + self._absence
        held = back if self._staying < option.wait + option.duration < back else option.duration
        horizon = max(_GLANCE, min(self._staying, _HORIZON))
        return max(held, self._budget.time_to_earn(option.prices, horizon))

    def _is_tempting(self, option: Option) -> bool:
        """Not done yet, in this run at least, and not long to save for."""
        if option.project not in self._milestones:
            return option.duration < self._staying or self._staying < 2 * _GLANCE
        quick = option.duration <= _GLANCE and option.wait <= 2 * _GLANCE
        return quick and not self._game.evaluate(f"completed({option.project.id})")
