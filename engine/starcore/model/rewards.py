"""Rewards as packs write them, and their types."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from starcore.formula.functions import Added
from starcore.frozen import Frozen
from starcore.model.declaring.spec_schema import SpecSchema
from starcore.model.declaring.specs import Table
from starcore.model.entries import Entry
from starcore.text.parts import Text


class RewardType(Frozen):
    """A `type` of reward. Its functions get the game, and the reward's table with its formulas worked out.

    `schema` is a JSON Schema, or a subclass of `Table`, of which they then get an instance. `grant` may return the
    entry that it gave, or False if nothing was left to give, which gives `otherwise`.
    """

    name: str
    schema: Mapping[str, Any] | type[Table]
    grant: Callable[[Any, Any], object]
    describe: Callable[[Any, Any], Text]
    has_run_out: Callable[[Any, Any], bool] | None = None
    """Tells beforehand that nothing is left to give, so that it is not promised or paid for."""
    certain: bool = False
    """It draws no random number, so a prestige's warning may try it out."""


class Reward(Mapping[str, Any]):
    """A reward's table. `owner` is the entry that it stands in."""

    __slots__ = ("added", "is_worked_out", "last_working", "owner", "table", "worked_out")

    def __init__(self, added: Added[RewardType], owner: Entry, table: Mapping[str, Any]) -> None:
        self.added, self.owner, self.table = added, owner, table
        self.is_worked_out = False
        self.worked_out: Reward | None = None
        """The same with numbers for its formulas, if those never change."""
        self.last_working: tuple[Reward, list[tuple[str, Any]]] | None = None
        """What it was last worked out as, and the items that must be worked out anew each time."""

    def __getitem__(self, key: str) -> Any:
        return self.table[key]

    def get(self, key: str, default: Any = None) -> Any:
        return self.table.get(key, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def __len__(self) -> int:
        return len(self.table)


def resource_rewards(rewards: Iterable[Reward]) -> Iterator[Reward]:
    """Those of the type `resource`, however deep."""
    for reward in rewards:
        yield from resource_rewards(reward.get("otherwise", ()))
        if reward["type"] == "resource":
            yield reward
        elif reward["type"] == "random":
            yield from (it for row in reward["table"] for it in resource_rewards(row["rewards"]))


def schema_of(declared: Any) -> Mapping[str, Any]:
    """Of a kind, a reward type or a section type."""
    schema: Mapping[str, Any] | type[Table] = declared.schema
    return SpecSchema(schema) if isinstance(schema, type) else schema
