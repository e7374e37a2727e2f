"""The rules of tech."""

from collections import deque
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from starcore import (
    Content,
    Findings,
    Game,
    Number,
    Receipt,
    Steps,
    System,
    Text,
    command,
    function,
    phrase,
)
from starcore.kit import (
    HIGHEST_LEVEL,
    Line,
    Recurrence,
    Resource,
    add,
    buying_limit,
    changes_to,
    divide,
    effects_at,
    floor,
    in_bulk,
    its_unlock,
    level_change,
    level_of,
    levels_left,
    lost_levels,
    multiply,
    offer,
    to_int,
)
from starcore.systems.tech.checks import by_tag, check_techs
from starcore.systems.tech.deals import Purchase, Sale, lacking, purchase_as_data
from starcore.systems.tech.spec import LevelReward, Output, Tech, TechView

MOST_LEVELS_AT_ONCE = 10_000


class Research(System):
    name = "tech"
    kinds = (Tech,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._granted: deque[tuple[Tech, int, frozenset[Tech]]] = deque()
        """While a `level` reward is given: each tech, its levels, and the techs whose rewards led to it."""
        self._causes: frozenset[Tech] = frozenset()
        self._is_granting = False
        self._tagged = by_tag(game.content)
        self._required = {it for tech in game.content.entries(Tech) for it in tech.requires}

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        check_techs(content, findings)

    @function("level", Tech, label="fn.level")
    def level(self, tech: Tech) -> int:
        return level_of(self.game, tech)

    @function("unlocked", Tech, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, tech: Tech) -> bool:
        return all(map(self.level, tech.requires)) and self.game.holds(tech.unlock)

    @function("levels", "word", label="fn.levels")
    def levels(self, tag: str) -> int:
        return sum(map(self.level, self._tagged.get(tag, ())))

    @function("price", Tech, Resource, label="fn.price", reads=lambda content, tech, it: [tech.cost.get(it)])
    def price(self, tech: Tech, resource: Resource) -> Number:
        return max(0.0, self.game.evaluate(tech.cost.get(resource, 0.0)))

    def is_active(self, entry: Tech) -> bool:
        return bool(self.game.record(entry).level)

    @command("research", Tech, "word?", usage="TECH [N|max]")
    def research(self, tech: Tech, count: str = "1") -> Steps:
        return in_bulk(self.game, self._purchase(tech), count)

    @command("sell", Tech, "word?", usage="TECH [N|max]")
    def sell(self, tech: Tech, count: str = "1") -> Steps:
        return in_bulk(self.game, Sale(self.game, tech), count)

    def before_absence(self) -> dict[Tech, int]:
        return {tech: self.level(tech) for tech in self.game.records(Tech)}

    def changes(self, before: dict[Tech, int]) -> Iterator[Line]:
        game = self.game
        changed = {it for it in game.records(Tech) if self.level(it) != before.get(it, 0) and game.shows(it)}
        for tech in filter(changed.__contains__, game.content.entries(Tech)) if changed else ():
            old, new = before.get(tech, 0), self.level(tech)
            yield Line(
                tech, phrase("tech.new") if new == tech.highest_level == 1 else level_change(old, new), tech.emoji
            )

    def round_of(self, command: str, *arguments: Any) -> Recurrence | None:
        if command != "research" or arguments[1:] not in ((), ("1",), ("max",)):
            return None
        tech = arguments[0]
        return purchase_as_data(self.game, tech, "max" not in arguments, is_required=tech in self._required)

    def loss(self, entry: Tech, after: Any) -> Line | None:
        return lost_levels(self.game, entry, after.level)

    def view(self, entry: Tech) -> TechView:
        game, level = self.game, self.level(entry)
        maxed = not levels_left(game, entry)
        return TechView(
            entry,
            level,
            buying_limit(game, entry),
            maxed,
            game.later(lambda: None if maxed else lacking(game, entry)),
            game.later(lambda: () if maxed else game.prices(entry.cost)),
            game.later(lambda: effects_at(game, entry, level if maxed else level + 1, entry.rewards)),
            game.later(lambda: game.button(f"research {entry.id}")),
            partial(offer, game, self._purchase(entry)),
            partial(offer, game, Sale(game, entry)) if entry.refund else None,
            cache(partial(changes_to, game, entry, level if maxed else level + 1, entry.rewards)),
            cache(partial(self._output, entry)),
        )

    def _output(self, tech: Tech) -> Output | None:
        game, level = self.game, self.level(tech)
        if tech.each:
            each = game.evaluate(tech.each)
            return Output(each, multiply(each, level), None)
        if tech.highest_level == 1 or not tech.modifiers or "add" not in (first := tech.modifiers[0]):
            return None
        total = game.evaluate(first["add"]) if level else 0.0
        if not levels_left(game, tech):
            return Output(divide(total, level), total, first["stat"])
        with game.supposing():
            game.update(tech, level=level + 1)
            each = add(game.evaluate(first["add"]), -total)
        return Output(each, total, first["stat"]) if each else None

    def _purchase(self, tech: Tech) -> Purchase:
        return Purchase(self.game, tech, lambda: self._reward(tech, self._causes))

    def grant(self, tech: Tech, levels: int) -> None:
        """Free levels, each with the tech's rewards. Those may grant more, which wait in line to spare the stack."""
        self._granted.append((tech, levels, self._causes))
        if self._is_granting:
            return
        budget, self._is_granting = MOST_LEVELS_AT_ONCE, True
        try:
            while self._granted:
                budget -= self._raise(*self._granted.popleft(), budget)
        finally:
            self._granted.clear()
            self._is_granting = False

    def _raise(self, tech: Tech, levels: int, causes: frozenset[Tech], budget: int) -> int:
        """Returns how many levels gave rewards. One that the tech's own rewards led to gives none, or it never ends."""
        game, levels = self.game, min(levels, levels_left(self.game, tech))
        due = max(0, levels) if tech.rewards and tech not in causes else 0
        rewarded = min(due, budget)
        for _ in range(rewarded):
            game.update(tech, level=self.level(tech) + 1)
            self._reward(tech, causes)
        game.update(tech, level=max(0, self.level(tech) + levels - rewarded))
        if rewarded < due:
            game.notify(phrase("tech.rewards_stopped_at", tech=tech, count=MOST_LEVELS_AT_ONCE))
        return rewarded

    def _reward(self, tech: Tech, causes: frozenset[Tech]) -> Receipt:
        outer, self._causes = self._causes, causes | {tech}
        try:
            return self.game.give(tech.rewards)
        finally:
            self._causes = outer


def grant(game: Game, reward: LevelReward) -> Tech | bool:
    tech = reward.tech
    if has_run_out(game, reward):
        return False
    game.system(Research).grant(tech, levels := to_int(reward.amount, HIGHEST_LEVEL))
    return tech if levels > 0 else True


def has_run_out(game: Game, reward: LevelReward) -> bool:
    return reward.amount >= 0 and not levels_left(game, reward.tech)


def describe(game: Game, reward: LevelReward) -> Text:
    return phrase("reward.level", tech=reward.tech, count=floor(reward.amount))
