"""Keeps Python's garbage collector out of work that makes many objects and little garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

_PROMOTED = 6
"""Enough for one command and its imports. What is made old so brings no full collection nearer: loads would pile up."""
_pauses = count()
_OBJECTS_BETWEEN_LOOKS = 50_000


@contextmanager
def collector_paused() -> Iterator[None]:
    """Looking for garbage would double the time of a load, and add a tenth to that of the imports."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Counting what is frozen is itself a walk over it, so that comes second.
        if next(_pauses) < _PROMOTED and not gc.get_freeze_count():
            # This pair counts all that was made as old, which spares the first collection a walk over it.
            gc.freeze()
            gc.unfreeze()
        if collecting:
            gc.enable()


def slow_collector() -> None:
    """Look for garbage rarely from now on. The usual pace would add a tenth to a simulation."""
    gc.set_threshold(max(gc.get_threshold()[0], _OBJECTS_BETWEEN_LOOKS))


@contextmanager
def collector_slowed() -> Iterator[None]:
    """For long work that does make garbage, in a program that may not be ours."""
    thresholds = gc.get_threshold()
    slow_collector()
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
