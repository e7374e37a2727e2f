"""Modifiers that last for a while."""

from collections.abc import Iterable, Mapping
from typing import Any

from starcore.core.entries import Entry
from starcore.core.game import Game
from starcore.core.system import Kind, Phase, RewardType, System, Watch, function, step
from starcore.hookspecs import hookimpl
from starcore.packs.schemas import schema_file
from starcore.text.parts import Span, Text, phrase
from starcore.views import Line, TimedView


class Buffs(System):
    name = "buffs"
    kinds = (Kind("buff", schema_file("buff")),)

    @function("active", "buff", label="fn.active", yes_or_no=True)
    def is_active(self, entry: Entry) -> bool:
        return self.game.timer(entry) is not None and self.game.running(entry["clock"]) and self.game._moves(entry)

    @step(Phase.TIMED)
    def end(self) -> None:
        for buff in self.game.expired("buff"):
            self.game.set_timer(buff, None)
            self.game.emit("buff_ended", buff)

    def _idle_until(self) -> Iterable[Watch]:
        return ()

    def loss(self, entry: Entry, after: Mapping[str, Any]) -> Line | None:
        return Line(entry, Span(left), entry.emoji) if (left := self.game.timer(entry)) else None

    def view(self, entry: Entry) -> TimedView:
        game = self.game
        return TimedView(
            entry,
            self.is_active(entry),
            game.timer(entry) or 0.0,
            game.duration(entry["duration"]),
            game.effects(entry),
        )


def _grant(game: Game, reward: Any) -> Entry:
    buff: Entry = reward["buff"]
    game.set_timer(buff, game.duration(buff["duration"]))
    game.emit("buff_started", buff)
    return buff


def _describe(game: Game, reward: Any) -> Text:
    return phrase("reward.buff", buff=reward["buff"], duration=Span(game.duration(reward["buff"]["duration"])))


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Buffs


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("buff", schema_file("rewards/buff"), _grant, _describe)
