"""Machines that turn inputs into outputs on each whole second."""

from starcore import System
from starcore.kit import Conversion, multiply
from starcore.systems.converters.spec import Converter, ConverterView


class Converters(System):
    name = "converters"
    kinds = (Converter,)
    self_contained = True

    def conversions(self) -> list[Conversion]:
        by_id = sorted(self.game.content.entries(Converter), key=lambda it: it.id)
        return [Conversion(it, it.clock, it.inputs, it.outputs, it.count) for it in by_id]

    def view(self, entry: Converter) -> ConverterView:
        evaluate = self.game.evaluate
        count = max(0.0, evaluate(entry.count))
        inputs, outputs = (
            {resource: multiply(max(0.0, evaluate(each)), count) for resource, each in side.items()}
            for side in (entry.inputs, entry.outputs)
        )
        return ConverterView(entry, count, inputs, outputs, self.game.load(entry))
