"""Checks that a story's choices matter."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial

from starcore import Findings, Formula, Text

from .scenes import Way, pieces_by_language
from .spec import (
    Choice,
    Paragraph,
    Scene,
)

# How far a branch is followed, which keeps the checks linear. Branches that stay apart for longer are deep enough.
_HORIZON = 48
_FEWEST_OWN_SCENES = 2
Graph = Mapping[Scene, Sequence[Way]]


def reachable(
    graph: Graph, starts: Iterable[Scene], avoid: Callable[[Scene], bool] = lambda _: False, most: float = math.inf
) -> list[Scene]:
    """Nearest first, and no more than `most`."""
    found = [scene for scene in dict.fromkeys(starts) if not avoid(scene)]
    met = set(found)
    for way in (way for scene in found for way in graph.get(scene, ())):
        if len(found) >= most:
            break
        if way.to not in met and not avoid(way.to):
            met.add(way.to)
            found.append(way.to)
    return found


def check_branches(scene: Scene, graph: Graph, offers: Collection[tuple[str, ...]] | None, findings: Findings) -> None:
    """`offers` are the choices that can be offered together, if that is known."""
    options = {way.path: way for way in graph[scene] if way.choice and not way.choice.minor}
    branches: dict[Scene, Way] = {}
    for offer in [tuple(options)] if offers is None else sorted(offers):
        firsts: dict[Scene, Way] = {}
        for way in (options[path] for path in offer if path in options):
            if (first := firsts.setdefault(way.to, way)) is not way:
                message = f"choices {first.number} and {way.number} of scene.{scene.local_id} both lead to "
                hint = "give each its own scenes, or mark them `minor = true`"
                findings.warn(scene, "fake-branch", f"{message}`{way.to.local_id}`", at=way.path, hint=hint)
        firsts.pop(scene, None)
        if len(firsts) > 1:
            branches |= firsts
    if branches:
        _check_rejoining(scene, list(branches.values()), graph, findings)


def _check_rejoining(fork: Scene, branches: list[Way], graph: Graph, findings: Findings) -> None:
    ahead = [reachable(graph, [way.to], lambda it: it is fork, _HORIZON) for way in branches]
    reached_by = Counter(scene for scenes in ahead for scene in scenes)
    arrivals: dict[Scene, list[tuple[Way, list[Scene]]]] = {}
    shallow = []
    for way, scenes in zip(branches, ahead, strict=True):
        alone = {scene for scene in scenes if reached_by[scene] == 1}
        own = reachable(graph, [way.to], partial(_is_outside, alone))
        touched = dict.fromkeys([way.to, *(onward.to for scene in own for onward in graph.get(scene, ()))])
        merges = [scene for scene in touched if reached_by[scene] > 1]
        for merge in merges:
            arrivals.setdefault(merge, []).append((way, own))
        if merges and len(own) < _FEWEST_OWN_SCENES:
            shallow.append((way, merges[0], len(own)))
    for way, merge, count in shallow[:1]:
        message = f"choice {way.number} of scene.{fork.local_id} rejoins another at `{merge.local_id}` with "
        message += f"{'only one' if count else 'no'} scene of its own"
        hint = f"give each branch {_FEWEST_OWN_SCENES} scenes, or mark the choice `minor = true`"
        findings.warn(fork, "shallow-branch", message, at=way.path, hint=hint)
    for merge, arrived in arrivals.items():
        if len(arrived) > 1 and not findings.is_faulty(merge) and not _reflects(merge, arrived, graph):
            message = f"the branches of scene.{fork.local_id} merge at scene.{merge.local_id}, "
            hint = "set a flag in the choice, and add a paragraph whose `when` reads it"
            findings.warn(merge, "flat-merge", message + "whose text never reflects the choice", hint=hint)


def _is_outside(scenes: Collection[Scene], scene: Scene) -> bool:
    return scene not in scenes


def _reflects(merge: Scene, branches: list[tuple[Way, list[Scene]]], graph: Graph) -> bool:
    """Whether what it shows reads a flag that a branch sets, or asks which of their scenes were seen."""
    between = [scene for _, own in branches for scene in own]
    taken = [way for way, _ in branches] + [way for scene in between for way in graph.get(scene, ())]
    traces: set[object] = {("flag", (merge.story, name)) for way in taken for name in way.sets}
    traces |= {("seen", (scene,)) for scene in between}
    shown: list[Paragraph | Choice] = [*merge.paragraphs, *merge.choices]
    formulas = [formula for it in shown for formula in (it.when, *_formulas_in(it.text)) if formula]
    formulas += [it.needs for it in merge.choices if it.needs]
    return any(call in traces for formula in formulas for call in formula.calls())


def _formulas_in(text: Text) -> Iterator[Formula]:
    return (piece for pieces in pieces_by_language(text).values() for piece in pieces if isinstance(piece, Formula))
