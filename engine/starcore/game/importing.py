"""Fills a new world from exported state. What is not loaded sleeps in that data, frozen."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import partial, reduce
from typing import Any

from starcore.economy.bookkeeping import amount_after
from starcore.economy.reset_plans import conditions_for
from starcore.economy.resets import reset_late
from starcore.errors import DamagedSave, PluginError, SaveError
from starcore.formula.functions import Added
from starcore.game import big_numbers, blocks, journal
from starcore.game.blocks import Block, look_up
from starcore.game.exporting import READINGS, empty_tables
from starcore.game.merging import after_reset, merged
from starcore.game.world import World
from starcore.model.content import Content, catalog_of
from starcore.model.declaring.records import SavedEntry
from starcore.model.declaring.saveable import deep_copy, misfit
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.registry import bare_name
from starcore.model.resources import Balance, Clock, Resource
from starcore.state.store import SECOND, Timer
from starcore.text.parts import phrase
from starcore.time.absences.progress import Progress
from starcore.time.clocks import FULL_SPEED

_NO_CAP_IN_FORMAT_1 = 1e300


def outset_of(saved: Mapping[str, Any], content: Content) -> dict[str, Any]:
    """The state in which a save's unfinished absence began. Its fingerprint keeps the load from running any step."""
    return {"seed": saved.get("seed", 0), **saved["absence"]["before"], "fingerprint": catalog_of(content).fingerprint}


