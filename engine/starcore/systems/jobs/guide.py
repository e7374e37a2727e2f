"""Offers the bot each job."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.jobs.spec import Job


class JobGuide(Guide):
    kinds = (Job,)

    def moves_now(self) -> Iterator[moves.Move]:
        for job in self.game.content.entries(Job):
            if pool := job.pool_entry:
                assigned = self.game.record(job).assigned
                yield moves.Post(
                    job, f"assign {job.id}", pool=pool, assigned=assigned, most=job.max, needs=[job.unlock]
                )

    def is_reached(self, entry: Job) -> bool:
        return self.game.record(entry).workers > 0
