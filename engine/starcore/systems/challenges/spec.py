"""What a pack writes for a challenge, what the save keeps, and what a client shows."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, ClassVar

from starcore import Entry, Modifier, Text, key
from starcore.kit import (
    Button,
    Condition,
    Frozen,
    Hideable,
    Level,
    Levelled,
    Line,
    MaxLevel,
    Modifiers,
    Need,
    Prestiges,
    Rewards,
)

WHILE_ENTERED, ONCE_WON = "active(self)", "level(self)"


class ChallengeRecord(Level):
    entered: bool = False


def _modifiers(challenge: Any) -> list[Modifier]:
    lists = {WHILE_ENTERED: challenge.rules, ONCE_WON: challenge.modifiers}
    return [Modifier(challenge, **table, gate=gate) for gate, tables in lists.items() for table in tables]


class Challenge(Levelled, Hideable, kind="challenge", required=["name"], kept=("entered",), modifiers=_modifiers):
    """A run under its own rules, which begins and ends with a reset. Reaching its goal wins a level."""

    reset: Entry = key("The prestige whose reset it does, with none of its rewards.", kind="prestige")
    rules: Modifiers = key("Active while it is entered.", optional=True)
    goal: Condition = key("It can be finished while this holds.")
    max_level: MaxLevel = key('How often it can be won, or `"unlimited"`.', default=1)
    modifiers: Modifiers = key("Active from level 1.", optional=True)
    rewards: Rewards = key("Worked out at the new level, before the reset, and given after it.", optional=True)
    unlock: Condition | None = key("It can be entered only while this holds.")
    reset_by: Prestiges = key("The prestiges that end it and take its levels. The default is never.", optional=True)
    Record: ClassVar[type[ChallengeRecord]] = ChallengeRecord
    View: ClassVar[type["ChallengeView"]]


class ChallengeView(Frozen):
    """`effects` are those of its level. `next_effects` and `rewards` are what the next win would bring."""

    entry: Challenge
    level: int
    max_level: int | None
    active: bool
    need: Need | None
    goal: Need
    rules: tuple[Text, ...]
    effects: tuple[Text, ...]
    next_effects: tuple[Text, ...]
    rewards: tuple[Text, ...]
    enter: Button
    finish: Button | None
    leave: Button | None
    """This and `finish` are set while it is entered."""
    foresee: Callable[[str], tuple[tuple[Text, ...], tuple[Line, ...]]] = field(compare=False, repr=False)
    """Given the command of one of the buttons: what that would give, and what it would take."""
