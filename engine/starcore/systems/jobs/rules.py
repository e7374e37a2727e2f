"""The rules of jobs."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial, reduce
from typing import Any

from starcore import BadCommand, Content, Findings, Game, Number, Refused, Steps, Text, command, function, phrase
from starcore.kit import (
    LIMIT,
    Button,
    Gauge,
    Gauges,
    Line,
    Resource,
    Stat,
    add,
    finite_number,
    floor,
    its_unlock,
    whole_part,
    why_locked,
)
from starcore.systems.jobs.gauges import Demanded, Unlock
from starcore.systems.jobs.spec import Job, JobView, Pool, WorkersReward


class Jobs(Gauges[Gauge]):
    name = "jobs"
    kinds = (Job,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        self._pools = {job: pool for job in game.content.entries(Job) if (pool := job.pool_entry)}
        self._sharing: dict[Pool, list[Job]] = {}
        for job, pool in self._pools.items():
            self._sharing.setdefault(pool, []).append(job)
        self._read_as_idle = {pool for pool in self._sharing if game.content.is_called("idle", pool)}
        self._unlocks = {
            it: Unlock("unlock", it, it.unlock, partial(self.assigned, it)) for it in self._pools if it.unlock
        }
        self._limits = {it: Demanded("max", it, it.max, partial(self.assigned, it)) for it in self._pools if it.max}
        self._sizes = {
            pool: Demanded("pool", pool, jobs[0].pool, partial(self._demand, pool))
            for pool, jobs in self._sharing.items()
        }
        super().__init__(game, [*self._unlocks.values(), *self._limits.values(), *self._sizes.values()])

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for job in content.entries(Job):
            if findings.is_faulty(job):
                continue
            if not job.pool_entry:
                hint = "for a formula, make it the `base` of a stat"
                findings.error(job, "bad-value", "`pool` is the id of a resource or a stat", at="pool", hint=hint)
            if job.max and (job.max.constant or 0) < 0:
                findings.error(job, "bad-value", "a job's `max` cannot be negative", at="max")
        pools = {job.pool_entry for job in content.entries(Job) if not findings.is_faulty(job)}
        is_known = None not in pools and not any(map(findings.is_faulty, content.entries(Job)))
        for formula, arguments in findings.built_in_calls("idle") if is_known else ():
            if len(arguments) == 1 and isinstance(pool := arguments[0], Pool) and pool not in pools:
                message = f"`idle` takes a pool, but no job has `{pool.local_id}` as its `pool`"
                findings.error(formula.owner, "bad-arguments", message, at=formula)

    def assigned(self, job: Job) -> Number:
        return self.game.record(job).assigned

    @function("workers", Job, label="job.workers_of")
    def workers(self, job: Job) -> Number:
        return self.game.record(job).workers

    @function("idle", Resource, label="job.idle_of")
    @function("idle", Stat, label="job.idle_of")
    def idle(self, pool: Pool) -> Number:
        """Following each worker of a pool takes an event for each, so that is done only where a formula needs it."""
        size = self.count(self._sizes[pool]) if pool in self._read_as_idle else self._size(pool)
        return self._left_of(pool, size)

    @function("unlocked", Job, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, job: Job) -> bool:
        return self.game.holds(job.unlock)

    def is_active(self, entry: Job) -> bool:
        return bool(self.workers(entry))

    @command("assign", Job, "word", usage="JOB N|max")
    def assign(self, job: Job, word: str) -> Steps:
        wanted = None if word == "max" else _headcount(word)
        if wanted is None or wanted > self.assigned(job):
            self.game.require(unlock=job.unlock)
            wanted = self._within_reach(job, wanted)
        yield
        self.staff({job: wanted})

    def take_on(self, job: Job, more: Number) -> None:
        if job in self._pools and self.unlocked(job):
            wanted = min(add(self.assigned(job), whole_part(more)), self._within_reach(job, None))
            if wanted > self.assigned(job):
                self.staff({job: wanted})

    def staff(self, counts: Mapping[Job, Number]) -> None:
        for job, count in counts.items():
            self.game.update(job, assigned=count)
        self.follow()
        for job, count in counts.items():
            self.game.emit("assigned", job, workers=count)

    def recount(self) -> None:
        for pool, jobs in self._sharing.items():
            left = self.count(self._sizes[pool])
            for job in jobs:
                if (workers := min(left, self._wanted(job))) != self.workers(job):
                    self.game.update(job, workers=workers)
                left = add(left, -workers)

    def loss(self, entry: Job, after: Any) -> Line | None:
        assigned = self.assigned(entry)
        return Line(entry, phrase("job.workers", count=assigned), entry.emoji) if assigned else None

    def before_absence(self) -> dict[Job, tuple[Number, bool]]:
        return {job: (self.workers(job), self.unlocked(job)) for job in self._pools}

    def changes(self, before: dict[Job, tuple[Number, bool]]) -> Iterator[Line]:
        for job, (workers, was_unlocked) in before.items():
            if workers != self.workers(job) and self.game.shows(job):
                change = phrase("loss.from_to", now=workers, then=phrase("job.workers", count=self.workers(job)))
                yield Line(job, change, job.emoji, self.game.content.tab_with("jobs"))
            elif not was_unlocked and self.unlocked(job) and self.game.shows(job):
                yield Line(job, phrase("job.opened"), job.emoji, self.game.content.tab_with("jobs"))

    def waiting(self) -> Iterator[Line]:
        for pool, jobs in self._sharing.items():
            if (idle := self.idle(pool)) and any(map(self._has_room, jobs)):
                yield Line(pool, phrase("job.idle", count=idle), pool.emoji, self.game.content.tab_with("jobs"))

    def view(self, entry: Job) -> JobView:
        game, pool, assigned = self.game, self._pools[entry], self.assigned(entry)
        if self.workers(entry):
            effects = game.effects(entry)
        else:
            with game.supposing():
                game.update(entry, workers=1.0)
                effects = game.effects(entry)

        def button(count: Number | str) -> Button:
            word = str(int(count)) if isinstance(count, float) and count < 1e16 else count
            return game.button(f"assign {entry.id} {word}")

        nobody = Button(game.spell_out(f"assign {entry.id} 0"), phrase("job.nobody", job=entry))
        need, short = why_locked(game, entry.unlock), add(assigned, -self.workers(entry))
        more = button(add(assigned, 1.0))
        return JobView(
            entry,
            self.workers(entry),
            assigned,
            self._limit(entry),
            pool,
            size := self._size(pool),
            self._left_of(pool, size),
            need,
            need.sentence if need else phrase("job.short", count=short) if short else None,
            effects,
            button(0.0) if assigned else nobody,
            button(add(assigned, -1.0)) if assigned else nobody,
            more,
            Button(game.spell_out(f"assign {entry.id} max"), more.refusal),
        )

    def _within_reach(self, job: Job, wanted: Number | None) -> Number:
        """With None, the most. It reads only as far as its answer needs, since an automation waits on all it reads."""
        pool, limit = self._pools[job], self._limit(job)
        if wanted is not None and limit is not None and wanted > limit:
            raise Refused(phrase("job.full", job=job, count=limit))
        idle = self._left_of(pool, self._size(pool))
        most = add(self.workers(job), idle)
        if wanted is None:
            return min(most, LIMIT if limit is None else limit)
        if wanted > most:
            if isinstance(pool, Resource):  # this tells an automation what to wait for
                others = (self.workers(it) for it in self._sharing[pool] if it is not job)
                self.game.can_pay({pool: _total([wanted, *others])})
            raise Refused(phrase("job.too_few" if idle else "job.none_idle", pool=pool, count=idle))
        return wanted

    def _size(self, pool: Pool) -> Number:
        return whole_part(self.game.amount(pool) if isinstance(pool, Resource) else self.game.stat(pool))

    def _left_of(self, pool: Pool, size: Number) -> Number:
        return max(0.0, add(size, -_total(map(self.workers, self._sharing.get(pool, ())))))

    def _limit(self, job: Job) -> Number | None:
        return whole_part(self.game.evaluate(job.max)) if job.max else None

    def _has_room(self, job: Job) -> bool:
        limit = self._limit(job)
        return self.game.shows(job) and self.unlocked(job) and (limit is None or self.assigned(job) < limit)

    def _wanted(self, job: Job) -> Number:
        if not (assigned := self.assigned(job)) or (job in self._unlocks and not self.count(self._unlocks[job])):
            return 0.0
        return min(assigned, self.count(self._limits[job])) if job in self._limits else assigned

    def _demand(self, pool: Pool) -> Number:
        return LIMIT if pool in self._read_as_idle else _total(map(self._wanted, self._sharing[pool]))


def grant(game: Game, reward: WorkersReward) -> None:
    game.system(Jobs).take_on(reward.job, reward.amount)


def describe(game: Game, reward: WorkersReward) -> Text:
    return phrase("job.taken_on", job=reward.job, count=whole_part(reward.amount))


def _total(counts: Iterable[Number]) -> Number:
    nobody: Number = 0.0
    return reduce(add, counts, nobody)


def _headcount(word: str) -> Number:
    count = finite_number(word)
    if count < 0 or floor(count) != count:
        raise BadCommand("the number of workers is a whole number from 0, or `max`")
    return abs(count)
