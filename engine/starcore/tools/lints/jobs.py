"""A job that can never have a worker. A plain `max = 0` is taken as meant."""

from starcore.numbers.arithmetic import at_least
from starcore.tools.figures import figure
from starcore.tools.lints.survey import Survey
from starcore.views import Job


def check(survey: Survey) -> None:
    for job in survey.content.entries(Job):
        for key, formula in (("pool", job.pool), ("max", job.max)):
            if formula is None or formula.constant == 0 or survey.is_unfinished(job):
                continue
            if not at_least(most := survey.ranges.of(formula).high, 1.0):
                message, hint = f"job.{job.local_id} can never have a worker", f"its `{key}` is never above "
                survey.findings.warn(job, "job-never-staffed", message, at=key, hint=hint + figure(most))
