"""Levels and workers that could go on changing by themselves on a `full` clock, where catching up has no bound."""

from collections.abc import Iterator

from starcore.formula.formula import Formula
from starcore.formula.functions import Reading
from starcore.formula.terms import Read, Term
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.tools.lints.survey import Survey
from starcore.views import Job, Resource, Skill

_HINT = "use a `capped` clock, whose cap may be up to 7 days"


def check(survey: Survey) -> None:
    catalog, warned = catalog_of(survey.content), set()
    followed: list[tuple[Skill | Job, list[Term]]] = [
        (skill, [Read(catalog.binder.amount_of(skill.xp))]) for skill in catalog.entries(Skill)
    ]
    followed += [(job, [it.term for it in (job.pool, job.max, job.unlock) if it]) for job in catalog.entries(Job)]
    for entry, terms in followed:
        for resource, rate in _on_a_full_clock(catalog.behind(terms)):
            if resource not in warned and (reason := _why_endless(survey, entry, resource, rate)):
                warned.add(resource)
                message = f"`{resource.local_id}` is on a `full` clock and {reason}, so a long absence is slow"
                survey.findings.warn(resource, "endless-count", message, at="clock", hint=_HINT)


def _on_a_full_clock(readings: list[Reading]) -> Iterator[tuple[Resource, Formula]]:
    for it in (it for reading in readings if reading.is_flowing for it in reading.arguments):
        if isinstance(it, Resource) and it.rate and it.clock and it.clock.mode == "full":
            yield it, it.rate


def _why_endless(survey: Survey, entry: Skill | Job, resource: Resource, rate: Formula) -> str | None:
    catalog, (low, high, _) = catalog_of(survey.content), survey.ranges.of(rate)
    pool = entry.pool_entry if isinstance(entry, Job) else None
    if pool is resource and high > 0 and not resource.cap and survey.content.is_called("idle", pool):
        return "has no cap, while `idle` follows each worker"
    for reading in catalog.behind([rate.term]) if low < 0 < high else ():
        read = [it for it in reading.arguments if isinstance(it, Entry)]
        owners = (modifier.owner for it in read for modifier in catalog.modifiers(it))
        if entry in (*read, *owners) or (reading.name == "idle" and pool in read):
            return f"may hover at a mark of {entry.kind}.{entry.local_id}"
    return None
