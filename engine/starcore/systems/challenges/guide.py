"""Offers the bot each challenge that has a level left. One is reached when it is first won."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import levels_left, moves
from starcore.systems.challenges.spec import Challenge


class ChallengeGuide(Guide):
    kinds = (Challenge,)

    def moves_now(self) -> Iterator[moves.Move]:
        for challenge in self.game.content.entries(Challenge):
            if levels_left(self.game, challenge):
                yield moves.Trial(
                    challenge,
                    f"enter {challenge.id}",
                    rewards=challenge.rewards,
                    needs=[challenge.unlock],
                    reset=challenge.reset,
                    goal=challenge.goal,
                    entered=self.game.record(challenge).entered,
                    finish="finish",
                    leave="leave",
                )

    def is_reached(self, entry: Challenge) -> bool:
        return self.game.record(entry).level > 0
