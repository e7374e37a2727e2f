"""An unlock that can never hold. A plain `false` is taken as meant."""

import math
from collections.abc import Iterator

from starcore.formula.formula import Formula
from starcore.formula.terms import Compare, Constant, Logic, Read, Term
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import at_least
from starcore.numbers.intervals import Interval
from starcore.tools.figures import figure
from starcore.tools.lints.survey import Survey
from starcore.views import Achievement, Action, Challenge, Job, Project, Tab, Tech

_CODE = "unlock-never-holds"
_MIRRORED = {">=": "<=", ">": "<", "<=": ">=", "<": ">", "==": "=="}
# Each of these stays 0 until the unlock of its entry has held.
_AFTER_UNLOCK = {
    Tech: "level",
    Project: "completed",
    Action: "uses",
    Achievement: "achieved",
    Tab: "opened",
    Job: "workers",
}
_AFTER_UNLOCK |= {Challenge: "level"}
_Guarded = Tech | Project | Action | Achievement | Tab | Job | Challenge


def check(survey: Survey) -> None:
    conditions = [(entry, "unlock", unlock) for entry, unlock in survey.unlocks]
    conditions += [(it, "goal", it.goal) for it in survey.content.entries(Challenge)]
    for entry, key, formula in conditions:
        if formula.constant is None and not survey.is_unfinished(entry) and (reason := _why_never(survey, formula)):
            message = f"the {key} of {entry.kind}.{entry.local_id} can never hold"
            survey.report.warn(formula.origin, _CODE, message, reason)
    # Only a call, such as `level(lens)`, can wait for another entry.
    calling = {entry for entry, unlock in survey.unlocks if "(" in unlock.text}
    guarded = (it for it in survey.nodes if isinstance(it, _Guarded) and (it in calling or _required(it)))
    for loop in _loops({entry: others for entry in guarded if (others := list(_waits_for(survey, entry)))}):
        first, *others = [entry for entry in loop if "unlock" in entry]
        route = " → ".join(f"{it.kind}.{it.local_id}" for it in (*loop[:8], loop[0]))
        message = f"the unlock of {first.kind}.{first.local_id} can never hold"
        hint, also = f"each of these waits for the next: {route}", [(it, "unlock") for it in others]
        survey.findings.warn(first, _CODE, message, at="unlock", hint=hint, also=also)


def _conjuncts(term: Term) -> list[Term]:
    return (
        [it for part in term.parts for it in _conjuncts(part)]
        if isinstance(term, Logic) and not term.is_any
        else [term]
    )


def _readings(term: Term) -> list[Read]:
    return [term] if isinstance(term, Read) else [it for part in term.parts for it in _readings(part)]


def _why_never(survey: Survey, unlock: Formula) -> str | None:
    allowed: dict[object, Interval] = {}
    parts = _conjuncts(unlock.term)
    for part in parts:
        if not _is_within_reach(survey, part) and survey.ranges.of_term(part).is_zero:
            bounds = dict.fromkeys(_bounds(survey, it) for it in _readings(part))
            return "; ".join(filter(None, bounds)) or "it comes to 0 whatever happens"
        for name, (low, high, _) in _demands(survey, part) if len(parts) > 1 else ():
            before = allowed.get(name.reading.key, Interval(low, high))
            now = allowed[name.reading.key] = Interval(max(before.low, low), min(before.high, high))
            if not at_least(now.high, now.low):
                return f"`{_spelled(name)}` would have to be at least {figure(now.low)} and at most {figure(now.high)}"
    return None


def _is_within_reach(survey: Survey, term: Term) -> bool:
    """Most conditions are like `gold >= 100`, and one look shows that they may hold."""
    match term:
        case Compare(operator=">=", parts=(Read() as name, Constant(value=least))):
            return survey.ranges.of_reading(name).high >= least
    return False


def _demands(survey: Survey, term: Term) -> Iterator[tuple[Read, Interval]]:
    """The range in which a comparison needs a name on either side of it to be."""
    if isinstance(term, Compare) and term.operator in _MIRRORED:
        for (name, other), operator in ((term.parts, term.operator), (term.parts[::-1], _MIRRORED[term.operator])):
            if isinstance(name, Read) and not name.parts:
                low, high, _ = survey.ranges.of_term(other)
                yield name, Interval(-math.inf if "<" in operator else low, math.inf if ">" in operator else high)


def _bounds(survey: Survey, name: Read) -> str | None:
    low, high, _ = survey.ranges.of_term(name)
    if high < math.inf:
        return f"`{_spelled(name)}` is never above {figure(high)}"
    return f"`{_spelled(name)}` is never below {figure(low)}" if low > -math.inf else None


def _spelled(name: Read) -> str:
    arguments = ", ".join(getattr(it, "local_id", it or "…") for it in name.reading.arguments)
    return f"{name.reading.name}({arguments})" if name.reading.name else arguments


def _required(entry: _Guarded) -> tuple[Tech, ...]:
    return entry.requires if isinstance(entry, Tech) and "requires" in entry else ()


def _waits_for(survey: Survey, entry: _Guarded) -> Iterator[Entry]:
    """The entries whose unlocks must have held before this one's can."""
    if entry in survey.granted_techs or survey.may_be_given_unseen(entry):
        return
    yield from _required(entry)
    for part in _conjuncts(entry.unlock.term) if entry.unlock else ():
        for reading in (it.reading for it in _readings(part) if not it.reading.function.pack and it.reading.arguments):
            other = reading.arguments[0]
            if _AFTER_UNLOCK.get(type(other)) == reading.name and survey.ranges.without(part, reading.key).is_zero:
                yield other


def _loops(waits: dict[Entry, list[Entry]]) -> Iterator[list[Entry]]:
    """Depth first, without recursion: one loop for each walk that meets one."""
    seen: set[Entry] = set()
    for start in (entry for entry in waits if entry not in seen):
        seen.add(start)
        path = {start: iter(waits[start])}
        while path:
            following = next(path[next(reversed(path))], None)
            if following is None:
                path.popitem()
            elif following in path:
                yield list(path)[list(path).index(following) :]
                break
            elif following not in seen and following in waits:
                seen.add(following)
                path[following] = iter(waits[following])
