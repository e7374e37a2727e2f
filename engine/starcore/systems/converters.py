"""Machines that turn inputs into outputs on each whole second."""

from collections.abc import Callable, Iterable
from functools import partial
from textwrap import indent
from typing import cast

from starcore.core.clocks import SECOND
from starcore.core.costs import amounts_of
from starcore.core.entries import Entry
from starcore.core.game import Game
from starcore.core.ledger import flowed
from starcore.core.strides.expressions import not_negative, saturated
from starcore.core.strides.loop import Loop, Pulse
from starcore.core.system import Kind, Phase, System, Watch, step
from starcore.formula.arithmetic import at_least, equal, saturate
from starcore.hookspecs import hookimpl
from starcore.packs.schemas import schema_file
from starcore.views import ConverterView


class Converters(System):
    name = "converters"
    kinds = (Kind("converter", schema_file("converter"), recurs_with="inputs"),)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.ledger = game._world.ledger
        self.by_id = sorted(game.content.entries("converter"), key=lambda it: it.id)
        if self.by_id:
            self.ledger.turnovers.append(self._turnover)
        game._world.timeline.pulses += [
            Pulse(it["clock"], (*it["inputs"], *it["outputs"]), partial(_in_a_stride, it)) for it in self.by_id
        ]

    def _idle_until(self) -> Iterable[Watch]:
        return ()

    @step(Phase.CONVERT)
    def convert(self) -> None:
        struck = self.game._world.clocks.struck
        for converter in filter(self.game._moves, self.by_id) if struck else ():
            if converter["clock"] in struck and (work := self._work(converter, self.ledger.amount)).load:
                for resource, amount in work.inputs.items():
                    self.ledger.add(resource, -amount * work.load)
                for resource, amount in work.outputs.items():
                    self.ledger.add(resource, amount * work.load)

    def _turnover(self) -> dict[Entry, float]:
        """What the converters will make and use at the next whole second, each after those before it."""
        world, ledger = self.game._world, self.ledger
        if self in world.store.memo:
            return cast("dict[Entry, float]", world.store.memo[self])
        moved: dict[Entry, float] = {}

        def amount_then(wait: float, resource: Entry) -> float:
            stock = flowed(ledger.amount(resource), ledger.rate(resource) * wait, ledger.cap(resource))
            return stock + moved.get(resource, 0.0)

        for converter in self.by_id:
            wait = 1 - world.store.now[converter["clock"]] % SECOND / SECOND
            work = self._work(converter, partial(amount_then, wait))
            for sign, side in ((-1, work.inputs), (1, work.outputs)):
                for resource, amount in side.items():
                    so_far, change = moved.get(resource, 0.0), sign * amount * work.load
                    moved[resource] = 0.0 if equal(so_far, -change) else so_far + change
        world.store.memo[self] = moved
        return moved

    def view(self, entry: Entry) -> ConverterView:
        return self._work(entry, self.ledger.amount)

    def _work(self, entry: Entry, amount_of: Callable[[Entry], float]) -> ConverterView:
        ledger, count = self.ledger, max(0.0, self.game.evaluate(entry["count"]))
        inputs, outputs = (
            {
                resource: saturate(amount * count)
                for resource, amount in amounts_of(self.game._world, entry[side]).items()
            }
            for side in ("inputs", "outputs")
        )
        shares = [(amount_of(resource), needed) for resource, needed in inputs.items()]
        for resource, made in outputs.items():
            shares.append((max(0.0, ledger.cap(resource) - amount_of(resource)), made - inputs.get(resource, 0.0)))
        load = min((there / needed for there, needed in shares if not at_least(there, needed)), default=1.0)
        return ConverterView(entry, count, inputs, outputs, load if count else 0.0)


def _in_a_stride(converter: Entry, loop: Loop) -> list[str]:
    """`_work` and `convert`, as lines of a stride's loop."""
    lines = [f"count = {not_negative(loop.formula(converter['count']))}", "load = 1.0"]
    taken = {resource: f"taken{number}" for number, resource in enumerate(converter["inputs"])}
    made = {resource: f"made{number}" for number, resource in enumerate(converter["outputs"])}
    for side, names in (("inputs", taken), ("outputs", made)):
        for resource, name in names.items():
            lines.append(f"{name} = {saturated(not_negative(loop.formula(converter[side][resource])) + ' * count')}")
    shares = [(loop.amount(resource), name) for resource, name in taken.items()]
    shares += [
        (not_negative(f"{loop.cap(resource)} - {loop.amount(resource)}"), f"{name} - {taken.get(resource, 0.0)}")
        for resource, name in made.items()
    ]
    for there, needed in shares:
        lines.append(f"if (x := {there}) < (y := {needed}) and x / y < load and not equal(x, y): load = x / y")
    moves = [loop.add(resource, f"-{name} * load") for resource, name in taken.items()]
    moves += [loop.add(resource, f"{name} * load") for resource, name in made.items()]
    return [*lines, "if count and load:", indent("\n".join([*moves, "pass"]), "    ")]


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Converters
