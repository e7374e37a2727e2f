"""What the bot can tell from formulas: what a condition still lacks, and what reads what."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from starcore.formula.compiler import compile_term
from starcore.formula.formula import Formula
from starcore.formula.functions import Reading
from starcore.formula.terms import Compare, Constant, Logic, Read, Reader, Reference, Term
from starcore.game.game import playthrough_of
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.numbers.operations import add, multiply
from starcore.text.parts import Wording
from starcore.tools.simulate.planning.board import Board

_HELD, _EARNED = ("", "best"), ("earned", "total_earned")


@dataclass
class Lack:
    """What stands between the player and some conditions."""

    held: dict[Resource, Number] = field(default_factory=dict)
    """The amounts to hold."""
    earned: dict[Resource, Number] = field(default_factory=dict)
    """How much more to earn."""
    entries: dict[Entry, Number] = field(default_factory=dict)
    """How many more levels, uses or completions."""
    is_obscure: bool = False
    """There is more to it, such as a stat or a time, which no move is known to bring."""

    def hold(self, amounts: Mapping[Resource, Number]) -> None:
        for resource, amount in amounts.items():
            self.held[resource] = max(self.held.get(resource, 0.0), amount)


class Formulas:
    def __init__(self, board: Board) -> None:
        self._board, self._catalog = board, catalog_of(board.content)
        self._state = playthrough_of(board.game).world.state
        self._readers: dict[Term, Reader] = {}

    def lack(self, conditions: Iterable[Formula | None]) -> Lack:
        lack = Lack()
        for condition in filter(None, conditions):
            self._gather(condition.term, lack)
        return lack

    def behind(self, value: object) -> list[Reading]:
        """All that the formulas in a value read, however indirectly."""
        return self._catalog.behind(it.term for it in _formulas_in(value))

    def matters(self, entry: Entry) -> bool:
        """Whether it has modifiers, or a formula of another entry reads it."""
        return entry in self._read or any(self._catalog.registry.kinds[entry.kind].what.modifiers(entry))

    @cached_property
    def feeding(self) -> set[Resource]:
        """The resources whose amounts some rate reads."""
        readings = self.behind([it.rate for it in self._catalog.entries(Resource)])
        return set(resources_in(it for it in readings if it.name != "cap"))

    @cached_property
    def _read(self) -> set[Entry]:
        return {
            argument
            for entry in self._catalog.all
            for formula in _formulas_in(entry.fields)
            for _, arguments in formula.calls()
            for argument in arguments
            if isinstance(argument, Entry) and argument is not entry
        }

    def _value(self, term: Term) -> Number:
        if term not in self._readers:
            self._readers[term] = compile_term(term, None)
        return self._readers[term](self._state)

    def _gather(self, term: Term, lack: Lack) -> None:
        if isinstance(term, Reference):
            self._gather(term.formula.term, lack)
        elif isinstance(term, Logic) and not term.is_any:
            for part in term.parts:
                self._gather(part, lack)
        elif isinstance(term, Compare) and term.operator in (">=", ">", "<=", "<") and len(term.parts) == 2:
            self._compare(term, lack)
        elif self._value(term):
            return
        elif isinstance(term, Logic):
            self._gather(term.parts[0], lack)
        elif isinstance(term, Read):
            self._raise(term, 1.0, lack)
        else:
            lack.is_obscure = True

    def _compare(self, term: Compare, lack: Lack) -> None:
        larger, smaller = term.parts if term.operator[0] == ">" else term.parts[::-1]
        is_amount = isinstance(larger, Read) and not larger.reading.name and isinstance(_about(larger), Resource)
        # An amount that is there already must still be kept.
        if not is_amount and self._value(term):
            return
        if not isinstance(larger, Read):
            lack.is_obscure = True
            return
        target = smaller.value if isinstance(smaller, Constant) else self._value(smaller)
        if len(term.operator) == 1:
            target = multiply(target, 1 + 1e-6) if is_amount and target else add(target, 1.0)
        self._raise(larger, target, lack)

    def _raise(self, term: Read, target: Number, lack: Lack) -> None:
        entry, name = _about(term), term.reading.name
        if isinstance(entry, Resource) and name in _HELD:
            lack.hold({entry: target})
        elif isinstance(entry, Resource) and name in _EARNED:
            lack.earned[entry] = add(target, -self._value(term))
        elif entry and name == "level" and (amounts := self._board.amounts_for(entry, target)):
            lack.hold(amounts)
        elif entry in self._board.guide_of and not isinstance(entry, Resource):
            lack.entries[entry] = max(1.0, add(target, -self._value(term)))
        else:
            lack.is_obscure = True


def resources_in(readings: Iterable[Reading]) -> Iterator[Resource]:
    return (it for reading in readings for it in reading.arguments if isinstance(it, Resource))


def _about(term: Read) -> Entry | None:
    return next((it for it in term.reading.arguments if isinstance(it, Entry)), None)


def _formulas_in(value: object) -> Iterator[Formula]:
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, Mapping | tuple | list) and not isinstance(value, Wording):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _formulas_in(item)
