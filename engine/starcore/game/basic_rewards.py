"""The two reward types that the engine itself looks into, to tell what is wasted and to catch up quickly."""

from functools import reduce
from typing import cast

from starcore.game.game import Game
from starcore.model.declaring.specs import Table, key
from starcore.model.resources import Resource
from starcore.model.rewards import Reward, RewardType
from starcore.model.values import Amount, Rewards
from starcore.numbers.operations import add
from starcore.state.chance import draw
from starcore.text.parts import Quantity, Text, joined, phrase


class ResourceReward(Table):
    """An amount of a resource, up to its cap."""

    resource: Resource = key("The resource.")
    amount: Amount | None = key("How much. A negative amount takes away. Give this or `set`.")
    set: Amount | None = key("What the resource becomes, held to its cap. It never counts as earned.")
    earned: bool = key("Whether `amount` counts as earned.", default=True)


class Row(Table):
    weight: Amount = key("Its share of the odds.", default=1, minimum=0)
    rewards: Rewards = key("What the row gives.")


class RandomReward(Table):
    """One row of a table, drawn by weight."""

    table: tuple[Row, ...] = key("The rows.", minItems=1)

    @property
    def rows_with_a_chance(self) -> list[Row]:
        return [row for row in self.table if row.weight > 0]


def _grant_resource(game: Game, reward: ResourceReward) -> None:
    game.give([cast(Reward, reward.fields)])


def _describe_resource(game: Game, reward: ResourceReward) -> Text:
    if reward.set is not None:
        return phrase("reward.set", resource=reward.resource, amount=Quantity(max(0.0, reward.set), reward.resource))
    return Quantity(reward.amount, reward.resource, signed=True, named=True) if reward.amount else ""


def _grant_random(game: Game, reward: RandomReward) -> bool:
    if has_rows := reward.rows_with_a_chance:
        game.give(reward.table[draw(game.random, [row.weight for row in reward.table])].rewards)
    return bool(has_rows)


def _describe_random(game: Game, reward: RandomReward) -> Text:
    rows = reward.rows_with_a_chance
    total = reduce(add, (row.weight for row in rows)) if rows else 0.0
    chances = [
        phrase("reward.chance", percent=row.weight / total * 100, rewards=joined(texts))
        for row in rows
        if (texts := game.describe(row.rewards))
    ]
    return joined(chances, " / ") if chances else ""


BASIC_REWARDS = (
    RewardType("resource", ResourceReward, _grant_resource, _describe_resource, certain=True),
    RewardType("random", RandomReward, _grant_random, _describe_random),
)
