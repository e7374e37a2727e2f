"""The bot's month with the voyage, and the measures of it that the tests and the benchmark share."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import starcore
from starcore.saves.opening import open_file
from starcore.tools.simulate import PLAYERS, Report, simulate

HOUR, DAY = 3600, 86400
NIGHT = 8 * HOUR
END = "achievement.voyage.journeys_end"
OLD_SAVES = Path(__file__).with_name("saves")


@dataclass
class Passage:
    report: Report
    leavings: list[dict]
    """The state at the end of each visit, three a day."""
    without_a_goal: list[float]
    last: dict
    tiers: dict[tuple[str, int], dict]
    """By trial and tier, the first of the leavings that was in it."""

    @property
    def end(self):
        """In days, or None."""
        return self.report.reached[END] / DAY if END in self.report.reached else None

    @property
    def days_with_a_first(self):
        days = self.report.days[:30]
        return sum(any(not key.startswith(("achievement.", "goal.")) for key in day.firsts) for day in days)

    @property
    def commands_a_visit(self):
        return mean(it.commands for it in self.report.visits if it.at >= 6 * DAY)

    def on_day(self, day):
        return self.leavings[3 * day - 1]


def sail(content, days, **options):
    """By visits, to the end or for so many days."""
    player, leavings, without_a_goal = PLAYERS["visits"], [], []
    goals, games, tiers = content.entries("goal"), [], {}

    def watch(game):
        games.append((game, game.age))
        if round(game.age - games[0][1], 3) % NIGHT == player.stay:
            leavings.append(game.export())
            for trial in (it for it in content.entries("challenge") if game.record(it).entered):
                tiers.setdefault((trial.local_id, int(game.record(trial).level) + 1), leavings[-1])
            if not any(game.holds(it.unlock) and not game.record(it).reached for it in goals):
                without_a_goal.append(game.age)
        return game.holds("achieved(journeys_end)")

    report = simulate(content, player, days * DAY, after_turn=watch, **options)
    return Passage(report, leavings, without_a_goal, games[-1][0].export(), tiers)


def old_save(content, stage="day-30"):
    return open_file(content, OLD_SAVES / f"{stage}.json").game


def closed_against_open(content, saved):
    def insights_from(passing):
        game = starcore.Game(content, saved)
        before = game.earned("insights", ever=True)
        passing(game, NIGHT)
        return game.earned("insights", ever=True) - before

    return insights_from(starcore.Game.away) / insights_from(starcore.Game.play)


def attempt(game, *commands):
    for command in commands:
        with suppress(starcore.Refused):
            game.do(command)
