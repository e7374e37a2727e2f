"""What the player does. Each command checks, then yields, and only then changes the game."""

from collections.abc import Sequence

from starcore import Game, Number, Quantity, Refused, Span, Steps, System, Text, command, joined, phrase
from starcore.kit import add, multiply
from starcore.views import Resource, Stat

from .bed import BEST_CONDITION, SPARE_SEED_CONDITION, Bed, Crop
from .orders import Orders
from .plots import Plots
from .seeds import whole
from .spec import Plant, Soil


class Gardening(System):
    name = "gardening"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.plots = game.system(Plots)
        self.seeds, self._orders = self.plots.seeds, game.system(Orders)
        self._care_bonus = game.entry(Stat, "garden_care_bonus")

    # Sowing and moving

    @command("plant", Plant, "integer", usage="PLANT PLOT")
    def plant(self, plant: Plant, number: int) -> Steps:
        bed = self._open_bed(number)
        if bed.plant:
            raise Refused(phrase("garden.taken", plot=number, plant=bed.plant))
        if not self.seeds.has_seed(plant):
            raise Refused(phrase("garden.no_seed", plant=plant))
        yield
        self.sow(bed, plant)
        self.finish_command()

    @command("plant_all", Plant, usage="PLANT")
    def plant_all(self, plant: Plant) -> Steps:
        """Sows the empty plots, as far as the seeds go. One that a cross has taken is left to it."""
        self.require_open()
        if not (beds := [bed for bed in self.plots.beds if bed.is_free and not bed.crossing]):
            raise Refused(phrase("garden.none_empty"))
        if not self.seeds.has_seed(plant):
            raise Refused(phrase("garden.no_seed", plant=plant))
        yield
        for bed in beds:
            if self.seeds.has_seed(plant):
                self.sow(bed, plant)
        self.finish_command()

    @command("transplant", "integer", "integer", usage="PLOT PLOT")
    def transplant(self, start: int, end: int) -> Steps:
        """If the other plot is taken, the two plants change places."""
        (source, _), target = self._planted_bed(start), self._open_bed(end)
        if source is target:
            raise Refused(phrase("garden.same_plot"))
        yield
        source.crop, target.crop = target.crop, source.crop
        self.finish_command()

    @command("uproot", "integer", usage="PLOT")
    def uproot(self, number: int) -> Steps:
        bed, plant = self._planted_bed(number)
        if bed.is_ripe:
            raise Refused(phrase("garden.harvest_instead", plant=plant))
        yield
        # No seed went into a cross's child, so none comes out, unless the species would be lost.
        self_sown = bed.record.self_sown
        self._clear(bed)
        self.game.update(bed.entry, tended_stage=0)
        if not (self_sown and self.plots.is_kept(plant)):
            self.seeds.add(plant, 1)
        self.finish_command()

    # Harvesting

    @command("harvest", "integer", usage="PLOT")
    def harvest(self, number: int) -> Steps:
        return self._harvesting([self._ripe_bed(number)], replant=False)

    @command("replant", "integer", usage="PLOT")
    def replant(self, number: int) -> Steps:
        return self._harvesting([self._ripe_bed(number)], replant=True)

    @command("harvest_all")
    def harvest_all(self) -> Steps:
        return self._harvesting(self._ripe_beds(), replant=False)

    @command("replant_all")
    def replant_all(self) -> Steps:
        return self._harvesting(self._ripe_beds(), replant=True)

    def produce(self, bed: Bed, plant: Plant, bounty: Number) -> dict[Resource, Number]:
        """What a plant would give in a plot, in whole units."""
        evaluate = self.game.evaluate
        factor = multiply(bounty, 1 + self.care_bonus(bed))
        return {it: whole(multiply(evaluate(amount), factor) + 0.5) for it, amount in plant.harvest.items()}

    def care_bonus(self, bed: Bed) -> Number:
        return multiply(bed.record.condition, self.game.view(self._care_bonus).value)

    def is_needed_for_cross(self, bed: Bed) -> bool:
        """Harvesting everything leaves the parents of a cross toward a species that is still unknown."""
        crosses = [cross for it in bed.neighbours if (cross := it.cross) and bed.plant in cross.parents]
        return bed.is_ripe and not all(self.seeds.discovered(cross.child) for cross in crosses)

    def beds_to_harvest(self) -> list[Bed]:
        return [bed for bed in self.plots.beds if bed.is_ripe and not self.is_needed_for_cross(bed)]

    def _harvesting(self, beds: Sequence[Bed], *, replant: bool) -> Steps:
        yield
        self.reap(beds, replant=replant)
        self.finish_command()

    def reap(self, beds: Sequence[Bed], *, replant: bool) -> None:
        game = self.game
        gains: dict[Resource, Number] = {}
        spare_seeds = 0
        for bed in beds:
            plant = bed.plant
            assert plant
            for resource, amount in self.produce(bed, plant, bed.record.bounty).items():
                gains[resource] = add(gains.get(resource, 0), amount)
            spare = bed.record.condition >= SPARE_SEED_CONDITION and not plant.free
            spare_seeds += spare
            self.seeds.add(plant, 1 + spare)
            game.update(plant, harvested=self.seeds.harvested(plant) + 1)
            self._orders.gather(plant)
            self._clear(bed)
            if replant:
                self.sow(bed, plant)
        told: list[Text] = [Quantity(game.add(it, amount), it, signed=True, named=True) for it, amount in gains.items()]
        told += [phrase("garden.spare_seeds", count=spare_seeds)] if spare_seeds else []
        text = phrase("garden.harvested", gains=joined(told))
        game.emit("harvested", None, text, plots=[bed.number for bed in beds], gains=gains)

    # Caring

    @command("tend", "integer", usage="PLOT")
    def tend(self, number: int) -> Steps:
        bed = self._open_bed(number)
        if reason := self._why_not_tend(bed):
            raise Refused(reason)
        return self._tending([bed])

    @command("tend_all")
    def tend_all(self) -> Steps:
        self.require_open()
        if not (beds := self.untended_beds()):
            raise Refused(phrase("garden.nothing_to_tend"))
        return self._tending(beds)

    def untended_beds(self) -> list[Bed]:
        return [bed for bed in self.plots.beds if bed.is_open and not self._why_not_tend(bed)]

    def _why_not_tend(self, bed: Bed) -> Text | None:
        if bed.record.condition >= BEST_CONDITION:
            return phrase("garden.best_condition", plot=bed.number)
        if bed.record.tended_stage == bed.stage_at(self.plots.almanac.now):
            return phrase("garden.tended_already", plot=bed.number)
        return None

    def _tending(self, beds: Sequence[Bed]) -> Steps:
        yield
        for bed in beds:
            self.game.update(
                bed.entry, condition=bed.record.condition + 1, tended_stage=bed.stage_at(self.plots.almanac.now)
            )
        self.finish_command()

    @command("view_plot", "integer?", usage="[PLOT]")
    def view_plot(self, number: int | None = None) -> Steps:
        """Takes the mark of new growth off one plot, or off all."""
        self.require_open()
        beds = self.plots.beds if number is None else [self._open_bed(number)]
        yield
        for bed in beds:
            bed.crop = bed.crop._replace(seen_stage=bed.stage_at(self.plots.almanac.now))
        self.finish_command()

    # Buying

    @command("open_plot", "integer", usage="PLOT")
    def open_plot(self, number: int) -> Steps:
        bed = self._bed(number)
        if bed.is_open:
            raise Refused(phrase("garden.open_already", plot=number))
        self.game.require(unlock=bed.entry.unlock, cost=bed.entry.cost)
        yield
        self.game.pay(bed.entry.cost)
        self.game.update(bed.entry, bought=True)
        self.finish_command()

    @command("resoil", Soil, "integer", usage="SOIL PLOT")
    def resoil(self, soil: Soil, number: int) -> Steps:
        bed = self._open_bed(number)
        if bed.soil is soil:
            raise Refused(phrase("garden.same_soil", plot=number, soil=soil))
        self.game.require(unlock=soil.unlock, cost=soil.cost)
        yield
        self.game.pay(soil.cost)
        self.game.update(bed.entry, soil=soil.id)
        self.finish_command()

    # Checks, each stricter than the last

    def require_open(self) -> None:
        tab = self.plots.tab
        if not self.game.view(tab).opened:
            self.game.require(unlock=tab.unlock)

    def _bed(self, number: int) -> Bed:
        self.require_open()
        if not 1 <= number <= len(self.plots.beds):
            raise Refused(phrase("garden.no_plot", plot=str(number), last=len(self.plots.beds)))
        return self.plots.beds[number - 1]

    def _open_bed(self, number: int) -> Bed:
        if not (bed := self._bed(number)).is_open:
            raise Refused(phrase("garden.plot_locked", plot=number))
        return bed

    def _planted_bed(self, number: int) -> tuple[Bed, Plant]:
        if not (bed := self._open_bed(number)).plant:
            raise Refused(phrase("garden.plot_empty", plot=number))
        return bed, bed.plant

    def _ripe_bed(self, number: int) -> Bed:
        bed, plant = self._planted_bed(number)
        if bed.is_dormant:
            raise Refused(phrase("garden.unripe_dormant", plant=plant))
        if bed.growth and (ends := bed.growth.ends) is not None:
            raise Refused(phrase("garden.unripe", plant=plant, left=Span(ends - self.plots.almanac.now)))
        return bed

    def _ripe_beds(self) -> list[Bed]:
        self.require_open()
        if not (beds := self.beds_to_harvest()):
            raise Refused(phrase("garden.only_parents" if self.plots.plots_ripe() else "garden.nothing_ripe"))
        return beds

    # Changes that commands share

    def sow(self, bed: Bed, plant: Plant) -> None:
        self.seeds.add(plant, -1)
        self.plots.sow(bed, plant)

    def _clear(self, bed: Bed) -> None:
        """Taking a plant out uses up one step of the soil's condition. Time alone never does."""
        bed.crop = Crop()
        self.game.update(bed.entry, condition=max(0, bed.record.condition - 1))

    def finish_command(self) -> None:
        self.plots.replan()
        self.plots.journal.record_visit()
