"""What the plots do by themselves: plants grow, sleep, wake, ripen and cross."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from starcore import Content, Entry, Findings, Game, Phase, System, function, joined, phrase, step
from starcore.kit import is_due
from starcore.views import Line, Tab

from .almanac import Almanac, Spell, favours
from .bed import Bed, Crop
from .growth import Growth
from .influences import conditions_for
from .journal import Journal
from .seeds import SeedBox
from .spec import Plant, Plot, Soil


class BeforeAbsence(NamedTuple):
    """The garden as the player left it."""

    shares: dict[Bed, float]
    unknown: list[Plant]


class Plots(System):
    """Between two changes every speed is constant, so the engine need only wake it at the reading `next_change`.

    A plant whose pack is removed waits on the `shelf`, and leaves its plot free.
    """

    name = "plots"
    kinds = (Plot, Soil)
    self_contained = True
    initial_state: ClassVar[dict[str, Any]] = {"next_change": 0.0, "shelf": []}

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.almanac, self.seeds, self.journal = game.system(Almanac), game.system(SeedBox), game.system(Journal)
        self.tab = game.entry(Tab, "garden")
        self.beds = [Bed(game, entry, number) for number, entry in enumerate(game.content.entries(Plot), 1)]
        for bed in self.beds:
            bed.neighbours = list(filter(bed.touches, self.beds))

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        places: dict[tuple[int, int], Plot] = {}
        for plot in content.entries(Plot):
            if plot.row is not None and plot.column is not None:
                first = places.setdefault((plot.row, plot.column), plot)
                if first is not plot:
                    message = f"`{first.local_id}` and `{plot.local_id}` are in the same place"
                    also = [(plot, "column"), (first, "row"), (first, "column")]
                    findings.error(plot, "bad-value", message, at="row", also=also)

    # Formulas

    @function("plots_growing", label="garden.fn_plots_growing")
    def plots_growing(self) -> int:
        return sum(bool(bed.growth and bed.growth.speed) for bed in self.beds)

    @function("plots_ripe", label="garden.fn_plots_ripe")
    def plots_ripe(self) -> int:
        return sum(bed.is_ripe for bed in self.beds)

    @function("plots_dormant", label="garden.fn_plots_dormant")
    def plots_dormant(self) -> int:
        return sum(bed.is_dormant for bed in self.beds)

    @function("plots_open", label="garden.fn_plots_open")
    def plots_open(self) -> int:
        return sum(bed.is_open for bed in self.beds)

    def is_kept(self, plant: Plant) -> bool:
        """Whether the player has a seed or a plant of it."""
        return self.seeds.has_seed(plant) or any(bed.plant is plant for bed in self.beds)

    # Time

    def restore(self, woken: Sequence[Entry]) -> None:
        for bed in self.beds:
            if bed.growth and not bed.plant:
                self._shelve(bed, bed.growth)
        self.replan()

    def due(self) -> Iterator[tuple[Entry, float]]:
        yield self.almanac.clock, self.state["next_change"]

    @step(Phase.FINISH)
    def grow(self) -> None:
        now = self.almanac.now
        if not is_due(self.state["next_change"], now):
            return
        for bed in self.beds:
            if (growth := bed.growth) and growth.is_due(now):
                self._ripen(bed, growth)
        for bed in self.beds:
            if (crossing := bed.crossing) and crossing.is_due(now):
                self._sprout(bed)
        self.replan()

    def sow(self, bed: Bed, plant: Plant) -> None:
        # It starts at full speed, so that `replan` sees a plant sown out of season fall asleep.
        growth = Growth(plant.id, self.game.duration(plant.ripens), since=self.almanac.now, speed=1.0)
        bed.crop, bed.crossing = Crop(list(growth)), None

    def beds_to_hasten(self) -> list[Bed]:
        return [bed for bed in self.beds if bed.growth and bed.growth.speed and bed.plant and not bed.plant.steady]

    def hasten(self, seconds: float) -> None:
        now = self.almanac.now
        for bed in self.beds_to_hasten():
            assert bed.growth
            bed.growth = growth = bed.growth._replace(done=bed.growth.done_at(now) + seconds, since=now)
            if growth.finished:
                self._ripen(bed, growth)
        self.replan()

    def replan(self) -> None:
        """Give everything the speed that it has now. Call it after any change to the plots."""
        self._unshelve()
        spell = self.almanac.spell
        for bed in self.beds:
            self._pace_plant(bed, spell)
            self._pace_cross(bed, spell)
        ends = [it.ends for bed in self.beds for it in (bed.growth, bed.crossing) if it and it.ends is not None]
        with self.edit() as state:
            state["next_change"] = min([spell.ends, *ends])

    def _pace_plant(self, bed: Bed, spell: Spell) -> None:
        growth, plant = bed.growth, bed.plant
        if growth and plant and not growth.finished:
            speed = conditions_for(plant, spell, bed.surroundings).speed
            if bool(speed) != bool(growth.speed):
                self.journal.write("woke" if speed else "slept", plant)
            bed.growth = growth.at_speed(speed, self.almanac.now)

    def _pace_cross(self, bed: Bed, spell: Spell) -> None:
        """A cross under way keeps its plot while its parents stand, unless it is a known one and a new one could be."""
        parents = [it.plant for it in bed.neighbours if it.is_ripe and it.plant] if bed.is_free else []
        possible = self.seeds.crosses_among(parents, bed.soil) if len(parents) >= 2 else []
        cross, crossing = bed.cross, bed.crossing
        if not possible:
            bed.crossing = None
            return
        is_known = self.seeds.discovered
        if not (cross and crossing and cross in possible and is_known(cross.child) == is_known(possible[0].child)):
            cross = possible[0]
            crossing = Growth(cross.id, self.game.duration(cross.duration))
        bed.crossing = crossing.at_speed(float(favours(spell, cross)), self.almanac.now)

    def _ripen(self, bed: Bed, growth: Growth) -> None:
        """The size of the harvest is settled here, so that no later season or absence can shrink it."""
        assert bed.plant
        bounty = conditions_for(bed.plant, self.almanac.spell, bed.surroundings).harvest
        self.game.update(bed.entry, growth=list(growth.finish()), bounty=bounty)
        self.journal.write("ripened", bed.plant)
        self.game.emit("plant_ripened", bed.plant, plot=bed.number)

    def _sprout(self, bed: Bed) -> None:
        cross = bed.cross
        assert cross
        self.sow(bed, cross.child)
        self.game.update(bed.entry, seen_stage=-1, self_sown=True)
        self.game.update(cross, made=self.game.record(cross).made + 1)
        self.seeds.discover(cross.child)
        self.journal.write("crossed", cross.child)
        self.game.emit("plants_crossed", cross, plot=bed.number)

    def _shelve(self, bed: Bed, growth: Growth) -> None:
        bed.growth = growth.at_speed(0.0, self.almanac.now)
        with self.edit() as state:
            state["shelf"].append({"plot": bed.entry.id, **bed.crop._asdict()})
        bed.crop = Crop()

    def _unshelve(self) -> None:
        """A plant whose pack is back takes its old plot, or else the first one that is free."""
        for crop in list(self.state["shelf"]):
            free = [bed for bed in self.beds if bed.is_free]
            if free and self.game.content.find(Plant, Growth(*crop["growth"]).id):
                old_plot = self.game.content.find(Plot, crop["plot"])
                bed = next((it for it in free if it.entry is old_plot), free[0])
                bed.crop = Crop(**{field: crop[field] for field in Crop._fields if field in crop})
                with self.edit() as state:
                    state["shelf"].remove(crop)

    # The return summary

    def before_absence(self) -> BeforeAbsence:
        plants = self.game.content.entries(Plant)
        return BeforeAbsence(self._shares(), [plant for plant in plants if not self.seeds.discovered(plant)])

    def changes(self, before: BeforeAbsence) -> Iterator[Line]:
        if not before.shares:
            return
        grown = sum(share > before.shares.get(bed, -1) for bed, share in self._shares().items())
        yield Line(phrase("garden.summary_grown"), phrase("garden.plot_count", count=grown), "🌿")
        if found := list(filter(self.seeds.discovered, before.unknown)):
            yield Line(phrase("garden.summary_found"), joined(found), "🧬")
        if dormant := self.plots_dormant():
            yield Line(phrase("garden.summary_dormant"), phrase("garden.plot_count", count=dormant), "💤")
        yield Line(phrase("garden.summary_safe"), icon="💚")

    def waiting(self) -> Iterator[Line]:
        if ripe := self.plots_ripe():
            count = phrase("garden.ripe_count", count=ripe)
            yield Line(phrase("garden.summary_ripe"), count, "🧺", tab=self.tab.id, command="replant_all")

    def _shares(self) -> dict[Bed, float]:
        return {bed: growth.share_at(self.almanac.now) for bed in self.beds if (growth := bed.growth)}
