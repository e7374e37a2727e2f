"""The rules: a beacon is paid for, burns on a timer, and changes stats meanwhile."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

import starcore
from starcore.kit import Line

from .spec import Beacon, BeaconRecord, BeaconView


class Beacons(starcore.System):
    name = "beacons"
    kinds = (Beacon,)
    version = 2
    initial_state: ClassVar[Mapping[str, Any]] = {"lightings": 0}
    self_contained = True  # its functions read only its own timers and state

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        if version == 1:  # it kept a list of every beacon ever lit
            saved["state"] = {"lightings": len(saved["state"]["history"])}

    @starcore.function("lit", Beacon, label="beacons.is_lit", yes_or_no=True)
    def is_active(self, beacon: Beacon) -> bool:
        return self.game.timer(beacon) is not None

    @starcore.function("beacons_lit", label="beacons.lightings")
    def lightings(self) -> int:
        return int(self.state["lightings"])

    @starcore.command("light", Beacon)
    def light(self, beacon: Beacon) -> starcore.Steps:
        game = self.game
        if self.is_active(beacon):
            raise starcore.Refused(starcore.phrase("beacons.already_lit", beacon=beacon))
        game.require(unlock=beacon.unlock, cost=beacon.cost)
        yield  # Checks above, changes below. A button runs only the checks.
        game.pay(beacon.cost)
        game.set_timer(beacon, game.duration(beacon.duration))
        with self.edit() as state:
            state["lightings"] += 1

    @starcore.step(starcore.Phase.TIMED)
    def burn_out(self) -> None:
        for beacon in self.game.expired(Beacon):
            self.game.set_timer(beacon, None)
            self.game.update(beacon, refuels=0)
            self.game.emit("beacon_out", beacon, starcore.phrase("beacons.went_out", beacon=beacon))

    def burning(self) -> list[Beacon]:
        return [beacon for beacon in self.game.content.entries(Beacon) if self.is_active(beacon)]

    def remaining(self, beacon: Beacon) -> float:
        return self.game.timer(beacon) or 0.0

    def refuel(self) -> None:
        game = self.game
        for beacon in self.burning():
            game.set_timer(beacon, self.remaining(beacon) + game.evaluate(beacon.refuel))
            game.update(beacon, refuels=game.record(beacon).refuels + 1)

    def before_absence(self) -> list[Beacon]:
        return self.burning()

    def changes(self, before: list[Beacon]) -> Iterator[Line]:
        for beacon in before:
            if not self.is_active(beacon):
                yield Line(starcore.phrase("beacons.went_out", beacon=beacon), icon=beacon.emoji)

    def loss(self, beacon: Beacon, after: BeaconRecord) -> Line | None:
        return Line(beacon, starcore.Span(self.remaining(beacon)), beacon.emoji) if self.is_active(beacon) else None

    def view(self, beacon: Beacon) -> BeaconView:
        game = self.game
        return BeaconView(
            beacon,
            self.remaining(beacon),
            game.duration(beacon.duration),
            game.record(beacon).refuels,
            game.effects(beacon),
            () if self.is_active(beacon) else game.prices(beacon.cost),
            game.button(f"light {beacon.id}"),
        )
