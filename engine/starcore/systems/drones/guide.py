"""Tells the bot when a drone first works."""

from starcore import Guide
from starcore.systems.drones.spec import Drone


class DroneGuide(Guide):
    kinds = (Drone,)

    def is_reached(self, entry: Drone) -> bool:
        return self.game.holds(entry.unlock)
