"""Which project holds which slot, and the moves of a project from one state to the next."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import count
from typing import Any, Literal

from starcore import Entry, Game, Number, Receipt, Text, joined, phrase
from starcore.kit import Count, History, Recurrence, Resource, to_int
from starcore.systems.projects.spec import Project, Queue

MOST_SLOTS = 1000
HISTORY_LENGTH = 50


class Slots:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.recurrence_of = cache(_recurrence_of)
        self._slot_to_take = 0
        self._records = game.records(Project)

    def state(self, project: Project) -> Literal["idle", "running", "ready", "waiting", "parked"]:
        record = self.game.record(project)
        if record.state != "idle" and not record.slot:
            return "parked"
        return "waiting" if record.state == "running" and self.game.timer(project) is None else record.state

    def under_way(self) -> list[Project]:
        return self.in_order(project for project, record in self._records.items() if record.state != "idle")

    def in_order(self, projects: Iterable[Project]) -> list[Project]:
        """By queue id, then slot."""
        return sorted(projects, key=lambda it: (it.queue.id, self._records[it].slot, it.id))

    def held(self, queue: Queue) -> dict[int, Project]:
        records = self.game.records(Project).items()
        return {record.slot: project for project, record in records if record.slot and project.queue is queue}

    def size(self, queue: Queue) -> int:
        return max(0, to_int(self.game.evaluate(queue.slots), MOST_SLOTS))

    def first_free(self, queue: Queue) -> int | None:
        """A queue that has shrunk lets its projects run on, but takes no more until it is under its size."""
        return self.next_slot(queue, ())

    def next_slot(self, queue: Queue, leaving: Collection[Project]) -> int | None:
        held = {slot for slot, project in self.held(queue).items() if project not in leaving}
        return next(slot for slot in count(1) if slot not in held) if len(held) < self.size(queue) else None

    def displaced(self, queue: Queue, slot: int | None = None) -> list[Project]:
        """Those that make room in a full queue that always repeats: the holder of the slot asked for, or the oldest."""
        if not queue.always_repeats:
            return []
        held, size = self.held(queue), self.size(queue)
        in_line = sorted(held, key=lambda it: (it != slot, self._records[held[it]].turn, it))
        return [held[it] for it in in_line[: len(held) - size + 1]] if 0 < size <= len(held) else []

    def remaining(self, project: Project) -> float:
        return self.game.timer(project) or float(self.game.record(project).left)

    def start(self, project: Project, slot: int) -> None:
        self._slot_to_take = slot
        if project.queue.always_repeats:
            last = max((record.turn for record in self._records.values()), default=0)
            self.game.update(project, repeat=True, turn=last + 1)
        self.game.recur(self.recurrence_of(project))

    def began(self, project: Project, seconds: float) -> None:
        """A repeat has its slot already."""
        record = self.game.record(project)
        slot = record.slot or self._slot_to_take
        if record.state != "running" or record.duration != seconds:
            self.game.update(project, state="running", slot=slot, duration=seconds)
        self.game.emit("project_started", project, slot=slot)

    def vacate(self, project: Project) -> None:
        self.game.set_timer(project, None)
        self.game.update(project, state="idle", slot=0, left=0.0)

    def claim(self, project: Project) -> None:
        receipt = self.game.end_round(self.recurrence_of(project))
        automatic, text = project.queue.claim == "auto", partial(_claimed, project, receipt)
        self.game.emit("project_claimed", project, text, gains=receipt.gains, found=receipt.found, automatic=automatic)

    def ended(self, project: Project) -> None:
        """A repeat keeps its slot and its record. That it has no timer says that it waits."""
        record = self._records[project]
        if not (record.repeat and record.slot and project.queue.repeat):
            self.vacate(project)
        elif record.state == "ready":
            self.game.update(project, state="running")

    def park(self, project: Project) -> None:
        left = self.remaining(project)
        if self.state(project) == "waiting":
            self.game.update(project, state="waiting")
        self.game.set_timer(project, None)
        self.game.update(project, slot=0, left=left)

    def seat(self, project: Project, slot: int) -> None:
        record = self.game.record(project)
        self.game.update(project, slot=slot, left=0.0)
        if record.state == "running":
            self.game.set_timer(project, record.left)


def _claimed(project: Project, receipt: Receipt) -> Text:
    given = receipt.texts
    return phrase("project.claimed" if given else "project.claimed_nothing", project=project, gains=joined(given))


def _page_of(project: Entry, age: float, gains: Mapping[Resource, Number], found: Sequence[Entry]) -> dict[str, Any]:
    return {
        "project": project.id,
        "at": age,
        "gains": {resource.id: amount for resource, amount in gains.items()},
        "found": [[it.kind, it.id] for it in found] if found else [],
    }


def _recurrence_of(project: Project) -> Recurrence:
    """A run that is started by hand is one round of it too."""
    queue = project.queue
    return Recurrence(
        project,
        project.duration,
        [condition for condition in (queue.repeat, project.unlock) if condition],
        project.cost,
        project.rewards,
        [Count(project, "completed", "completed"), *(Count(queue, it, it) for it in ("claims", "total_claims"))],
        gains_at_end=True,
        more_events=("project_started", "project_finished", "project_claimed"),
        history=History(queue, "paid", "history", HISTORY_LENGTH, _page_of),
        ends_by_hand=True,
    )
