"""How a system's checks and a plugin's lints report on entries."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from starcore.formula.formula import Formula
from starcore.model.entries import Entry

Severity = Literal["error", "warning"]


class Findings(ABC):
    """`at` is the key, or the dotted path, at fault: `"rewards.0.amount"`. Without it the entry's header is marked.

    `also` lists other entries and paths that share the fault. It is placed at whichever the last pack wrote.
    """

    thorough: bool
    """False when packs are loaded to be played. A costly check should then be left for `starcore validate`."""

    @abstractmethod
    def is_faulty(self, entry: Entry) -> bool:
        """Whether it may lack values that could not be read, so that more faults would only follow from those."""

    @abstractmethod
    def written(self, entry: Entry) -> Mapping[str, Any]:
        """An entry as plain data, after inheritance and patches, faulty values included. Do not change it."""

    @abstractmethod
    def calls(self, function: str) -> Iterator[tuple[Formula, tuple[Any, ...]]]:
        """Each use of a formula function in any entry: the formula, and the arguments. `at` takes such a formula."""

    @abstractmethod
    def built_in_calls(self, function: str) -> Iterator[tuple[Formula, tuple[Any, ...]]]:
        """As `calls`, for one of the engine's functions, and never for a plugin's of the same name."""

    def error(
        self,
        entry: Entry,
        code: str,
        message: str,
        *,
        at: str | Formula = "",
        hint: str | None = None,
        also: Iterable[tuple[Entry, str]] = (),
    ) -> None:
        """The pack that wrote the place is left out."""
        self._add("error", [(entry, at), *also], code, message, hint)

    def warn(
        self,
        entry: Entry,
        code: str,
        message: str,
        *,
        at: str | Formula = "",
        hint: str | None = None,
        also: Iterable[tuple[Entry, str]] = (),
    ) -> None:
        self._add("warning", [(entry, at), *also], code, message, hint)

    @abstractmethod
    def _add(
        self, severity: Severity, places: list[tuple[Entry, str | Formula]], code: str, message: str, hint: str | None
    ) -> None: ...
