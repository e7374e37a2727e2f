"""What a pack writes for the greenhouse, and what the save keeps."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from starcore import Entry, Number, Record, Spec, Table, Text, key
from starcore.kit import Amount, Color, Condition, Cost, Duration, Modifiers, Rewards, Tags
from starcore.views import Score

Sky = Literal["clear", "rain", "mist", "rays", "snow", "aurora"]
Form = Literal[
    "moss", "fern", "reed", "mushroom", "lantern", "crystal", "bell",
    "cactus", "vine", "sunwheel", "coral", "lotus", "tree", "star",
]  # fmt: skip
Scenery = Literal["plain", "blossom", "fruit", "leaf_fall", "snow"]
StandingShape = Literal[
    "postbox", "fountain", "beehive", "scarecrow", "sundial", "parasol", "prism", "stove", "chimes", "orrery",
]  # fmt: skip
HangingShape = Literal["bunting", "lights", "moons"]


class InfluenceRule(Table, schema={"description": "What something around a plant does to it."}):
    tags: Tags = key("It reaches only plants with one of these tags. The default is every plant.", optional=True)
    speed: float = key("Multiplies the speed of growth.", default=1, minimum=0.1, maximum=10)
    harvest: float = key(
        "Multiplies the harvest, if it is there when the plant ripens.", default=1, minimum=0.1, maximum=10
    )
    wakes: bool = key("The plant grows on out of its season.", default=False)


class Weather(Spec, kind="weather", required=["name"]):
    """A spell of weather under the dome."""

    influences: tuple[InfluenceRule, ...] = key("What it does to every plant.", default=[])
    sky: Sky = key("What is drawn in the air, in its `color`.", default="clear")


class Season(Spec, kind="season", required=["name"]):
    """A part of the greenhouse's year. Seasons follow one another by `order`."""

    duration: Duration = key("Its length, which must be a fixed one.")
    weather: tuple[Weather, ...] = key("Its spells of weather, in turn. They share its length evenly.", minItems=1)
    influences: tuple[InfluenceRule, ...] = key("What it does to every plant.", default=[])
    scenery: Scenery = key("How the trees, the ground and the glass are drawn, in its `color`.", default="plain")
    music: Score | None = key("What is played on the tab. The default is the game's music.")
    greeting: Text | None = key("What the host says.")


class PlantRecord(Record):
    gained: Number = 0
    """Seeds beyond those that it starts with. Sowing makes it negative."""
    discovered: bool = False
    harvested: int = 0


class Plant(Spec, kind="plant", required=["name"]):
    """A species for the greenhouse."""

    ripens: Duration = key("The time from seed to harvest at full speed, worked out when it is sown.")
    harvest: Cost = key("What one plant gives, as a table of resource to formula.")
    seasons: tuple[Season, ...] = key(
        "It is dormant outside these. The default is every season.", optional=True, minItems=1
    )
    influences: tuple[InfluenceRule, ...] = key("What it does to the plants in the four plots beside it.", default=[])
    steady: bool = key("Nothing changes its speed.", default=False)
    free: bool = key("Its seeds never run out.", default=False)
    seeds: int = key("The seeds that a player starts with.", default=0, minimum=0)
    form: Form = key("The shape that is drawn. `color` is that of its flowers or fruit.", default="bell")
    foliage: Color = key("The colour of its leaves.", default="#2FBF8F")
    variant_of: "Plant | None" = key("It is a rare variant of this species, and is not counted as a species itself.")
    Record = PlantRecord


class CrossRecord(Record):
    made: int = 0
    taught: bool = False


class Cross(Spec, kind="cross"):
    """Two ripe plants beside one empty plot sow a third there."""

    parents: tuple[Plant, ...] = key("The two plants.", minItems=2, maxItems=2)
    child: Plant = key("The plant that sprouts.")
    duration: Duration = key("How long the pair must stand ripe.", default="10m")
    seasons: tuple[Season, ...] = key("It waits outside these. The default is every season.", optional=True, minItems=1)
    weather: tuple[Weather, ...] = key("It waits outside these. The default is any weather.", optional=True, minItems=1)
    soil: "Soil | None" = key("The empty plot must be filled with this.")
    secret: bool = key("It is hidden, and does not happen, until a `recipe` reward teaches it.", default=False)
    Record = CrossRecord


