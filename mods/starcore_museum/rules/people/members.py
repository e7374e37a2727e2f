"""One member of staff: what follows from the saved facts."""

from collections.abc import Sequence
from math import prod
from typing import Literal

from starcore import Content, Text
from starcore.kit import Frozen

from ..common.words import saved_name, say
from ..floor.grid import Tile
from ..floor.specs import Hall
from .records import SavedMember
from .specs import Role, Skill, Trait

HIGHEST_LEVEL, SKILL_SLOTS = 10, 5
PAY = {"low": (0.7, -0.25, 0.8), "fair": (1.0, 0.0, 1.0), "high": (2.25, 0.2, 1.4)}
"""What each rate does to the wage, to happiness, and to what visitors are coaxed to give and spend."""
AILMENTS = {"illness": (30, 0.0), "injury": (90, 0.5), "curse": (None, 0.7)}
"""The days that each lasts, and the share of work that it leaves."""
PATROL = 6
BYNAMES = 16
"""How many namesakes are told apart by a byname, such as "Tall Gus"."""

Duty = Literal["working", "training", "digging", "ill", "missing"]


def experience_for(level: int) -> int:
    return 15 * (level - 1) ** 3


def level_at(experience: float) -> int:
    return min(HIGHEST_LEVEL, 1 + int((experience / 15) ** (1 / 3) + 1e-9))


class Member(Frozen, eq=False):
    number: int
    saved: SavedMember
    role: Role
    trait: Trait | None
    skills: Sequence[Skill]
    hall: Hall
    level: int
    duty: Duty
    """It stays `working` while wages are unpaid."""
    wage: float
    """In a museum of the first level."""
    ability: float
    """Its work before happiness."""

    @property
    def name(self) -> Text:
        """One that its role no longer lists stays as it was saved."""
        saved, namesakes = self.saved["name"], self.saved["namesakes"]
        name: Text = next((it for it in self.role.names if saved_name(it) == saved), saved)
        if namesakes > BYNAMES:
            return say("namesake", name=name, number=namesakes + 1)
        return say(f"byname_{(namesakes + len(saved)) % BYNAMES + 1}", name=name) if namesakes else name

    @property
    def post(self) -> Tile:
        return self.saved["post"][0], self.saved["post"][1]

    @property
    def patrol(self) -> int:
        return PATROL + self.level // 2 + sum(it.range for it in self.skills)

    @property
    def zeal(self) -> float:
        return PAY[self.saved["pay"]][2]

    @property
    def slots(self) -> int:
        return min(SKILL_SLOTS, self.level)

    def can_learn(self, skill: Skill) -> bool:
        return skill.suits(self.role) and skill not in self.skills and len(self.saved["skills"]) < self.slots


def member_of(content: Content, number: int, saved: SavedMember, level: int) -> Member | None:
    """None while its role's pack is not loaded."""
    if not (role := content.find(Role, saved["role"])):
        return None
    trait = content.find(Trait, saved["trait"] or "")
    skills = [it for id in saved["skills"] if (it := content.find(Skill, id))]
    hall = content.find(Hall, saved["hall"]) or content.entries(Hall)[0]
    traits = [trait] if trait else []
    wage = role.wage * (0.85 + 0.15 * level) * PAY[saved["pay"]][0] * prod(it.wage for it in traits)
    ability = (0.9 + 0.1 * level) * prod([it.work for it in traits] + [it.work for it in skills])
    ability *= prod(AILMENTS[it][1] for it in sorted(saved["ailments"]))
    duty: Duty = saved["away"] or ("ill" if "illness" in saved["ailments"] else "working")
    return Member(number, saved, role, trait, skills, hall, level, duty, wage, ability)
