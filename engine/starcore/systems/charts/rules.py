"""The rules of charts."""

from collections.abc import Iterable, Sequence
from typing import Any

from starcore import Phase, System, Watch, step
from starcore.kit import SavedEntry, equal
from starcore.systems.charts.spec import Chart, ChartRecord, ChartView

MOST_SAMPLES = 160
_NEWEST_KEPT = 40


class Charts(System):
    """It samples at commands alone: they fall at the same moments however time is cut, and none in an absence."""

    name = "charts"
    kinds = (Chart,)
    self_contained = True

    @classmethod
    def merge(cls, entry: Chart, present: SavedEntry, former: SavedEntry) -> SavedEntry:
        return SavedEntry(ChartRecord(samples=sorted([*former.record.samples, *present.record.samples])), None)

    def idle_until(self) -> Iterable[Watch]:
        return ()

    @step(Phase.LATE)
    def sample(self) -> None:
        game = self.game
        for chart in game.content.entries(Chart) if game.in_command else ():
            samples, value = game.record(chart).samples, game.evaluate(chart.value)
            if not samples or not equal(samples[-1][1], value):
                earlier = samples[:-1] if samples and samples[-1][0] == game.age else samples
                game.update(chart, samples=_thinned([*earlier, [game.age, value]]))

    def view(self, entry: Chart) -> ChartView:
        game = self.game
        samples = [(age, value) for age, value in game.record(entry).samples]
        return ChartView(entry, (*samples, (game.age, game.evaluate(entry.value))))


def _thinned(samples: list[Sequence[Any]]) -> list[Sequence[Any]]:
    """Of the older samples, the one that leaves the smallest gap goes."""
    while len(samples) > MOST_SAMPLES:
        older = range(1, len(samples) - _NEWEST_KEPT)
        del samples[min(older, key=lambda index: samples[index + 1][0] - samples[index - 1][0])]
    return samples
