"""The faults in techs, and in formulas about them, that a schema cannot see."""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from starcore import Content, Findings
from starcore.kit import did_you_mean
from starcore.systems.tech.spec import Tech


def by_tag(content: Content) -> dict[str, list[Tech]]:
    tagged: dict[str, list[Tech]] = {}
    for tech in content.entries(Tech):
        for tag in set(tech.tags):
            tagged.setdefault(tag, []).append(tech)
    return tagged


def check_techs(content: Content, findings: Findings) -> None:
    _check_loops(content, findings)
    for tech in (it for it in content.entries(Tech) if "refund" in it):
        if (share := (tech.refund and tech.refund.constant) or 0) < 0:
            findings.error(tech, "bad-value", "`refund` cannot be negative", at="refund")
        elif share > 1:
            message = f"tech.{tech.local_id} sells for more than it costs"
            findings.warn(tech, "refund-above-cost", message, at="refund", hint="25% is `0.25`")
    calls = list(findings.built_in_calls("levels"))
    tagged = by_tag(content) if calls else {}
    for formula, (tag,) in calls:
        if tag not in tagged:
            message = f"no tech has the tag `{tag}`, so this is always 0"
            findings.warn(formula.owner, "always-zero", message, at=formula, hint=did_you_mean(tag, tagged))
    for formula, (tech, resource) in findings.built_in_calls("price"):
        if resource not in tech.cost and not findings.is_faulty(tech):
            message = f"tech.{tech.local_id} costs no `{resource.local_id}`, so this is always 0"
            findings.warn(formula.owner, "always-zero", message, at=formula)


def _check_loops(content: Content, findings: Findings) -> None:
    requires = {tech: list(tech.requires) for tech in content.entries(Tech) if "requires" in tech}
    for _ in range(100):
        try:
            return TopologicalSorter(requires).prepare()
        except CycleError as error:
            loop: list[Tech] = error.args[1][::-1]
        links = [(tech, f"requires.{tech.requires.index(other)}") for tech, other in pairwise(loop)]
        route = " → ".join(tech.local_id for tech in loop[:9])
        findings.error(
            loop[0], "circular", f"these techs require one another in a loop: {route}", at=links[0][1], also=links
        )
        requires[loop[0]].remove(loop[1])
    return None
