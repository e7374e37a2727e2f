"""What the save keeps of the staff."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from starcore import Record

CANDIDATES = 3


class RoleRecord(Record):
    hired: int = 0
    applicants: Sequence[int] = tuple(range(CANDIDATES))


class MemberFacts(TypedDict, total=False):
    """The facts about a member that change after hiring."""

    hall: str
    post: Sequence[int]
    pay: str
    skills: Sequence[str]
    ailments: Mapping[str, int | None]
    """The day on which each ends."""
    away: Literal["training", "digging", "missing"] | None
    course: list[Any] | None
    """A skill's id, and the day on which it is learned."""
    lost_at: str | None


class SavedMember(MemberFacts):
    role: str
    name: str
    namesakes: int
    trait: str | None
    applicant: NotRequired[int]
    """Stands for `name` and `namesakes` in an older save, until the role's pack is loaded."""


class StaffState(TypedDict):
    members: dict[str, SavedMember]
    experience: dict[str, float]
    numbered: int
    unpaid: bool
