"""Makes one record of two, for an entry that has state both under its id and under one that it was renamed from."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from starcore.core.clocks import SECOND
from starcore.core.ledger import flowed
from starcore.core.system import Kind
from starcore.formula.arithmetic import saturate

_TALLIES = {
    "clock": ("time",),
    "resource": ("amount", "earned", "total_earned"),
    "action": ("uses",),
    "prestige": ("count",),
    "project": ("completed",),
    "queue": ("claims", "total_claims"),
}
_PROGRESS = ("idle", "waiting", "running", "ready")


class Saved(NamedTuple):
    """An entry's state as a save has it, with the defaults filled in."""

    fields: Mapping[str, Any]
    timer: int | None


def after_reset(kind: Kind, saved: Saved) -> Saved:
    kept = ("total_earned",) if kind.name == "resource" else kind.kept
    fields = _up_to_date(kind, saved).fields
    return Saved({**kind.record, **{key: fields[key] for key in kept}}, None)


def merged(kind: Kind, present: Saved, former: Saved) -> Saved:
    present, former = _up_to_date(kind, present), _up_to_date(kind, former)
    ours, theirs = present.fields, former.fields
    if kind.name == "project":
        fields, timer = max(present, former, key=_how_far_along)
    elif kind.name == "tide":
        fields, timer = former if present.timer is None else present
    elif kind.name == "setting":
        fields, timer = former if ours["value"] is None else present
    else:
        timer = max((it.timer for it in (present, former) if it.timer is not None), default=None)
        both = {key: _either(ours[key], theirs[key], kind.record.get(key)) for key in ours if key in theirs}
        fields = ours if kind.name in ("clock", "resource") else {**theirs, **ours, **both}
    return Saved({**fields, **_added_up(kind.name, ours, theirs)}, timer)


def _up_to_date(kind: Kind, saved: Saved) -> Saved:
    """A resource's record leaves out what has flowed since it was written."""
    if kind.name != "resource":
        return saved
    fields = saved.fields
    amount = flowed(fields["amount"], fields["rate"] * (-fields["since"] / SECOND), fields["cap"])
    earned = {key: saturate(fields[key] + max(0.0, amount - fields["amount"])) for key in ("earned", "total_earned")}
    return Saved({**fields, **earned, "amount": amount, "since": 0}, saved.timer)


def _how_far_along(project: Saved) -> tuple[int, float, bool]:
    fields = project.fields
    return _PROGRESS.index(fields["state"]), -(project.timer or fields["left"] * SECOND), fields["repeat"]


def _either(ours: Any, theirs: Any, default: Any) -> Any:
    """Nothing says whether a plugin's number is a count or a level, so the higher stands and none is made up."""
    if ours == default or theirs == default:
        return theirs if ours == default else ours
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return max(ours, theirs)
    if default == [] and isinstance(ours, list) and isinstance(theirs, list):
        known = set(map(repr, ours))
        return [*(it for it in theirs if repr(it) not in known), *ours]
    if default == {} and isinstance(ours, dict) and isinstance(theirs, dict):
        return theirs | {key: _either(value, theirs.get(key), None) for key, value in ours.items()}
    return ours


def _added_up(kind: str, ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    totals = {key: saturate(ours[key] + theirs[key]) for key in _TALLIES.get(kind, ())}
    if kind == "queue":
        paid = {id: saturate(amount + theirs["paid"].get(id, 0.0)) for id, amount in ours["paid"].items()}
        history = sorted([*ours["history"], *theirs["history"]], key=lambda page: -page["at"])
        return totals | {"paid": theirs["paid"] | paid, "history": history}
    if kind == "chart":
        return {"samples": sorted([*theirs["samples"], *ours["samples"]])}
    return totals
