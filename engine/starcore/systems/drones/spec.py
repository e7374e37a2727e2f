"""What a pack writes for drones, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Formula, Modifier, Number, key
from starcore.kit import Condition, Frozen, Hideable, Need, Stat


class Drone(
    Hideable,
    kind="drone",
    required=["name"],
    modifiers=lambda it: [Modifier(it, it.feeds, add=it.output, when=it.unlock)],
):
    """Adds its output to a stat while it is unlocked."""

    output: Formula = key("What it adds, at stage 0.")
    feeds: Stat = key("The stat that it adds to.")
    unlock: Condition | None = key("It works only while this holds.")
    count: Formula | None = key("How many it stands for. They are seen as a swarm around the orb.")
    View: ClassVar[type["DroneView"]]


class DroneView(Frozen):
    entry: Drone
    working: bool
    output: Number
    need: Need | None
