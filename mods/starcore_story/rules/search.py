"""Plays a story in every way that its flags allow, without a game.

What the idle game decides is taken to go either way. A scene that is reached in too many states goes on with the flags
that differ as unknown, so the search is linear in the scenes and never misses a way that exists.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from starcore import Formula, Number

from .scenes import Way, choices, routes, ways
from .spec import (
    Scene,
    Story,
)

_STATES_IN_ALL = 60_000
_FEWEST_STATES_A_SCENE = 32
Flags = tuple[Number | None, ...]


class State(NamedTuple):
    scene: Scene
    flags: Flags


class Quest(NamedTuple):
    """A search for the nearest `goal`, through the scenes that are `allowed`."""

    start: Scene
    flag: Callable[[str], Number]
    goal: Callable[[Scene], bool]
    allowed: Callable[[Scene], bool]
    evaluate: Callable[[Formula], Number] | None = None
    """For formulas that read no flag, which otherwise go either way."""


def way_to_goal(story: Story, scenes: Sequence[Scene], quest: Quest) -> list[tuple[Scene, Way]] | None:
    search = Search(story, scenes, quest)
    return search.route_to(search.goal) if search.goal else None


def flags_read(formula: Formula | None, story: Story) -> set[str]:
    calls = formula.calls() if formula else ()
    return {arguments[1] for name, arguments in calls if name == "flag" and arguments[:1] == (story,)}


class Search:
    def __init__(self, story: Story, scenes: Sequence[Scene], quest: Quest | None = None) -> None:
        self._story, self._quest = story, quest
        self.goal: Scene | None = None
        self._ways = {scene: (choices(scene), routes(scene)) for scene in scenes}
        self._index = {name: index for index, name in enumerate(self._steering_flags(scenes))}
        self._most_states = max(_FEWEST_STATES_A_SCENE, _STATES_IN_ALL // len(scenes))
        self._states: dict[Scene, set[Flags]] = {}
        self._merged_flags: dict[Scene, Flags] = {}
        self._came_from: dict[State, tuple[State, Way] | None] = {}
        self._first: dict[Scene, State] = {}
        self.taken: dict[Scene, dict[str, Way]] = {}
        """For each scene that can be reached, the ways out that can be taken, by path."""
        self.offers: dict[Scene, set[tuple[str, ...]]] = {}
        """For each scene, the paths of the choices that can be offered together."""
        self.stuck: dict[Scene, dict[str, Number]] = {}
        """Scenes that can leave the reader with no way on, and flags with which they do."""
        self._run()

    @property
    def exact(self) -> bool:
        """Whether every state was told apart."""
        return not self._merged_flags

    def route_to(self, scene: Scene) -> list[tuple[Scene, Way]]:
        """The fewest steps from the start to a scene of `taken`: each the scene that is left, and how."""
        route, state = [], self._first[scene]
        while step := self._came_from[state]:
            state, way = step
            route.append((state.scene, way))
        return route[::-1]

    def _steering_flags(self, scenes: Sequence[Scene]) -> list[str]:
        """Flags that only colour the text would multiply the states for nothing."""
        steering: set[str] = set()
        made_from: dict[str, set[str]] = {}
        for way in (way for scene in scenes for way in ways(scene)):
            steering.update(*(flags_read(it, self._story) for it in way.conditions))
            for name, value in way.sets.items():
                made_from.setdefault(name, set()).update(flags_read(value, self._story))
        pending = list(steering)
        while pending:
            more = made_from.get(pending.pop(), set()) - steering
            steering |= more
            pending += more
        return sorted(steering & self._story.flags.keys())

    def _run(self) -> None:
        pending: deque[State] = deque()
        quest = self._quest
        start, flag = (quest.start, quest.flag) if quest else (self._story.start, self._story.starting_value)
        self._reach(State(start, tuple(map(flag, self._index))), None, pending)
        while pending:
            state = pending.popleft()
            if quest and quest.goal(state.scene):
                self.goal = state.scene
                return
            open_ways = list(self._open_ways(state))
            if not open_ways and not state.scene.ending:
                named = zip(self._index, state.flags, strict=True)
                self.stuck.setdefault(state.scene, {name: value for name, value in named if value is not None})
            self.offers[state.scene].add(tuple(way.path for way in open_ways if way.choice))
            for way in open_ways:
                self.taken[state.scene][way.path] = way
                if not quest or quest.allowed(way.to):
                    self._reach(State(way.to, self._after(way, state.flags)), (state, way), pending)

    def _reach(self, state: State, step: tuple[State, Way] | None, pending: deque[State]) -> None:
        scene, flags = state
        if scene not in self._states:
            self._states[scene], self._first[scene], self.taken[scene], self.offers[scene] = set(), state, {}, set()
        known = self._states[scene]
        if flags not in known and len(known) >= self._most_states:
            pairs = zip(self._merged_flags.get(scene, flags), flags, strict=True)
            flags = self._merged_flags[scene] = tuple(old if old == new else None for old, new in pairs)
        if flags not in known:
            known.add(flags)
            self._came_from[State(scene, flags)] = step
            pending.append(State(scene, flags))

    def _open_ways(self, state: State) -> Iterator[Way]:
        offered, following = self._ways[state.scene]
        values = [self._is_open(way, state.flags) for way in offered]
        yield from (way for way, value in zip(offered, values, strict=True) if value != 0)
        for way in () if any(values) else following:
            value = self._value(way.when, state.flags)
            if value != 0:
                yield way
            if value:
                return

    def _is_open(self, way: Way, flags: Flags) -> bool | None:
        values = [self._value(it, flags) for it in way.conditions]
        return False if 0 in values else None if None in values else True

    def _after(self, way: Way, flags: Flags) -> Flags:
        changed = list(flags)
        for name, formula in way.sets.items():
            if name in self._index:
                changed[self._index[name]] = self._value(formula, flags)
        return tuple(changed)

    def _value(self, formula: Formula | None, flags: Flags) -> Number | None:
        def known(function: str, arguments: tuple[Any, ...]) -> Number | None:
            own = function == "flag" and arguments[:1] == (self._story,) and arguments[1] in self._index
            return flags[self._index[arguments[1]]] if own else None

        if formula and self._quest and self._quest.evaluate and not flags_read(formula, self._story):
            return self._quest.evaluate(formula)
        return formula.estimate(known) if formula else 1
