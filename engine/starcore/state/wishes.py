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

    @contextmanager
    def asking(self, condition: Formula | None, cost: Mapping[Resource, Formula | Number] | None) -> Iterator[None]:
        """What is read inside does not count as read. In a game that is only supposed, it does."""
        store = self._store
        if store.revision != self._revision:
            yield
            return
        self.conditions += [condition] if condition else []
        self.costs += [cost] if cost else []
        outer, store.reads = store.reads, None
        try:
            yield
        finally:
            store.reads = outer
            store.memo.clear()
