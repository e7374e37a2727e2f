"""Rewards: all worked out first, then given in order."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from starcore.economy.ledger import Ledger, Receipt
from starcore.errors import PluginError
from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.model.rewards import Reward
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Number
from starcore.numbers.operations import add
from starcore.state.events import Event
from starcore.state.state import State
from starcore.text.parts import Joined, Quantity, Text, is_text, phrase

T = TypeVar("T")


def work_out(state: State, rewards: Iterable[Reward]) -> tuple[Reward, ...]:
    """The rewards that apply now, with a number in place of every formula, however deep."""
    worked: list[Reward] = []
    for reward in rewards:
        if (known := reward if reward.is_worked_out else reward.worked_out) is not None:
            worked.append(known)
            continue
        table = reward.table
        when = table.get("when")
        if isinstance(when, Formula) and not when.read(state):
            worked += work_out(state, table["otherwise"]) if "otherwise" in table else ()
            continue
        if reward.last_working is None:
            numbers: Mapping[str, Any] = {key: _numbers(state, value) for key, value in table.items()}
            result, moving = _worked(reward, numbers), [it for it in table.items() if not _is_fixed(it[1])]
            reward.worked_out = None if moving else result
        else:
            result, moving = reward.last_working
            numbers = result.table
            for key, value in moving:
                number = value.read(state) if type(value) is Formula else _numbers(state, value)
                if type(number) is not float or number != numbers[key]:
                    numbers = {**numbers, key: number}
            if numbers is not result.table:
                result = _worked(reward, numbers)
        reward.last_working = result, moving
        worked.append(result)
    return tuple(worked)


def _worked(reward: Reward, numbers: Mapping[str, Any]) -> Reward:
    worked = Reward(reward.added, reward.owner, numbers)
    worked.is_worked_out = True
    return worked


def is_constant(reward: Reward) -> bool:
    """Whether it reads nothing of the game as it is worked out."""
    return all(map(_is_fixed, reward.table.values()))


def _is_fixed(value: object) -> bool:
    return isinstance(value, str | bool | Entry) or (isinstance(value, Formula) and value.constant is not None)


def _numbers(state: State, value: Any) -> Any:
    if isinstance(value, Formula):
        return value.read(state)
    if isinstance(value, tuple):
        holds_rewards = value and isinstance(value[0], Reward)
        return work_out(state, value) if holds_rewards else [_numbers(state, item) for item in value]
    if not isinstance(value, (str, Entry)) and isinstance(value, Mapping):
        return {key: _numbers(state, item) for key, item in value.items()}
    return value


def give(ledger: Ledger, rewards: Iterable[Reward]) -> Receipt:
    outer = ledger.receipt
    receipt = ledger.receipt = outer or Receipt()
    try:
        for reward in rewards:
            table = reward.table
            if table["type"] == "resource":
                if "text" in table and not table["text"] and table["resource"] not in receipt.untold:
                    receipt.untold += (table["resource"],)
                if "set" in table:
                    receipt.note_unearned(table["resource"], ledger.set(table["resource"], table["set"]))
                else:
                    ledger.add(table["resource"], table["amount"], earned=table["earned"])
                continue
            given = _ask(ledger.state, reward.added.what.grant, reward)
            if given is False:
                give(ledger, reward.get("otherwise", ()))
            elif isinstance(given, Entry):
                receipt.found.append(given)
    finally:
        ledger.receipt = outer
    if ledger.state.is_followed:
        ledger.state.follow()
    if receipt.turned_away and not outer:
        for event in turned_away_events(receipt):
            ledger.state.events.emit(event.name, event.entry, event.text, event.data)
    return receipt


def turned_away_events(receipt: Receipt) -> Iterator[Event]:
    for resource, amount in receipt.turned_away.items():
        text = phrase("resource.turned_away", resource=resource, amount=Quantity(amount, resource))
        yield Event("turned_away", resource, text, {"amount": amount})


def _ask(state: State, function: Callable[[Any, Any], T], reward: Reward) -> T:
    """Call one of the functions of a reward's type."""
    schema = reward.added.what.schema
    table = schema(reward) if isinstance(schema, type) else reward
    return state.as_pack(reward.added.pack, function, state.game, table, owner=reward.owner)


