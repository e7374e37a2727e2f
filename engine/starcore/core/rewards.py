"""Rewards: all worked out first, then given in order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from starcore.core.entries import Entry
from starcore.core.registry import Added
from starcore.core.system import RewardType
from starcore.formula import Formula
from starcore.formula.arithmetic import at_least
from starcore.text.parts import Joined, Quantity, Text, phrase

if TYPE_CHECKING:
    from starcore.core.world import World


@dataclass
class Receipt:
    """What a list of rewards really gave."""

    gains: dict[Entry, float] = field(default_factory=dict)
    turned_away: dict[Entry, float] = field(default_factory=dict)
    found: list[Entry] = field(default_factory=list)


class Reward(Mapping[str, Any]):
    """A reward's table. `owner` is the entry that it stands in."""

    __slots__ = ("_table", "_type", "owner")

    def __init__(self, type: Added[RewardType], owner: Entry, table: Mapping[str, Any]) -> None:
        self._type, self.owner, self._table = type, owner, table

    def __getitem__(self, key: str) -> Any:
        return self._table[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)


class _WorkedOut(Reward):
    __slots__ = ()


def work_out(world: "World", rewards: Iterable[Reward]) -> tuple[Reward, ...]:
    """The rewards that apply now, with a number in place of every formula, however deep."""
    worked: list[Reward] = []
    for reward in rewards:
        table = reward._table
        when = table.get("when")
        if type(reward) is _WorkedOut:
            worked.append(reward)
        elif isinstance(when, Formula) and not when._read(world):
            worked += work_out(world, table.get("otherwise", ()))
        else:
            numbers = {key: _numbers(world, value) for key, value in table.items()}
            worked.append(_WorkedOut(reward._type, reward.owner, numbers))
    return tuple(worked)


def _numbers(world: "World", value: Any) -> Any:
    if isinstance(value, Formula):
        return value._read(world)
    if isinstance(value, tuple):
        holds_rewards = value and isinstance(value[0], Reward)
        return work_out(world, value) if holds_rewards else [_numbers(world, item) for item in value]
    if not isinstance(value, (str, Entry)) and isinstance(value, Mapping):
        return {key: _numbers(world, item) for key, item in value.items()}
    return value


def give(world: "World", rewards: Iterable[Reward]) -> Receipt:
    outer = world.ledger.receipt
    receipt = world.ledger.receipt = outer or Receipt()
    try:
        for reward in rewards:
            pack = reward._type.pack
            given = world.as_pack(pack, reward._type.what.grant, world.game, reward, owner=reward.owner)
            if given is False:
                give(world, reward.get("otherwise", ()))
            elif isinstance(given, Entry):
                receipt.found.append(given)
    finally:
        world.ledger.receipt = outer
    if not outer:
        for resource, amount in receipt.turned_away.items():
            text = phrase("resource.turned_away", resource=resource, amount=Quantity(amount, resource))
            world.emit("turned_away", resource, text, amount=amount)
    return receipt


def is_wasted(world: "World", rewards: Iterable[Reward], paid: Mapping[Entry, float]) -> bool:
    """Whether something would be turned away or has run out, and nothing else would come of them."""
    return set(_outcomes(world, rewards, paid)) == {False}


def _outcomes(world: "World", rewards: Iterable[Reward], paid: Mapping[Entry, float]) -> Iterator[bool]:
    """For each reward that is meant to give something, whether it would."""
    for reward in rewards:
        if _has_run_out(world, reward):
            yield False
            yield from _outcomes(world, reward.get("otherwise", ()), paid)
        elif reward["type"] == "random":
            for row in reward["table"]:
                yield from _outcomes(world, row["rewards"], paid) if row["weight"] > 0 else ()
        elif reward["type"] != "resource":
            yield True
        elif reward["amount"]:
            resource = reward["resource"]
            left = world.ledger.amount(resource) - paid.get(resource, 0.0)
            yield reward["amount"] < 0 or "cap" not in resource or not at_least(left, world.ledger.cap(resource))


def _has_run_out(world: "World", reward: Reward) -> bool:
    ask = reward._type.what.has_run_out
    return ask is not None and world.as_pack(reward._type.pack, ask, world.game, reward, owner=reward.owner)


def describe(world: "World", rewards: Iterable[Reward]) -> tuple[Text, ...]:
    return _summed(_texts(world, rewards, giving=False))


def describe_in_turn(world: "World", rewards: Iterable[Reward]) -> tuple[Text, ...]:
    """Gives those that are `certain` on the way, since each may change the next. The caller undoes that."""
    return _summed(_texts(world, rewards, giving=True))


def _texts(world: "World", rewards: Iterable[Reward], *, giving: bool) -> Iterator[Text]:
    for reward in rewards:
        pack, type = reward._type.pack, reward._type.what
        if _has_run_out(world, reward):
            yield from _texts(world, reward.get("otherwise", ()), giving=giving)
            continue
        if text := reward["text"] if "text" in reward else world.describe_as(pack, type.describe, reward, reward.owner):
            yield text
        if giving and type.certain:
            give(world, [reward])


def _summed(texts: Iterable[Text]) -> tuple[Text, ...]:
    """Gains of one resource read as one, in the place of the first."""
    merged: dict[object, Text] = {}
    for place, text in enumerate(texts):
        text = text.parts[0] if isinstance(text, Joined) and len(text.parts) == 1 else text
        if isinstance(text, Quantity) and text.signed and text.named and text.of and text.value > 0:
            earlier = merged.get(text.of)
            merged[text.of] = replace(text, value=earlier.value + text.value) if isinstance(earlier, Quantity) else text
        else:
            merged[place] = text
    return tuple(merged.values())


def receipt_texts(gains: Mapping[Entry, float], found: Iterable[Entry]) -> tuple[Text, ...]:
    return (*[Quantity(amount, resource, signed=True, named=True) for resource, amount in gains.items()], *found)
