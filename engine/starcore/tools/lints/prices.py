"""A price above any cap that its resource can have."""

import math
from collections.abc import Iterator

from starcore.formula.formula import Formula, readings_in
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import at_least
from starcore.tools.figures import figure
from starcore.tools.lints.survey import Survey
from starcore.views import Action, Project, Resource, Tech, TimedEvent


def prices_in(survey: Survey) -> Iterator[tuple[Entry, Resource, Formula, str]]:
    """Each thing that is bought, with a resource, its price, and the key of the cost."""
    entries = survey.content.entries
    bought: list[Tech | Project | Action] = [*entries(Tech), *entries(Project), *entries(Action)]
    for entry in bought:
        for resource, price in entry.fields.get("cost", {}).items():  # `cost` would be kept on each entry
            yield entry, resource, price, "cost"
    for event in entries(TimedEvent):
        for place, choice in enumerate(event.choices):
            yield from ((event, resource, price, f"choices.{place}.cost") for resource, price in choice.cost.items())


def check(survey: Survey) -> None:
    for entry, resource, price, key in prices_in(survey):
        if resource.cap is None or (most := survey.ranges.most(resource)) == math.inf:
            continue
        lowest = survey.ranges.of(price).low
        if at_least(most, lowest) or entry in survey.granted_techs or survey.is_unfinished(entry):
            continue
        stats = [it for reading in readings_in(resource.cap.term) for it in reading.arguments if isinstance(it, Entry)]
        survey.findings.warn(
            entry,
            "price-above-cap",
            f"{entry.kind}.{entry.local_id} costs at least {figure(lowest)} `{resource.local_id}`, "
            f"but its cap is never above {figure(most)}",
            at=f"{key}.{resource.local_id}",
            hint="lower the price, or add something that raises the cap",
            also=[(resource, "cap"), *((stat, "base") for stat in stats)],
        )
