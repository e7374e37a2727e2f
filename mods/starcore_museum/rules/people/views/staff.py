"""The staff, and those who could be hired."""

from collections.abc import Iterator
from typing import Literal

from starcore import Game, Text
from starcore.kit import Frozen
from starcore.views import Button

from ...common.books import Books
from ...common.views import Offer, offer
from ...common.words import say
from ...floor.grid import Tile
from ...floor.halls import Halls, wage_index
from ...floor.specs import Hall
from ..members import HIGHEST_LEVEL, Duty, Member, experience_for, member_of
from ..records import CANDIDATES
from ..specs import Role, Skill, Trait
from ..staff import Staff, happiness_of, work_of
from .feelings import Feeling, feeling, feelings_of


class MemberView(Frozen):
    number: int
    name: Text
    role: Role
    trait: Trait | None
    level: int
    level_progress: float
    skills: tuple[Skill, ...]
    slots: int
    """How many of the 5 skill slots its level has opened."""
    wage: float
    pay: str
    happiness: float
    work: float
    """1 is an ordinary day's work."""
    feelings: tuple[Feeling, ...]
    duty: Duty | Literal["resting"]
    status: Text
    hall: Hall
    post: Tile
    courses: tuple[tuple[Skill, Offer], ...]
    dismiss: Button


class CandidateView(Frozen):
    name: Text
    role: Role
    trait: Trait | None
    wage: float
    hire: Offer


class StaffView(Frozen):
    members: tuple[MemberView, ...]
    candidates: tuple[CandidateView, ...]
    wages: float


def staff(game: Game) -> StaffView:
    system = game.system(Staff)
    moods = system.moods(system.members(), game.system(Halls).floors())
    index = wage_index(game.system(Halls).level())
    members = tuple(_member(game, it, mood, index) for it, mood in moods.items())
    return StaffView(members, tuple(_candidates(game, index)), sum(it.wage for it in members if it.duty != "missing"))


def _member(game: Game, member: Member, mood: dict[str, float], index: float) -> MemberView:
    state, level = game.system(Staff).state, member.level
    duty: Duty | Literal["resting"] = "resting" if state["unpaid"] and member.duty == "working" else member.duty
    gained = state["experience"][str(member.number)] - experience_for(level)
    courses = [it for it in game.content.entries(Skill) if it.days is not None and it not in member.skills]
    return MemberView(
        number=member.number,
        name=member.name,
        role=member.role,
        trait=member.trait,
        level=level,
        level_progress=1 if level == HIGHEST_LEVEL else gained / (experience_for(level + 1) - experience_for(level)),
        skills=tuple(member.skills),
        slots=member.slots,
        wage=member.wage * index,
        pay=member.saved["pay"],
        happiness=happiness_of(member, mood),
        work=work_of(member, mood),
        feelings=(feeling("unpaid"),) * state["unpaid"] + feelings_of(member, mood),
        duty=duty,
        status=_status(game, member, duty),
        hall=member.hall,
        post=game.system(Halls).floor(member.hall).post(member.post),
        courses=tuple(
            (it, offer(game, it.cost, f"museum_train {member.number} {it.id}"))
            for it in courses
            if it.suits(member.role)
        ),
        dismiss=game.button(f"museum_dismiss {member.number}"),
    )


def _status(game: Game, member: Member, duty: str) -> Text:
    today, saved = game.system(Books).day(), member.saved
    course = saved["course"]
    if ends := course[1] if duty == "training" and course else saved["ailments"]["illness"] if duty == "ill" else None:
        return say("days_left", duty=say(f"duty_{duty}"), count=ends - today)
    if duty == "missing" and (site := game.content.find("museum_site", saved["lost_at"] or "")):
        return say("missing_at", site=site)
    return say(f"duty_{duty}")


def _candidates(game: Game, index: float) -> Iterator[CandidateView]:
    for role in game.content.entries(Role):
        for place in range(1, CANDIDATES + 1) if role.hall is None or game.system(Halls).opened(role.hall) else ():
            if it := member_of(game.content, 0, game.system(Staff).candidate(role, place), 1):
                hire = offer(game, role.cost, f"museum_hire {role.id} {place}")
                yield CandidateView(it.name, role, it.trait, it.wage * index, hire)
