"""Makes the engine use one gear wherever it can, and counts what each does."""

from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest import mock

from starcore.time import timeline
from starcore.time.gears import gearbox
from starcore.time.gears.jump import Jump
from starcore.time.gears.loop.gear import Loop

GEARS = {"step": (), "loop": (Loop,), "jump": (Jump,)}


@contextmanager
def in_gear(name=None):
    """Yields the events done by each gear. With no name, the engine chooses as it does for a player."""
    events, proved_run = Counter(), gearbox.Gearbox._proved_run

    def counted(self, gear, *rest):
        run = proved_run(self, gear, *rest)
        events[type(gear).__name__.lower()] += run.events if run else 0
        return run

    with ExitStack() as patches:
        patches.enter_context(mock.patch.object(gearbox.Gearbox, "_proved_run", counted))
        if name:
            eager = {"FEWEST_EVENTS": 1, "_LONGEST_REST": 3}
            patches.enter_context(mock.patch.multiple(gearbox, GEARS=GEARS[name], **eager))
            patches.enter_context(mock.patch.object(timeline, "STEPS_BEFORE_A_GEAR", 0))
            patches.enter_context(mock.patch.object(Jump, "FEWEST_EVENTS", 1))
        yield events
