"""Finds out, by a trial run, whether the pulses of a stride could make any difference to plugins' code."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TYPE_CHECKING

from starcore.core.bounds import flows
from starcore.core.entries import Entry
from starcore.core.inputs import Opaque
from starcore.core.registry import Added
from starcore.core.system import Step, System
from starcore.errors import PluginError

if TYPE_CHECKING:
    from starcore.core.world import World


def plugins_are_idle(
    world: "World", steps: Iterable[Added[Step]], calls: Iterable[Opaque], stirred: Collection[Entry]
) -> bool:
    """Code that changes nothing now, and reads nothing that moves, would do the same on each of the next seconds."""

    def idle(run: Callable[[], object], *, has_dues: bool = False) -> bool:
        store = world.store
        store.memo.clear()
        store.reads, before = set(), (store.revision, len(world.events.undelivered))
        run()
        entries = (it for it in store.reads if isinstance(it, Entry))
        flowing = (not has_dues if it.kind == "clock" else it.kind == "resource" and flows(it) for it in entries)
        unchanged = before == (store.revision, len(world.events.undelivered))
        return unchanged and store.reads.isdisjoint(stirred) and not any(flowing)

    def step_is_idle(step: Added[Step]) -> bool:
        system = world.systems[step.system]
        runs = (step.what.run, lambda it: [*it.due(), *it.watches()])
        has_dues = type(system).due is not System.due
        return all(idle(partial(world.as_pack, step.pack, run, system), has_dues=has_dues) for run in runs)

    try:
        with world.undone():
            return all(map(step_is_idle, steps)) and all(it.read and idle(partial(it.read, world)) for it in calls)
    except PluginError:
        # The general path meets it, if it is ever really run.
        return False
    finally:
        world.store.reads = None
