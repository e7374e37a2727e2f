"""The museum's day: visitors come, boxes fill, exhibits wear, and wages are paid."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from math import fsum
from typing import TypedDict

from starcore import Entry, Game, Number, Phase, Quantity, Steps, command, function, step
from starcore.kit import add, multiply
from starcore.views import Line

from ..collection.awards import Awards
from ..common.books import Books
from ..common.stateful import Stateful
from ..common.sums import add_to, total
from ..common.words import one_of, refusal, say
from ..field.digs import Digs
from ..floor.edits import Edits
from ..floor.floors import Floor
from ..floor.halls import Halls, level_of
from ..floor.placing import AT, thing_at
from ..floor.specs import Hall
from ..people.members import Member
from ..people.reviews import Reviews
from ..people.specs import Visitor
from ..people.staff import Staff, happiness_of, work_of
from ..people.tours import Tours
from .hall_day import Crew, HallDay, set_bonus
from .incidents import Incidents
from .stars import award_star

TICKETS = {"free": (0.0, 1.4), "fair": (1.0, 1.0), "dear": (2.2, 0.6)}
"""What each policy does to the price, and to the crowd."""
DELIVERIES = 10
"""The days between two looks at what the cabinets could take in."""


class DaysState(TypedDict):
    tickets: str
    donated: Number
    spilled: Number


class Days(Stateful[DaysState]):
    name = "museum_days"
    initial_state = {"tickets": "fair", "donated": 0.0, "spilled": 0.0}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls, self.staff = game.system(Books), game.system(Halls), game.system(Staff)
        self.reviews, self.awards = game.system(Reviews), game.system(Awards)
        self.incidents = game.system(Incidents)
        self._tours: dict[Hall, Tours] = {}
        self._last: dict[Hall, tuple[object, HallDay]] = {}
        self._crewed: tuple[object, dict[Hall, Crew]] = None, {}

    def due(self) -> Iterable[tuple[Entry, float]]:
        return [(self.books.clock, self.books.day_ends())] if self.books.begun() else []

    def ticket_price(self, level: int, policy: str | None = None) -> float:
        return float(level**1.3) * TICKETS[policy or self.state["tickets"]][0]

    def hall_days(self, members: Sequence[Member], policy: str | None = None) -> dict[Floor, HallDay]:
        """Today in each open hall, as things stand or with other tickets."""
        floors = self.halls.floors()
        level = level_of(floors)
        types = [it for it in self.game.content.entries(Visitor) if it.level <= level]
        count = (6 + 4 * level) * self.reviews.crowd_factor() * TICKETS[policy or self.state["tickets"]][1]
        count = round(count * (1 + self.awards.sticker_bonus()), 2)
        shares = sum(it.share for it in types)
        crowd = [(it, count * it.share / shares) for it in types]
        if self._crewed[0] != (staffing := (members, floors, self.staff.state["unpaid"])):
            self._crewed = staffing, self._crews(members, floors)
        crews = self._crewed[1]
        scale, price = self.game.evaluate("museum.museum_crowd"), self.ticket_price(level, policy)
        hall_days = {}
        for floor in floors:
            # Most days are just like the one before.
            facts = (
                self._tours_of(floor),
                self.game.record(floor.hall),
                crews.get(floor.hall, Crew()),
                crowd,
                scale,
                price,
            )
            if floor.hall not in self._last or self._last[floor.hall][0] != facts:
                self._last[floor.hall] = facts, HallDay(*facts)
            hall_days[floor] = self._last[floor.hall][1]
        return hall_days

    def _crews(self, members: Sequence[Member], floors: Sequence[Floor]) -> dict[Hall, Crew]:
        moods: dict[Hall, dict[Member, dict[str, float]]] = {}
        for member, mood in {}.items() if self.staff.state["unpaid"] else self.staff.moods(members, floors).items():
            if member.duty == "working":
                moods.setdefault(member.hall, {})[member] = mood
        return {
            hall: Crew(
                {it: work_of(it, mood) for it, mood in crew.items()},
                fsum(starmap(happiness_of, crew.items())) / len(crew),
            )
            for hall, crew in moods.items()
        }

    def _tours_of(self, floor: Floor) -> Tours:
        tours = self._tours.get(floor.hall)
        if tours is None or tours.floor is not floor:
            tours = self._tours[floor.hall] = Tours(floor)
        return tours

    @step(Phase.FINISH)
    def settle(self) -> None:
        if not self.books.begun() or not self.books.has_reached(self.books.day_ends()):
            return
        members = self.staff.members()
        hall_days = self.hall_days(members)
        takings: dict[str, Number] = {}
        spilled: Number = 0.0
        donated: Number = 0.0
        for floor, hall_day in hall_days.items():
            # Or a museum whose guards rest could never again pay them.
            closing = hall_day.closing_by_hand if self.staff.state["unpaid"] else hall_day.closing
            spilled = add(spilled, closing.spilled)
            donated = add(donated, closing.donated)
            add_to(takings, closing.takings)
            record, wear = self.game.record(floor.hall), hall_day.wear
            if (record.boxes, record.wear) != (closing.boxes, wear):
                self.game.update(floor.hall, boxes=closing.boxes, wear=wear)
        self.books.earn(takings)
        with self.edit() as state:
            state["donated"] = add(state["donated"], donated)
            state["spilled"] = spilled
        if not self.staff.state["unpaid"]:
            self.staff.teach((it for it in members if it.duty == "working"), 1)
        self.staff.end_day(members, level_of(list(hall_days)), total(takings.values()))
        visitors = total(it.visitors for it in hall_days.values())
        if visitors:
            turnout = sum(it.turnout for it in hall_days.values())
            self.reviews.add_day(sum(it.marks for it in hall_days.values()) / turnout)
        self.books.close_day(visitors)
        for floor, hall_day in hall_days.items():
            self.awards.award(floor, (tour for tour, _ in hall_day.groups))
            award_star(self.game, floor, hall_day)
            if self.books.day() % DELIVERIES == 0:
                self.halls.store.fill_cabinets(floor.hall)
        self.incidents.roll_for(hall_days)
        self.game.system(Edits).forget()
        self.game.system(Digs).resume()
        self.game.emit("museum_day")

    @command("museum_tickets", "word", usage="free|fair|dear")
    def set_tickets(self, policy: str) -> Steps:
        self.halls.require_open(self.halls.entries[0])
        one_of(policy, tuple(TICKETS))
        yield
        with self.edit() as state:
            state["tickets"] = policy

    @command("museum_clean", *AT, usage="HALL X Y")
    def clean(self, hall: Hall, x: int, y: int) -> Steps:
        key, wear = thing_at(self.game, hall, x, y).key, self.game.record(hall).wear
        if key not in wear:
            raise refusal("spotless")
        yield
        self.game.update(hall, wear={it: amount for it, amount in wear.items() if it != key})

    @command("museum_empty", AT[0], "integer?", "integer?", usage="HALL [X Y]")
    def empty(self, hall: Hall, x: int | None = None, y: int = 0) -> Steps:
        boxes = self.game.record(hall).boxes
        keys = sorted(boxes) if x is None else [thing_at(self.game, hall, x, y).key]
        if not (amount := total(boxes.get(it, 0) for it in keys)):
            raise refusal("boxes_empty")
        yield
        self.books.earn({"donations": amount, "sets": multiply(amount, set_bonus(self.halls.floor(hall)))})
        self.game.update(hall, boxes={it: held for it, held in boxes.items() if it not in keys})

    @function("museum_donated", label="museum.rule_fn_donated")
    def donated(self) -> Number:
        """All that has ever gone into a box."""
        return self.state["donated"]

    @function("museum_giving")
    def giving(self) -> Number:
        """What today's visitors will offer the boxes."""
        return total(total(it.given.values()) for it in self.hall_days(self.staff.members()).values())

    @function("museum_happiness", "museum_visitor")
    def happiness(self, visitor: Visitor) -> float:
        hall_days = self.hall_days(self.staff.members()).values()
        return max(
            (tour.happiness for it in hall_days for tour, _ in it.groups if tour.visitor is visitor), default=0.0
        )

    @function("museum_condition", label="museum.rule_fn_condition")
    def condition(self) -> float:
        """The mean over all exhibits, from 0 to 1."""
        wear = [self.game.record(it.hall).wear.get(x.key, 0) for it in self.halls.floors() for x in it.grid.exhibits]
        return 1 - sum(wear) / len(wear) if wear else 1.0

    @function("museum_waiting")
    def count_waiting(self) -> int:
        return self.game.system(Digs).count_asking() + self.incidents.count()

    def before_absence(self) -> tuple[int, Number]:
        return self.books.day(), self.books.state["total"]["visitors"]

    def changes(self, before: tuple[int, Number]) -> Iterator[Line]:
        if days := self.books.day() - before[0]:
            visitors = round(self.books.state["total"]["visitors"] - before[1])
            tab = self.game.content.tab_with("museum")
            yield Line(say("days_open", count=days), say("visitors", count=visitors), "🏛️", tab)

    def waiting(self) -> Iterator[Line]:
        tab = self.game.content.tab_with("museum")
        for floor in self.halls.floors():
            boxes = self.game.record(floor.hall).boxes
            if any(boxes.get(it.key, 0) >= it.entry.capacity for it in floor.boxes):
                held = Quantity(total(boxes.values()), self.books.credits, named=True)
                yield Line(say("boxes_full", hall=floor.hall), held, "💰", tab, f"museum_empty {floor.hall.id}")
        if self.staff.state["unpaid"]:
            yield Line(say("unpaid"), "", "💤", tab)
