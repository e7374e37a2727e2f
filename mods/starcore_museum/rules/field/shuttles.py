"""The shuttles: buying, upgrading and repairing them."""

from starcore import Game, Steps, System, command, function

from ..common.books import Bill, Books
from ..common.words import one_of, refusal
from ..floor.halls import Halls
from .specs import Shuttle

MOST_UPGRADES, DEARER = 3, 4
SPEED = 0.85
"""Each upgrade multiplies a dig's time by this."""
REPAIR = 1800
"""Seconds, halved by each upgrade."""
MENDING = 1
"""Credits for each second of repair that is skipped."""


class Shuttles(System):
    name = "museum_shuttles"
    kinds = (Shuttle,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)
        self.entries = game.content.entries(Shuttle)

    def owned(self, shuttle: Shuttle) -> bool:
        return shuttle.cost is None or self.game.record(shuttle).bought

    def repair_left(self, shuttle: Shuttle) -> float:
        mended = self.game.record(shuttle).mended
        return 0.0 if self.books.has_reached(mended) else float(mended - self.books.now())

    def ready(self) -> list[Shuttle]:
        """The fastest first."""
        record = self.game.record
        free = [it for it in self.entries if self.owned(it) and not record(it).dig and not self.repair_left(it)]
        free = [it for it in free if not record(it).repeat]
        return sorted(free, key=lambda it: -record(it).speed)

    @function("museum_shuttles")
    def count_ready(self) -> int:
        return len(self.ready())

    def repair_time(self, shuttle: Shuttle) -> float:
        return float(REPAIR / 2 ** self.game.record(shuttle).repair)

    def upgrades(self, shuttle: Shuttle, part: str) -> int:
        record = self.game.record(shuttle)
        return record.speed if part == "speed" else record.repair

    def upgrade_bill(self, shuttle: Shuttle, part: str) -> Bill:
        return self.game.amounts(shuttle.upgrade, DEARER ** self.upgrades(shuttle, part))

    def mending_bill(self, shuttle: Shuttle) -> Bill:
        return {self.books.credits: round(MENDING * self.repair_left(shuttle))}

    @command("museum_charter", "museum_shuttle", usage="SHUTTLE")
    def charter(self, shuttle: Shuttle) -> Steps:
        self.halls.require_open(self.halls.entries[0])
        if self.owned(shuttle):
            raise refusal("owned", thing=shuttle)
        bill = self.game.amounts(shuttle.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("digs", bill)
        self.game.update(shuttle, bought=True)

    @command("museum_upgrade", "museum_shuttle", "word", usage="SHUTTLE speed|repair")
    def upgrade(self, shuttle: Shuttle, part: str) -> Steps:
        level = self.upgrades(shuttle, one_of(part, ("speed", "repair")))
        if not self.owned(shuttle):
            raise refusal("not_owned", thing=shuttle)
        if level >= MOST_UPGRADES:
            raise refusal("highest")
        bill = self.upgrade_bill(shuttle, part)
        self.game.require(cost=bill)
        yield
        self.books.pay("digs", bill)
        if part == "speed":
            self.game.update(shuttle, speed=level + 1)
        else:
            self.game.update(shuttle, repair=level + 1)

    @command("museum_recall", "museum_shuttle", usage="SHUTTLE")
    def recall(self, shuttle: Shuttle) -> Steps:
        """A trip that is under way is its last."""
        if not self.game.record(shuttle).repeat:
            raise refusal("not_repeating")
        yield
        self.game.update(shuttle, repeat=None)

    @command("museum_mend", "museum_shuttle", usage="SHUTTLE")
    def mend(self, shuttle: Shuttle) -> Steps:
        if not self.repair_left(shuttle):
            raise refusal("not_damaged")
        bill = self.mending_bill(shuttle)
        self.game.require(cost=bill)
        yield
        self.books.pay("digs", bill)
        self.game.update(shuttle, mended=0.0)
