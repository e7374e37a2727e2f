"""What a pack writes for a beacon, what the save keeps of it, and what a client shows."""

from dataclasses import dataclass
from typing import ClassVar

from starcore import Formula, Record, Spec, Text, key
from starcore.kit import Button, Clock, Condition, Cost, Duration, Modifiers, Prestiges, Price


class BeaconRecord(Record):
    refuels: int = 0
    """Since it was last lit."""


class Beacon(Spec, kind="beacon", required=["name"]):
    """A light that the player pays for, with modifiers while it burns."""

    cost: Cost = key("What lighting it costs.", optional=True)
    unlock: Condition | None = key("It can be lit only while this holds.")
    duration: Duration = key("How long it burns.")
    refuel: Formula = key("Seconds added whenever a project is claimed.", default=0)
    clock: Clock = key("The clock that it burns on.")
    modifiers: Modifiers = key("Active while it burns.", optional=True)
    reset_by: Prestiges = key("The prestiges that put it out.", optional=True)
    Record = BeaconRecord
    View: ClassVar[type["BeaconView"]]


@dataclass(frozen=True)
class BeaconView:
    entry: Beacon
    remaining: float
    duration: float
    refuels: int
    effects: tuple[Text, ...]
    price: tuple[Price, ...]
    light: Button
