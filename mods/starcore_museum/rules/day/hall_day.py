"""One day in one hall, worked out without changing anything."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

from ..floor.floors import Floor
from ..floor.records import HallRecord
from ..people.members import Member
from ..people.specs import Visitor
from ..people.tours import Tours

GIFT = 0.05
"""Credits for each point of buzz that a visitor brings to a box."""
DECAY, CARE = 0.01, 0.1
"""The condition that an exhibit loses in a day, and that a day's work restores."""
WORN, ROPED_OFF = 0.5, 0.5
"""The share of buzz that full wear takes, and the share that a waiting incident leaves."""
GUIDING, MOST_GUIDING = 0.25, 0.75
WELL_TAUGHT = 30
"""A visitor who learns this much gives half of the three stars that learning can add."""


def buzz_today(floor: Floor, record: HallRecord) -> list[float]:
    wear, roped = record.wear, record.incident and record.incident["thing"]
    return [
        it.buzz * (1 - WORN * wear.get(it.thing.key, 0)) * (ROPED_OFF if it.thing.key == roped else 1)
        for it in floor.appraisals
    ]


class Closing(NamedTuple):
    """A hall's money at the end of a day."""

    takings: Mapping[str, float]
    """By source. Donations count once a guard has collected them."""
    boxes: dict[str, float]
    """What is left in each box."""
    spilled: float
    """What full boxes turned away."""


class HallDay:
    """`crew` gives the work of each member on duty there."""

    def __init__(
        self,
        tours: Tours,
        record: HallRecord,
        crew: Mapping[Member, float],
        crowd: Sequence[tuple[Visitor, float]],
        ticket: float,
    ) -> None:
        floor = tours.floor
        self._floor, self._record = floor, record
        work: dict[str, float] = defaultdict(float)
        assistants = 0
        self.guarded: set[str] = set()
        for member, done in crew.items():
            job = member.role.job
            work[job] += done if (member.role.hall or floor.hall) is floor.hall else 0
            assistants += job == "assistant"
            if job == "guard":
                self.guarded |= floor.patrol(member.post, member.patrol)[1]
        self._care = {"cleanliness": CARE * work["janitor"], "health": CARE * work["expert"]}
        self.guiding = 1 + min(MOST_GUIDING, GUIDING * work["expert"])
        self.groups = [(tours.of(it, assistants), count) for it, count in crowd] if floor.buzz else []
        self.visitors = sum(count for _, count in self.groups)
        self.buzz = buzz = buzz_today(floor, record)
        self.given: dict[str, float] = defaultdict(float)
        self._sales: dict[str, float] = defaultdict(float, tickets=self.visitors * ticket)
        self.stars = 0.0
        """Summed over the visitors."""
        for tour, count in self.groups:
            giving = count * tour.generosity * GIFT
            for box, index, share in tour.gifts:
                self.given[box] += giving * share * buzz[index]
            for source, spent in tour.sales.items():
                self._sales[source] += count * spent
            learned = tour.knowledge * self.guiding
            self.stars += count * (1 + 3 * learned / (learned + WELL_TAUGHT) + 1.5 * tour.happiness)

    def closing(self) -> Closing:
        takings, boxes, spilled = defaultdict(float, self._sales), dict(self._record.boxes), 0.0
        for box in self._floor.boxes:
            offered = boxes.pop(box.key, 0) + self.given.get(box.key, 0)
            held = min(offered, box.entry.capacity)
            spilled += offered - held
            if box.key in self.guarded:
                takings["donations"] += held
            elif held:
                boxes[box.key] = held
        takings["sets"] = set_bonus(self._floor) * sum(takings.values())
        return Closing(takings, boxes, spilled)

    def wear(self) -> dict[str, float]:
        """Staff share their care among the exhibits by need."""
        before, after = self._record.wear, {}
        for care, effort in self._care.items():
            worn = {key: min(1.0, before.get(key, 0) + DECAY * rate) for key, rate in self._floor.decaying[care]}
            if (total := sum(worn.values())) > effort:
                left = 1 - effort / total
                after.update({key: amount * left for key, amount in worn.items()})
        return after


def set_bonus(floor: Floor) -> float:
    return float(prod(it.income for it in floor.sets) - 1)
