"""Keeps Python's garbage collector out of work that makes many objects and next to no garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

_PROMOTED = 4
"""Enough for one command. What is made old in this way brings no full collection nearer, so loads would pile up."""
_pauses = count()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Looking for garbage would double the time of a load."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count() and next(_pauses) < _PROMOTED:
            # This pair counts all that was made as old, which spares the first collection a walk over it.
            gc.freeze()
            gc.unfreeze()
        if collecting:
            gc.enable()