class Soil(Spec, kind="soil", required=["name"]):
    """What a plot is filled with."""

    influences: tuple[InfluenceRule, ...] = key("What it does to the plant in it.", default=[])
    cost: Cost = key("The price of filling one plot with it.", optional=True)
    unlock: Condition | None = key("It can be bought only while this holds.")


class PlotRecord(Record):
    """`crossing` and `growth` are each a `Growth`, as a list. The fields from `growth` on are a `Crop`."""

    bought: bool = False
    soil: str | None = None
    condition: int = 0
    crossing: Sequence[Any] | None = None
    growth: Sequence[Any] | None = None
    bounty: Number = 1.0
    seen_stage: int = 0
    tended_stage: int | None = None
    self_sown: bool = False


class Plot(Spec, kind="plot"):
    """A place for one plant. Plots are numbered from 1, by `order`."""

    row: int = key("From 1, at the back.", minimum=1, maximum=4)
    column: int = key("From 1, on the left.", minimum=1, maximum=5)
    soil: Soil = key("The soil that it starts with.")
    cost: Cost | None = key("The price of opening it. Without one it is open from the start.")
    unlock: Condition | None = key("It is shown, and can be bought, only while this holds.")
    Record = PlotRecord


class Patron(Spec, kind="garden_patron", required=["name"]):
    """Someone who places orders. The first, by `order`, hosts the greenhouse."""

    played_by: Entry | None = key("A character of a story, whose name and portrait are shown.", kind="character")


class Want(Table, schema={"description": "So many harvests of one plant."}):
    plant: Plant = key("The species or variant.")
    count: int = key("How many plants.", default=1, minimum=1)


class OrderRecord(Record):
    waiting: bool = False
    posted: int = 0
    """How many orders had come, with this one, when it last came."""
    gathered: Mapping[str, int] | None = None
    """By the plant's id."""
    filled: int = 0


class Order(Spec, kind="garden_order", required=["name"]):
    """A request for harvests. `desc` is its letter. It waits for ever."""

    patron: Patron = key("Who places it.")
    wants: tuple[Want, ...] = key("What must be harvested while it waits. It comes once these are known.", minItems=1)
    cost: Cost = key("What else is handed over.", optional=True)
    rewards: Rewards = key("What is given for it.")
    unlock: Condition | None = key("It can come only while this holds.")
    standing: bool = key("It comes again and again, whenever no other order can.", default=False)
    Record = OrderRecord


class OrnamentRecord(Record):
    owned: bool = False
    stand: int | None = None
    """None while it is put away, and 0 while it hangs from the roof."""


class Ornament(Spec, kind="garden_ornament", required=["name"]):
    """A decoration. It is bought once, and has its effects while it is set out."""

    shape: Literal[StandingShape, HangingShape] = key(
        "What is drawn, in its `color`. `bunting`, `lights` and `moons` hang from the roof, and need no stand."
    )
    cost: Cost = key("Its price.", optional=True)
    unlock: Condition | None = key("It can be bought only while this holds.")
    influences: tuple[InfluenceRule, ...] = key("What it does to every plant.", default=[])
    modifiers: Modifiers = key("Active while it is set out.", optional=True)
    Record = OrnamentRecord


class RecipeReward(Table):
    """Teaches a `secret` cross of the greenhouse."""

    cross: Cross = key("The cross.")


class GrowthReward(Table):
    """Moves on every plant of the greenhouse that is growing, and is not `steady`."""

    time: Amount = key("By so many seconds at full speed.")


class SeedReward(Table):
    """Seeds for the greenhouse. A new species enters the seed book."""

    plant: Plant = key("The species.")
    amount: Amount = key("How many.", default=1)


Influencer = Season | Weather | Soil | Plant | Ornament
