"""Offers the bot each project. One is reached when it is first started."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.projects.rules import Projects
from starcore.systems.projects.spec import Project, Queue


class ProjectGuide(Guide):
    kinds = (Project,)

    def moves_now(self) -> Iterator[moves.Move]:
        system = self.game.system(Projects)
        for queue, projects in system.by_queue.items():
            if system.finished(queue):
                yield moves.Chore(queue, "claim_all")
            yield from self._works(queue, projects)

    def is_reached(self, entry: Project) -> bool:
        record = self.game.record(entry)
        return record.state != "idle" or record.completed > 0

    def _works(self, queue: Queue, projects: list[Project]) -> Iterator[moves.Work]:
        game, slots = self.game, self.game.system(Projects).slots
        size, always, may_repeat = slots.size(queue), queue.always_repeats, queue.repeat and game.holds(queue.repeat)
        for project in projects:
            record = game.record(project)
            repeats = record.repeat and bool(queue.repeat)
            yield moves.Work(
                project,
                f"start {project.id}",
                cost=project.cost,
                rewards=project.rewards,
                needs=[project.unlock],
                bench=queue,
                slots=size,
                duration=project.duration,
                state="idle" if record.state == "idle" else "repeating" if repeats else "once",
                remaining=slots.remaining(project),
                completed=record.completed,
                repeat="" if always or repeats else f"repeat {project.id} on" if may_repeat else None,
                stop=None if always else f"repeat {project.id} off",
                cancel=f"cancel {project.id}",
            )
