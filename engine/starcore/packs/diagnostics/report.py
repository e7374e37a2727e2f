"""The faults found in packs: each reported once, and none that only follows from another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import field, replace
from typing import Any

from starcore.frozen import Frozen
from starcore.model.findings import Severity
from starcore.model.names import NameFault, Scope
from starcore.packs.diagnostics.key_paths import dotted
from starcore.packs.diagnostics.nodes import Location, Node

_MOST_FAULTS_OF_A_FAMILY = 20


class Diagnostic(Frozen):
    """Lines and columns count characters from 1. `excerpt` is that line, and `length` what to underline in it."""

    severity: Severity
    code: str
    pack: str
    file: str
    line: int
    column: int
    message: str
    hint: str | None = None
    length: int = 1
    excerpt: str = ""
    suspects: Sequence[Node] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        """On one line, for a notice."""
        return f"{self.message} ({self.file}:{self.line})" + (f"; {self.hint}" if self.hint else "")

    def as_json(self) -> dict[str, Any]:
        keys = ("severity", "code", "pack", "file", "line", "column", "message", "hint")
        return {key: getattr(self, key) for key in keys} | {"hint": self.hint or ""}

    def moved_to(self, node: Node) -> "Diagnostic":
        message = f"with this change, {self.message} (at {self.file}:{self.line})"
        where: dict[str, Any] = node.locate(key=True)._asdict()
        return replace(self, pack=node.source.pack, file=node.source.file, message=message, **where)


class Fault(Exception):
    """Stops the reading of a whole pack or file."""

    def __init__(self, code: str, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint = code, message, hint


class Report:
    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.suspects: Sequence[Node] = ()
        """The entry being checked and its patches: where a fault may really come from."""
        self.incomplete_packs: set[str] = set()
        """Packs of which a part is missing, so that no name in their sight can be called unknown."""
        self.unreadable_ids: dict[str, set[str]] = {}
        """For each pack, words that may be ids in something of it that could not be read."""
        self.thorough = True
        """Whether costly checks are wanted."""
        self.faulty: set[Node] = set()
        """The entries that have an error, even one that was told of another entry."""
        self._faults_of: Counter[object] = Counter()
        self.seen: set[object] = set()
        self.silenced: set[object] = set()

    @property
    def errors(self) -> list[Diagnostic]:
        return [it for it in self.diagnostics if it.severity == "error"]

    def copy(self) -> "Report":
        report = Report()
        report.absorb(self)
        return report

    def absorb(self, other: "Report") -> None:
        self.diagnostics += other.diagnostics
        self.incomplete_packs |= other.incomplete_packs
        self.seen |= other.seen
        self.silenced |= other.silenced
        for pack, words in other.unreadable_ids.items():
            self.note_unreadable_ids(pack, words)

    def error(
        self,
        node: Node,
        code: str,
        message: str,
        hint: str | None = None,
        *,
        key: bool = False,
        within: tuple[int, int] | None = None,
        about: object = None,
        severity: Severity = "error",
        cause: object = None,
    ) -> None:
        """`about` tells apart faults of one code at one place. Those at several places with one `cause` are one."""
        if severity == "error":
            self.faulty.update(self.suspects)
        written = node.written(key=key, within=within)
        cause = cause or (written.cell and written.cell.written().place)
        identities = {(written.place, code, written.within, about), *([(cause, code, about)] if cause else ())}
        if self.seen.isdisjoint(identities) and written.place not in self.silenced:
            self.seen |= identities
            source, location = node.source, node.locate(key=key, within=within)
            if source.family:
                message += f" (for {source.made_for})"
            if not source.text and node.path:
                message += f" (at `{dotted(written.node.path)}` of `starcore_content`)"
            self.add(severity, source.pack, source.file, location, code, message, hint, source.suspects())

    def warn(self, node: Node, code: str, message: str, hint: str | None = None, *, key: bool = False) -> None:
        self.error(node, code, message, hint, key=key, severity="warning")

    def add(
        self,
        severity: Severity,
        pack: str,
        file: str,
        at: Location,
        code: str,
        message: str,
        hint: str | None = None,
        rows: Sequence[Node] = (),
    ) -> None:
        suspects = (*rows, *self.suspects)
        self.diagnostics.append(
            Diagnostic(severity, code, pack, file, at.line, at.column, message, hint, at.length, at.excerpt, suspects)
        )

    def in_file(self, pack: str, file: str, fault: Fault, severity: Severity = "error") -> None:
        self.add(severity, pack, file, Location(1, 1), fault.code, fault.message, fault.hint)

    def has_heard_enough(self, part: object) -> bool:
        """Counts one more faulty thing made by this part of a family. The rest would only repeat the fault, slowly."""
        self._faults_of[part] += 1
        self.faulty.update(self.suspects)
        return self._faults_of[part] > _MOST_FAULTS_OF_A_FAMILY

    def silence(self, node: Node) -> None:
        """Report nothing more of this value."""
        self.silenced.add(node.written().place)

    def note_unreadable_ids(self, pack: str, words: Iterable[str]) -> None:
        self.unreadable_ids.setdefault(pack, set()).update(word.lower() for word in words)

    def may_be_missing(self, scope: Scope, name: str) -> bool:
        word = name.rpartition(".")[2].lower()
        is_incomplete = any(map(scope.includes, self.incomplete_packs))
        return is_incomplete or any(
            word in words for pack, words in self.unreadable_ids.items() if scope.includes(pack)
        )

    def name_fault(
        self, node: Node, scope: Scope, fault: NameFault, *, key: bool = False, within: tuple[int, int] | None = None
    ) -> None:
        unknown = fault.code in ("unknown-id", "unknown-function", "ambiguous-id")
        if not (unknown and self.may_be_missing(scope, fault.text)):
            self.error(node, fault.code, fault.message, fault.hint, key=key, within=within)
