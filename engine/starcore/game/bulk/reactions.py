"""What the rest of the game would make of the rounds of a deal."""

from collections.abc import Iterable, Iterator

from starcore.formula.terms import Compare, Logic, Read, Term
from starcore.game.world import World
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Watch
from starcore.state.state import State


def awaited(world: World, *, settles: bool) -> list[Term]:
    """The conditions whose change would set something off. Unless steps run, only gauges follow amounts."""
    state = world.state
    if not settles:
        return list(_terms(state, (it for own in state.ask("follow", _watches) for it in own)))
    systems = state.catalog.registry.systems
    watches = [
        it for key in state.busy_systems for it in state.as_pack(systems[key].pack, _watches, state.systems[key])
    ]
    watches += [it for routine in world.timeline.recurring.waiting() for it in routine.all_watches]
    return list(_terms(state, watches))


def read_unannounced(state: State) -> set[object]:
    """What is read by the steps of the systems that do not say what they wait for."""
    steps = (it for it in state.catalog.registry.steps if it.system in state.busy_systems)
    silent = [it for it in steps if state.as_pack(it.pack, state.systems[it.system].idle_until) is None]
    if not silent:
        return set()
    with state.undone():
        return state.reads_of(
            lambda _: [state.as_pack(it.pack, it.what.run, state.systems[it.system]) for it in silent]
        )


def _watches(system: Mechanic) -> list[Watch]:
    idle_until = system.idle_until()
    return list(system.watches() if idle_until is None else idle_until)


def _terms(state: State, watches: Iterable[Watch]) -> Iterator[Term]:
    amount_of = state.catalog.binder.amount_of
    for watch in watches:
        if watch.condition:
            yield watch.condition.term
        if prices := watch.prices.items():
            yield Logic(False, tuple(Compare(">=", (Read(amount_of(it)), price.term)) for it, price in prices))
