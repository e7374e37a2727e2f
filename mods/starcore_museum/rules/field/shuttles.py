"""The shuttles: buying, upgrading and repairing them."""

from starcore import Entry, Game, Steps, System, command, function

from ..common.books import Bill, Books
from ..common.schemas import kind
from ..common.words import one_of, refusal
from ..floor.halls import Halls

MOST_UPGRADES, DEARER = 3, 4
SPEED = 0.85
"""Each upgrade multiplies a dig's time by this."""
REPAIR = 1800
"""Seconds, halved by each upgrade."""
MENDING = 1
"""Credits for each second of repair that is skipped."""


class Shuttles(System):
    name = "museum_shuttles"
    kinds = (kind("shuttle", bought=False, speed=0, repair=0, mended=0.0, dig=None),)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)
        self.entries = game.content.entries("museum_shuttle")

    def owned(self, shuttle: Entry) -> bool:
        return "cost" not in shuttle or self.game.record(shuttle)["bought"]

    def repair_left(self, shuttle: Entry) -> float:
        mended = self.game.record(shuttle)["mended"]
        return 0.0 if self.books.has_reached(mended) else float(mended - self.books.now())

    def ready(self) -> list[Entry]:
        """The fastest first."""
        record = self.game.record
        free = [it for it in self.entries if self.owned(it) and not record(it)["dig"] and not self.repair_left(it)]
        return sorted(free, key=lambda it: -record(it)["speed"])

    @function("museum_shuttles")
    def count_ready(self) -> int:
        return len(self.ready())

    def repair_time(self, shuttle: Entry) -> float:
        return float(REPAIR / 2 ** self.game.record(shuttle)["repair"])

    def upgrade_bill(self, shuttle: Entry, part: str) -> Bill:
        return self.books.bill(shuttle.get("upgrade"), DEARER ** self.game.record(shuttle)[part])

    def mending_bill(self, shuttle: Entry) -> Bill:
        return {self.books.credits: round(MENDING * self.repair_left(shuttle))}

    @command("museum_charter", "museum_shuttle", usage="SHUTTLE")
    def charter(self, shuttle: Entry) -> Steps:
        self.halls.require_open(self.halls.entries[0])
        if self.owned(shuttle):
            raise refusal("owned", thing=shuttle)
        self.books.require(bill := self.books.bill(shuttle["cost"]))
        yield
        self.books.pay("digs", bill)
        self.game.update(shuttle, bought=True)

    @command("museum_upgrade", "museum_shuttle", "word", usage="SHUTTLE speed|repair")
    def upgrade(self, shuttle: Entry, part: str) -> Steps:
        level = self.game.record(shuttle)[one_of(part, ("speed", "repair"))]
        if not self.owned(shuttle):
            raise refusal("not_owned", thing=shuttle)
        if level >= MOST_UPGRADES:
            raise refusal("highest")
        self.books.require(bill := self.upgrade_bill(shuttle, part))
        yield
        self.books.pay("digs", bill)
        self.game.update(shuttle, **{part: level + 1})

    @command("museum_mend", "museum_shuttle", usage="SHUTTLE")
    def mend(self, shuttle: Entry) -> Steps:
        if not self.repair_left(shuttle):
            raise refusal("not_damaged")
        self.books.require(bill := self.mending_bill(shuttle))
        yield
        self.books.pay("digs", bill)
        self.game.update(shuttle, mended=0.0)
