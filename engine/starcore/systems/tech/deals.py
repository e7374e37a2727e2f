"""Buying and selling one level of a tech."""

from collections.abc import Callable
from math import inf

from starcore import Event, Game, Receipt, Refused, joined, phrase
from starcore.kit import (
    Count,
    Deal,
    Need,
    Pattern,
    Recurrence,
    all_of,
    below_limit,
    is_constant,
    level_of,
    levels_left,
    so_many,
    why_locked,
)
from starcore.systems.tech.spec import Tech


def lacking(game: Game, tech: Tech) -> Need | None:
    """What keeps it from being bought, besides its price and a `max_level` that is a plain number."""
    needs = [Need(it, False, about=(it,)) for it in tech.requires if not level_of(game, it)]
    needs += filter(None, (why_locked(game, tech.unlock), why_locked(game, below_limit(game, tech))))
    return all_of(needs) if needs else None


def purchase_as_data(game: Game, tech: Tech, is_one_level: bool, *, is_required: bool) -> Recurrence:
    """Rewards are worked out at the new level, and a round's before it is counted, so only constant ones will do."""
    written = [f"level({it.id}) >= 1" for it in tech.requires]
    written += [f"level({tech.id}) < {tech.highest_level}"] if tech.highest_level else []
    conditions = [*map(game.formula, written), *filter(None, (tech.unlock, below_limit(game, tech)))]
    is_whole = is_one_level and all(map(is_constant, tech.rewards))
    level = Count(tech, "level", "level", activates=is_required or bool(tech.modifiers))
    return Recurrence(tech, None, conditions, tech.cost, tech.rewards, [level], event="researched", is_whole=is_whole)


class _Trade(Deal):
    entry: Tech
    step: int

    def __init__(self, game: Game, tech: Tech) -> None:
        self.game, self.entry = game, tech

    @property
    def level(self) -> int:
        return level_of(self.game, self.entry)

    @property
    def counted_by(self) -> list[tuple[str, tuple[object, ...]]]:
        return [("level", (self.entry,)), *(("levels", (tag,)) for tag in self.entry.tags)]

    def count(self, rounds: int) -> None:
        self.game.update(self.entry, level=self.level + self.step * rounds)


class Purchase(_Trade):
    step = 1

    def __init__(self, game: Game, tech: Tech, reward: Callable[[], Receipt]) -> None:
        super().__init__(game, tech)
        self.cost, self.command, self._reward = tech.cost, f"research {tech.id}", reward

    def require(self) -> None:
        game, tech = self.game, self.entry
        if not levels_left(game, tech):
            raise Refused(phrase("tech.owned" if tech.highest_level == 1 else "tech.maxed", tech=tech))
        if need := lacking(game, tech):
            raise Refused(need.sentence)
        game.require(cost=tech.cost)

    def do_one(self) -> Receipt:
        self.game.pay(self.cost)
        self.count(1)
        return self._reward()

    def pattern(self) -> Pattern:
        game, tech = self.game, self.entry
        conditions = tech.unlock, below_limit(game, tech)
        return Pattern(levels_left(game, tech), self.counted_by, 1, conditions, tech.rewards, counts_first=True)

    def event(self, rounds: int, receipt: Receipt) -> Event:
        text = phrase("tech.researched", tech=so_many(self.entry, rounds))
        return Event("researched", self.entry, text, {"level": self.level, "count": rounds})


class Sale(_Trade):
    step = -1

    def __init__(self, game: Game, tech: Tech) -> None:
        super().__init__(game, tech)
        self.cost, self.command = {}, game.spell_out(f"sell {tech.id}")

    def require(self) -> None:
        if self.entry.refund is None:
            raise Refused(phrase("tech.not_for_sale", tech=self.entry))
        if not self.level:
            raise Refused(phrase("tech.none_to_sell", tech=self.entry))

    def do_one(self) -> Receipt:
        game, tech, receipt = self.game, self.entry, Receipt()
        self.count(1)
        for resource, amount in game.amounts(tech.cost, max(0.0, game.evaluate(tech.refund or 0.0))).items():
            # A price with no defined result is infinite, and returns nothing.
            receipt.note_unearned(resource, game.add(resource, amount, earned=False) if amount < inf else 0.0)
        return receipt

    def pattern(self) -> Pattern:
        """The last level is sold alone, since its modifiers end with it."""
        tech = self.entry
        return Pattern(self.level - 1, self.counted_by, -1, counts_first=True, refund=tech.cost, share=tech.refund)

    def event(self, rounds: int, receipt: Receipt) -> Event:
        name = "tech.sold_for" if receipt.gains else "tech.sold"
        text = phrase(name, tech=so_many(self.entry, rounds), gains=joined(receipt.texts))
        return Event("sold", self.entry, text, {"level": self.level, "count": rounds, "gains": receipt.gains})