def is_wasted(ledger: Ledger, rewards: Iterable[Reward], paid: Mapping[Resource, Number]) -> bool:
    """Whether something would be turned away or has run out, and nothing else would come of them."""
    return set(_outcomes(ledger, rewards, paid)) == {False}


def _outcomes(ledger: Ledger, rewards: Iterable[Reward], paid: Mapping[Resource, Number]) -> Iterator[bool]:
    """For each reward that is meant to give something, whether it would."""
    for reward in rewards:
        if _has_run_out(ledger.state, reward):
            yield False
            yield from _outcomes(ledger, reward.get("otherwise", ()), paid)
        elif reward["type"] == "random":
            for row in reward["table"]:
                yield from _outcomes(ledger, row["rewards"], paid) if row["weight"] > 0 else ()
        elif reward["type"] != "resource" or "set" in reward:
            yield True
        elif reward["amount"]:
            resource = reward["resource"]
            left = ledger.amount(resource) - paid.get(resource, 0.0)
            yield reward["amount"] < 0 or "cap" not in resource or not at_least(left, ledger.cap(resource))


def _has_run_out(state: State, reward: Reward) -> bool:
    has_run_out = reward.added.what.has_run_out
    return has_run_out is not None and _ask(state, has_run_out, reward)


def describe(ledger: Ledger, rewards: Iterable[Reward]) -> tuple[Text, ...]:
    return _summed(_texts(ledger, rewards, giving=False))


def describe_in_turn(ledger: Ledger, rewards: Iterable[Reward]) -> tuple[Text, ...]:
    """Gives those that are `certain` on the way, since each may change the next. The caller undoes that."""
    return _summed(_texts(ledger, rewards, giving=True))


def _texts(ledger: Ledger, rewards: Iterable[Reward], *, giving: bool) -> Iterator[Text]:
    for reward in rewards:
        if _has_run_out(ledger.state, reward):
            yield from _texts(ledger, reward.get("otherwise", ()), giving=giving)
            continue
        if text := reward["text"] if "text" in reward else _described(ledger.state, reward):
            yield text
        if giving and reward.added.what.certain:
            give(ledger, [reward])


def _described(state: State, reward: Reward) -> Text:
    """A description that fails is not worth losing the screen for."""

    def checked(game: Any, table: Any) -> Text:
        if not is_text(text := reward.added.what.describe(game, table)):
            raise TypeError(f"`describe` returned {type(text).__name__}, not text")
        return text

    try:
        return _ask(state, checked, reward)
    except PluginError as error:
        state.notices.add(error.reason, once=(error.pack, "describe"), lasting=True)
        return "?"


def _summed(texts: Iterable[Text]) -> tuple[Text, ...]:
    """Gains of one resource read as one, in the place of the first."""
    merged: dict[object, Text] = {}
    for place, text in enumerate(texts):
        text = text.parts[0] if isinstance(text, Joined) and len(text.parts) == 1 else text
        if isinstance(text, Quantity) and text.signed and text.named and text.of and text.value > 0:
            earlier = merged.get(text.of)
            merged[text.of] = (
                replace(text, value=add(earlier.value, text.value)) if isinstance(earlier, Quantity) else text
            )
        else:
            merged[place] = text
    return tuple(merged.values())


def is_surely_given(rewards: Iterable[Reward]) -> bool:
    """Whether one of them always sets an amount or adds to a store with no cap, so that they are never wasted."""
    plain = (it for it in rewards if it["type"] == "resource" and "when" not in it)
    return any("set" in it or (it["amount"].constant and not it["resource"].cap) for it in plain)
