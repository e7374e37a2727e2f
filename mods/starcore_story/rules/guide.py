"""How the bot reads: on to the nearest scene that it has not seen, and from the start when none lies ahead."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from starcore import Game, Guide
from starcore.kit import moves

from .scenes import Way, ways
from .search import Quest, way_to_goal
from .spec import Archive, Scene, Story
from .system import Stories

_NEXT_SITTING = 60
# A condition that mixes flags with the idle game may foil a plan again and again. The story then waits for a new day.
_MOST_READINGS_WITH_NOTHING_NEW = 3
_DAY = 86_400
# A route that hangs on the idle game may have opened by then.
_LOOK_AGAIN = 3600


class StoryGuide(Guide):
    kinds = (Story, Scene, Archive)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._stories = game.system(Stories)
        self._scenes = {story: it for story, it in self._stories.scenes.items() if story.fields.get("bot") is not False}
        self._gated = [scene for scenes in self._scenes.values() for scene in scenes if scene.unlock]
        self._situation: object = None
        self._moves: list[moves.Move] = []
        self._progress: object = None
        self._fruitless: Counter[Story] = Counter()

    def is_reached(self, entry: Story | Scene | Archive) -> bool:
        if isinstance(entry, Archive):
            return self._stories.archive_found(entry)
        return self._stories.seen(entry.start if isinstance(entry, Story) else entry)

    def moves_now(self) -> list[moves.Move]:
        game, story = self.game, self._stories.story
        gates = [game.holds(it) for it in (*(it.unlock for it in self._scenes), *(it.unlock for it in self._gated))]
        situation = story and game.record(story).reading, gates, game.age // _LOOK_AGAIN
        if situation != self._situation:
            if (progress := (len(game.records(Scene)), gates, game.age // _DAY)) != self._progress:
                self._progress, self._fruitless = progress, Counter()
            self._situation, self._moves = situation, list(self._plan())
        return self._moves

    def _plan(self) -> Iterator[moves.Move]:
        stories = self._stories
        for story in sorted(self._scenes, key=lambda it: it is not stories.story):
            if self._rests(story):
                continue
            if command := (story is stories.story and self._read_on()) or self._read_again(story):
                self._fruitless[story] += 1
                yield from (moves.Chore(story, f"story.{command}"), moves.Due(story, _NEXT_SITTING))
                return
        for story, scenes in self._scenes.items():
            ahead = [story.start, *(way.to for it in filter(stories.seen, scenes) for way in ways(it))]
            for scene in (it for it in dict.fromkeys(ahead) if not stories.seen(it)):
                if needs := [it for it in (story.unlock, scene.unlock) if not self.game.holds(it)]:
                    yield moves.Aim(scene, needs=needs)

    def _read_on(self) -> str | None:
        stories = self._stories
        scene, reading = stories.scene, stories.reading
        if not scene or not reading or reading.preview:
            return None
        if stories.next_paragraph(scene, reading.paragraph) is None:
            way = self._first_step(scene, from_here=True)
            if way is None:
                return None
            if way in (offered := stories.offered(scene)):
                return f"pick {offered.index(way) + 1}"
            if offered:
                return "pick 1"
        return next((it for it in ("skip", "turn") if self.game.button(f"story.{it}").enabled), None)

    def _read_again(self, story: Story) -> str | None:
        command = f"read {story.id}"
        if all(map(self._stories.seen, self._scenes[story])) or not self.game.button(f"story.{command}").enabled:
            return None
        return command if not self._stories.seen(story.start) or self._first_step(story.start) else None

    def _first_step(self, start: Scene, *, from_here: bool = False) -> Way | None:
        game, stories, story = self.game, self._stories, start.story
        flag = partial(stories.flag, story) if from_here else story.starting_value
        quest = Quest(start, flag, lambda it: not stories.seen(it), lambda it: game.holds(it.unlock), game.evaluate)
        route = way_to_goal(story, self._scenes[story], quest)
        return route[0][1] if route else None

    def _rests(self, story: Story) -> bool:
        lines = sum(len(it.texts) + 1 for it in self._scenes[story])
        return self._fruitless[story] > _MOST_READINGS_WITH_NOTHING_NEW * lines
