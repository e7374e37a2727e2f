"""Which project holds which slot, and the moves of a project from one state to the next."""

from itertools import count
from typing import Literal

from starcore import Game, joined, phrase
from starcore.kit import add, to_int
from starcore.systems.projects.spec import Project, Queue

MOST_SLOTS = 1000
HISTORY_LENGTH = 50


class Slots:
    def __init__(self, game: Game) -> None:
        self.game = game

    def state(self, project: Project) -> Literal["idle", "running", "ready", "waiting", "parked"]:
        record = self.game.record(project)
        return "parked" if record.state != "idle" and not record.slot else record.state

    def under_way(self) -> list[Project]:
        """By queue id, then slot."""
        records = [
            (project, record) for project, record in self.game.records(Project).items() if record.state != "idle"
        ]
        records.sort(key=lambda it: (it[0].queue.id, it[1]["slot"], it[0].id))
        return [project for project, _ in records]

    def held(self, queue: Queue) -> dict[int, Project]:
        records = self.game.records(Project).items()
        return {record.slot: project for project, record in records if record.slot and project.queue is queue}

    def size(self, queue: Queue) -> int:
        return max(0, to_int(self.game.evaluate(queue.slots), MOST_SLOTS))

    def first_free(self, queue: Queue) -> int | None:
        """A queue that has shrunk lets its projects run on, but takes no more until it is under its size."""
        held = self.held(queue)
        return next(slot for slot in count(1) if slot not in held) if len(held) < self.size(queue) else None

    def remaining(self, project: Project) -> float:
        return self.game.timer(project) or float(self.game.record(project).left)

    def start(self, project: Project, slot: int) -> None:
        game = self.game
        duration = game.duration(project.duration)
        game.pay(project.cost)
        game.update(project, state="running", slot=slot, duration=duration)
        game.set_timer(project, duration)
        game.emit("project_started", project, slot=slot)

    def vacate(self, project: Project) -> None:
        self.game.set_timer(project, None)
        self.game.update(project, state="idle", slot=0, left=0.0)

    def claim(self, project: Project) -> None:
        game, queue = self.game, project.queue
        rewards, record = game.work_out(project.rewards), game.record(project)
        if record.repeat and record.slot and queue.repeat:
            game.update(project, state="waiting")
        else:
            self.vacate(project)
        game.update(project, completed=record.completed + 1)
        tally = game.record(queue)
        game.update(queue, claims=tally.claims + 1, total_claims=tally.total_claims + 1)
        receipt = game.give(rewards)
        gains = {resource.id: amount for resource, amount in receipt.gains.items()}
        paid = {id: add(tally.paid.get(id, 0.0), amount) for id, amount in gains.items() if amount > 0}
        page = {
            "project": project.id,
            "at": game.age,
            "gains": gains,
            "found": [[it.kind, it.id] for it in receipt.found],
        }
        game.update(queue, paid={**tally.paid, **paid}, history=[page, *tally.history[: HISTORY_LENGTH - 1]])
        given = receipt.texts
        text = phrase("project.claimed" if given else "project.claimed_nothing", project=project, gains=joined(given))
        game.emit(
            "project_claimed",
            project,
            text,
            gains=receipt.gains,
            found=receipt.found,
            automatic=queue.claim == "auto",
        )

    def park(self, project: Project) -> None:
        left = self.remaining(project)
        self.game.set_timer(project, None)
        self.game.update(project, slot=0, left=left)

    def seat(self, project: Project, slot: int) -> None:
        record = self.game.record(project)
        self.game.update(project, slot=slot, left=0.0)
        if record.state == "running":
            self.game.set_timer(project, record.left)
