"""The bot's month with the voyage, and the measures of it that the tests and the benchmark share."""

from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import starcore
from starcore.saves.opening import open_file
from starcore.tools.simulate import PLAYERS, Report, simulate

HOUR, DAY = 3600, 86400
NIGHT = 8 * HOUR
END = "achievement.voyage.journeys_end"
OLD_SAVE = Path(__file__).with_name("first-release-day-30.json")

# Each is meant for the trial of its name.
LOADOUTS = {
    "slack_water": ("tide_glass", "watering_can", "pear_cutting", "earphone", "tuning_fork"),
    "slow_burn": ("frozen_hour", "long_spool", "earphone", "house_key", "postbag"),
    "long_distance": ("rivet_gun", "empty_tank", "tram_rail", "moros_stamp", "purse"),
}


@dataclass
class Passage:
    report: Report
    leavings: list[dict]
    """The state at the end of each visit, three a day."""
    without_a_goal: list[float]
    last: dict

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
    goals, games = content.entries("goal"), []

    def watch(game):
        games.append((game, game.age))
        if round(game.age - games[0][1], 3) % NIGHT == player.stay:
            leavings.append(game.export())
            if not any(game.holds(it.unlock) and not game.record(it).reached for it in goals):
                without_a_goal.append(game.age)
        return game.holds("achieved(journeys_end)")

    report = simulate(content, player, days * DAY, after_turn=watch, **options)
    return Passage(report, leavings, without_a_goal, games[-1][0].export())


def old_save(content):
    return open_file(content, OLD_SAVE).game


def closed_against_open(content, saved):
    def insights_from(passing):
        game = starcore.Game(content, saved)
        before = game.earned("insights", ever=True)
        passing(game, NIGHT)
        return game.earned("insights", ever=True) - before

    return insights_from(starcore.Game.away) / insights_from(starcore.Game.play)


def night_in_trial(content, saved, trial, relics):
    """The insights of 8 hours in a trial's first tier."""
    game = starcore.Game(content, saved)
    game.update(game.entry("challenge", trial), level=0)
    if game.holds("on_trial"):
        game.do("leave")
    game.do(f"enter {trial}")
    for relic in content.entries("job"):
        game.do(f"assign {relic.id} 0")
    for relic in relics:
        game.do(f"assign {relic} 1")
    game.away(NIGHT)
    return game.earned("insights")


def leads(content, saved):
    """For each loadout, how many times it beats the better of the others in its own trial."""
    found = {}
    for trial in LOADOUTS:
        nights = {name: night_in_trial(content, saved, trial, relics) for name, relics in LOADOUTS.items()}
        found[trial] = nights.pop(trial) / max(nights.values())
    return found
