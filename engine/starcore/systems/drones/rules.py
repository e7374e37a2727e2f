"""The rules of drones."""

from starcore import System, function
from starcore.kit import its_unlock
from starcore.systems.drones.spec import Drone, DroneView


class Drones(System):
    name = "drones"
    kinds = (Drone,)
    self_contained = True

    @function("unlocked", Drone, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, drone: Drone) -> bool:
        return self.game.holds(drone.unlock)

    def view(self, entry: Drone) -> DroneView:
        working = self.unlocked(entry)
        return DroneView(
            entry,
            working,
            self.game.evaluate(entry.output),
            self.game.need(entry.unlock) if entry.unlock and not working else None,
        )
