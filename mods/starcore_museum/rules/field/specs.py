"""What a pack writes for digs and the workshop."""

from typing import Annotated, Literal

from starcore import Spec, Table, Text, key
from starcore.kit import Condition, Cost, Duration, Keywords, Rewards

from ..common.specs import Season
from ..floor.specs import Exhibit, Fixture, Hall, Kit
from ..people.specs import Role, Skill
from .records import PlanRecord, ShuttleRecord, SiteRecord


class Plan(Spec, kind="museum_plan"):
    """Something that the workshop can build. Give one of `exhibit`, `fixture` and `kit`."""

    exhibit: Exhibit | None = key("The exhibit that it makes.")
    fixture: Fixture | None = key("The fixture that it makes.")
    kit: Kit | None = key("The item that it makes.")
    cost: Cost = key("Credits and materials.", optional=True)
    duration: Duration = key("How long it takes.")
    known: Condition = key("While this holds it needs no finding.", default=False)
    Record = PlanRecord

    @property
    def products(self) -> list[Exhibit | Fixture | Kit]:
        """Exactly one, in content that has passed its checks."""
        return [it for it in (self.exhibit, self.fixture, self.kit) if it]


class Means(Table):
    level: int | None = key("A total level of at least this.", minimum=0)
    skill: Skill | None = key("A member with this skill.")
    kit: Kit | None = key("This item.")


class Effect(Table):
    time: float | None = key("The share of the dig's time that it adds.", minimum=-0.45)
    survey: int | None = key("Survey points.", minimum=0)
    experience: float | None = key("For each member.", minimum=0)
    find: bool = key("One more find.", default=False)
    ailment: Literal["illness", "injury", "curse"] | None = key("Befalls one member.")
    missing: bool = key("One member stays behind until another dig comes.", default=False)
    damage: bool = key("The shuttle needs repair afterwards.", default=False)
    rewards: Rewards = key("Given to the player.", optional=True)


class CardAnswer(Table):
    text: Text = key("Its label.")
    cost: Cost = key("What it costs.", optional=True)
    effect: Effect = key("What it does.", default={})


class DigCard(Spec, kind="museum_card", required=["name"]):
    """Something that may happen half-way through a dig."""

    chance: float = key("On each dig at a site that lists it.", minimum=0, maximum=1)
    good: bool = key("Risk does not change its chance.", default=False)
    trigger: Means | None = key("It turns up only with one of these.")
    avoid: Means | None = key("Any one of these wards it off.")
    effect: Effect = key("What it does.", default={})
    answers: tuple[Annotated[CardAnswer, Keywords(description="One answer.")], ...] = key(
        "With these, the dig waits for the player's choice. One should be free.", default=[]
    )


class TeamNeeds(Table):
    size: int = key("Its fewest members.", minimum=1, maximum=4, default=1)
    roles: tuple[Role, ...] = key("One member of each.", default=[])
    level: int = key("Its total level.", minimum=0, default=1)
    skills: tuple[Skill, ...] = key("Skills among its members.", default=[])


class Find(Table):
    exhibit: Exhibit = key("What is found.")
    weight: float = key("Its weight, tripled while the museum lacks it.", minimum=0.001, default=1)


class Site(Spec, kind="museum_site", required=["name"]):
    """A point on a hall's map."""

    hall: Hall = key("Whose map it is on.")
    at: tuple[Annotated[float, Keywords(minimum=0, maximum=1)], ...] = key(
        "Its place on the map: x and y, from 0 to 1.", minItems=2, maxItems=2
    )
    requires: "tuple[Site, ...]" = key("Sites that must have been dug first.", default=[])
    unlock: Condition | None = key("A further task.")
    duration: Duration = key("How long a dig takes.")
    cost: Cost = key("What it costs.", optional=True)
    team: TeamNeeds = key("What the team must have.", default={})
    obstacle: Kit | None = key("Makes it an obstacle, passed once with this item.")
    season: Season | None = key("In this season finds are a star better, and materials half as many again.")
    finds: tuple[Annotated[Find, Keywords(description="One find.")], ...] = key("What a dig may find.", default=[])
    materials: Cost = key("What each dig brings.", optional=True)
    plans: tuple[Plan, ...] = key("Each dig brings the first that is not known yet.", default=[])
    cards: tuple[DigCard, ...] = key("The cards that may turn up.", default=[])
    heals: bool = key("It cures the team, and takes the sick.", default=False)
    teaches: Skill | None = key("Members with a free slot learn this.")
    Record = SiteRecord


class Mode(Spec, kind="museum_mode", required=["name"]):
    """A way to dig."""

    time: float = key("Multiplies the time.", minimum=0.01, default=1)
    quality: float = key("Stars added to finds.", default=0)
    second_find: float = key("Added to the chance of a second find.", minimum=0, default=0)
    materials: float = key("Multiplies materials.", minimum=0, default=1)
    least: float = key("The seconds that a dig takes at least, before what speeds it up.", minimum=0, default=0)
    finds: int = key("More finds, for certain.", minimum=0, maximum=20, default=0)
    price: float = key("Multiplies the cost.", minimum=0, default=1)
    risk: float = key("Multiplies the chance of bad cards.", minimum=0, default=1)
    survey: int = key("Survey points that a dig earns.", minimum=0, default=1)


class FindReward(Table):
    """An exhibit from the sites that have been dug: one that the museum lacks, if there is one."""

    quality: int = key("Its stars.", minimum=1, maximum=5, default=3)


class Shuttle(Spec, kind="museum_shuttle", required=["name"]):
    """Carries one dig at a time."""

    cost: Cost | None = key("Its price. Without one it is owned from the start.")
    upgrade: Cost = key("Its first upgrade of each sort. Each later one costs four times the last.", optional=True)
    Record = ShuttleRecord
