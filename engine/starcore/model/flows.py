"""Sorts resources by how they flow: steadily, along a polynomial, or on the grid."""

from collections.abc import Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Literal, NamedTuple

from starcore.formula.formula import Formula
from starcore.formula.shapes import is_scaling, shape_of
from starcore.formula.terms import Chain, Choice, Negate, Read, Reference, Term
from starcore.model.catalog import Catalog
from starcore.model.resources import Clock, Resource, Stat

LONGEST_CHAIN = 32


class Flow(NamedTuple):
    """`why` completes "its rate is on the grid because". `sources` are the flowing amounts that its rate reads."""

    manner: Literal["steady", "continuous", "grid"]
    why: str = ""
    sources: tuple[Resource, ...] = ()
    degree: int = 1


class _NotLinear(Exception):
    pass


class Flows:
    """`of` has each resource with a rate, after its sources."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._read: dict[object, dict[Resource | Clock, None]] = {}
        self.of: dict[Resource, Flow] = {}
        pending: dict[Resource, list[Resource | Clock]] = {}
        for resource in catalog.entries(Resource):
            if resource.rate:
                found = self._sources_or_flow(resource, resource.rate)
                if isinstance(found, Flow):
                    self.of[resource] = found
                else:
                    pending[resource] = found
        sorter = TopologicalSorter({it: [other for other in read if other in pending] for it, read in pending.items()})
        with suppress(CycleError):
            sorter.prepare()
        while ready := sorter.get_ready():
            for resource in ready:
                self.of[resource] = self._chained(resource, pending.pop(resource))
            sorter.done(*ready)
        self.of |= dict.fromkeys(pending, Flow("grid", "it reads amounts that feed on themselves, in a loop"))

    def _sources_or_flow(self, resource: Resource, rate: Formula) -> Flow | list[Resource | Clock]:
        if resource.cap and resource.cap.shape:
            return Flow("grid", "its cap reads a flowing amount")
        if not rate.shape:
            return Flow("steady")
        if not (resource.clock and resource.clock.continuous):
            return Flow("grid", "it reads a flowing amount, and its clock lacks `continuous = true`")
        try:
            return list(self._linear_in(rate.term))
        except (_NotLinear, RecursionError):  # a circle of definitions is reported elsewhere
            return Flow("grid", "it is not a sum of flowing amounts times factors that stay the same between events")

    def _chained(self, resource: Resource, read: list[Resource | Clock]) -> Flow:
        sources = tuple(it for it in read if isinstance(it, Resource))
        for it in read:
            if (it.clock if isinstance(it, Resource) else it) is not resource.clock:
                return Flow("grid", f"it reads `{it.local_id}`, which runs on another clock")
            if isinstance(it, Resource) and self.of[it].manner == "grid":
                return Flow("grid", f"it reads `{it.local_id}`, which is on the grid")
        degree = 1 + max((self.of[it].degree for it in sources), default=1)
        if degree > LONGEST_CHAIN:
            return Flow("grid", f"it is at the end of a chain of more than {LONGEST_CHAIN} amounts")
        return Flow("continuous", "", sources, degree)

    def _linear_in(self, term: Term) -> dict[Resource | Clock, None]:
        """What moves in a term. Raises `_NotLinear`."""
        if not shape_of(term, self._catalog.shape_of):
            return {}
        if isinstance(term, Reference):
            return self._once(term.formula, [term.formula.term])
        if isinstance(term, Read):
            return self._in_reading(term)
        moving = [bool(shape_of(part, self._catalog.shape_of)) for part in term.parts]
        is_sum = isinstance(term, Chain) and (term.operators[0] in "+-" or is_scaling(term, moving))
        if not (is_sum or isinstance(term, Negate) or (isinstance(term, Choice) and not moving[1])):
            raise _NotLinear
        found: dict[Resource | Clock, None] = {}
        for part in term.parts:
            found |= self._linear_in(part)
        return found

    def _in_reading(self, term: Read) -> dict[Resource | Clock, None]:
        reading = term.reading
        match reading.function.pack or reading.name, reading.arguments:
            case ("", [Resource() as it]) | ("time", [Clock() as it]) | ("since", [_, Clock() as it]):
                return {it: None}
            case "", [Stat() as stat]:
                modifiers = self._catalog.modifiers(stat)
                moves = bool(stat.base.shape)
                for modifier in modifiers:
                    is_product = moves and modifier.multiply and modifier.multiply.shape
                    is_power = modifier.power and (moves or modifier.power.shape)
                    if is_product or is_power or (modifier.when and modifier.when.shape):
                        raise _NotLinear
                    moves = moves or any(it and it.shape for it in (modifier.add, modifier.multiply))
                if not (stat.min or stat.max):
                    return self._once(stat, [it.term for it in self._catalog.read_by(reading)])
        raise _NotLinear

    def _once(self, key: object, terms: list[Term]) -> dict[Resource | Clock, None]:
        if key not in self._read:
            found: dict[Resource | Clock, None] = {}
            for term in terms:
                found |= self._linear_in(term)
            self._read[key] = found
        return self._read[key]


def flows_of(catalog: Catalog) -> Mapping[Resource, Flow]:
    if Flows not in catalog.derived:
        catalog.derived[Flows] = Flows(catalog).of
    flows: Mapping[Resource, Flow] = catalog.derived[Flows]
    return flows
