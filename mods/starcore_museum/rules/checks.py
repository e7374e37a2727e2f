"""Faults in museum content that a schema cannot see."""

from collections.abc import Iterator
from itertools import pairwise

from starcore import BadCommand, Content, Entry, Findings, System

from .day.specs import Incident
from .field.specs import DigCard, Plan, Site
from .floor.specs import Cabinet, Exhibit, ExhibitSet, Hall
from .floor.store import pieces_of

Fault = tuple[Entry, str, str]


class Checks(System):
    name = "museum_checks"

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for entry, at, message in (*_floor_faults(content), *_field_faults(content)):
            findings.error(entry, "bad-value", message, at=at)


def _floor_faults(content: Content) -> Iterator[Fault]:
    for hall in content.entries(Hall):
        for index, (before, after) in enumerate(pairwise(hall.sizes), 1):
            if after.width < before.width or after.height < before.height:
                yield hall, f"sizes.{index}", "a hall cannot shrink"
    for exhibit in content.entries(Exhibit):
        for index, task in enumerate(exhibit.tasks):
            if (task.near is None) == (task.beside is None):
                yield exhibit, f"tasks.{index}", "a task needs one of `near` and `beside`"
        if exhibit.cabinet and (fault := _cabinet_fault(content, exhibit, exhibit.cabinet)):
            yield exhibit, "cabinet", fault
        if exhibit.habitat and not exhibit.habitat.habitat:
            yield exhibit, "habitat", f"the room `{exhibit.habitat.local_id}` holds no exhibits"
    for group in content.entries(ExhibitSet):
        for index, exhibit in enumerate(group.exhibits):
            if (exhibit.hall or group.hall) is not group.hall:
                yield group, f"exhibits.{index}", f"`{exhibit.local_id}` cannot be shown in this set's hall"
    asking: tuple[Incident | DigCard, ...] = (*content.entries(Incident), *content.entries(DigCard))
    for entry in asking:
        if entry.answers and all(it.cost for it in entry.answers):
            yield entry, "answers", "one answer must be free, or a player with no money could never answer"


def _cabinet_fault(content: Content, exhibit: Exhibit, cabinet: Cabinet) -> str | None:
    if exhibit.parts:
        return "a cabinet has pieces, and takes no `parts`"
    if "ID" not in cabinet.found:
        return "`found` must have `ID` in it, which stands for each piece"
    try:
        pieces = pieces_of(content, exhibit)
    except (BadCommand, KeyError):
        return f"there is no kind `{cabinet.of}`"
    return None if pieces else f"no `{cabinet.of}` has that id and tag"


def _field_faults(content: Content) -> Iterator[Fault]:
    for plan in content.entries(Plan):
        if len(plan.products) != 1:
            yield plan, "", "a plan needs one of `exhibit`, `fixture` and `kit`"
    for site in content.entries(Site):
        for index, card in enumerate(site.cards if site.obstacle is not None else ()):
            if card.effect.missing or any(it.effect.missing for it in card.answers):
                yield site, f"cards.{index}", "an obstacle is dug only once, so a member missing there is never rescued"
        before = list(site.requires)
        for earlier in before:
            before += [it for it in earlier.requires if it not in before]
        if site in before:
            yield site, "requires", f"`{site.local_id}` requires itself, so it can never open"
