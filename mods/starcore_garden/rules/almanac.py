"""Seasons and weather. Both follow from the clock's reading alone, so nothing is saved and any forecast is exact."""

from collections.abc import Iterator
from itertools import count, pairwise
from typing import NamedTuple

from starcore import Content, Findings, Game, System, function
from starcore.kit import place_in_cycle
from starcore.views import Clock

from .spec import Cross, Plant, Season, Weather

_SHORTEST_SPELL = 60
"""Each change of weather is an event, so this bounds the work of catching up."""


class Spell(NamedTuple):
    """A stretch of one weather. It and its season end at these readings of the clock, in whole seconds."""

    season: Season
    weather: Weather
    ends: int
    season_ends: int


def suits(season: Season, entry: Plant | Cross) -> bool:
    """Whether a season is one of a plant's or a cross's."""
    return not entry.seasons or season in entry.seasons


def favours(spell: Spell, cross: Cross) -> bool:
    return suits(spell.season, cross) and (not cross.weather or spell.weather in cross.weather)


class Almanac(System):
    name = "almanac"
    kinds = (Season, Weather)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.clock = game.entry(Clock, "dome_time")
        self._year = list(_spells_of_a_year(game))
        self._lengths = [later - earlier for earlier, later in pairwise([0, *(it.ends for it in self._year)])]

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        if not content.entries(Season):
            findings.error(content.entry(Clock, "garden.dome_time"), "bad-value", "the greenhouse needs a season")
        for season in content.entries(Season):
            if not season.duration:
                continue
            length, least = season.duration.constant, _SHORTEST_SPELL * len(season.weather or ())
            if length is None:
                message, hint = "a season's `duration` cannot read the game", 'write a fixed one, such as "1d"'
                findings.error(season, "bad-value", message, at="duration", hint=hint)
            elif length < least and (length >= 1 or not findings.is_faulty(season)):
                message = f"each spell of weather needs {_SHORTEST_SPELL} s, so this season needs {least} s"
                findings.error(season, "bad-value", message, at="duration", also=[(season, "weather")])

    @property
    def now(self) -> float:
        return self.game.time(self.clock)

    @property
    def spell(self) -> Spell:
        return next(self.forecast())

    def forecast(self) -> Iterator[Spell]:
        """The present spell and all that follow, without end."""
        second = int(self.now)
        first, left = place_in_cycle(self._lengths, second)
        for new_year in count(second + left - self._year[first].ends, self._year[-1].ends):
            for season, weather, ends, season_ends in self._year[first:]:
                yield Spell(season, weather, new_year + ends, new_year + season_ends)
            first = 0

    @function("in_season", Season, label="garden.fn_in_season", yes_or_no=True)
    def in_season(self, season: Season) -> bool:
        return self.spell.season is season


def _spells_of_a_year(game: Game) -> Iterator[Spell]:
    start = 0
    for season in game.content.entries(Season):
        length, spells = round(game.duration(season.duration)), season.weather
        for number, weather in enumerate(spells, 1):
            yield Spell(season, weather, start + length * number // len(spells), start + length)
        start += length
