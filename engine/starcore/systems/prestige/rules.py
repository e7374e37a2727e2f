"""The rules of a prestige."""

from collections.abc import Iterator
from functools import cache

from starcore import Steps, System, command, function, phrase
from starcore.kit import Clock, Line, its_unlock, with_included
from starcore.systems.prestige.spec import Prestige, PrestigeView


class Resets(System):
    name = "prestige"
    kinds = (Prestige,)
    self_contained = True

    @function("unlocked", Prestige, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, prestige: Prestige) -> bool:
        return self.game.holds(prestige.unlock)

    @function("resets", Prestige, label="fn.resets")
    def count(self, prestige: Prestige) -> int:
        return self.game.record(prestige).count

    @function("since", Prestige, Clock, label="fn.since", flows=lambda prestige, clock: True)
    def since(self, prestige: Prestige, clock: Clock) -> float:
        return self.game.since(prestige, clock)

    @command("prestige", Prestige, usage="ID")
    def prestige(self, prestige: Prestige) -> Steps:
        game = self.game
        game.require(unlock=prestige.unlock)
        yield
        rewards = game.work_out(prestige.rewards)
        game.reset(with_included(prestige))
        game.update(prestige, count=game.record(prestige).count + 1)
        receipt = game.give(rewards)
        game.emit("prestige", prestige, phrase("prestige.done", prestige=prestige), gains=receipt.gains)

    def before_absence(self) -> dict[Prestige, int]:
        return {it: self.count(it) for it in self.game.content.entries(Prestige)}

    def changes(self, before: dict[Prestige, int]) -> Iterator[Line]:
        for prestige, count in before.items():
            if (times := self.count(prestige) - count) > 0:
                yield Line(prestige, phrase("prestige.times", count=times), prestige.emoji)

    def view(self, entry: Prestige) -> PrestigeView:
        game = self.game
        foreseen = cache(lambda: game.foresee_reset(with_included(entry), entry.rewards))
        return PrestigeView(
            entry,
            game.record(entry).count,
            None if self.unlocked(entry) else game.need(entry.unlock),
            game.later(lambda: foreseen()[0]),
            game.later(lambda: foreseen()[1]),
            game.button(f"prestige {entry.id}"),
        )
