"""Offers the bot the next level of each tech."""

from collections.abc import Iterator
from functools import cache

from starcore import Game, Guide
from starcore.kit import below_limit, level_of, levels_left, moves
from starcore.systems.tech.spec import Tech


class TechGuide(Guide):
    kinds = (Tech,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._purchase = cache(self._make_purchase)

    def moves_now(self) -> Iterator[moves.Move]:
        game = self.game
        for tech in game.content.entries(Tech):
            if levels_left(game, tech):
                yield self._purchase(tech, *(it for it in tech.requires if not level_of(game, it)))

    def is_reached(self, entry: Tech) -> bool:
        return self.game.record(entry).level > 0

    def _make_purchase(self, tech: Tech, *after: Tech) -> moves.Purchase:
        needs = [tech.unlock, below_limit(self.game, tech)]
        command = f"research {tech.id}"
        return moves.Purchase(tech, command, cost=tech.cost, rewards=tech.rewards, needs=needs, after=after, bulk=True)
