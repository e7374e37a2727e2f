"""Spares working out a value again."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from starcore.numbers.big import Big

T = TypeVar("T")
Inputs = frozenset[object]
"""Resources and clocks, the keys of systems, and `Touched.TIME`; for opaque code, `ANYTHING`."""
_READS_BEFORE_KEEPING = 2
"""Finding a value's inputs costs more than reading it, and a short process reads most only once."""


def kept(
    key: object,
    work_out: Callable[[Any], T],
    inputs_in: Callable[[Any], Inputs | None] | None,
    *,
    is_shared: bool = False,
) -> Callable[[Any], T]:
    """Keeps a value until one of its inputs changes. `inputs_in` finds those in a state, or None if they are unsure.

    One that `is_shared` is otherwise kept until any change, or definitions that each read the next one twice would take
    exponential time. Both ways are in one function, since each frame counts against the longest chain of definitions.
    """
    inputs: Inputs | None = None
    reads = 0

    def read(state: Any) -> T:
        nonlocal inputs, inputs_in, reads
        store = state.store
        group: dict[object, T] | None = store.kept.get(inputs) if store.reads is None else None
        if group is not None:
            if (known := group.get(key)) is not None:
                return known
        else:
            if inputs_in and (reads := reads + 1) > _READS_BEFORE_KEEPING:
                inputs, inputs_in = inputs_in(state), None
            if inputs is not None and store.reads is None:
                group = store.start_keeping(inputs)
        shared: T | list[T] | None = store.memo.get(key) if is_shared else None
        if shared is not None:
            if isinstance(shared, list):
                store.undefined += 1
                return cast(T, shared[0])
            return shared
        undefined = store.undefined
        value = work_out(state)
        # A price must learn of an undefined result each time, and the player of a big number that is at the limit.
        is_defined = store.undefined == undefined
        if group is not None and is_defined and type(value) is not Big:
            group[key] = value
        elif is_shared:
            store.memo[key] = value if is_defined else [value]
        return value

    return read
