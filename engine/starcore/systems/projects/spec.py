"""What a pack writes for projects, what the save keeps, and what a client shows."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, ClassVar, Literal

from starcore import Formula, Number, Record, Spec, Text, key
from starcore.kit import (
    Button,
    Clock,
    Condition,
    Cost,
    Duration,
    Frozen,
    Hideable,
    Need,
    Picture,
    Prestiges,
    Price,
    Resource,
    Rewards,
)

ALWAYS = "always"


class QueueRecord(Record):
    claims: int = 0
    total_claims: int = 0
    paid: Mapping[str, Number] = field(default_factory=dict)
    history: Sequence[Mapping[str, Any]] = ()
    """Newest first."""


class Queue(
    Spec,
    kind="queue",
    kept=("total_claims", "paid", "history"),
    tallies=("claims", "total_claims"),
    recurs_with="repeat",
):
    """Slots in which projects run."""

    slots: Formula = key("How many projects it holds at once, up to 1,000.")
    clock: Clock = key("The clock that its projects run on.")
    claim: Literal["manual", "auto"] = key(
        "Whether a finished project waits to be claimed or claims itself.", default="manual"
    )
    repeat: Condition | None = key(
        'While this holds, a project may be set to repeat. With `"always"`, whatever is started repeats, and takes the '
        'place of the oldest in a full queue. Needs `claim = "auto"`.'
    )
    reset_by: Prestiges = key("The prestiges that reset it. The default is never.", optional=True)
    Record = QueueRecord
    View: ClassVar[type["QueueView"]]

    @property
    def always_repeats(self) -> bool:
        """Where a pack has a value of that name, `repeat` reads it instead."""
        return self.repeat is not None and self.repeat.text.strip() == ALWAYS and self.repeat.constant is not None


class ProjectRecord(Record):
    """One that is not idle but has slot 0 is parked, with `left` seconds to go."""

    state: Literal["idle", "running", "ready", "waiting"] = "idle"
    slot: int = 0
    duration: float = 0.0
    left: float = 0.0
    repeat: bool = False
    completed: int = 0
    turn: int = 0
    """In a queue that always repeats, the one that was started last has the highest."""


class Project(
    Hideable,
    kind="project",
    required=["name"],
    reset_by=lambda project: project.queue.reset_by,
    clock=lambda project: project.queue.clock,
    tallies=("completed",),
):
    """A timed job in a queue's slot."""

    queue: Queue = key("The queue that it runs in.")
    duration: Duration = key("How long it takes, worked out at its start.")
    rewards: Rewards = key("Worked out when it is claimed, before that claim is counted.")
    cost: Cost = key("Paid at its start.", optional=True)
    unlock: Condition | None = key("It can start only while this holds.")
    picture: Picture | None = key("Shown on its tile, in place of its icon.")
    Record = ProjectRecord
    View: ClassVar[type["ProjectView"]]


class ProjectView(Frozen):
    entry: Project
    state: Literal["locked", "idle", "running", "ready", "waiting", "parked"]
    """`waiting` is a repeat that cannot start yet; `parked` has woken from sleep and has no slot yet."""
    slot: int | None
    """The slot that it holds, or would take."""
    duration: float
    remaining: float
    completed: int
    repeats: bool
    need: Need | None
    price: tuple[Price, ...]
    rewards: tuple[Text, ...]
    start: Button
    cancel: Button
    claim: Button
    repeat: Button | None
    """Turns repeating the other way. None if its queue never repeats, or does so unasked."""
    displaces: tuple[Project, ...]
    """Those that `start` would cancel."""


class Completion(Frozen):
    """A claim in a queue's history. `project` is None if no loaded pack has it any more."""

    project: Project | None
    name: Text
    ago: float
    gains: tuple[Text, ...]


class QueueView(Frozen):
    entry: Queue
    slots: tuple[ProjectView | None, ...]
    projects: tuple[Project, ...]
    """Those that are unlocked or under way. The rest are `locked`. Neither list has the idle ones that are hidden."""
    locked: tuple[Project, ...]
    claims: int
    total_claims: int
    paid: Mapping[Resource, Number]
    history: tuple[Completion, ...]
    """Newest first."""
    claim_all: Button
