"""What a pack writes for halls, and for all that stands in them or waits in the store."""

from typing import Annotated, ClassVar, Literal

from starcore import Spec, Table, Text, key
from starcore.kit import Color, Condition, Cost, Keywords, Modifiers, Rewards
from starcore.views import Score

from .records import ExhibitRecord, FixtureRecord, HallRecord, SetRecord, StickerRecord, StockRecord

Service = Literal["rest", "refreshment", "toilet", "gifts"]
Climate = Literal["heat", "cold", "damp"]
Care = Literal["cleanliness", "health"]
Light = Literal["red", "yellow", "green", "blue", "violet", "white", "cyan"]


class Appearance(Table):
    shape: str = key("The name of a drawing.")
    color: Color | None = key("The main colour.")
    accent: Color | None = key("The second colour.")


class Drawn(Spec):
    look: Appearance | None = key("How it is drawn. With a shape that the client does not know, its icon stands in.")


class Placeable(Drawn):
    size: tuple[Annotated[int, Keywords(minimum=1, maximum=8)], ...] = key(
        "Its width and height in tiles.", minItems=2, maxItems=2, default=[1, 1]
    )


class HallSize(Table):
    width: int = key("Tiles across.", minimum=3, maximum=60)
    height: int = key("Tiles deep.", minimum=3, maximum=60)
    cost: Cost = key("What growing to it costs.", optional=True)


class Landmark(Table):
    shape: str = key("The name of a drawing.")
    beside: Literal["wall", "entrance"] = key("What `x` counts from. It stands on both sides.", default="wall")
    x: int = key("Tiles from that to its nearer edge.", default=0)
    y: int = key("Its bottom row. Below 0, its top row, counted from the back wall.")
    size: tuple[Annotated[int, Keywords(minimum=1, maximum=12)], ...] = key(
        "Its width and height in tiles.", minItems=2, maxItems=2, default=[1, 1]
    )
    least_width: int = key("It appears once the hall is this wide.", minimum=0, default=0)


class Star(Table):
    buzz: float = key("The hall's buzz, after wear.", minimum=0, default=0)
    happiness: float = key("Its visitors' mean happiness.", minimum=0, maximum=1, default=0)
    reviews: float = key("The mark that they give it.", minimum=0, maximum=5, default=0)
    sets: int = key("Its sets that are on show.", minimum=0, default=0)
    rewards: Rewards = key("Given with the star.", optional=True)


class Hall(Drawn, kind="museum_hall", required=["name"]):
    """A floor of the museum, with a map of its own."""

    unlock: Condition | None = key("It may be opened once this has held.")
    cost: Cost = key("What opening it costs.", optional=True)
    rewards: Rewards = key("Given when it opens.", optional=True)
    sizes: tuple[Annotated[HallSize, Keywords(description="One size.")], ...] = key(
        "Its first size, and those that it can grow to.", minItems=1
    )
    stars: tuple[Annotated[Star, Keywords(description="What one star needs, all on one day.")], ...] = key(
        "The stars that it can earn, in order.", default=[]
    )
    landmarks: tuple[Annotated[Landmark, Keywords(description="A pair of them.")], ...] = key(
        "Parts of the building, on which nothing stands and nobody walks.", default=[]
    )
    music: Score | None = key("Plays while the player looks at it.")
    Record = HallRecord


class Room(Drawn, kind="museum_room", required=["name"]):
    """A walled rectangle with a purpose."""

    cost: Cost | None = key("For one tile.")
    unlock: Condition | None = key("It is on offer while this holds.")
    least: int = key("Its smallest area.", minimum=1, default=1)
    tiles_per_place: int = key("Tiles for each seat or bench.", minimum=1, default=2)
    provides: Literal["rest", "training", "workshop", "analysis"] | None = key("What its places give the whole museum.")
    serves: tuple[Service, ...] = key("The visitors' needs that it meets.", default=[])
    sale: float = key("Credits that a visitor spends on using it.", minimum=0, default=0)
    staffed: bool = key("It serves only while an assistant is free for it.", default=False)
    habitat: Literal["water", "room"] | None = key("It holds exhibits. Nobody walks in water.")
    Record = StickerRecord


class Finish(Drawn, kind="museum_finish", required=["name"]):
    """A floor covering."""

    cost: Cost = key("For one tile.", optional=True)
    unlock: Condition | None = key("It is on offer while this holds.")
    comfort: float = key("Happiness for each step on it.", minimum=0, default=0)
    effort: float = key("How much of a visitor's stay a step on it takes.", minimum=0.1, default=1)
    buzz: float = key("Added to an exhibit that stands wholly on it.", minimum=0, default=0)


class Stocked(Spec):
    """The store keeps a count of it."""

    Record: ClassVar[type[StockRecord]] = StockRecord


