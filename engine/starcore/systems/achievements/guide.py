"""Has the bot work toward feats, and collect their rewards."""

from collections.abc import Iterator

from starcore import Game, Guide
from starcore.kit import moves
from starcore.systems.achievements.spec import Achievement


class AchievementGuide(Guide):
    kinds = (Achievement,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._aims = {it: moves.Aim(it, needs=[it.unlock]) for it in game.content.entries(Achievement)}

    def moves_now(self) -> Iterator[moves.Move]:
        for achievement, aim in self._aims.items():
            record = self.game.record(achievement)
            if not record.reached and not achievement.secret:
                yield aim
            elif record.reached and achievement.rewards and not record.collected:
                yield moves.Chore(achievement, f"collect {achievement.id}")

    def is_reached(self, entry: Achievement) -> bool:
        return self.game.record(entry).reached
