"""Saved layouts: which plant goes in which plot."""

from typing import Any, ClassVar

from starcore import Game, Refused, Steps, System, command, function, joined, phrase

from .bed import Bed
from .gardening import Gardening
from .spec import Plant, Plot

LAYOUTS = 4


class Layouts(System):
    """A layout names plots and plants by id, and passes over those whose pack is away. A gap is saved as None."""

    name = "layouts"
    self_contained = True
    initial_state: ClassVar[dict[str, Any]] = {"saved": {}}

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._gardening = game.system(Gardening)
        self._beds = {bed.entry: bed for bed in self._gardening.plots.beds}

    @function("layouts_saved", label="garden.fn_layouts_saved")
    def layouts_saved(self) -> int:
        return len(self.state["saved"])

    def layout(self, number: int) -> dict[Bed, Plant | None]:
        find, saved = self.game.content.find, self.state["saved"].get(str(number), {})
        return {
            self._beds[plot]: plant
            for plot_id, plant_id in sorted(saved.items())
            if (plot := find(Plot, plot_id)) and ((plant := find(Plant, plant_id or "")) or not plant_id)
        }

    @command("save_layout", "integer", usage="LAYOUT")
    def save_layout(self, number: int) -> Steps:
        self._require_slot(number)
        beds = [bed for bed in self._beds.values() if bed.is_open]
        if not any(bed.plant for bed in beds):
            raise Refused(phrase("garden.nothing_sown"))
        yield
        with self.edit() as state:
            state["saved"][str(number)] = {bed.entry.id: bed.plant.id if bed.plant else None for bed in beds}

    @command("sow_layout", "integer", usage="LAYOUT")
    def sow_layout(self, number: int) -> Steps:
        """Harvests what `harvest_all` would of its plots, and sows the empty ones. What still grows is left alone."""
        gardening, seeds = self._gardening, self._gardening.seeds
        self._require_slot(number)
        if not (layout := self.layout(number)):
            raise Refused(phrase("garden.layout_blank", layout=number))
        ripe = [bed for bed in gardening.beds_to_harvest() if bed in layout]
        empty = [bed for bed in layout if bed.is_free and not (bed.cross and not seeds.discovered(bed.cross.child))]
        if not ripe and not any((plant := layout[bed]) and seeds.has_seed(plant) for bed in empty):
            raise Refused(phrase("garden.layout_idle"))
        yield
        if ripe:
            gardening.reap(ripe, replant=False)
        short: list[Plant] = []
        for bed in sorted((*ripe, *empty), key=lambda it: it.number):
            if (plant := layout[bed]) and seeds.has_seed(plant):
                gardening.sow(bed, plant)
            elif plant and plant not in short:
                short.append(plant)
        gardening.finish_command()
        self.game.emit("layout_sown", None, phrase("garden.layout_short", plants=joined(short)) if short else None)

    def _require_slot(self, number: int) -> None:
        self._gardening.require_open()
        if not 1 <= number <= LAYOUTS:
            raise Refused(phrase("garden.no_layout", layout=str(number), last=LAYOUTS))
