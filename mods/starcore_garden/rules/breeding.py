"""How the bot breeds: it gives a cross three plots in a row, with the parents at the ends."""

from collections import Counter
from typing import NamedTuple

from starcore import Game

from .bed import Bed
from .plots import Plots
from .spec import Cross, Plant

Step = tuple[Bed, str]
_ROWS = ((1, 2, 3), (7, 8, 9), (17, 16, 18))


class Station(NamedTuple):
    left: Bed
    gap: Bed
    right: Bed


class Breeder:
    def __init__(self, game: Game) -> None:
        self._game, self._plots = game, game.system(Plots)
        beds = self._plots.beds
        rows = (Station(*(beds[number - 1] for number in row)) for row in _ROWS if max(row) <= len(beds))
        self._stations = [it for it in rows if it.gap.touches(it.left) and it.gap.touches(it.right)]
        self._under_way: dict[Station, Cross] = {}

    def has_taken(self, bed: Bed) -> bool:
        return any(bed in station for station in self._under_way)

    def next_steps(self) -> list[Step]:
        """One command, since each changes what the next should be; or none."""
        self._assign()
        for station, cross in self._under_way.items():
            ends = map(self._put, cross.parents, (station.left, station.right))
            if step := next(filter(None, ends), None) or self._prepare_gap(station.gap, cross):
                return [step]
        return []

    def _assign(self) -> None:
        seeds = self._plots.seeds
        self._under_way = {at: it for at, it in self._under_way.items() if not seeds.discovered(it.child)}
        for station in self._stations:
            is_free = station not in self._under_way and all(bed.is_open for bed in station)
            if is_free and (cross := next(filter(self._can_begin, self._game.content.entries(Cross)), None)):
                self._under_way[station] = cross

    def _can_begin(self, cross: Cross) -> bool:
        seeds, others = self._plots.seeds, self._under_way.values()
        if seeds.discovered(cross.child) or not seeds.knows(cross) or any(it.child is cross.child for it in others):
            return False
        needed = Counter(parent for it in (cross, *others) for parent in it.parents)
        sown = Counter(bed.plant for bed in self._plots.beds)
        has_parents = all(it.free or seeds.seeds(it) + sown[it] >= needed[it] for it in cross.parents)
        return has_parents and (not cross.soil or self._game.holds(cross.soil.unlock))

    def _put(self, parent: Plant, bed: Bed) -> Step | None:
        if bed.plant is parent:
            return None
        spare = [it for it in self._plots.beds if it.plant is parent and not self._is_a_parent(it)]
        if spare and not (bed.is_ripe and not spare[0].is_ripe):
            return bed, f"transplant {max(spare, key=lambda it: it.is_ripe).number} {bed.number}"
        if not self._plots.seeds.has_seed(parent) and not spare:
            return None
        return self._clear(bed) or (bed, f"plant {parent.id} {bed.number}")

    def _is_a_parent(self, bed: Bed) -> bool:
        places = (zip((at.left, at.right), cross.parents, strict=True) for at, cross in self._under_way.items())
        return any((bed, bed.plant) in list(each) for each in places)

    def _prepare_gap(self, gap: Bed, cross: Cross) -> Step | None:
        if cross.soil and gap.soil is not cross.soil and self._game.can_pay(cross.soil.cost):
            return gap, f"resoil {cross.soil.id} {gap.number}"
        return self._clear(gap)

    def _clear(self, bed: Bed) -> Step | None:
        if not bed.plant:
            return None
        if bed.is_ripe:
            return bed, f"harvest {bed.number}"
        free = next((it for it in self._plots.beds if it.is_free and not self.has_taken(it)), None)
        return bed, f"transplant {bed.number} {free.number}" if free else f"uproot {bed.number}"
