"""Runs the bot through a player's visits, jumping from one turn to the next."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from starcore.game.game import Game
from starcore.model.content import Content
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.packs.collector import collector_slowed
from starcore.text.voice import Voice
from starcore.tools.simulate.bot import Bot
from starcore.tools.simulate.listening import hook_costs
from starcore.tools.simulate.players import Player
from starcore.tools.simulate.reasons import Reasons
from starcore.tools.simulate.report import Day, Report, Stretch, Visit
from starcore.tools.simulate.tally import Tally

USUAL_CLICKS = 2.0
_CHART_POINTS = 120
_STRETCHES_TOLD = 5
_DAY = 86400
# The engine counts whole microseconds, so anything less is no time at all.
_INSTANT = 1e-6


class _Gaps:
    """The longest stretches of open play in which a count did not rise."""

    def __init__(self) -> None:
        self._over: list[Stretch] = []
        self._present = Stretch()
        self._count, self._since = 0, 0.0

    @property
    def longest(self) -> tuple[Stretch, ...]:
        stretches = sorted((it for it in (*self._over, self._present) if it.seconds), key=lambda it: -it.seconds)
        return tuple(stretches[:_STRETCHES_TOLD])

    def note(self, count: int, played: float, age: float, awaited: str | None, resource: str | None = None) -> None:
        self._present = Stretch(round(played - self._since, 6), age, awaited, resource)
        if count != self._count:
            self._over, self._present = list(self.longest), Stretch()
            self._count, self._since = count, played


class _Simulation:
    def __init__(self, game: Game, player: Player, seed: int, clicks: float) -> None:
        self.game, self._player, self._seed, self._clicks = game, player, seed, clicks
        self._tally = Tally(game)
        self._bot = Bot(game, self._tally, clicks)
        if game.age:
            self._bot.board.look()
        self._had = set(self._tally.reached)
        self._waits, self._lulls = _Gaps(), _Gaps()
        self._earned: dict[str, list[tuple[float, Number]]] = {}
        self._visits = [Visit(0.0, 0)]
        self._commands_by_day: Counter[int] = Counter()
        self._played = 0.0

    def run(self, seconds: float, after_turn: Callable[[Game], object]) -> None:
        game, player = self.game, self._player
        staying, next_point = player.stay, 0.0
        while True:
            pause = self._take_turn(staying)
            left = seconds - self._tally.now
            finished = after_turn(game) or left < _INSTANT
            if finished or self._tally.now >= next_point or staying < _INSTANT:
                next_point = self._tally.now + seconds / _CHART_POINTS
                for it in game.content.entries(Resource):
                    self._earned.setdefault(repr(it), []).append((self._tally.now, game.earned(it, ever=True)))
            if finished:
                return
            if staying < _INSTANT:
                game.away(min(player.absence, left))
                staying = player.stay
                self._visits.append(Visit(self._tally.now, 0))
            else:
                pause = min(math.ceil(pause - _INSTANT), staying, left)
                self._bot.play(pause)
                self._played, staying = self._played + pause, staying - pause

    def _take_turn(self, staying: float) -> float:
        game, tally, want = self.game, self._tally, self._bot.awaited
        if game.content is not self._bot.board.content:
            self._bot = Bot(game, tally, self._clicks)
        commands, firsts = tally.commands, len(tally.reached)
        pause = self._bot.take_turn(staying, self._player.absence)
        self._commands_by_day[int(self._tally.now // _DAY)] += tally.commands - commands
        self._visits[-1] = replace(self._visits[-1], commands=self._visits[-1].commands + tally.commands - commands)
        awaited = [repr(it) for it in (want.move.entry, want.plan.slowest) if it] if want else [None]
        self._waits.note(tally.commands, self._played, self._tally.now, *awaited)
        first = list(tally.reached)[firsts] if len(tally.reached) > firsts else None
        self._lulls.note(len(tally.reached), self._played, self._tally.now, first)
        return pause

    def report(self, language: str) -> Report:
        game, tally, board = self.game, self._tally, self._bot.board
        voice = Voice(game, language)
        notices = tuple(map(voice.say, game.take_notices()))
        reasons = Reasons(self._bot, voice)
        never = {it: reasons.why_never(it) for it in board.guide_of if board.is_new(it)}
        # A return at the very end is no visit.
        visits = [it for it in self._visits if it.at < self._tally.now] if self._player.absence else []
        is_stalled = tally.last_first < self._tally.now / 2 and any(it not in board.left_alone for it in never)
        return Report(
            player=self._player.name,
            seed=self._seed,
            packs={pack.id: pack.version for pack in game.content.packs},
            seconds=self._tally.now,
            played=round(self._played, 6),
            commands=tally.commands,
            clicks=tally.clicks,
            clicks_a_second=self._clicks,
            reached=self._firsts(),
            never=tuple(map(repr, never)),
            reasons={repr(it): reason for it, reason in never.items() if reason},
            not_worth_buying={repr(it): why for it, why in never.items() if reasons.passed_over(it)}
            | self._poor_buys(),
            unmeasured=tuple(board.unguided_kinds()),
            runs=tuple(tally.runs),
            days=self._days(visits),
            visits=tuple(visits),
            waits=self._waits.longest,
            lulls=self._lulls.longest,
            stalled_at=tally.last_first if is_stalled else None,
            next_up=tuple(reasons.nearest(never)),
            earned={resource: tuple(points) for resource, points in self._earned.items()},
            hook_costs=hook_costs(game),
            names={repr(it): voice.say(it) for it in board.guide_of},
            notices=notices,
        )

    def _firsts(self) -> dict[str, float]:
        return {key: at for key, at in self._tally.reached.items() if key not in self._had}

    def _poor_buys(self) -> dict[str, str]:
        return {
            key: "it changes nothing" if payback == math.inf else f"it pays for itself in {Voice().duration(payback)}"
            for key, payback in self._tally.paybacks.items()
            if payback > self._tally.now
        }

    def _days(self, visits: list[Visit]) -> tuple[Day, ...]:
        count = max(1, math.ceil(self._tally.now / _DAY))
        firsts: list[list[str]] = [[] for _ in range(count)]
        for key, at in self._firsts().items():
            firsts[min(int(at // _DAY), count - 1)].append(key)
        visited = Counter(int(it.at // _DAY) for it in visits)
        return tuple(Day(day + 1, tuple(firsts[day]), self._commands_by_day[day], visited[day]) for day in range(count))


def simulate(
    content: Content,
    player: Player,
    seconds: float,
    *,
    seed: int = 1,
    clicks: float = USUAL_CLICKS,
    language: str = "en",
    saved: Mapping[str, Any] | None = None,
    after_turn: Callable[[Game], object] = lambda game: False,
) -> Report:
    """Play a new game, or on from a `saved` state, for `seconds` or until `after_turn` returns something true."""
    simulation = _Simulation(Game(content, saved, seed=seed), player, saved["seed"] if saved else seed, clicks)
    with collector_slowed():
        simulation.run(seconds, after_turn)
    return simulation.report(language)
