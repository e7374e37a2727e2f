"""Runs the bot through a player's visits, jumping from one turn to the next."""

import math
from collections.abc import Callable

from starcore.game.game import Game
from starcore.model.content import Content
from starcore.numbers.big import Number
from starcore.text.voice import Voice
from starcore.tools.simulate.bot import Bot
from starcore.tools.simulate.milestones import KINDS, Milestones
from starcore.tools.simulate.players import Player
from starcore.tools.simulate.report import Report, Stretch
from starcore.views import Resource

_CHART_POINTS = 120
# The engine counts whole microseconds, so anything less is no time at all.
_INSTANT = 1e-6


class _Gaps:
    """The longest stretch of open play in which a count did not rise."""

    def __init__(self) -> None:
        self.longest = Stretch()
        self._count, self._since = 0, 0.0

    def note(self, count: int, played: float, age: float) -> None:
        if played - self._since > self.longest.seconds:
            self.longest = Stretch(round(played - self._since, 6), age)
        if count != self._count:
            self._count, self._since = count, played


def simulate(
    content: Content,
    player: Player,
    seconds: float,
    *,
    seed: int = 1,
    language: str = "en",
    after_turn: Callable[[Game], object] = lambda game: False,
) -> Report:
    """Play a new game for `seconds`, or until `after_turn` returns something true."""
    game = Game(content, seed=seed)
    milestones = Milestones(game)
    bot = Bot(game, milestones)
    waits, lulls = _Gaps(), _Gaps()
    earned: dict[str, list[tuple[float, Number]]] = {}
    played, staying, next_point = 0.0, player.stay, 0.0
    while True:
        pause = bot.take_turn(staying, player.absence)
        milestones.look()
        waits.note(bot.commands, played, game.age)
        lulls.note(len(milestones.reached), played, game.age)
        left = seconds - game.age
        finished = after_turn(game) or left < _INSTANT
        if finished or game.age >= next_point or staying < _INSTANT:
            next_point = game.age + seconds / _CHART_POINTS
            for resource in game.content.entries(Resource):
                earned.setdefault(repr(resource), []).append((game.age, game.view(resource).total_earned))
        if finished:
            break
        if staying < _INSTANT:
            game.away(min(player.absence, left))
            staying = player.stay
        else:
            pause = min(math.ceil(pause), staying, left)
            game.play(pause)
            played, staying = played + pause, staying - pause
    voice = Voice(game, language)
    return Report(
        player=player.name,
        seed=seed,
        packs={pack.id: pack.version for pack in content.packs},
        seconds=game.age,
        played=round(played, 6),
        commands=bot.commands,
        reached=milestones.reached,
        never=tuple(map(repr, milestones.never())),
        unmeasured=tuple(milestones.unmeasured()),
        prestiges=tuple(bot.prestiges),
        longest_wait=waits.longest,
        longest_lull=lulls.longest,
        earned={resource: tuple(points) for resource, points in earned.items()},
        names={repr(entry): voice.say(entry) for kind in KINDS for entry in content.entries(kind)},
        notices=tuple(map(voice.say, game.take_notices())),
    )
