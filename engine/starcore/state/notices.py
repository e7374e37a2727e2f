"""Things that the player should be told once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from starcore.formula.terms import Expression
from starcore.text.parts import Text, phrase


class _Notice(NamedTuple):
    number: int
    text: Text
    once: object


class Notices:
    def __init__(self) -> None:
        self._waiting: list[_Notice] = []
        self._told: set[object] = set()
        self._is_muted = False
        self.count = 0
        """How many there have been. It marks a point to `roll_back` to."""

    def add(self, text: Text, once: object = None, *, lasting: bool = False) -> None:
        """A notice with the same `once` as an earlier one is dropped. A `lasting` one is not rolled back."""
        if once is None or once not in self._told:
            self._told.add(once)
            self.count += 1
            self._waiting.append(_Notice(0 if lasting else self.count, text, once))

    def undefined(self, formula: Expression) -> None:
        """Report a result such as a division by zero."""
        origin = formula.origin
        key = origin.written().place if origin else formula.text
        if key not in self._told and not self._is_muted:
            text = phrase("formula.undefined", formula=formula.text)
            self.add(phrase("notice.at", place=origin.place(), notice=text) if origin else text, key)

    def at_the_limit(self) -> None:
        if not self._is_muted:
            self.add(phrase("formula.limit"), once="limit")

    def take(self) -> list[Text]:
        waiting, self._waiting = self._waiting, []
        return [notice.text for notice in waiting]

    def withdraw(self, texts: list[Text]) -> None:
        """Drop notices that are told in another way."""
        self._waiting = [notice for notice in self._waiting if notice.text not in texts]

    def roll_back(self, count: int) -> None:
        """Forget the notices of work that has been undone."""
        if count != self.count:
            self._told.difference_update(notice.once for notice in self._waiting if notice.number > count)
            self._waiting = [notice for notice in self._waiting if notice.number <= count]

    @contextmanager
    def muted(self) -> Iterator[None]:
        """A formula that would be undefined at a moment that may never come is not worth a notice."""
        outer, self._is_muted = self._is_muted, True
        try:
            yield
        finally:
            self._is_muted = outer
