"""Places what checks and lints find at the lines that wrote it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from starcore.formula.formula import Formula, readings_in
from starcore.model.entries import Entry
from starcore.model.findings import Findings, Severity
from starcore.packs.diagnostics.key_paths import split_path
from starcore.packs.diagnostics.nodes import Node, latest
from starcore.packs.diagnostics.report import Report


class PlacedFindings(Findings):
    def __init__(self, report: Report, nodes: Mapping[Entry, Node], formulas: Sequence[Formula] = ()) -> None:
        self._report, self._nodes, self._formulas = report, nodes, formulas
        self._faulty = set(report.faulty)
        self.thorough = report.thorough

    def is_faulty(self, entry: Entry) -> bool:
        return self._nodes[entry] in self._faulty or entry.pack in self._report.incomplete_packs

    def written(self, entry: Entry) -> Mapping[str, Any]:
        table: Mapping[str, Any] = self._nodes[entry].value
        return table

    def calls(self, function: str) -> Iterator[tuple[Formula, tuple[Any, ...]]]:
        for formula in self._formulas:
            yield from ((formula, arguments) for name, arguments in formula.calls() if name == function)

    def built_in_calls(self, function: str) -> Iterator[tuple[Formula, tuple[Any, ...]]]:
        for formula in (it for it in self._formulas if function in it.text):
            readings = (it for it in readings_in(formula.term) if it.name == function and not it.function.pack)
            yield from ((formula, it.arguments) for it in readings)

    def _add(
        self, severity: Severity, places: list[tuple[Entry, str | Formula]], code: str, message: str, hint: str | None
    ) -> None:
        node = latest(
            *(at.origin if isinstance(at, Formula) else self._nodes[it].nearest(split_path(at)) for it, at in places)
        )
        self._report.error(node, code, message, hint, severity=severity)
