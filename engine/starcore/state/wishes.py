"""Notes what a command's checks ask for, so that an automation can wait for just that."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from starcore.formula.formula import Formula
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.state.store import Store


class Wishes:
    def __init__(self, store: Store) -> None:
        self._store, self._revision = store, store.revision
        self.conditions: list[Formula] = []
        self.costs: list[Mapping[Resource, Formula | Number]] = []
        self.unsure: set[object] = set()
        """What conditions have read in a game that was only supposed. No watch tells when they would hold."""

    @contextmanager
    def asking(self, condition: Formula | None, cost: Mapping[Resource, Formula | Number] | None) -> Iterator[None]:
        """What is read inside does not count as read. What a supposed game is asked is no wish."""
        store, is_supposed = self._store, self._store.revision != self._revision
        if not is_supposed:
            self.conditions += [condition] if condition else []
            self.costs += [cost] if cost else []
        elif condition:
            store.memo.clear()
        else:
            yield
            return
        outer, store.reads = store.reads, self.unsure if is_supposed else None
        try:
            yield
        finally:
            store.reads = outer
            store.memo.clear()
