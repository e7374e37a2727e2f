"""What a pack writes for skills, and what a client shows."""

from functools import cached_property
from typing import ClassVar

from starcore import Formula, Number, Text, key
from starcore.kit import Frozen, Hideable, Modifiers, Resource
from starcore.systems.skills.ladder import HIGHEST_LEVEL, Ladder


class Skill(Hideable, kind="skill", required=["name"]):
    """A level, from 1, that follows the amount of a resource up and down."""

    xp: Resource = key("The resource that counts as its experience.")
    xp_to_next: Formula = key("The experience from `level(self)` to the next level. It reads nothing else.")
    max_level: int = key("The highest level.", default=HIGHEST_LEVEL, minimum=1, maximum=HIGHEST_LEVEL)
    modifiers: Modifiers = key("Always active. Scale them with `level(self)`.", optional=True)
    View: ClassVar[type["SkillView"]]

    @cached_property
    def ladder(self) -> Ladder:
        return Ladder(self.xp_to_next)


class SkillView(Frozen):
    entry: Skill
    level: int
    max_level: int | None
    xp: Number
    next_at: Number | None
    """The experience that the next level needs. None if there is no next level."""
    progress: float
    """The share of the way from this level to the next."""
    wait: float | None
    """Seconds until then, if its experience flows and can get there."""
    effects: tuple[Text, ...]