class Fixture(Placeable, Stocked, kind="museum_fixture", required=["name"]):
    """A decoration or a facility."""

    category: Literal["decoration", "facility"] = key("Its shelf in the shop.", default="decoration")
    cost: Cost | None = key("Its price. Without one it comes only from the workshop.")
    dearer: float = key("The museum's Nth costs N to this power times the price.", minimum=0, maximum=10, default=0)
    unlock: Condition | None = key("It is on offer while this holds.")
    knowledge: int = key("The total knowledge that unlocks it.", minimum=0, default=0)
    range: int = key("How many tiles away it acts. Walls block it.", minimum=0, maximum=20, default=0)
    cone: bool = key("It acts only in the quarter that it faces.", default=False)
    buzz: float = key("Added to exhibits in range. Each type counts once.", minimum=0, default=0)
    capacity: float = key("Makes it a donation box that holds this much.", minimum=0, default=0)
    serves: tuple[Service, ...] = key("The visitors' needs that it meets.", default=[])
    sale: float = key("Credits that a visitor spends on using it.", minimum=0, default=0)
    informs: bool = key("Exhibits in range teach twice as much.", default=False)
    covers: str | None = key("The incidents that it prevents in range, by their `cover`.")
    climate: Climate | None = key("The climate that it makes in range.")
    restores: Care | None = key("What it keeps from decaying in range.")
    mirror: bool = key("It sends light the way that it faces.", default=False)
    Record: ClassVar[type[FixtureRecord]] = FixtureRecord


class Perk(Stocked, kind="museum_perk", required=["name"]):
    """A module that fits into an exhibit. Each key multiplies."""

    buzz: float = key("Its buzz.", minimum=0, default=1)
    knowledge: float = key("What it teaches.", minimum=0, default=1)
    donation: float = key("What visitors give for it.", minimum=0, default=1)
    wear: float = key("How fast it decays.", minimum=0, default=1)


class Kit(Stocked, kind="museum_kit", required=["name"]):
    """An item that a team carries."""

    time: float = key("Multiplies the time.", minimum=0.01, default=1)
    quality: float = key("Stars added to finds.", default=0)
    second_find: float = key("Added to the chance of a second find.", minimum=0, default=0)
    materials: float = key("Multiplies materials.", minimum=0, default=1)
    unlimited: bool = key("It is never used up.", default=False)


class Task(Table):
    near: Fixture | None = key("It is in this fixture's range.")
    beside: "Exhibit | None" = key("This exhibit stands within two tiles.")
    buzz: float = key("The buzz that it adds.", minimum=0)


class Cabinet(Table):
    of: str = key("The kind of the entries that it holds, such as `fragment`.")
    ids: str = key("A pattern for their full ids, such as `base.*`.", default="*")
    tag: str | None = key("A tag that they must have.")
    found: str = key("The condition that one is found, with `ID` for its id, such as `found(ID)`.")
    enough: int | None = key("How many make it whole. By default, all.", minimum=1)


class Exhibit(Placeable, kind="museum_exhibit", required=["name"]):
    """Something to put on show."""

    hall: Hall | None = key("The only hall that may show it. By default, any.")
    category: Literal["dug", "science", "interactive"] = key("How it came to be.", default="dug")
    rarity: int = key("From 1, common, to 4, legendary. It sets the dealer's prices.", minimum=1, maximum=4, default=1)
    buzz: float = key("Its buzz at one star.", minimum=0)
    knowledge: float = key("What a visitor learns from it.", minimum=0, default=2)
    fun: float = key("Happiness that it gives a visitor.", minimum=0, default=0)
    care: Care = key("What decays. Janitors restore the first, and experts the second.", default="cleanliness")
    tasks: tuple[Annotated[Task, Keywords(description="One bonus task: give `near` or `beside`.")], ...] = key(
        "Bonus tasks.", default=[]
    )
    perk: Perk | None = key("The module that analysing a copy gives.")
    parts: tuple[Text, ...] = key("The parts of a skeleton, found one at a time.", default=[])
    cabinet: Cabinet | None = key("Makes it a cabinet, which fills with what the player finds outside the museum.")
    climate: Climate | None = key("It thrives in this climate, if no other reaches it.")
    habitat: Room | None = key("It stands only in a room of this type.")
    shoal: int = key("It thrives when this many share a room.", minimum=1, default=1)
    avoids: "tuple[Exhibit, ...]" = key("Exhibits that cannot share its room.", default=[])
    family: str | None = key("It thrives only in a room of one family.")
    space: float = key("Tiles of its room that it needs for itself.", minimum=0, default=0)
    takes: Light | None = key("It thrives only in light of this colour.")
    gives: Light | None = key("The light that it shines ahead while it thrives.")
    Record = ExhibitRecord

    @property
    def is_dug(self) -> bool:
        return self.category == "dug" and not self.cabinet


class ExhibitSet(Spec, kind="museum_set", required=["name"]):
    """Exhibits that raise a hall's income while all are on show there and thriving."""

    hall: Hall = key("Its hall.")
    exhibits: tuple[Exhibit, ...] = key("Its members.", minItems=1)
    income: float = key("Multiplies the hall's takings.", minimum=1)
    rewards: Rewards = key("Given the first time that it is complete.", optional=True)
    modifiers: Modifiers = key("Active for good, once it has been complete.", optional=True)
    Record = SetRecord


class ExhibitReward(Table):
    """A copy of an exhibit, or a skeleton's next part."""

    exhibit: Exhibit = key("The exhibit.")
    quality: int = key("Its stars.", minimum=1, maximum=5, default=1)


Thing = Exhibit | Fixture
Buildable = Fixture | Room | Finish


def cost_of(thing: Thing) -> Cost | None:
    return thing.cost if isinstance(thing, Fixture) else None


def habitat_of(thing: Thing) -> Room | None:
    return thing.habitat if isinstance(thing, Exhibit) else None
