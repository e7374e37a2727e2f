"""What a pack writes for staff and visitors."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from starcore import Spec, Table, Text, key
from starcore.kit import Cost, Tags

from ..floor.records import StickerRecord
from ..floor.specs import Hall
from .records import RoleRecord

Job = Literal["expert", "assistant", "janitor", "guard"]


class Role(Spec, kind="museum_role", required=["name"]):
    """A job that staff are hired for."""

    job: Job = key("What they do.")
    hall: Hall | None = key("An expert's field. The role is on offer once that hall is open.")
    cost: Cost = key("The fee for hiring.", optional=True)
    wage: float = key("Credits a day at level 1.", minimum=0)
    names: tuple[Text, ...] = key("Candidates' names, used in turn.", minItems=1)
    Record = RoleRecord


class Trait(Spec, kind="museum_trait", required=["name"]):
    """A quirk that a candidate comes with."""

    work: float = key("Multiplies work.", minimum=0, default=1)
    wage: float = key("Multiplies the wage.", minimum=0, default=1)
    learning: float = key("Multiplies experience.", minimum=0, default=1)
    mood: float = key("Added to happiness.", default=0)
    risk: float = key("Multiplies the chance of bad cards.", minimum=0, default=1)


class Skill(Spec, kind="museum_skill", required=["name"]):
    """Something that staff learn for good."""

    days: int | None = key("Museum days of training. Without it, only a site teaches the skill.", minimum=1)
    cost: Cost = key("The fee for training.", optional=True)
    jobs: tuple[Job, ...] | None = key("Who may learn it. By default, anyone.")
    work: float = key("Multiplies work.", minimum=0, default=1)
    range: int = key("Added to a guard's range.", minimum=0, default=0)
    time: float = key("Multiplies a dig's time.", minimum=0.01, default=1)
    second_find: float = key("Added to the chance of a second find.", minimum=0, default=0)

    def suits(self, role: Role) -> bool:
        return self.jobs is None or role.job in self.jobs


class Needs(Table):
    rest: float | None = key("To sit down.", minimum=5)
    refreshment: float | None = key("To eat and drink.", minimum=5)
    toilet: float | None = key("To find a toilet.", minimum=5)

    @cached_property
    def felt(self) -> Mapping[str, float]:
        """Those that are not left out, in the order in which a visitor sees to them."""
        steps = {"refreshment": self.refreshment, "rest": self.rest, "toilet": self.toilet}
        return {need: after for need, after in steps.items() if after is not None}


class Dream(Table):
    text: Text = key("In words.")
    tag: str = key("A tag of exhibits.")
    count: int = key("How many different ones it must see.", minimum=1)
    happiness: float = key("How happy it must leave.", minimum=0, maximum=1)


class Visitor(Spec, kind="museum_visitor", required=["name"]):
    """A type of visitor."""

    share: float = key("Its weight in the crowd.", minimum=0.01, default=1)
    level: int = key("The museum level from which it comes.", minimum=0, default=1)
    stay: float = key("Steps that it stays at middling happiness.", minimum=1, default=60)
    likes: Tags = key("Tags of the exhibits that count half as much again for it.", default=[])
    generosity: float = key("Multiplies donations.", minimum=0, default=1)
    spending: float = key("Multiplies purchases.", minimum=0, default=1)
    studious: float = key("Multiplies knowledge.", minimum=0, default=1)
    playful: float = key("Multiplies fun.", minimum=0, default=1)
    needs: Needs = key("The steps after which each need is felt. One left out is never felt.", default={})
    dream: Dream | None = key("A visit that makes it give half as much again, and earns its sticker.")
    Record = StickerRecord
