"""The staff, and those who could be hired."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from starcore import Entry, Game, Text
from starcore.views import Button

from ...common.books import Books
from ...common.views import Offer, priced
from ...common.words import say
from ...floor.grid import Tile
from ...floor.halls import Halls
from ..members import HIGHEST_LEVEL, Member, experience_for, member_of
from ..staff import CANDIDATES, Staff, happiness_of, work_of
from .feelings import Feeling, feeling, feelings_of


@dataclass(frozen=True)
class MemberView:
    number: int
    name: Text
    role: Entry
    trait: Entry | None
    level: int
    level_progress: float
    skills: tuple[Entry, ...]
    slots: int
    """How many of the 5 skill slots its level has opened."""
    wage: float
    pay: str
    happiness: float
    work: float
    """1 is an ordinary day's work."""
    feelings: tuple[Feeling, ...]
    duty: Literal["working", "resting", "training", "digging", "ill", "missing"]
    status: Text
    hall: Entry
    post: Tile
    courses: tuple[tuple[Entry, Offer], ...]
    dismiss: Button


@dataclass(frozen=True)
class CandidateView:
    name: Text
    role: Entry
    trait: Entry | None
    wage: float
    hire: Offer


@dataclass(frozen=True)
class StaffView:
    members: tuple[MemberView, ...]
    candidates: tuple[CandidateView, ...]
    wages: float


def staff(game: Game) -> StaffView:
    system = game.system(Staff)
    moods = system.moods(system.members(), game.system(Halls).floors())
    members = tuple(_member(game, it, mood) for it, mood in moods.items())
    return StaffView(members, tuple(_candidates(game)), sum(it.wage for it in members if it.duty != "missing"))


def _member(game: Game, member: Member, mood: dict[str, float]) -> MemberView:
    state, level = game.system(Staff).state, member.level
    duty: Any = "resting" if state["unpaid"] and member.duty == "working" else member.duty
    gained = state["experience"][str(member.number)] - experience_for(level)
    courses = [it for it in game.content.entries("museum_skill") if "days" in it and it not in member.skills]
    return MemberView(
        number=member.number,
        name=member.name,
        role=member.role,
        trait=member.trait,
        level=level,
        level_progress=1 if level == HIGHEST_LEVEL else gained / (experience_for(level + 1) - experience_for(level)),
        skills=tuple(member.skills),
        slots=member.slots,
        wage=member.wage,
        pay=member.saved["pay"],
        happiness=happiness_of(member, mood),
        work=work_of(member, mood),
        feelings=(feeling("unpaid"),) * state["unpaid"] + feelings_of(member, mood),
        duty=duty,
        status=_status(game, member, duty),
        hall=member.hall,
        post=game.system(Halls).floor(member.hall).post(member.post),
        courses=tuple(
            (it, priced(game, it, f"museum_train {member.number} {it.id}"))
            for it in courses
            if member.role["job"] in it.get("jobs", [member.role["job"]])
        ),
        dismiss=game.button(f"museum_dismiss {member.number}"),
    )


def _status(game: Game, member: Member, duty: str) -> Text:
    today, saved = game.system(Books).day(), member.saved
    if duty in ("training", "ill"):
        ends = saved["course"][1] if duty == "training" else saved["ailments"]["illness"]
        return say("days_left", duty=say(f"duty_{duty}"), count=ends - today)
    if duty == "missing" and (site := game.content.find("museum_site", saved["lost_at"])):
        return say("missing_at", site=site)
    return say(f"duty_{duty}")


def _candidates(game: Game) -> Iterator[CandidateView]:
    for role in game.content.entries("museum_role"):
        for place in range(1, CANDIDATES + 1) if "hall" not in role or game.system(Halls).opened(role["hall"]) else ():
            if it := member_of(game.content, 0, game.system(Staff).candidate(role, place), 1):
                hire = priced(game, role, f"museum_hire {role.id} {place}")
                yield CandidateView(it.name, role, it.trait, it.wage, hire)
