"""What a pack writes for the greenhouse, and what the save keeps."""

from collections.abc import Sequence
from typing import Any, Literal

from starcore import Number, Record, Spec, Table, key
from starcore.kit import Amount, Color, Condition, Cost, Duration, Tags

Sky = Literal["clear", "rain", "mist", "rays", "snow", "aurora"]
Form = Literal[
    "moss", "fern", "reed", "mushroom", "lantern", "crystal", "bell",
    "cactus", "vine", "sunwheel", "coral", "lotus", "tree", "star",
]  # fmt: skip


class InfluenceRule(Table, schema={"description": "What a season, a weather, a soil or a neighbour does to a plant."}):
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
    Record = PlantRecord


class CrossRecord(Record):
    made: int = 0


class Cross(Spec, kind="cross"):
    """Two ripe plants beside one empty plot sow a third there."""

    parents: tuple[Plant, ...] = key("The two plants.", minItems=2, maxItems=2)
    child: Plant = key("The plant that sprouts.")
    duration: Duration = key("How long the pair must stand ripe.", default="10m")
    seasons: tuple[Season, ...] = key("It waits outside these. The default is every season.", optional=True, minItems=1)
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


class Plot(Spec, kind="plot"):
    """A place for one plant. Plots are numbered from 1, by `order`."""

    row: int = key("From 1, at the back.", minimum=1, maximum=4)
    column: int = key("From 1, on the left.", minimum=1, maximum=5)
    soil: Soil = key("The soil that it starts with.")
    cost: Cost | None = key("The price of opening it. Without one it is open from the start.")
    unlock: Condition | None = key("It is shown, and can be bought, only while this holds.")
    Record = PlotRecord


class SeedReward(Table):
    """Seeds for the greenhouse. A new species enters the seed book."""

    plant: Plant = key("The species.")
    amount: Amount = key("How many.", default=1)


Influencer = Season | Weather | Soil | Plant
