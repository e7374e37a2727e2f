"""What a pack writes for charts, what the save keeps, and what a client shows."""

from collections.abc import Sequence
from typing import Any, ClassVar

from starcore import Formula, Number, Record, Spec, Text, key
from starcore.kit import Frozen


class ChartRecord(Record):
    samples: Sequence[Sequence[Any]] = ()


class Chart(Spec, kind="chart", required=["name"]):
    """A value to follow over time. It is noted at each command that finds it changed; the save keeps 160 samples,
    thinning the older ones. A `chart` section draws it.
    """

    value: Formula = key("What is followed.")
    unit: Text | None = key("Shown after each number, such as `/s`.")
    Record = ChartRecord
    View: ClassVar[type["ChartView"]]


class ChartView(Frozen):
    entry: Chart
    samples: tuple[tuple[float, Number], ...]
    """The game's age and the value from then on, oldest first. The last is the present."""
