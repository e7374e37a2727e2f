"""What a pack writes for converters, what the save keeps, and what a client shows."""

from collections.abc import Mapping
from typing import ClassVar

from starcore import Formula, Number, Spec, key
from starcore.kit import Clock, Cost, Frozen, Resource


class Converter(Spec, kind="converter", recurs_with="inputs"):
    """Turns inputs into outputs on each whole second, scaled down to its inputs, and to what can be kept or passed
    on of its outputs.
    """

    inputs: Cost = key("What one converter takes a second.")
    outputs: Cost = key("What one converter gives a second.")
    clock: Clock = key("The clock that it runs on.")
    count: Formula = key("How many run.", default=1)
    View: ClassVar[type["ConverterView"]]


class ConverterView(Frozen):
    entry: Converter
    count: Number
    inputs: Mapping[Resource, Number]
    outputs: Mapping[Resource, Number]
    load: float
    """The share of its full speed that its inputs and its outputs' caps allow now."""
