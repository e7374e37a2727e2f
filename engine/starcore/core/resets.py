"""A prestige's reset, by each kind's own rule."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from starcore.core import rewards
from starcore.core.entries import Entry
from starcore.core.rewards import Reward
from starcore.formula import Formula
from starcore.text.parts import Text
from starcore.views import Line

if TYPE_CHECKING:
    from starcore.core.world import World

_MOST_ROUNDS = 32


def is_reset_by(world: "World", entry: Entry, prestiges: Collection[Entry]) -> bool:
    return any(prestige in prestiges for prestige in world.kinds[entry.kind].reset_by(entry))


def reset(world: "World", prestiges: Collection[Entry]) -> None:
    for prestige in prestiges:
        world.store.resets[prestige.id] += 1
    resources = clear_records(world, _reset_by(world, prestiges))
    for _ in world.ask("reset", lambda system: system.reset(prestiges)):
        pass
    restart(world, resources)


def foresee(
    world: "World", prestiges: Collection[Entry], listed: Iterable[Reward]
) -> tuple[tuple[Text, ...], tuple[Line, ...]]:
    """The rewards of a reset as they would be given after it, and what would be lost in spite of them."""
    entries, worked_out = _reset_by(world, prestiges), rewards.work_out(world, listed)
    with world.undone():
        reset(world, prestiges)
        gains = rewards.describe_in_turn(world, worked_out)
        after = [world.game.record(entry) for entry in entries]
    lines = [it for own in world.ask("losses", lambda system: list(system.losses(prestiges))) for it in own]
    named = {line.text for line in lines if isinstance(line.text, Entry)}
    losses = []
    for entry, record in zip(entries, after, strict=True):
        added = world.content._registry.kinds[entry.kind]
        if entry not in named and (line := world.as_pack(added.pack, world.systems[added.system].loss, entry, record)):
            losses.append(line)
    return gains, (*losses, *lines)


def clear_records(world: "World", entries: Collection[Entry]) -> list[Entry]:
    """Returns the resources among them, which are empty until `restart`."""
    store, ledger, cleared = world.store, world.ledger, set(entries)
    for entry in entries:
        store.timers.pop(entry, None)
        if entry.kind == "resource":
            ledger.rewrite(entry, amount=0.0, earned=0.0, rate=0.0, spilled=0.0, passing=0.0)
        elif record := store.records[entry.kind].get(entry):
            kind = world.kinds[entry.kind]
            store.put(entry, {**kind.record, **{key: record[key] for key in kind.kept}})
    for resource in ledger.gridded if cleared else ():
        if resource in cleared or _reads_any(world, (resource["rate"], resource.get("cap")), cleared):
            ledger.rewrite(resource, worked=None)
    store.changed()
    return [resource for resource in world.content.entries("resource") if resource in cleared]


def restart(world: "World", resources: list[Entry]) -> None:
    """Give resources their `start`, each after those that it reads. Where they read in a ring, go round."""
    ledger, ordered = world.ledger, _read_first(world, resources)
    for _ in range(min(len(resources), _MOST_ROUNDS)):
        before = [ledger.amount(resource) for resource in resources]
        for resource in ordered:
            ledger.rewrite(resource, amount=0.0)
            ledger.set(resource, resource["start"]._read(world))
        if before == [ledger.amount(resource) for resource in resources]:
            return


def _reset_by(world: "World", prestiges: Collection[Entry]) -> list[Entry]:
    """Those that have any state to lose, in the order of their kinds."""
    store = world.store
    kinds = {kind for kind, records in store.records.items() if records} | {entry.kind for entry in store.timers}
    entries = (it for kind in store.records if kind in kinds for it in world.content.entries(kind))
    stateful = (it for it in entries if it in store.records[it.kind] or it in store.timers)
    return [entry for entry in stateful if is_reset_by(world, entry, prestiges)]


def _reads_any(world: "World", formulas: Iterable[Formula | None], cleared: set[Entry]) -> bool:
    content = world.content
    systems = {content._registry.kinds[entry.kind].system for entry in cleared}
    for reading in content._behind(formula._term for formula in formulas if formula):
        entries = [it for it in reading.arguments if isinstance(it, Entry)]
        entries += [modifier.owner for it in entries for modifier in content.modifiers(it)]
        entries += [other for it in entries if reading.name == "unlocked" for other in it.get("requires", ())]
        # What a plugin's function or a count of entries reads cannot be told.
        is_vague = reading.function.pack or (not entries and reading.function.system in systems)
        if is_vague or any(it in cleared or content._registry.kinds[it.kind].pack for it in entries):
            return True
    return False


def _read_first(world: "World", resources: list[Entry]) -> list[Entry]:
    """Depth first, without recursion."""

    def read_by(resource: Entry) -> Iterator[Entry]:
        formulas = (it for it in (resource["start"], resource.get("cap")) if it and it.constant is None)
        readings = world.content._behind(it._term for it in formulas)
        return (it for reading in readings for it in reading.arguments if isinstance(it, Entry))

    unseen, ordered = set(resources), []
    path: list[tuple[Entry | None, Iterator[Entry]]] = [(None, iter(resources))]
    while path:
        if following := next((it for it in path[-1][1] if it in unseen), None):
            unseen.remove(following)
            path.append((following, read_by(following)))
        elif finished := path.pop()[0]:
            ordered.append(finished)
    return ordered
