"""The rules of skills."""

import math
from collections.abc import Collection, Iterator

from starcore import Content, Entry, Findings, Game, Number, function, phrase
from starcore.kit import Gauge, Gauges, Line, divide, level_change, to_float
from starcore.systems.skills.ladder import HIGHEST_LEVEL, step_at
from starcore.systems.skills.spec import Skill, SkillView

_LEVELS_CHECKED = 200


class _Level(Gauge):
    least = 1.0
    may_race = False

    def __init__(self, skill: Skill) -> None:
        super().__init__(skill.id, skill, skill.xp)
        self.skill = skill

    def most(self) -> Number:
        return float(self.skill.max_level)

    def count_at(self, value: Number) -> Number:
        return float(self.skill.ladder.level_at(value, self.skill.max_level))

    def mark(self, count: Number) -> Number:
        return self.skill.ladder.mark(int(count))


class Skills(Gauges[_Level]):
    name = "skills"
    kinds = (Skill,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        self._levels = {skill: _Level(skill) for skill in game.content.entries(Skill)}
        super().__init__(game, self._levels.values())

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for skill in content.entries(Skill):
            if findings.is_faulty(skill):
                continue
            if any(call != ("level", (skill,)) for call in skill.xp_to_next.calls()):
                hint = "to make a skill quicker to learn, give more of its experience"
                message = "`xp_to_next` reads nothing but `level(self)`"
                findings.error(skill, "bad-value", message, at="xp_to_next", hint=hint)
            elif findings.thorough:
                _lint(skill, findings)

    @function("level", Skill, label="fn.level")
    def level(self, skill: Skill) -> int:
        return int(self.count(self._levels[skill]))

    def on_count(self, gauge: _Level, before: Number) -> None:
        skill = gauge.skill
        if (level := self.level(skill)) > before:
            text = phrase("skill.reached", skill=skill, level=level) if self.game.shows(skill) else None
            self.game.emit("levelled_up", skill, text, level=level)

    def losses(self, prestiges: Collection[Entry]) -> Iterator[Line]:
        if not any(self.game.is_reset_by(skill.xp, prestiges) for skill in self._levels):
            return
        before = self.before_absence()
        with self.game.supposing():
            self.game.reset(prestiges)
            after = self.before_absence()
        for skill, level in before.items():
            if after[skill] < level and self.game.shows(skill):
                yield Line(skill, level_change(level, after[skill]), skill.emoji)

    def before_absence(self) -> dict[Skill, int]:
        return {skill: self.level(skill) for skill in self._levels}

    def changes(self, before: dict[Skill, int]) -> Iterator[Line]:
        for skill, level in before.items():
            if level != self.level(skill) and self.game.shows(skill):
                yield Line(
                    skill, level_change(level, self.level(skill)), skill.emoji, self.game.content.tab_with("skills")
                )

    def view(self, entry: Skill) -> SkillView:
        game, level = self.game, self.level(entry)
        xp, low = game.amount(entry.xp), entry.ladder.mark(level)
        high = entry.ladder.mark(level + 1) if level < entry.max_level else math.inf
        is_top = high == math.inf
        return SkillView(
            entry,
            level,
            entry.max_level if entry.max_level < HIGHEST_LEVEL else None,
            xp,
            None if is_top else high,
            1.0 if is_top or high == low else min(1.0, max(0.0, to_float(divide(xp - low, high - low)))),
            None if is_top else game.prices({entry.xp: high})[0].wait,
            game.later(lambda: game.effects(entry)),
        )


def _lint(skill: Skill, findings: Findings) -> None:
    for level in range(1, min(skill.max_level, _LEVELS_CHECKED if skill.xp_to_next.constant is None else 2)):
        if (step := step_at(skill.xp_to_next, level)) is None:
            message = f"`xp_to_next` is undefined at level {level}, so the skill never gets past that"
        elif step <= 0:
            message = f"`xp_to_next` is not above 0 at level {level}, so that level is skipped"
        else:
            continue
        findings.warn(skill, "skill-step", message, at="xp_to_next")
        return
