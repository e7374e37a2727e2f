"""Runs scenarios: tests in TOML, on a fake clock."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from starcore.errors import BadCommand, Refused, StarcoreError
from starcore.formula.formula import Formula
from starcore.formula.functions import Reading
from starcore.formula.syntax import FormulaError
from starcore.frozen import Frozen
from starcore.game.game import Game, playthrough_of
from starcore.game.needs import values_in
from starcore.home import Home
from starcore.model.content import Content, catalog_of
from starcore.model.names import did_you_mean
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.packs.compose.patches import leaves
from starcore.packs.diagnostics.key_paths import dotted
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Diagnostic, Fault, Report
from starcore.packs.grammar.schemas import file_checker
from starcore.packs.grammar.validation import validate
from starcore.packs.loader import Loaded, game_of, load
from starcore.packs.sources.documents import read_document
from starcore.packs.sources.files import MANIFEST, shown
from starcore.packs.sources.pack import open_pack
from starcore.text.voice import Voice
from starcore.tools.figures import figure

_LONGEST_STEP = 1e12


class Outcome(Frozen):
    name: str
    file: str
    diagnostics: tuple[Diagnostic, ...]
    game: Game | None = None

    @property
    def passed(self) -> bool:
        return all(it.severity != "error" for it in self.diagnostics)


class Scenario(Frozen):
    file: str
    read: Callable[[int], bytes]
    pack: Path | None
    """The pack whose `scenarios/` it is in."""


def scenarios_at(path: Path) -> list[Scenario]:
    """A file, the scenarios of a pack, or the files in a folder."""
    if path.is_file() and path.suffix == ".toml" and path.name != MANIFEST:
        folders = [it for it in path.absolute().parents if it.name == "scenarios" and (it.parent / MANIFEST).is_file()]
        return [Scenario(shown(path), partial(_read_file, path), folders[0].parent if folders else None)]
    path = path.parent if path.name == MANIFEST else path
    pack = open_pack(path, "path")
    if pack.files:
        names = [name for name in pack.files.sizes if name.startswith("scenarios/") and name.endswith(".toml")]
        return [Scenario(pack.files.shown(name), partial(pack.files.read, name), path) for name in names]
    if path.is_dir() and all(it.code == "not-a-pack" for it in pack.report.diagnostics):
        children = [it for it in sorted(path.iterdir()) if it.is_dir() or it.suffix in (".toml", ".zip")]
        return [scenario for child in children if not child.name.startswith(".") for scenario in scenarios_at(child)]
    return [Scenario(shown(path), lambda most: b"steps = [{ play = 0 }]", path)]  # which will report the pack's faults


def _read_file(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def play_scenario(
    file: str | os.PathLike[str],
    *packs: str | os.PathLike[str],
    home: Home | None = None,
    trust: bool = False,
    only: bool = False,
    game: str | None = None,
) -> Game:
    """The game at the end of a scenario file. Raises `StarcoreError`, with the place, if it fails."""
    path = Path(file)
    found = scenarios_at(path) if path.suffix == ".toml" and path.is_file() else []
    outcome = Runner(packs, home, trust=trust, only=only, game=game).run(
        found[0] if found else Scenario(shown(path), partial(_read_file, path), None)
    )
    for it in outcome.diagnostics:
        if it.severity == "error":
            raise StarcoreError(f"{it.file}:{it.line}:{it.column}: {it.message}" + (f"; {it.hint}" if it.hint else ""))
    assert outcome.game
    return outcome.game


class Runner:
    """`packs` are loaded for every scenario. With `only`, a loose file does not get the game as well.

    With `pack_warnings`, an outcome has the warnings of its packs besides its own.
    """

    def __init__(
        self,
        packs: Sequence[str | os.PathLike[str]],
        home: Home | None,
        *,
        trust: bool,
        only: bool = False,
        pack_warnings: bool = False,
        game: str | None = None,
    ) -> None:
        self._packs, self._home, self._trust, self._only = tuple(packs), home, trust, only
        self._pack_warnings, self._game = pack_warnings, game
        self._loads: dict[tuple[Any, ...], Loaded] = {}

    def run(self, scenario: Scenario) -> Outcome:
        """Twice: straight through, and with a save and a load after each step."""
        report = Report()
        document = read_document("", scenario.file, scenario.read, report)
        if document:
            validate(document, file_checker("scenario"), "the scenario", report)
        if document is None or report.errors:
            return Outcome(Path(scenario.file).stem, scenario.file, tuple(report.diagnostics))
        packs = (*document.value.get("packs", ()), *self._packs)
        # One that brings in other packs speaks as a player does.
        author = open_pack(scenario.pack, "path").id if scenario.pack and "packs" not in document.value else None
        game = None
        try:
            if scenario.pack or not self._only:
                packs = (scenario.pack or game_of(*packs, home=self._home, game=self._game), *packs)
            loaded = self._load(packs, frozenset())
            report.diagnostics += loaded.diagnostics if self._pack_warnings else loaded.errors
        except StarcoreError as error:
            report.error(document.nearest(("packs",)), "unknown-pack", str(error))
        for reloading in (False, True):
            if not report.errors:
                game = _Run(partial(self._load, packs), document, report, author, reloading=reloading).play()
        return Outcome(
            document.value.get("name", Path(scenario.file).stem), scenario.file, tuple(report.diagnostics), game
        )

    def _load(self, packs: tuple[Any, ...], without: frozenset[str]) -> Loaded:
        if (packs, without) not in self._loads:
            self._loads[packs, without] = load(
                *packs, home=self._home, only=True, trust=self._trust, without=without, game=self._game
            )
        return self._loads[packs, without]


class _Run:
    def __init__(
        self,
        load: Callable[[frozenset[str]], Loaded],
        document: Node,
        report: Report,
        author: str | None,
        *,
        reloading: bool,
    ) -> None:
        self._author = author
        self._load, self._document, self._report, self._reloading = load, document, report, reloading
        self._disabled: frozenset[str] = frozenset()
        self._content = load(self._disabled).content
        self._game = Game(self._content, seed=int(document.value.get("seed", 0)))

    def play(self) -> Game:
        for _, step in self._document["steps"].items():
            ((name, node),) = step.items()
            try:
                self._check_notices(node)
                getattr(self, f"_{name}")(node)
                self._check_notices(node)
                if self._reloading:
                    self._reopen(self._content)
            except FormulaError as error:
                self._report.error(node, error.code, error.message, error.hint, within=error.span)
            except (Fault, StarcoreError) as fault:
                when = " when the game is saved and loaded after each step" if self._reloading else ""
                self._report.error(
                    node,
                    getattr(fault, "code", "step-failed"),
                    f"{self._words(fault)}{when}",
                    getattr(fault, "hint", None),
                )
            if self._report.errors:
                break
        return self._game

    def _as_author(self, game: Game) -> Game:
        return game.as_seen_by(self._author) if self._author else game

    def _formula(self, text: str) -> Formula:
        catalog = catalog_of(self._game.content)
        return catalog.formula(text, None, None, catalog.viewpoint(self._author) if self._author else None)

    def _words(self, fault: Exception) -> str:
        return Voice(self._game).say(fault.reason) if isinstance(fault, StarcoreError) else str(fault)

    def _check_notices(self, node: Node) -> None:
        """A pack that had to sleep fails the scenario no more than it stops a player, but it is never passed over."""
        notices = self._game.take_notices()
        for notice in map(Voice(self._game).say, () if self._reloading else notices):
            self._report.error(node, "notice", notice, about=notice, severity="warning")

    def _reopen(self, content: Content) -> None:
        self._game = Game(
            self._game.content if content is self._content else content, json.loads(json.dumps(self._game.export()))
        )
        self._content = content

    def _value(self, node: Node) -> Number:
        return self._game.evaluate(self._formula(node.value) if isinstance(node.value, str) else node.value)

    def _seconds(self, node: Node) -> float:
        if not 0 <= (seconds := self._value(node)) <= _LONGEST_STEP:
            raise Fault("bad-value", f"time can pass by 0 to {_LONGEST_STEP:g} s, not by {figure(seconds)} s")
        return float(seconds)

    def _set(self, node: Node) -> None:
        game = self._game
        amounts = {game.entry(Resource, dotted(path)): self._value(value) for path, value in leaves(node)}
        with playthrough_of(game).world.change():
            # Twice, since one resource's cap may read another.
            for resource, amount in (*amounts.items(), *amounts.items()):
                game.set_amount(resource, amount)

    def _do(self, node: Node) -> None:
        try:
            self._as_author(self._game).do(node.value)
        except Refused as refusal:
            raise Fault("step-failed", f"`{node.value}` was refused: {self._words(refusal)}") from refusal

    def _refuse(self, node: Node) -> None:
        before = self._game.export()
        try:
            self._as_author(self._game).do(node.value)
        except Refused as refusal:
            if isinstance(refusal, BadCommand):
                self._require_known(node.value, refusal)
            if self._game.export() != before:
                raise Fault("step-failed", f"`{node.value}` was refused, but changed the game") from None
        else:
            raise Fault("step-failed", f"`{node.value}` was accepted, but should have been refused")

    def _require_known(self, command: str, refusal: BadCommand) -> None:
        """A command that means nothing is always refused, so it tests nothing, unless a disabled pack knows it."""
        if self._disabled:
            try:
                whole = Game(self._load(frozenset()).content, json.loads(json.dumps(self._game.export())))
                self._as_author(whole).do(command)
            except BadCommand as unknown_to_all:
                refusal = unknown_to_all
            except Refused:
                return
            else:
                return
        raise Fault("refused-as-unknown", f"`{command}` could never be accepted: {self._words(refusal)}")

    def _play(self, node: Node) -> None:
        self._game.play(self._seconds(node))

    def _away(self, node: Node) -> None:
        seconds = self._seconds(node)
        self._reopen(self._content)
        if summary := self._game.away(seconds):
            for notice in summary.notices:
                self._game.notify(notice)

    def _expect(self, node: Node) -> None:
        if self._value(node):
            return
        world, values = playthrough_of(self._game).world, ""
        if isinstance(node.value, str):
            readings = values_in(world.state, self._formula(node.value))
            values = ", ".join(f"{_spelled(reading)} = {figure(value, grouped=False)}" for reading, value in readings)
        raise Fault("step-failed", f"expected `{node.value}`", values or None)

    def _disable(self, node: Node) -> None:
        self._switch(node.value, (pack.id for pack in self._content.packs), "loaded", self._disabled | {node.value})

    def _enable(self, node: Node) -> None:
        self._switch(node.value, self._disabled, "disabled", self._disabled - {node.value})

    def _switch(self, id: str, among: Iterable[str], state: str, disabled: frozenset[str]) -> None:
        if id not in (ids := list(among)):
            raise Fault("unknown-pack", f"the pack `{id}` is not {state}", did_you_mean(id, ids))
        loaded = self._load(disabled)
        self._report.diagnostics += loaded.errors
        self._disabled = disabled
        self._reopen(loaded.content)


def _spelled(reading: Reading) -> str:
    arguments: Iterator[str] = (getattr(argument, "local_id", argument) for argument in reading.arguments)
    return f"{reading.name}({', '.join(arguments)})" if reading.name else next(arguments)
