"""What a pack writes for talents, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Table, Text, key
from starcore.kit import (
    Amount,
    Button,
    Condition,
    Frozen,
    Hideable,
    Levelled,
    MaxLevel,
    Modifiers,
    Need,
    Prestiges,
    Tags,
)


class Talent(Levelled, Hideable, kind="talent", required=["name"]):
    """An upgrade picked from a `talent_choice` reward."""

    modifiers: Modifiers = key("Active from level 1. Scale them with `level(self)`.")
    max_level: MaxLevel = key('The highest level: a whole number or `"unlimited"`.', default=1)
    unlock: Condition | None = key("It is offered only while this holds.")
    reset_by: Prestiges = key("The prestiges that reset it. The default is never.", optional=True)
    View: ClassVar[type["TalentView"]]


class TalentView(Frozen):
    entry: Talent
    level: int
    max_level: int | None
    need: Need | None
    effects: tuple[Text, ...]
    """At its level; if it is on offer or not owned, at the next."""
    choose: Button | None
    """Set while it is on offer."""
    changes: tuple[Text, ...]
    """Its `effects`; if it is owned and on offer, as now → next."""


class TalentChoiceReward(Table):
    """A choice of one among random talents."""

    offer: Amount = key("How many talents are offered.", default=3)
    tags: Tags = key("Only talents with one of these tags.", optional=True)
