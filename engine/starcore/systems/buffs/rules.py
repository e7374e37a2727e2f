"""The rules of buffs."""

from collections.abc import Iterable
from typing import Any

from starcore import Game, Phase, Span, System, Text, Watch, function, phrase, step
from starcore.kit import Line, TimedView
from starcore.systems.buffs.spec import Buff, BuffReward


class Buffs(System):
    name = "buffs"
    kinds = (Buff,)
    self_contained = True

    @function("active", Buff, label="fn.active", yes_or_no=True)
    def is_active(self, entry: Buff) -> bool:
        return self.game.timer(entry) is not None and self.game.running(entry.clock) and self.game.moves(entry)

    @step(Phase.TIMED)
    def end(self) -> None:
        for buff in self.game.expired(Buff):
            self.game.set_timer(buff, None)
            self.game.emit("buff_ended", buff)

    def idle_until(self) -> Iterable[Watch]:
        return ()

    def loss(self, entry: Buff, after: Any) -> Line | None:
        return Line(entry, Span(left), entry.emoji) if (left := self.game.timer(entry)) else None

    def view(self, entry: Buff) -> TimedView:
        game = self.game
        return TimedView(
            entry,
            self.is_active(entry),
            game.timer(entry) or 0.0,
            game.duration(entry.duration),
            game.later(lambda: game.effects(entry)),
        )


def grant(game: Game, reward: BuffReward) -> Buff:
    buff = reward.buff
    game.set_timer(buff, game.duration(buff.duration))
    game.emit("buff_started", buff)
    return buff


def describe(game: Game, reward: BuffReward) -> Text:
    return phrase("reward.buff", buff=reward.buff, duration=Span(game.duration(reward.buff.duration)))
