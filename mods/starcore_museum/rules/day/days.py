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
from .hall_day import NO_CREW, Attendance, Crew, HallDay, set_bonus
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
        self._last: dict[tuple[Hall, str], tuple[object, HallDay]] = {}
        self._crowd: tuple[object, list[tuple[Visitor, float]]] = None, []
        self._scale = game.formula("museum.museum_crowd")
        self._crewed: tuple[object, dict[Hall, Crew]] = None, {}

    def due(self) -> Iterable[tuple[Entry, float]]:
        return [(self.books.clock, self.books.day_ends())] if self.books.begun() else []

    def ticket_price(self, level: int, policy: str | None = None) -> float:
        return float(level**1.3) * TICKETS[policy or self.state["tickets"]][0]

    def hall_days(self, members: Sequence[Member], policy: str | None = None) -> dict[Floor, HallDay]:
        """Today in each open hall, as things stand or with other tickets."""
        floors, policy = self.halls.floors(), policy or self.state["tickets"]
        level = level_of(floors)
        count = (6 + 4 * level) * self.reviews.crowd_factor() * TICKETS[policy][1]
        count = round(count * (1 + self.awards.sticker_bonus()), 2)
        if self._crowd[0] != (level, count):
            types = [it for it in self.game.content.entries(Visitor) if it.level <= level]
            shares = sum(it.share for it in types)
            self._crowd = (level, count), [(it, count * it.share / shares) for it in types]
        if self._crewed[0] != (staffing := (members, floors, self.staff.state["unpaid"])):
            self._crewed = staffing, self._crews(members, floors)
        crews, crowd = self._crewed[1], self._crowd[1]
        scale, price = self.game.evaluate(self._scale), self.ticket_price(level, policy)
        hall_days = {}
        for floor in floors:
            # Most days are just like the one before, or differ only in wear.
            facts = self._tours_of(floor), crews.get(floor.hall, NO_CREW), crowd, scale, price
            record, last = self.game.record(floor.hall), self._last.get((floor.hall, policy))
            if last is None or last[0] != facts:
                today = HallDay(Attendance(*facts), record)
            else:
                today = last[1] if last[1].record is record else HallDay(last[1].attendance, record)
            self._last[floor.hall, policy] = facts, today
            hall_days[floor] = today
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
        attendances = [it.attendance for it in hall_days.values()]
        if visitors := total(it.visitors for it in attendances):
            self.reviews.add_day(sum(it.marks for it in attendances) / sum(it.turnout for it in attendances))
        self.books.close_day(visitors)
        for floor, hall_day in hall_days.items():
            self.awards.award(floor, (tour for tour, _ in hall_day.attendance.groups))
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
        tours = (tour for it in self.hall_days(self.staff.members()).values() for tour, _ in it.attendance.groups)
        return max((it.happiness for it in tours if it.visitor is visitor), default=0.0)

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