class Importer:
    """Fills a new world from exported state."""

    def __init__(self, world: World, saved: Mapping[str, Any]) -> None:
        self._world = world
        self._saved = saved
        self._woken: dict[Entry, Mapping[str, int]] = {}
        self._woken_systems: dict[str, Mapping[str, int]] = {}

    def run(self) -> list[Entry]:
        """Returns the entries that woke."""
        world, store, saved = self._world, self._world.store, self._saved
        store.lived = int(saved.get("lived", 0))
        store.settled = min(store.lived, int(saved.get("settled", store.lived)))
        store.journal = tuple(saved.get("journal", ()))
        journal.check(store.journal)
        store.draws.update(saved.get("draws", {}))
        store.resets.update(self._renamed(saved.get("resets", {})))
        world.accounts.open(saved, blocks.packs_with_state(saved))
        unread = deep_copy(saved.get("systems", {}))
        # Load order puts the system with the clocks first.
        for key, added in world.catalog.registry.systems.items():
            if key in unread:
                self._system(key, added, self._up_to_date(added, unread.pop(key)))
        for key, block in unread.items():
            big_numbers.check(block)
            world.sleeping[key] = {"asleep": dict(store.resets)} | block
        self._read_moments_of_resets()
        if "absence" in saved:
            self._take_up_absence()
        store.changed_everything()
        return list(self._woken)

    def catch_up_on_resets(self) -> None:
        """A prestige that something missed in its sleep resets it now."""
        world, systems = self._world, self._world.catalog.registry.systems
        entries = {it: missed for it, then in self._woken.items() if (missed := self._missed(it.pack, then))}
        woken = self._woken_systems.items()
        for clock in entries.keys() & world.catalog.entries(Clock):
            world.store.note_reset(entries[clock], [clock])
        reset_late(
            world.ledger,
            entries,
            {key: missed for key, then in woken if (missed := self._missed(systems[key].pack, then))},
        )

    def _read_moments_of_resets(self) -> None:
        """Format 1 did not keep them, so there a run that followed a reset counts from now."""
        store, content = self._world.store, self._world.content
        if "reset_at" not in self._saved:
            now = {clock.id: store.now[clock] for clock in content.entries(Clock)}
            store.reset_at.update({id: now for id, count in store.resets.items() if count})
        for id, readings in self._saved.get("reset_at", {}).items():
            own = store.reset_at.setdefault(self._present_id("prestige", id), {})
            for former, reading in readings.items():
                clock = self._present_id("clock", former)
                own[clock] = max(int(reading), own.get(clock, reading))

    def _present_id(self, kind: str, id: str) -> str:
        return entry.id if (entry := self._world.content.find(kind, id)) else id

    def _take_up_absence(self) -> None:
        """The clocks go back to their speeds in it, before any system or rate reads them."""
        world = self._world
        with big_numbers.well_formed():
            world.accounts.unfinished = progress = Progress.from_plain(self._saved["absence"], world.state)
        progress.take_up(world.state, world.clocks)

    def _missed_a_reset(self, entry: Entry, then: Mapping[str, int] | None) -> bool:
        """One that no condition could keep it from, since none can be read before all is loaded."""
        return then is not None and None in conditions_for(self._world.state, entry, self._missed(entry.pack, then))

    def _missed(self, pack: str | None, then: Mapping[str, int]) -> list[Entry]:
        """Those that fell in the time that a pack is owed are left to its payment."""
        seen = self._renamed(then) + self._renamed(self._world.accounts.resets_to_come(pack))
        now = self._world.store.resets
        return [it for it in self._world.content.entries("prestige") if now.get(it.id, 0) > seen[it.id]]

    def _renamed(self, resets: Mapping[str, int]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for id, count in resets.items():
            counts[self._present_id("prestige", id)] += count
        return counts

    def _up_to_date(self, added: Added[type[Mechanic]], saved: Block) -> Block:
        world, system = self._world, added.what
        block = {"version": 1, "state": {}, "entries": {}, "dormant": {}, **saved}
        if block["version"] > system.version:
            raise SaveError(phrase("save.newer_pack", pack=added.pack or "starcore"))
        if blocks.is_mixed(block) and added.pack:
            world.state.as_pack(
                added.pack, blocks.unmix_plugins, block, system, world.catalog, self._saved.get("packs", {})
            )
        elif blocks.is_mixed(block):
            blocks.unmix(block)
        big_numbers.revive(block, listed=bool(added.pack))
        for version in range(int(block["version"]), system.version):
            world.state.as_pack(added.pack, blocks.migrate, system, block, version)
        return block

    def _system(self, key: str, added: Added[type[Mechanic]], block: Block) -> None:
        world = self._world
        world.store.states[key] = self._with_defaults(added.pack, world.store.states[key], block["state"], key)
        if (slept := block.get("asleep")) is not None:
            self._woken_systems[key] = slept
        asleep = empty_tables()
        own_kinds = {bare_name(kind.name): kind.name for kind in world.catalog.registry.kinds_of(key)}
        loaded: dict[Entry, set[str]] = {}
        # Clocks come first, whatever the file's order, since other records are relative to them.
        for place, record in sorted(blocks.records_of(block), key=lambda it: it[0][0] != "clock"):
            if place[0] in own_kinds and (entry := world.catalog.find(own_kinds[place[0]], place[1])):
                loaded.setdefault(entry, set()).add(place[1])
                continue
            since = look_up(block, "dormant", place, slept)
            blocks.write(asleep, "entries", place, record)
            blocks.write(asleep, "timers", place, look_up(block, "timers", place))
            blocks.write(asleep, "dormant", place, dict(world.store.resets) if since is None else since)
        for entry, ids in loaded.items():
            self._entry(entry, block, [it for it in dict.fromkeys((entry.id, *entry.former_ids)) if it in ids])
        if asleep["entries"]:
            world.sleeping[key] = asleep

    def _entry(self, entry: Entry, block: Block, ids: list[str]) -> None:
        """`ids` are those under which it has state, its own first."""
        added = self._world.catalog.registry.kinds[entry.kind]
        kind, places = added.what, [(bare_name(entry.kind), id) for id in ids]
        records = [look_up(block, "entries", place) for place in places]
        slept = [look_up(block, "dormant", place, block.get("asleep")) for place in places]
        states = [
            SavedEntry(
                kind.record_class(self._with_defaults(added.pack, kind.record, record, repr(entry))),
                look_up(block, "timers", place),
            )
            for place, record in zip(places, records, strict=True)
        ]
        missed = [self._missed_a_reset(entry, then) for then in slept]
        if all(missed) or (slept[0] is not None and slept.count(slept[0]) == len(slept)):
            self._woken[entry] = slept[0]
        elif any(then is not None for then in slept):
            # A reset that only some have missed must not take what the others have gained since.
            states = [after_reset(kind, it) if reset else it for it, reset in zip(states, missed, strict=True)]
            self._woken[entry] = dict(self._world.store.resets)
        self._put(entry, reduce(partial(merged, self._world.state, entry), states), written=any(records))

    def _put(self, entry: Entry, saved: SavedEntry, *, written: bool) -> None:
        store, clock = self._world.store, self._world.state.kinds[entry.kind].clock(entry)
        record = dict(saved.record)
        if entry.kind == "clock":
            store.now[entry], store.carry[entry] = record["time"], record["carry"] % FULL_SPEED
            return
        if isinstance(entry, Resource):
            if record["cap"] == _NO_CAP_IN_FORMAT_1 and not entry.cap and not _has_reached_cap(record):
                record["cap"] = math.inf
            record |= {key: int(record[key]) + store.now[clock] for key in READINGS if record[key] is not None}
        if written:
            store.put(entry, record)
        if saved.timer is not None and clock:
            store.timers[entry] = Timer(clock, store.now[clock] + int(saved.timer))

    def _with_defaults(
        self, pack: str | None, defaults: Mapping[str, Any], saved: Mapping[str, Any], where: str
    ) -> dict[str, Any]:
        if defaults is Balance.field_defaults and saved.get("cap", 0) is None:
            saved = {**saved, "cap": math.inf}
        if key := misfit(saved, defaults, strict=pack is None):
            versions = {it.id: it.version for it in self._world.content.packs}
            if pack and self._saved.get("packs", {}).get(pack) != versions[pack]:
                # Another version wrote it, so the file is whole and it is the pack that lacks a migration.
                raise PluginError(pack, TypeError(f"the saved `{where}.{key}` needs a migration"))
            raise DamagedSave(phrase("save.wrong_value", where=f"{where}.{key}"))
        return {**defaults, **saved}


def _has_reached_cap(record: Mapping[str, Any]) -> bool:
    """Such a store keeps its cap until the ledger takes up the new one, and so goes on from where it stopped."""
    return bool(
        amount_after(record["amount"], record["rate"], -record["since"] / SECOND, record["cap"]) >= record["cap"]
    )
