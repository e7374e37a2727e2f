"""A reader's place in a story, as it is kept in the save."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import field, fields, replace
from typing import Any, NamedTuple

from starcore import Number
from starcore.kit import Frozen, from_plain, to_plain

AUTO = "auto"
SLOTS = ("1", "2", "3")
SPEEDS = ("slow", "normal", "fast", "instant")
BACKLOG_LENGTH = 150
NO_LINE = -1
"""The position in a scene whose paragraphs are all hidden, and of a choice that an update has removed."""


class Mark(NamedTuple):
    """A line of the backlog: a scene's full id, and which of its paragraphs was shown or of its choices taken."""

    scene: str
    place: int
    chosen: bool = False
    flags_before: tuple[tuple[str, Number | None], ...] = ()
    """What undoes a choice: the flags that it set, each with its value until then, or None if nothing had set it."""

    def packed(self) -> str:
        text = f"{self.scene} {'choice' if self.chosen else 'text'} {self.place}"
        flags = {name: None if value is None else to_plain(value) for name, value in self.flags_before}
        return f"{text} {json.dumps(flags)}" if flags else text

    @classmethod
    def unpacked(cls, text: str) -> "Mark":
        scene, what, place, *flags = text.split(maxsplit=3)
        plain = json.loads(flags[0]).items() if flags else ()
        before = tuple((name, None if value is None else from_plain(value)) for name, value in plain)
        return cls(scene, int(place), what == "choice", before)


class Reading(Frozen):
    scene: str
    paragraph: int = NO_LINE
    flags: Mapping[str, Number] = field(default_factory=dict)
    """Only those that a choice has set."""
    backlog: tuple[str, ...] = ()
    outlines: Mapping[str, str] = field(default_factory=dict)
    """By scene, the text that `paragraph` and the backlog count in."""
    turns: int = 0
    """How many paragraphs have been shown, which tells one showing of a paragraph from the next."""
    step: int = 0
    """How many scenes of this chapter have been entered."""
    played: float = 0
    age: float = 0
    """The game's age at the last command."""
    preview: bool = False

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "Reading":
        known: dict[str, Any] = {it.name: plain[it.name] for it in fields(cls) if it.name in plain}
        return replace(cls(**known), backlog=tuple(plain.get("backlog", ())))

    def plain(self) -> dict[str, Any]:
        return vars(self) | {"flags": dict(self.flags), "backlog": list(self.backlog), "outlines": dict(self.outlines)}

    @property
    def marks(self) -> list[Mark]:
        return [Mark.unpacked(text) for text in self.backlog]

    def noting(self, mark: Mark) -> "Reading":
        return replace(self, backlog=(*self.backlog, mark.packed())[-BACKLOG_LENGTH:])

    def with_marks(self, marks: Iterable[Mark]) -> "Reading":
        return replace(self, backlog=tuple(mark.packed() for mark in marks))

    def outlining(self, scene: str, outline: str) -> "Reading":
        """With the outline of a scene that is entered, and without those that have left the backlog."""
        needed = {text.partition(" ")[0] for text in self.backlog}
        return replace(self, outlines={id: it for id, it in self.outlines.items() if id in needed} | {scene: outline})

    def moved_to(self, place: int) -> "Reading":
        """At another paragraph of its scene. The backlog gives up the lines that are now ahead."""
        marks, later = self.marks, float("inf")
        while marks and marks[-1].scene == self.scene and not marks[-1].chosen and place <= marks[-1].place < later:
            later = marks.pop().place
        return replace(self.with_marks(marks).noting(Mark(self.scene, place)), paragraph=place, turns=self.turns + 1)
