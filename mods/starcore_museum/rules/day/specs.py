"""What a pack writes for incidents."""

from typing import Annotated

from starcore import Formula, Spec, Table, Text, key
from starcore.kit import Condition, Cost, Keywords, Rewards


class Outcome(Table):
    text: Text | None = key("What happened, in words.")
    rewards: Rewards = key("Given to the player.", optional=True)
    reviews: float | None = key("Stars added to the reviews.")
    damage: int | None = key("Stars of quality that the exhibit loses.", minimum=0)


class IncidentAnswer(Table):
    text: Text = key("Its label.")
    cost: Cost = key("What it costs.", optional=True)
    hint: Text | None = key("What its success depends on, in words.")
    test: Condition | None = key("It succeeds only if this holds.")
    odds: Formula | None = key("The chance that it succeeds, which the player is told roughly. By default, 1.")
    success: Outcome = key("What follows if it succeeds.", default={})
    failure: Outcome = key("What follows if not.", default={})


class Incident(Spec, kind="museum_incident", required=["name"]):
    """Something that happens in a hall, and waits for an answer."""

    chance: float = key("For each hall and day.", minimum=0, maximum=1)
    unlock: Condition | None = key("It happens only while this holds.")
    cover: str | None = key("It befalls an exhibit that no fixture with this `covers` reaches. Guards cover `theft`.")
    answers: tuple[Annotated[IncidentAnswer, Keywords(description="One answer.")], ...] = key(
        "What the player may do. One should be free.", minItems=1
    )
