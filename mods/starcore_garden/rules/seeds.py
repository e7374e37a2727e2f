"""The species: their seeds in the tray, and their pages in the seed book."""

from collections.abc import Iterable

from starcore import Content, Findings, Number, System, function, phrase
from starcore.kit import add

from .spec import Cross, Plant, Soil

_EXACT_BELOW = 2**53


def whole(amount: Number) -> Number:
    """Its whole part, from 0 up. It is an int for as long as it can be counted exactly."""
    return int(max(0, amount)) if amount < _EXACT_BELOW else amount


class SeedBox(System):
    name = "seeds"
    kinds = (Plant, Cross)
    self_contained = True

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for cross in content.entries(Cross):
            if cross.child in (cross.parents or ()):
                message = "a cross's `child` cannot be one of its `parents`"
                findings.error(cross, "bad-value", message, at="child", also=[(cross, "parents")])
        for plant in content.entries(Plant):
            if plant.variant_of and plant.variant_of.variant_of:
                message = "`variant_of` must name a species, and not a variant"
                findings.error(plant, "bad-value", message, at="variant_of", also=[(plant.variant_of, "variant_of")])

    @function("seeds", Plant, label="garden.fn_seeds")
    def seeds(self, plant: Plant) -> Number:
        return max(0, plant.seeds + self.game.record(plant).gained)

    @function("discovered", Plant, label="garden.fn_discovered", yes_or_no=True)
    def discovered(self, plant: Plant) -> bool:
        return bool(plant.free or plant.seeds or self.game.record(plant).discovered)

    @function("species_discovered", label="garden.fn_species_discovered")
    def species_discovered(self) -> int:
        return sum(self.discovered(it) for it in self.game.content.entries(Plant) if not it.variant_of)

    @function("variants_discovered", label="garden.fn_variants_discovered")
    def variants_discovered(self) -> int:
        return sum(self.discovered(it) for it in self.game.content.entries(Plant) if it.variant_of)

    @function("plants_harvested", label="garden.fn_plants_harvested")
    def plants_harvested(self) -> int:
        return sum(record.harvested for record in self.game.records(Plant).values())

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

    def knows(self, cross: Cross) -> bool:
        return not cross.secret or self.game.record(cross).taught

    def crosses_among(self, plants: Iterable[Plant], soil: Soil) -> list[Cross]:
        """The crosses that these plants could make in a soil, with those toward an unknown species first."""
        present = list(plants)
        possible = [
            cross
            for cross in self.game.content.entries(Cross)
            if all(present.count(parent) >= cross.parents.count(parent) for parent in cross.parents)
            and cross.soil in (None, soil)
            and self.knows(cross)
        ]
        return sorted(possible, key=lambda cross: self.discovered(cross.child))
