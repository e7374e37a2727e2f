"""The game functions that a formula may call."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from starcore.frozen import Frozen
from starcore.numbers.big import Number

T = TypeVar("T")


@dataclass(frozen=True)
class Added(Generic[T]):
    """`pack` is None for what the engine itself adds; `system` is the key of the system that it belongs to."""

    what: T
    pack: str | None
    system: str = ""


class Function(Frozen):
    name: str
    parameters: tuple[str, ...]
    run: Callable[..., Number]
    label: str | Callable[..., Any] | None = None
    flows: Callable[..., bool] | None = None
    reads: Callable[..., Iterable[Any]] | None = None
    yes_or_no: bool = False
    bends: bool = False
    is_opaque: bool = True
    """It may read anything, since its system does not say that it is `self_contained`."""


@dataclass(slots=True, eq=False)
class Reading:
    """A name, or a call of a game function, with its arguments resolved. `None` stands for a number."""

    function: Added[Function]
    arguments: tuple[Any, ...]
    reader: Callable[[Any], Number] | None = field(default=None, init=False, repr=False)
    """Compiled on first use, if no argument is a number."""

    @property
    def name(self) -> str:
        return self.function.what.name

    @property
    def key(self) -> tuple[Any, ...]:
        """Equal for readings that mean the same."""
        return self.function.what.name, self.arguments, self.function.pack

    @property
    def is_flowing(self) -> bool:
        flows = self.function.what.flows
        return bool(flows and flows(*self.arguments))
