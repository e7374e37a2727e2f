"""The rules of projects."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from typing import Any

from starcore import (
    BadCommand,
    Content,
    Entry,
    Findings,
    Game,
    Phase,
    Refused,
    Span,
    Steps,
    System,
    Watch,
    command,
    function,
    joined,
    phrase,
    step,
)
from starcore.kit import Line, Recurrence, SavedEntry, add, is_constant, its_unlock
from starcore.systems.projects import views
from starcore.systems.projects.slots import MOST_SLOTS, Slots
from starcore.systems.projects.spec import ALWAYS, Project, ProjectRecord, ProjectView, Queue, QueueRecord, QueueView


class Projects(System):
    name = "projects"
    kinds = (Queue, Project)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.slots = Slots(game)
        self.by_queue: dict[Queue, list[Project]] = {queue: [] for queue in game.content.entries(Queue)}
        for project in game.content.entries(Project):
            self.by_queue[project.queue].append(project)
        self._records = game.records(Project)
        self._reading_rewards = {it for it in game.content.entries(Project) if not all(map(is_constant, it.rewards))}
        """Only their rewards can see that they were ready before they were claimed."""

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for queue in content.entries(Queue):
            if queue.repeat and queue.repeat.constant != 0 and queue.claim == "manual":
                message = 'a queue with `repeat` needs `claim = "auto"`'
                findings.error(queue, "bad-value", message, at="repeat", also=[(queue, "claim")])
            if queue.slots and not 0 <= (queue.slots.constant or 0) <= MOST_SLOTS:
                findings.error(queue, "limit", f"a queue has from 0 to the limit of {MOST_SLOTS:,} slots", at="slots")

    @classmethod
    def word(cls, owner: Project | Queue, name: str) -> float | None:
        return 1.0 if isinstance(owner, Queue) and name == ALWAYS else None

    @classmethod
    def local_names(cls, owner: Project | Queue) -> Iterable[str]:
        return [ALWAYS] if isinstance(owner, Queue) else []

    @classmethod
    def merge(cls, entry: Project | Queue, present: SavedEntry, former: SavedEntry) -> SavedEntry:
        if isinstance(entry, Project):
            return max(present, former, key=_how_far_along)
        ours, theirs = present.record, former.record
        paid = {id: add(ours.paid.get(id, 0.0), theirs.paid.get(id, 0.0)) for id in theirs.paid | ours.paid}
        history = sorted([*ours.history, *theirs.history], key=lambda page: -page["at"])
        return SavedEntry(QueueRecord(paid=paid, history=history), None)

    def restore(self, woken: Sequence[Entry]) -> None:
        """One that slept gave up its slot. It has it back if that is still free, or else waits for the next."""
        game = self.game
        taken: set[tuple[Queue, int]] = set()
        for project in sorted(self.slots.under_way(), key=set(woken).__contains__):
            queue, slot = project.queue, game.record(project).slot
            crowded = project in woken and max(slot, 1 + sum(it is queue for it, _ in taken)) > self.slots.size(queue)
            if slot and ((queue, slot) in taken or crowded):
                self.slots.park(project)
            elif slot:
                taken.add((queue, slot))

    @command("start", Project, "integer?", usage="PROJECT [SLOT]")
    def start(self, project: Project, slot: int | None = None) -> Steps:
        queue = project.queue
        if self.slots.state(project) != "idle":
            raise Refused(phrase(f"project.is_{self.slots.state(project)}", project=project))
        self.game.require(unlock=project.unlock)
        if slot is not None and not 1 <= slot <= self.slots.size(queue):
            raise Refused(phrase("slot.missing", slot=slot, count=self.slots.size(queue)))
        displaced = self.slots.displaced(queue, slot)
        if (holder := self.slots.held(queue).get(slot or 0)) and not displaced:
            raise Refused(phrase("slot.taken", slot=slot or 0, project=holder))
        if (free := self.slots.next_slot(queue, displaced)) is None:
            raise Refused(phrase("slot.none_free"))
        self._require_cost(project, displaced)
        yield
        for other in displaced:
            self._cancel(other)
        self.slots.start(project, slot or free)

    def _require_cost(self, project: Project, displaced: list[Project]) -> None:
        """It is paid once the others have left, which a price may read."""
        may_change = displaced and any(price.constant is None for price in project.cost.values())
        with self.game.supposing() if may_change else nullcontext():
            for other in displaced if may_change else ():
                self._cancel(other)
            self.game.require(cost=project.cost)

    @command("cancel", Project)
    def cancel(self, project: Project) -> Steps:
        if (state := self.slots.state(project)) in ("idle", "ready"):
            raise Refused(phrase(f"project.is_{state}", project=project))
        yield
        self._cancel(project)

    def _cancel(self, project: Project) -> None:
        self.slots.vacate(project)
        self.game.update(project, repeat=False)
        self.game.emit("project_cancelled", project)

    @command("claim", Project)
    def claim(self, project: Project) -> Steps:
        if self.slots.state(project) == "running":
            raise Refused(phrase("project.unfinished", project=project, left=Span(self.slots.remaining(project))))
        if not self.ready(project):
            raise Refused(phrase(f"project.is_{self.slots.state(project)}", project=project))
        yield
        self.slots.claim(project)

    @command("claim_all", "queue?")
    def claim_all(self, queue: Queue | None = None) -> Steps:
        ready = [it for it in self.slots.under_way() if self.ready(it) and queue in (None, it.queue)]
        if not ready:
            raise Refused(phrase("project.none_ready"))
        yield
        for project in ready:
            self.slots.claim(project)

    @command("repeat", Project, "word", usage="PROJECT on|off")
    def repeat(self, project: Project, switch: str) -> Steps:
        if switch not in ("on", "off"):
            raise BadCommand("write it as `repeat PROJECT on|off`")
        if switch == "on":
            if not project.queue.repeat:
                raise Refused(phrase("project.never_repeats", project=project))
            self.game.require(unlock=project.queue.repeat)
        yield
        self.game.update(project, repeat=switch == "on")
        if switch == "off" and self._waits(project):
            self.slots.vacate(project)

    def _waits(self, project: Project) -> bool:
        return "waiting" in (self.slots.state(project), self.game.record(project).state)

    @step(Phase.FINISH)
    def finish(self) -> None:
        due = []
        for project, record in self._records.items():
            if record.state != "idle" and not self.game.timer(project):
                due.append(project)
        for project in self.slots.in_order(due) if len(due) > 1 else due:
            self._move_on(project)

    def _move_on(self, project: Project) -> None:
        game, slots, record = self.game, self.slots, self._records[project]
        if not record.slot:
            if record.state == "idle" or not (slot := slots.first_free(project.queue)):
                return
            slots.seat(project, slot)
        if left := game.timer(project):
            return
        state, automatic = record.state, project.queue.claim == "auto"
        if state == "waiting" or (state == "running" and left is None):
            if not _may_repeat(project):
                slots.vacate(project)
            return
        if state == "running":
            if not automatic or project in self._reading_rewards:
                game.set_timer(project, None)
                game.update(project, state="ready")
            game.emit("project_finished", project, None if automatic else phrase("project.finished", project=project))
        if automatic:
            slots.claim(project)

    def recurrences(self) -> list[Recurrence]:
        records = ((it, self.game.record(it)) for it in self.slots.under_way())
        repeating = (it for it, record in records if record.repeat and record.slot and record.state != "ready")
        return [self.slots.recurrence_of(it) for it in repeating if _may_repeat(it)]

    def recurred(self, recurrence: Recurrence, seconds: float | None) -> None:
        project: Any = recurrence.owner
        if seconds is None:
            self.slots.ended(project)
        else:
            self.slots.began(project, seconds)

    def idle_until(self) -> Iterable[Watch] | None:
        return None if "parked" in map(self.slots.state, self.slots.under_way()) else ()

    @function("unlocked", Project, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, project: Project) -> bool:
        return self.game.holds(project.unlock)

    @function("running", Project, label="fn.running", yes_or_no=True)
    def running(self, project: Project) -> bool:
        return self.slots.state(project) == "running"

    @function("ready", Project, label="fn.ready", yes_or_no=True)
    def ready(self, project: Project) -> bool:
        return bool(self.game.record(project).state == "ready")

    @function("remaining", Project, label="fn.remaining", flows=lambda project: True)
    def remaining(self, project: Project) -> float:
        return self.slots.remaining(project)

    @function("completed", Project, label="fn.completed")
    def completed(self, project: Project) -> int:
        return int(self.game.record(project).completed)

    @function("busy", Queue, label="fn.busy")
    def busy(self, queue: Queue) -> int:
        return len(self.slots.held(queue))

    @function("finished", Queue, label="fn.finished")
    def finished(self, queue: Queue) -> int:
        return sum(map(self.ready, self.slots.held(queue).values()))

    @function("claims", Queue, label="fn.claims")
    def claims(self, queue: Queue) -> int:
        return int(self.game.record(queue).claims)

    @function("total_claims", Queue, label="fn.total_claims")
    def total_claims(self, queue: Queue) -> int:
        return int(self.game.record(queue).total_claims)

    def loss(self, entry: Project | Queue, after: Any) -> Line | None:
        if isinstance(entry, Queue):
            return None  # its claims are those of its projects
        parts = []
        if self.slots.state(entry) != "idle":
            parts.append(phrase("loss.unclaimed" if self.ready(entry) else "loss.under_way"))
        if self.game.record(entry).repeat:
            parts.append(phrase("loss.repeating"))
        if completed := self.completed(entry):
            parts.append(phrase("summary.completed", count=completed))
        return Line(entry, joined(parts), entry.emoji) if parts else None

    def before_absence(self) -> dict[Project, int]:
        return {project: self.completed(project) for project in self.slots.under_way()}

    def changes(self, before: dict[Project, int]) -> Iterator[Line]:
        for project, completed in before.items():
            if (times := self.completed(project) - completed) > 0:
                yield Line(project, phrase("summary.completed", count=times), project.emoji)

    def waiting(self) -> Iterator[Line]:
        for project in filter(self.ready, self.slots.under_way()):
            tab = self.game.content.tab_with("slots", queue=project.queue)
            yield Line(project, phrase("summary.to_claim"), project.emoji, tab, f"claim {project.id}")

    def view(self, entry: Project | Queue) -> ProjectView | QueueView:
        if isinstance(entry, Queue):
            return views.queue_view(self.slots, entry, self.by_queue[entry])
        return views.project_view(self.slots, entry)


def _how_far_along(project: SavedEntry) -> tuple[int, float, bool]:
    record: ProjectRecord = project.record
    is_between_runs = record.state == "running" and record.slot and project.timer is None
    stage = ("idle", "waiting", "running", "ready").index("waiting" if is_between_runs else record.state)
    return stage, -(project.timer or record.left * 1e6), record.repeat


def _may_repeat(project: Project) -> bool:
    return project.queue.repeat is not None and project.queue.repeat.constant != 0
