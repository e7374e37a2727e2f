"""Load order: dependencies first, then by id."""

import heapq
from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from starcore.installed import program
from starcore.model.names import Scope, did_you_mean
from starcore.packs.diagnostics.report import Report
from starcore.packs.sources.pack import Pack


def with_requirements(ids: Iterable[str], found: Mapping[str, Pack]) -> set[str]:
    return _reachable(ids, lambda id: found[id].related("requires").keys() & found.keys() if id in found else ())


def with_dependants(ids: Iterable[str], packs: Iterable[Pack]) -> set[str]:
    dependants: dict[str, set[str]] = {}
    for pack in packs:
        for required in pack.related("requires"):
            dependants.setdefault(required, set()).add(pack.id)
    return _reachable(ids, dependants.get)


def _reachable(start: Iterable[str], following: Callable[[str], Iterable[str] | None]) -> set[str]:
    seen, pending = set(), list(start)
    while pending:
        if (id := pending.pop()) not in seen:
            seen.add(id)
            pending += following(id) or ()
    return seen


def put_in_order(packs: Mapping[str, Pack], report: Report) -> tuple[list[Pack], dict[str, Scope]]:
    """Also gives each pack's scope. A loop of `requires` is an error; in a loop with `optional`, that gives way."""
    before = {id: set(pack.related("requires")) & packs.keys() for id, pack in packs.items()}
    _break_required_loops(packs, before, report)
    # Going from the last id to the first lets a later id load after an earlier one, where the two wish otherwise.
    for id in sorted(packs, reverse=True):
        for other in sorted(packs[id].related("optional").keys() & packs.keys()):
            if id in _reachable([other], before.get):
                message = f"`{id}` and `{other}` each ask to load after the other, so `{id}` loads first"
                report.warn(packs[id].manifest["optional"][other], "optional-loop", message, key=True)
            else:
                before[id].add(other)
    sorter = TopologicalSorter(before)
    sorter.prepare()
    ready: list[str] = []
    scopes: dict[str, Scope] = {}
    while sorter.is_active():
        for id in sorter.get_ready():
            heapq.heappush(ready, id)
        id = heapq.heappop(ready)
        scopes[id] = Scope(id, frozenset(before[id]).union(*(scopes[other].sees for other in before[id])))
        sorter.done(id)
    return [packs[id] for id in scopes], scopes


def _break_required_loops(packs: Mapping[str, Pack], before: dict[str, set[str]], report: Report) -> None:
    while True:
        try:
            TopologicalSorter({id: sorted(before[id]) for id in sorted(before)}).prepare()
            return
        except CycleError as error:
            loop = error.args[1][::-1]
            message = f"these packs require one another in a loop: {' → '.join(loop)}"
            hint = "move one of them to `optional`"
            report.error(packs[loop[0]].manifest["requires"][loop[1]], "dependency-loop", message, hint, key=True)
            report.incomplete_packs.update(loop)
            before[loop[0]].remove(loop[1])


def check_dependencies(packs: Mapping[str, Pack], known: Iterable[str], report: Report) -> None:
    known = set(known)
    for pack in packs.values():
        for key in ("requires", "optional"):
            for id, versions in pack.related(key).items():
                node, other = pack.manifest[key][id], packs.get(id)
                if other and other.version not in versions and other.version.public != "0":
                    message = f"`{pack.id}` needs `{id}` {versions}, but {other.version} is installed"
                    report.error(node, "wrong-version", message, f"install a version of `{id}` in that range")
                    report.incomplete_packs.add(pack.id)
                elif key == "requires" and id not in known:
                    hint = did_you_mean(id, known) or "install it, or name its folder with `--pack`"
                    report.error(
                        node,
                        "missing-dependency",
                        f"`{pack.id}` requires the pack `{id}`, which is not installed",
                        hint,
                        key=True,
                    )
                    report.incomplete_packs.add(pack.id)


def check_conflicts(ordered: list[Pack], report: Report) -> None:
    """The pack that declares a conflict gives way; if both do, the later one."""
    standing = {pack.id: pack for pack in ordered}
    for pack in reversed(ordered):
        for id, versions in pack.related("conflicts").items():
            if id != pack.id and id in standing and standing[id].version in versions:
                message = f"`{pack.id}` cannot load beside `{id}` {standing[id].version}"
                hint = f"switch one off, as with `{program()} packs disable {id}`"
                report.error(pack.manifest["conflicts"][id], "conflict", message, hint, key=True)
                standing.pop(pack.id, None)
