"""Plays the greenhouse for `starcore simulate`: it breeds what is unknown, grows what is ordered, and builds."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from starcore import Game, Guide
from starcore.kit import moves, to_float
from starcore.views import Action, Buff

from .almanac import suits
from .bed import Bed
from .breeding import Breeder
from .gardening import Gardening
from .orders import Orders
from .spec import Cross, Order, Ornament, Patron, Plant, Plot, Season, Soil, Weather

_BETWEEN_VISITS = 8 * 3600
_SEEDS_ENOUGH = 4


class GardenGuide(Guide):
    kinds = (Plant, Cross, Plot, Soil, Season, Weather, Order, Patron, Ornament)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._gardening, self._orders = game.system(Gardening), game.system(Orders)
        self._plots, self._seeds = self._gardening.plots, self._gardening.seeds
        self._breeder = Breeder(game)
        self._is_open = game.formula("opened(garden.garden)")
        self._brews: dict[Action, Buff] = {
            action: action.rewards[0]["buff"]
            for action in game.content.entries(Action)
            if action.pack == self._plots.tab.pack and [it["type"] for it in action.rewards] == ["buff"]
        }
        self._done_for: object = None

    def is_reached(self, entry: Any) -> bool:
        game, plots = self.game, self._plots
        match entry:
            case Cross():
                return game.record(entry).made > 0
            case Order():
                return game.record(entry).filled > 0
            case Ornament():
                return game.record(entry).owned
            case Plant():
                return game.record(entry).harvested > 0
            case Patron():
                return any(order.patron is entry for order in game.records(Order))
            case Plot():
                return any(game.records(Plot).get(entry, {}).get(field) for field in ("growth", "bought"))
            case Soil():
                return entry.id in (it.soil for it in game.records(Plot).values()) or any(
                    plot.soil is entry and record.growth for plot, record in game.records(Plot).items()
                )
        return entry in plots.almanac.spell[:2] and game.holds(self._is_open)

    def moves_now(self) -> Iterator[moves.Move]:
        """The bot asks again after each batch of chores, so each batch holds only what can be done at once."""
        if not self.game.holds(self._is_open):
            return
        plots = self._plots
        yield from list(self._errands()) or self._bed_work()
        yield moves.Due(plots.tab, plots.state["next_change"] - plots.almanac.now)

    def _errands(self) -> Iterator[moves.Move]:
        game = self.game
        for order in filter(self._orders.is_ready, self._orders.board()):
            yield moves.Chore(order, f"deliver {order.id}")
        bed = next((it for it in self._plots.beds if not it.is_open), None)
        if bed and self._can_buy(bed.entry):
            yield moves.Chore(bed.entry, f"open_plot {bed.number}")
        unbuilt = (it for it in game.content.entries(Ornament) if not game.record(it).owned and game.holds(it.unlock))
        ornament = next(unbuilt, None)
        if ornament and self._can_buy(ornament):
            yield moves.Chore(ornament, f"build_ornament {ornament.id}")
        for action, buff in self._brews.items():
            if not game.timer(buff) and game.can_pay(game.amounts(action.cost, 4)) and game.view(action).act.enabled:
                yield moves.Chore(action, f"act {action.id}")

    def _can_buy(self, entry: Plot | Ornament) -> bool:
        return self.game.can_pay(entry.cost) and self.game.holds(entry.unlock)

    def _bed_work(self) -> list[moves.Move]:
        """The bot asks at every turn, but there is new work only once the greenhouse has changed."""
        state = (self._plots.state["next_change"], self._plots.journal.state["touched"], self._orders.board())
        if state == self._done_for:
            return []
        work = list(self._tending()) or self._breeder.next_steps() or list(self._harvests()) or list(self._sowings())
        self._done_for = None if work else state
        return [moves.Chore(bed.entry, command) for bed, command in work]

    def _tending(self) -> Iterator[tuple[Bed, str]]:
        for bed in self._gardening.untended_beds()[:1]:
            yield bed, "tend_all"

    def _harvests(self) -> Iterator[tuple[Bed, str]]:
        every = self._gardening.beds_to_harvest()
        mine = [bed for bed in every if not self._breeder.has_taken(bed)]
        if mine and mine == every:
            yield mine[0], "harvest_all"
        else:
            yield from ((bed, f"harvest {bed.number}") for bed in mine)

    def _sowings(self) -> Iterator[tuple[Bed, str]]:
        beds, seeds = self._plots.beds, self._seeds
        sown = Counter(bed.plant for bed in beds)
        ordered = sum(map(self._orders.missing, self._orders.board()), Counter[Plant]())
        plants = list(filter(seeds.has_seed, self.game.content.entries(Plant)))
        left = {it: len(beds) if it.free else seeds.seeds(it) for it in plants}
        season = self._plots.almanac.spell.season

        def merit(plant: Plant) -> tuple[bool, bool, bool, float]:
            is_scarce = not sown[plant] and (left[plant] < _SEEDS_ENOUGH or not seeds.harvested(plant))
            return suits(season, plant), ordered[plant] > sown[plant], is_scarce, self._worth(plant) / (1 + sown[plant])

        for bed in beds:
            if bed.is_free and not self._breeder.has_taken(bed) and (stock := [it for it in plants if left[it] > 0]):
                plant = max(stock, key=merit)
                sown[plant] += 1
                left[plant] -= 1
                yield bed, f"plant {plant.id} {bed.number}"

    def _worth(self, plant: Plant) -> float:
        """Its harvest a second, for someone who comes three times a day."""
        harvest = sum(map(to_float, self.game.amounts(plant.harvest).values()))
        return harvest / max(_BETWEEN_VISITS, self.game.duration(plant.ripens))
