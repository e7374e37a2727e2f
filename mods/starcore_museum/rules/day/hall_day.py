"""One day in one hall, worked out without changing anything."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod
from typing import NamedTuple

from starcore import Number
from starcore.kit import add, multiply

from ..common.sums import total
from ..floor.floors import Floor
from ..floor.records import HallRecord
from ..people.members import Member
from ..people.specs import Visitor
from ..people.tours import Tours, Welcome

GIFT = 0.015
"""Credits for each point of buzz that a visitor brings to a box."""
DECAY, CARE = 0.01, 0.1
"""The condition that an exhibit loses in a day, and that a day's work restores."""
WORN, ROPED_OFF = 0.5, 0.5
"""The share of buzz that full wear takes, and the share that a waiting incident leaves."""
GUIDING, MOST_GUIDING = 0.25, 0.75
WELL_TAUGHT = 30
"""A visitor who learns this much gives half of the three stars that learning can add."""
ELBOW_ROOM, CRUSH, WORST_CRUSH = 0.35, 0.4, 0.6
"""The visitors a day that a free tile takes, the happiness that each one more costs, and the most that it costs."""
USUAL_MORALE, CHEER, MOST_CHEER = 0.6, 0.8, 0.2
"""The staff's happiness that visitors do not notice, how much of the rest rubs off, and the most that it adds."""
MOOD_STEP = 0.02
"""Both come in steps, so that a few tours serve for all days."""


class Crew(NamedTuple):
    """Those on duty in a hall: the work of each, and their mean happiness."""

    work: Mapping[Member, float] = {}
    morale: float = USUAL_MORALE


NO_CREW = Crew()


def _welcome(floor: Floor, crew: Crew, turnout: float) -> Welcome:
    crush = min(WORST_CRUSH, CRUSH * max(0.0, turnout / len(floor.grid.from_entrance) - ELBOW_ROOM))
    cheer = min(MOST_CHEER, CHEER * (crew.morale - USUAL_MORALE))
    assistants = sum(it.role.job == "assistant" for it in crew.work)
    return Welcome(assistants, *(MOOD_STEP * round(it / MOOD_STEP) for it in (-crush, cheer)))


def buzz_today(floor: Floor, record: HallRecord) -> list[float]:
    wear, roped = record.wear, record.incident and record.incident["thing"]
    return [
        it.buzz * (1 - WORN * wear.get(it.thing.key, 0)) * (ROPED_OFF if it.thing.key == roped else 1)
        for it in floor.appraisals
    ]


class Closing(NamedTuple):
    """A hall's money at the end of a day."""

    takings: Mapping[str, Number]
    """By source. Donations count once a guard has collected them."""
    boxes: dict[str, Number]
    """What is left in each box."""
    donated: Number
    """What the boxes took in."""
    spilled: Number
    """What full boxes turned away."""


class Attendance:
    """Who comes to a hall and how they like it, which neither wear nor the boxes change.

    `scale` multiplies the crowd and may be of any size. `groups`, `turnout` and `marks` leave it out, and stay floats.
    So it brings no crush.
    """

    def __init__(
        self, tours: Tours, crew: Crew, crowd: Sequence[tuple[Visitor, float]], scale: Number, ticket: float
    ) -> None:
        self.floor = floor = tours.floor
        work: dict[str, float] = defaultdict(float)
        self.guarded: set[str] = set()
        for member, done in crew.work.items():
            job = member.role.job
            work[job] += done if (member.role.hall or floor.hall) is floor.hall else 0
            if job == "guard":
                self.guarded |= floor.patrol(member.post, member.patrol)[1]
        self.care = {"cleanliness": CARE * work["janitor"], "health": CARE * work["expert"]}
        self.guiding = 1 + min(MOST_GUIDING, GUIDING * work["expert"])
        self.welcome = _welcome(floor, crew, sum(count for _, count in crowd))
        self.groups = [(tours.of(it, self.welcome), count) for it, count in crowd] if floor.buzz else []
        self.scale, self.turnout = scale, sum(count for _, count in self.groups)
        self.visitors = multiply(self.turnout, scale)
        self.zeal = sum(it.zeal for it in crew.work) / len(crew.work) if crew.work else 1.0
        self.gifts: dict[str, list[tuple[float, int]]] = defaultdict(list)
        """For each box: the credits that it is given for a point of buzz, and the index of the exhibit."""
        sales: dict[str, float] = defaultdict(float, tickets=self.turnout * ticket)
        self.marks = joy = 0.0
        """The reviews, summed over the turnout."""
        for tour, count in self.groups:
            giving, happiness = count * tour.generosity * GIFT * self.zeal, tour.happiness
            for box, index, share in tour.gifts:
                self.gifts[box].append((giving * share, index))
            for source, spent in tour.sales.items():
                sales[source] += count * spent * self.zeal
            learned = tour.knowledge * self.guiding
            self.marks += count * min(5.0, 1 + 3 * learned / (learned + WELL_TAUGHT) + 1.5 * happiness)
            joy += count * happiness
        self.happiness, self.reviews = (it / self.turnout if self.turnout else 0.0 for it in (joy, self.marks))
        self.sales = _scaled(sales, scale)


class HallDay:
    def __init__(self, attendance: Attendance, record: HallRecord) -> None:
        self.attendance, self.record, self._floor = attendance, record, attendance.floor
        self.buzz = buzz = buzz_today(self._floor, record)
        given = {}
        for box, gifts in attendance.gifts.items():
            amount = 0.0
            for rate, index in gifts:
                amount += rate * buzz[index]
            given[box] = amount
        self.given = _scaled(given, attendance.scale)

    @cached_property
    def closing(self) -> Closing:
        return self._close(self.attendance.guarded)

    @cached_property
    def closing_by_hand(self) -> Closing:
        """With every box emptied, and not only those on a guard's patrol."""
        return self._close({it.key for it in self._floor.boxes})

    def _close(self, emptied: set[str]) -> Closing:
        takings, boxes = dict(self.attendance.sales), dict(self.record.boxes)
        donated: Number = 0.0
        spilled: Number = 0.0
        for box in self._floor.boxes:
            before = boxes.pop(box.key, 0.0)
            offered = add(before, self.given.get(box.key, 0.0))
            held = min(offered, box.entry.capacity)
            donated, spilled = add(donated, held - before), add(spilled, offered - held)
            if box.key in emptied:
                takings["donations"] = add(takings.get("donations", 0.0), held)
            elif held:
                boxes[box.key] = held
        takings["sets"] = multiply(set_bonus(self._floor), total(takings.values()))
        return Closing(takings, boxes, donated, spilled)

    @cached_property
    def wear(self) -> dict[str, float]:
        """Staff share their care among the exhibits by need."""
        before, after = self.record.wear, {}
        for care, effort in self.attendance.care.items():
            worn = {key: min(1.0, before.get(key, 0) + DECAY * rate) for key, rate in self._floor.decaying[care]}
            if (needed := sum(worn.values())) > effort:
                left = 1 - effort / needed
                after.update({key: round(amount * left, 6) for key, amount in worn.items()})
        return after


def _scaled(amounts: Mapping[str, float], scale: Number) -> Mapping[str, Number]:
    return amounts if scale == 1 else {key: multiply(amount, scale) for key, amount in amounts.items()}


def set_bonus(floor: Floor) -> float:
    return float(prod(it.income for it in floor.sets) - 1)
