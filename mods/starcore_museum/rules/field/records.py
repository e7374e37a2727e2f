"""What the save keeps of digs and the workshop."""

from collections.abc import Mapping
from typing import Any, TypedDict

from starcore import Number, Record

SavedFind = list[Any]
"""An exhibit's id, and its quality."""


class Dig(TypedDict):
    site: str
    team: list[int]
    seconds: float
    next: float | None
    """The reading of the clock at which it turns its cards or is home. None while a card waits for an answer."""
    homeward: bool
    delay: float
    finds: list[SavedFind]
    spares: list[SavedFind]
    """Drawn on leaving, for the cards that bring one more."""
    materials: Mapping[str, Number]
    survey: int
    cards: list[str]
    unturned: list[str]
    lost: list[int]
    damaged: bool


class Repeat(TypedDict):
    """A shuttle's standing order."""

    site: str
    mode: str
    kit: str | None
    team: list[int]
    left: int | None
    """The trips still to start. None goes on until it is recalled."""


class Report(TypedDict):
    site: str
    day: int
    finds: list[SavedFind]
    cards: list[str]


class DigsState(TypedDict):
    reports: list[Report]
    returned: int


class ShuttleRecord(Record):
    bought: bool = False
    speed: int = 0
    repair: int = 0
    mended: float = 0.0
    dig: Dig | None = None
    repeat: Repeat | None = None


class SiteRecord(Record):
    visits: int = 0
    survey: int = 0


class PlanRecord(Record):
    found: bool = False
    ends: float | None = None
    made: int = 0
