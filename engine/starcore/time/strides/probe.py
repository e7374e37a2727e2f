"""Finds out, by a trial run, whether the pulses of a stride could make any difference to plugins' code."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from starcore.errors import PluginError
from starcore.formula.functions import Added
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.resources import Resource
from starcore.model.roles import Step
from starcore.state.inputs import Opaque
from starcore.state.state import State


def plugins_are_idle(
    state: State, steps: Iterable[Added[Step]], calls: Iterable[Opaque], changing: Collection[Entry]
) -> bool:
    """Code that changes nothing now, and reads nothing that moves, would do the same on each of the next seconds."""

    def idle(run: Callable[[], object], *, has_dues: bool = False) -> bool:
        store = state.store
        store.memo.clear()
        store.reads, before = set(), (store.revision, len(state.events.undelivered))
        run()
        entries = (it for it in store.reads if isinstance(it, Entry))
        flowing = (not has_dues if it.kind == "clock" else isinstance(it, Resource) and it.flows for it in entries)
        unchanged = before == (store.revision, len(state.events.undelivered))
        return unchanged and store.reads.isdisjoint(changing) and not any(flowing)

    def step_is_idle(step: Added[Step]) -> bool:
        system = state.systems[step.system]
        runs = (step.what.run, lambda it: [*it.due(), *it.watches()])
        has_dues = type(system).due is not Mechanic.due
        return all(idle(partial(state.as_pack, step.pack, run, system), has_dues=has_dues) for run in runs)

    try:
        with state.undone():
            return all(map(step_is_idle, steps)) and all(it.read and idle(partial(it.read, state)) for it in calls)
    except PluginError:
        # The general path meets it, if it is ever really run.
        return False
    finally:
        state.store.reads = None
