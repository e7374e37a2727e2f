"""A resource that nothing gives."""

from collections.abc import Iterator

from starcore.formula.formula import Formula, readings_in
from starcore.tools.lints.prices import prices_in
from starcore.tools.lints.survey import Survey
from starcore.views import Converter, Resource


def check(survey: Survey) -> None:
    given = set()
    for resource, amount in _sources(survey):
        if resource not in given and survey.ranges.of(amount).high > 0:
            given.add(resource)
    lacking = [it for it in survey.content.entries(Resource) if it not in given and not survey.may_be_given_unseen(it)]
    spent = {resource for _, resource, *_ in prices_in(survey)} if lacking else ()
    for resource in lacking:
        if resource in spent or not _only_carries_modifiers(resource):
            hint = "give it a `rate` or a `start`, or name it in a reward or in a converter's `outputs`"
            message = f"nothing gives the resource `{resource.local_id}`"
            survey.findings.warn(resource, "resource-never-given", message, hint=hint)


def _sources(survey: Survey) -> Iterator[tuple[Resource, Formula]]:
    for resource in survey.content.entries(Resource):
        yield from ((resource, it) for it in (resource.start, resource.rate) if it is not None)
    for converter in survey.content.entries(Converter):
        yield from converter.outputs.items()
    tables = (reward.table for reward in survey.rewards)
    yield from ((it["resource"], it.get("set") or it["amount"]) for it in tables if it["type"] == "resource")


def _only_carries_modifiers(resource: Resource) -> bool:
    """A resource is the one owner that is always active, so an empty one may exist just for that."""
    formulas = [it for modifier in resource.modifiers for it in modifier.values() if isinstance(it, Formula)]
    return bool(formulas) and not any(
        resource in reading.arguments for it in formulas for reading in readings_in(it.term)
    )
