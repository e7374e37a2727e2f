"""Which relics do best in a night, in a trial or out of one: found by estimate, and then played."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import starcore
from voyage.passage import NIGHT, attempt

# Each is meant for the trial of its name, at the end of the voyage.
THREE = {
    "slack_water": ("tide_glass", "watering_can", "kept_lamp", "house_key", "ballot"),
    "slow_burn": ("frozen_hour", "long_spool", "earphone", "house_key", "postbag"),
    "long_distance": ("rivet_gun", "empty_tank", "tram_rail", "moros_stamp", "purse"),
}

_PROJECTS = ("idle_resonance", "idle_anchor", "idle_scan", "sailmaking")
_HOME_SITES = ("quay", "post_office")
# Relics that are good only together, which a search by single changes would miss.
_BEGINNINGS = (
    (),
    ("tide_glass", "pear_cutting", "blanket"),
    ("frozen_hour", "long_spool", "spoon"),
    ("rivet_gun", "tram_rail", "moros_stamp"),
    ("house_key", "postbag", "ballot"),
)


class Night:
    """A run that begins from a save, with long work sent. With no trial it is an ordinary one."""

    def __init__(self, content, saved, trial=None):
        game = self.game = starcore.Game(content, saved)
        self._relics = {it.local_id: it for it in content.entries("job")}
        attempt(game, "automate night_bell off", "leave", "claim_all", *(f"cancel {it}" for it in _idle(content)))
        if trial:
            challenge = game.entry("challenge", trial)
            game.update(challenge, level=min(2, game.record(challenge).level))
            game.do(f"enter {trial}")
        else:
            game.set_amount("contact", 100)
            game.do("prestige ascension")
        attempt(game, *(f"start {it}" for it in (*_PROJECTS, *_HOME_SITES)))
        self.sockets = int(game.evaluate("sockets"))
        self.found = [name for name, it in self._relics.items() if game.holds(it.unlock)]

    def played(self, relics):
        """The insights of 8 hours away, and of what can then be claimed."""
        game = self.game
        with game.supposing():
            self._wear(relics)
            game.away(NIGHT)
            attempt(game, "claim_all")
            return game.evaluate("earned(insights) + notes")

    def best(self, among=None):
        """Of all the relics that are found, or of some."""
        with self.game.supposing():
            self._wear(())
            self.game.away(NIGHT / 2 - 60)
            self.game.set_amount("readings", 0)
            estimate = cache(self._estimate)
            if among is not None:
                return max(map(frozenset, combinations(sorted(among), min(len(among), self.sockets))), key=estimate)
            return max((self._climb(it, estimate) for it in _BEGINNINGS), key=estimate)

    def _climb(self, beginning, estimate):
        worn = frozenset([it for it in beginning if it in self.found][: self.sockets])
        while True:
            fewer = [worn - {it} for it in sorted(worn)]
            more = [worn | {it} for it in self.found if len(worn) < self.sockets]
            swapped = [rest | {it} for rest in fewer for it in self.found]
            tops = (max(each, key=estimate, default=worn) for each in (more, fewer + swapped))
            if (better := next((it for it in tops if estimate(it) > 1.001 * estimate(worn)), None)) is None:
                return worn
            worn = better

    def _estimate(self, relics):
        """As if the whole night went as its middle does."""
        game = self.game
        with game.supposing():
            self._wear(relics)
            hours = NIGHT * game.evaluate("offline_efficiency")
            lamp = hours * game.evaluate("lamp_pace")
            if game.holds("rule_twins and not workers(blank_spool)"):
                halvings = hours * game.evaluate("rate(pages)") / 250
                lamp *= sum(0.5 ** min(6, int(halvings * part / 32)) for part in range(32)) / 32
            long_work = "(busy(idle) > 0) * (3h + 5h * level(held_note)) * reading_pace * haul"
            return lamp + game.evaluate(long_work)

    def _wear(self, relics):
        for name, relic in self._relics.items():
            if self.game.record(relic).assigned != (count := float(name in relics)):
                self.game.update(relic, assigned=count, workers=count)


def _idle(content):
    return [it.id for it in content.entries("project") if it["queue"].local_id == "idle"]


class Answer(NamedTuple):
    trial: str
    relics: frozenset[str]
    """The best in the trial."""
    usual: frozenset[str]
    """The best in an ordinary night from the same save."""
    lead: float


def answers(content, tiers):
    """For each trial and save. Where the trial has fewer sockets, the best of the usual relics are worn."""
    for (trial, _), saved in tiers.items():
        night, usual = Night(content, saved, trial), Night(content, saved).best()
        relics, kept = night.best(), night.best(usual) if len(usual) > night.sockets else usual
        yield Answer(trial, relics, usual, night.played(relics) / night.played(kept))


def leads(content, saved):
    """For each of the three, how many times it beats the better of the others in its own trial."""
    found = {}
    for trial in THREE:
        night = Night(content, saved, trial)
        insights = {name: night.played(relics) for name, relics in THREE.items()}
        found[trial] = insights.pop(trial) / max(insights.values())
    return found
