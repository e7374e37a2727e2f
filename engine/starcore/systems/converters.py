"""Machines that turn inputs into outputs on each whole second."""

from collections.abc import Iterable
from functools import partial

from starcore.core.converting import Conversion, Converting, scaled
from starcore.core.entries import Entry
from starcore.core.game import Game
from starcore.core.strides.converting import lines_of
from starcore.core.strides.loop import Pulse
from starcore.core.system import Kind, Phase, System, Watch, step
from starcore.hookspecs import hookimpl
from starcore.packs.schemas import schema_file
from starcore.views import ConverterView


class Converters(System):
    name = "converters"
    kinds = (Kind("converter", schema_file("converter"), recurs_with="inputs"),)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        world, by_id = game._world, sorted(game.content.entries("converter"), key=lambda it: it.id)
        conversions = [Conversion(it, it["clock"], it["inputs"], it["outputs"], it["count"]) for it in by_id]
        self.converting = Converting(world, conversions)
        if conversions:
            world.ledger.turnovers.append(self.converting.turnover)
        world.timeline.pulses += [
            Pulse(it.clock, tuple(it.resources), partial(lines_of, self.converting, it))
            for it in self.converting.groups
        ]

    def _idle_until(self) -> Iterable[Watch]:
        return ()

    @step(Phase.CONVERT)
    def convert(self) -> None:
        self.converting.run()

    def view(self, entry: Entry) -> ConverterView:
        evaluate = self.game.evaluate
        count = max(0.0, evaluate(entry["count"]))
        inputs, outputs = (
            {resource: scaled(max(0.0, evaluate(each)), count) for resource, each in entry[side].items()}
            for side in ("inputs", "outputs")
        )
        return ConverterView(entry, count, inputs, outputs, self.converting.load(entry))


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Converters
