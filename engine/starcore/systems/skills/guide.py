"""Has the bot train each skill. One is reached with its first new level."""

from collections.abc import Iterator, Mapping

from starcore import Guide, Number
from starcore.kit import Resource, moves, to_int
from starcore.systems.skills.rules import Skills
from starcore.systems.skills.spec import Skill


class SkillGuide(Guide):
    kinds = (Skill,)

    def moves_now(self) -> Iterator[moves.Move]:
        for skill in self.game.content.entries(Skill):
            if amounts := self.amounts_for(skill, self._level(skill) + 1):
                yield moves.Aim(skill, amounts=amounts)

    def is_reached(self, entry: Skill) -> bool:
        return self._level(entry) > 1

    def amounts_for(self, entry: Skill, level: Number) -> Mapping[Resource, Number] | None:
        return {entry.xp: entry.ladder.mark(to_int(level, entry.max_level))} if level <= entry.max_level else None

    def _level(self, skill: Skill) -> int:
        return self.game.system(Skills).level(skill)
