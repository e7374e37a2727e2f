"""The species: their seeds in the tray, and their pages in the seed book."""

from collections.abc import Iterable

from starcore import Content, Findings, Game, Number, System, Text, function, phrase
from starcore.kit import add

from .spec import Cross, Plant, SeedReward

_EXACT_BELOW = 2**53


def whole(amount: Number) -> Number:
    """Its whole part, from 0 up. It is an int for as long as it can be counted exactly."""
    return int(max(0, amount)) if amount < _EXACT_BELOW else amount


class SeedBox(System):
    name = "seeds"
    kinds = (Plant, Cross)

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for cross in content.entries(Cross):
            if cross.child in (cross.parents or ()):
                message = "a cross's `child` cannot be one of its `parents`"
                findings.error(cross, "bad-value", message, at="child", also=[(cross, "parents")])

    @function("seeds", Plant, label="garden.fn_seeds")
    def seeds(self, plant: Plant) -> Number:
        return max(0, plant.seeds + self.game.record(plant).gained)

    @function("discovered", Plant, label="garden.fn_discovered", yes_or_no=True)
    def discovered(self, plant: Plant) -> bool:
        return bool(plant.free or plant.seeds or self.game.record(plant).discovered)

    @function("species_discovered", label="garden.fn_species_discovered")
    def species_discovered(self) -> int:
        return sum(map(self.discovered, self.game.content.entries(Plant)))

    @function("harvested", Plant, label="garden.fn_harvested")
    def harvested(self, plant: Plant) -> int:
        return self.game.record(plant).harvested

    def has_seed(self, plant: Plant) -> bool:
        return plant.free or self.seeds(plant) > 0

    def add(self, plant: Plant, seeds: Number) -> None:
        if not plant.free:
            self.game.update(plant, gained=whole(add(self.seeds(plant), seeds)) - plant.seeds)

    def discover(self, plant: Plant) -> None:
        if not self.discovered(plant):
            self.game.update(plant, discovered=True)
            self.game.emit("plant_discovered", plant, phrase("garden.discovered", plant=plant))

    def crosses_among(self, plants: Iterable[Plant]) -> list[Cross]:
        """The crosses that these plants could make, with those toward an unknown species first."""
        present = list(plants)
        possible = [
            cross
            for cross in self.game.content.entries(Cross)
            if all(present.count(parent) >= cross.parents.count(parent) for parent in cross.parents)
        ]
        return sorted(possible, key=lambda cross: self.discovered(cross.child))


def grant_seeds(game: Game, reward: SeedReward) -> Plant | None:
    if (seeds := whole(reward.amount)) <= 0:
        return None
    box = game.system(SeedBox)
    box.add(reward.plant, seeds)
    box.discover(reward.plant)
    return reward.plant


def describe_seeds(game: Game, reward: SeedReward) -> Text:
    seeds = whole(reward.amount)
    return phrase("garden.seeds_of", plant=reward.plant, count=seeds) if seeds > 0 else ""
