"""The story's kinds and formula functions, and where the reader is. Nothing here changes the game."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from starcore import Content, Entry, Findings, Formula, Number, Refused, System, Text, function, phrase
from starcore.views import Line

from .branches import reachable
from .read_marks import packed
from .reading import Reading
from .scenes import Way, archives_by_story, choices, paragraph, routes, scenes_by_story, ways
from .spec import (
    Archive,
    Chapter,
    Character,
    Scene,
    Story,
    StoryAsset,
)


def _story_of(owner: Entry) -> Story | None:
    """The story whose flags an entry's formulas may read by their bare names."""
    return owner.story if isinstance(owner, Scene | Archive) else owner if isinstance(owner, Story) else None


def _unlocks(content: Content) -> Iterable[Formula | None]:
    return [story.unlock for story in content.entries(Story)]


def _flag_in_words(story: Story, name: str) -> Text:
    attribute = story.attributes.get(name)
    arguments: dict[str, Text] = {"0": story, "1": name}
    return attribute.name if attribute else phrase("story.fn_flag", **arguments)


class Position(System):
    name = "stories"
    version = 2
    kinds = (Story, Scene, Archive, Chapter, Character, StoryAsset)
    self_contained = True
    initial_state: ClassVar[Mapping[str, Any]] = {"open": None, "speed": "normal"}

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Version 1 listed the paragraphs that were read. Outlines need the content, so `restore` adds them."""
        for record in saved["entries"].get("scene", {}).values():
            if read := record.pop("read", None):
                record.setdefault("marks", [packed(read)])

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        from .checks import check_stories

        check_stories(content, findings)

    @classmethod
    def local_name(cls, owner: Entry, name: str) -> tuple[str, tuple[Story, str]] | None:
        story = _story_of(owner)
        return ("flag", (story, name)) if story and name in story.flags else None

    @classmethod
    def local_names(cls, owner: Entry) -> tuple[str, ...]:
        story = _story_of(owner)
        return tuple(story.flags) if story else ()

    # Functions

    @function("at", Scene, label="story.fn_at", yes_or_no=True)
    def at(self, scene: Scene) -> bool:
        return self.scene is scene

    @function("seen", Scene, label="story.fn_seen", yes_or_no=True)
    def seen(self, scene: Scene) -> bool:
        return self.game.record(scene).seen

    @function("flag", Story, "word", label=_flag_in_words)
    def flag(self, story: Story, name: str) -> Number:
        if name not in story.flags:
            raise LookupError(f"story.{story.local_id} has no flag `{name}`")
        changed: Mapping[str, Number] = (self.game.record(story).reading or {}).get("flags", {})
        return changed[name] if name in changed else story.starting_value(name)

    @function("stories", label="story.fn_stories", reads=_unlocks)
    def open_count(self) -> int:
        return sum(map(self.game.holds, _unlocks(self.game.content)))

    @function("endings_found", Story, label="story.fn_endings_found")
    def endings_found(self, story: Story) -> int:
        return sum(map(self.seen, self.endings[story]))

    @function("archive_found", Archive, label="story.fn_archive_found", yes_or_no=True)
    def archive_found(self, archive: Archive) -> bool:
        return self.game.record(archive).found

    @function("archives_found", Story, label="story.fn_archives_found")
    def archives_found(self, story: Story) -> int:
        return sum(map(self.archive_found, self.archives[story]))

    # What each story holds

    @cached_property
    def scenes(self) -> Mapping[Story, list[Scene]]:
        return scenes_by_story(self.game.content)

    @cached_property
    def endings(self) -> Mapping[Story, list[Scene]]:
        return {story: [it for it in scenes if it.ending] for story, scenes in self.scenes.items()}

    @cached_property
    def archives(self) -> Mapping[Story, list[Archive]]:
        return archives_by_story(self.game.content)

    def in_reading_order(self, story: Story) -> list[Scene]:
        """The start, then the nearest to it first."""
        scenes = self.scenes[story]
        return list(dict.fromkeys([*reachable({it: ways(it) for it in scenes}, [story.start]), *scenes]))

    # Where the reader is

    @property
    def story(self) -> Story | None:
        """The story that is being read."""
        story = self.game.content.find(Story, self.state["open"] or "")
        return story if story and self.game.record(story).reading else None

    @property
    def reading(self) -> Reading | None:
        plain = self.game.record(story).reading if (story := self.story) else None
        return Reading.from_plain(plain) if plain else None

    @property
    def scene(self) -> Scene | None:
        return self.game.content.find(Scene, reading.scene) if (reading := self.reading) else None

    def saves(self, story: Story) -> dict[str, Reading]:
        return {slot: Reading.from_plain(plain) for slot, plain in self.game.record(story).saves.items()}

    def next_paragraph(self, scene: Scene, after: int) -> int | None:
        later = range(after + 1, len(scene.texts))
        return next((index for index in later if self.game.holds(paragraph(scene, index).when)), None)

    def nearest_shown(self, scene: Scene, place: int) -> int | None:
        """This paragraph unless its `when` hides it, else the last one before, else the first one after."""
        shown = (index for index in range(place, -1, -1) if self.game.holds(paragraph(scene, index).when))
        return next(shown, self.next_paragraph(scene, place))

    def offered(self, scene: Scene) -> list[Way]:
        return [way for way in choices(scene) if all(map(self.game.holds, way.conditions))]

    def listed(self, scene: Scene) -> list[Way]:
        """The choices that the reader sees: those that are offered, and the locked ones."""
        return [it for it in choices(scene) if self.game.holds(it.when) or (it.choice and it.choice.hint is not None)]

    def following(self, scene: Scene) -> Scene | None:
        return next((way.to for way in routes(scene) if self.game.holds(way.when)), None)

    def waiting(self) -> Iterator[Line]:
        tab = self.game.content.tab_with("story")
        for story in self.game.content.entries(Story):
            if not self.seen(story.start) and self.game.button(f"read {story.id}").enabled:
                yield Line(story, phrase("story.waits_new"), story.emoji or "📖", tab)
            elif story is self.story and self._at_open_gate():
                yield Line(story, phrase("story.waits_on"), story.emoji or "📖", tab)

    def _at_open_gate(self) -> bool:
        scene, reading = self._place()
        if self.next_paragraph(scene, reading.paragraph) is not None:
            return False
        ahead: list[Scene | None] = [way.to for way in self.offered(scene)]
        ahead = ahead or [self.following(scene)]
        return any(it and it.unlock and not self.seen(it) and self.game.holds(it.unlock) for it in ahead)

    def _place(self) -> tuple[Scene, Reading]:
        scene, reading = self.scene, self.reading
        if scene is None or reading is None:
            raise Refused(phrase("story.not_reading"))
        return scene, reading
