"""Counts the time that is owed to packs which are left out against the player's will."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NotRequired, TypedDict

from starcore.model.entries import Entry
from starcore.state.state import State
from starcore.time.absences.progress import Progress


class MissedResets(TypedDict):
    """How often a prestige has reset, and how much was owed the first and the last time."""

    times: int
    first: int
    last: int
    before: NotRequired[Mapping[str, int]]
    """The clocks' readings at the last reset that was not missed."""


class Account(TypedDict):
    owed: int
    """Microseconds of real time."""
    resets: Mapping[str, MissedResets]
    beside: list[str]
    """The packs that it was last played with. Empty once it is known to be removed."""


class Accounts:
    """They are in the store, and so are replaced, never changed."""

    def __init__(self, state: State) -> None:
        self._catalog, self._store = state.catalog, state.store
        self.unfinished: Progress | None = None
        """The absence in which the game was saved. All packs are owed the rest of it."""
        self._accruing_since: int | None = None
        self._accounts: dict[str, Account] = state.store.left_out
        self._loaded = {pack.id for pack in state.catalog.packs}
        self._growing: list[str] = []
        self._folders: dict[str, list[str]] = {}

    def open(self, saved: Mapping[str, Any], with_state: Iterable[str]) -> None:
        """Only a pack that this game has had can be owed anything."""
        roster, last_played = self._catalog.roster, sorted(saved.get("packs", ()))
        self._folders = self._identify_folders(saved)
        unreadable = {id for name in roster.unreadable - roster.switched_off for id in self._folders[name]}
        for pack in sorted({*last_played, *saved.get("left_out", ()), *with_state}):
            account: Account = saved.get("left_out", {}).get(pack, Account(owed=0, resets={}, beside=[]))
            if pack in self._loaded:
                if account["owed"]:
                    self._accounts[pack] = account
                continue
            beside = last_played if pack in last_played else account["beside"]
            is_there = pack in roster.found or pack in unreadable
            # A pack that was given by its path cannot be found while `only` plays another game.
            gave_way = bool(roster.only and beside and roster.only.isdisjoint(beside))
            self._accounts[pack] = {**account, "beside": beside if is_there or roster.only else []}
            if (is_there or gave_way) and pack not in roster.switched_off:
                self._growing.append(pack)

    def export(self) -> dict[str, Any]:
        exported = {"left_out": self._up_to_date(), "folders": dict(self._folders)}
        return exported | ({"absence": self.unfinished.to_plain()} if self.unfinished else {})

    def due(self) -> dict[str, Account]:
        """Those of the packs that have woken."""
        return {pack: account for pack, account in self._accounts.items() if pack in self._loaded}

    def close(self, pack: str) -> None:
        del self._accounts[pack]

    @contextmanager
    def accruing(self) -> Iterator[None]:
        """The time by which the game ages inside is owed."""
        self._accruing_since = self._store.lived
        try:
            yield
            self._accounts.update(self._up_to_date())
        finally:
            self._accruing_since = None

    def note_reset(self, prestiges: Collection[Entry]) -> None:
        """It is done to a pack at its place in the time that the pack is paid."""
        for pack, account in self._up_to_date().items():
            if (owed := account["owed"]) and pack not in self._loaded:
                resets = dict(account["resets"])
                for prestige in prestiges:
                    before = self._store.reset_at.get(prestige.id, {})
                    earlier = resets.get(prestige.id) or {"times": 0, "first": owed, "last": owed, "before": before}
                    resets[prestige.id] = {**earlier, "times": earlier["times"] + 1, "last": owed}
                self._accounts[pack] = {**self._accounts[pack], "resets": resets}

    def resets_to_come(self, pack: str | None) -> dict[str, int]:
        account = self._accounts.get(pack or "")
        return {id: it["times"] for id, it in account["resets"].items()} if account else {}

    def _up_to_date(self) -> dict[str, Account]:
        accounts = dict(self._accounts)
        if self._accruing_since is not None:
            span = self._store.lived - self._accruing_since
            for pack in self._growing:
                accounts[pack] = {**accounts[pack], "owed": accounts[pack]["owed"] + span}
        return accounts

    def _identify_folders(self, saved: Mapping[str, Any]) -> dict[str, list[str]]:
        """A folder with no readable id holds what it held before; a new one, the packs that have just vanished."""
        roster, before = self._catalog.roster, saved.get("folders", {})
        known = {*saved.get("packs", ()), *(id for ids in before.values() for id in ids)}
        had = known | saved.get("left_out", {}).keys()
        told = {
            name: [name] if name in had else before[name] for name in roster.unreadable if name in had or name in before
        }
        vanished = sorted(known - roster.found - {id for ids in told.values() for id in ids})
        folders = {name: [id] for name, id in roster.folders.items()}
        return folders | {name: told.get(name, vanished) for name in sorted(roster.unreadable)}
