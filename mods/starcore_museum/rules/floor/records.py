"""What the save keeps of halls and of the store."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NotRequired, TypedDict

from starcore import Number, Record


class SavedThing(TypedDict):
    kind: str
    id: str
    x: int
    y: int
    turn: int
    quality: int
    times: NotRequired[float]
    """What was paid for a fixture, against its listed price."""


class SavedRoom(TypedDict):
    id: str
    at: Sequence[int]
    """x, y, width and height."""


class SavedIncident(TypedDict):
    id: str
    thing: str | None
    """The key of the exhibit that it befell."""


class HallRecord(Record):
    """Things and rooms are keyed by their number, which `perks`, `wear` and `boxes` share; the rest by their place."""

    unlocked: bool = False
    opened: bool = False
    stars: int = 0
    landmarks: bool = False
    """False in a hall that was laid out before halls had any, where they could cut off a path."""
    numbered: int = 0
    incident: SavedIncident | None = None
    size: Sequence[int] | None = None
    entrance: int | None = None
    size_index: int | None = None
    things: Mapping[str, SavedThing] = field(default_factory=dict)
    rooms: Mapping[str, SavedRoom] = field(default_factory=dict)
    walls: Mapping[str, str] = field(default_factory=dict)
    finishes: Mapping[str, str] = field(default_factory=dict)
    perks: Mapping[str, str] = field(default_factory=dict)
    wear: Mapping[str, float] = field(default_factory=dict)
    boxes: Mapping[str, Number] = field(default_factory=dict)


class ExhibitRecord(Record):
    stored: Sequence[int] = ()
    """The quality of each copy in the store, best first."""
    parts: Sequence[str | None] = ()
    """By English name. None is one that an older save only counted. A cabinet's are ids."""
    knowledge: int = 0
    laurels: int = 0
    found: bool = False
    veiled: bool = False
    """It is new, and the player has not looked at it yet."""
    feats: Sequence[str] = ()


class StockRecord(Record):
    stock: int = 0


class StickerRecord(Record):
    sticker: bool = False


class FixtureRecord(StickerRecord, StockRecord):
    stock: int = 0


class SetRecord(Record):
    completed: bool = False
