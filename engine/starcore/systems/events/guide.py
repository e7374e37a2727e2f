"""Has the bot answer events, and count on those that pay themselves."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.events.spec import Between, TimedEvent


class EventGuide(Guide):
    kinds = (TimedEvent,)

    def moves_now(self) -> Iterator[moves.Move]:
        game = self.game
        for event in game.content.entries(TimedEvent):
            command = f"answer {event.id}"
            if event.pays_itself:
                ends = (event.every.min, event.every.max) if isinstance(event.every, Between) else (event.every,)
                every = sum(map(game.duration, ends)) / len(ends)
                yield moves.Use(event, "", rewards=event.rewards, needs=[event.unlock], cooldown=every, automatic=True)
            elif not game.record(event).here:
                # The wait stands still while it is locked.
                yield moves.Due(event, (game.timer(event) or 0.0) if game.holds(event.unlock) else 0.0)
            else:
                options = [
                    moves.Offer(event, f"{command} {number}", cost=it.cost, rewards=it.rewards, needs=[it.unlock])
                    for number, it in enumerate(event.choices, 1)
                ]
                yield moves.Pick(event, options or [moves.Offer(event, command, rewards=event.rewards)])

    def is_reached(self, entry: TimedEvent) -> bool:
        return self.game.record(entry).taken > 0
