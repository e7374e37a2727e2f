"""The commands that move the reader, and the saves that keep the place."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from starcore import Entry, Game, Number, Refused, Steps, command, joined, phrase
from starcore.kit import grant

from .outlines import LinesByScene
from .position import Position
from .read_marks import ReadMarks
from .reading import AUTO, NO_LINE, SLOTS, SPEEDS, Mark, Reading
from .scenes import Way, choices
from .search import Quest, way_to_goal
from .spec import (
    Archive,
    Scene,
    Story,
)
from .updates import Updates

# A longer pause between two commands is the player doing something else, and is not play time.
_LONGEST_PAUSE = 120
# Scenes can form a loop, and all of it may have been read.
_LONGEST_SKIP = 500


class Stories(Position):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._lines = LinesByScene()
        self._read_marks = ReadMarks(game, self._lines)
        self._updates = Updates(game.content, self._lines)

    @command("read", Story)
    def read(self, story: Story) -> Steps:
        self.game.require(unlock=story.unlock)
        self.game.require(unlock=story.start.unlock)
        yield
        self._begin(story.start, preview=False)

    @command("preview", Scene)
    def preview(self, scene: Scene) -> Steps:
        """For writers: start anywhere and pass every `unlock`, but earn nothing."""
        yield
        self._begin(scene, preview=True)

    @command("turn")
    def turn(self) -> Steps:
        scene, index = self._next_line()
        yield
        self._mark_read()
        self._show(scene, index)

    @command("skip")
    def skip(self) -> Steps:
        if not self._was_read(*self._next_line()):
            raise Refused(phrase("story.unread"))
        here, reading = self._place()
        if reading.paragraph != NO_LINE and not reading.preview and not self._was_read(here, reading.paragraph):
            raise Refused(phrase("story.new_line"))
        yield
        for _ in range(_LONGEST_SKIP):
            try:
                scene, index = self._next_line()
            except Refused:
                break
            was_read = self._was_read(scene, index)
            self._show(scene, index)
            if not was_read:
                break

    @command("pick", "integer", usage="N")
    def pick(self, number: int) -> Steps:
        scene, reading = self._place()
        offered = self.offered(scene)
        if not offered:
            raise Refused(phrase("story.no_choice"))
        if self.next_paragraph(scene, reading.paragraph) is not None:
            raise Refused(phrase("story.read_on"))
        if not 1 <= number <= len(offered):
            raise Refused(phrase("story.bad_choice", most=len(offered)))
        way = offered[number - 1]
        self.game.require(unlock=None if reading.preview else way.to.unlock)
        yield
        flags = self._flags_after(way, reading)
        before = tuple((name, reading.flags.get(name)) for name in way.sets)
        mark = Mark(scene.id, choices(scene).index(way), chosen=True, flags_before=before)
        self._mark_read()
        self._store_reading(scene.story, replace(reading.noting(mark), flags=flags))
        if way.choice and not reading.preview:
            self._unlock_archive(way.choice.archive)
        self._show(way.to, None)
        if not reading.preview:
            self._save(AUTO)

    @command("bookmark", "word", usage="SLOT")
    def bookmark(self, slot: str) -> Steps:
        scene, reading = self._place()
        if slot not in SLOTS:
            raise Refused(phrase("story.bad_slot", most=len(SLOTS)))
        if reading.preview:
            raise Refused(phrase("story.previewing"))
        yield
        self._store_reading(scene.story, reading)
        self._save(slot)

    @command("recall", Story, "word", usage="STORY SLOT|auto")
    def recall(self, story: Story, slot: str) -> Steps:
        saved = self.saves(story).get(slot)
        if saved is None:
            raise Refused(phrase("story.empty_slot"))
        yield
        self._open(story, saved, autosave=story is not self.story)
        self._follow_updates(story)

    @command("revisit", Scene)
    def revisit(self, scene: Scene) -> Steps:
        """Back to a choice that was reached, with the flags that the reader last brought to it."""
        if not scene.choices or not self.seen(scene):
            raise Refused(phrase("story.not_reached"))
        arrival = self.game.record(scene).arrival
        route = [] if arrival else self._known_route(scene)
        yield
        story, read = scene.story, self.paragraphs_read(scene)
        reading = Reading.from_plain({"scene": scene.id, "step": 1, **(arrival or {})})
        self._open(story, reading, autosave=True)
        for left, way in route:
            step = reading.step + 1 if left.chapter is way.to.chapter else 1
            reading = replace(self._place()[1], step=step, flags=self._flags_after(way, reading))
            self._store_reading(story, reading)
        self._store_reading(story, self._place()[1].outlining(scene.id, self._lines[scene].outline))
        # Each line is shown in turn, as the stage and the backlog are made from them. A new one stops it, as in `skip`.
        index = self.next_paragraph(scene, -1)
        self._show(scene, NO_LINE if index is None else index)
        while index in read and (index := self.next_paragraph(scene, index)) is not None:
            self._show(scene, index)

    @command("text_speed", "word", usage="|".join(SPEEDS))
    def text_speed(self, speed: str) -> Steps:
        if speed not in SPEEDS:
            raise Refused(phrase("story.bad_speed", speeds=", ".join(SPEEDS)))
        yield
        with self.edit() as state:
            state["speed"] = speed

    @command("shelve")
    def shelve(self) -> Steps:
        """Back to the title."""
        self._place()
        yield
        self._autosave_on_leaving()
        with self.edit() as state:
            state["open"] = None

    def restore(self, woken: Sequence[Entry]) -> None:
        self._read_marks.fill_in_outlines()
        for story in list(self.game.records(Story)):
            saves = {slot: self._updates.with_present_ids(it).plain() for slot, it in self.saves(story).items()}
            if saves != self.game.record(story).saves:
                self.game.update(story, saves=saves)
        if open_story := self.story:
            self._follow_updates(open_story)
            if self.state["open"] != open_story.id:
                with self.edit() as state:
                    state["open"] = open_story.id

    def paragraphs_read(self, scene: Scene) -> set[int]:
        return self._read_marks.of(scene)

    # Moving on

    def _flags_after(self, way: Way, reading: Reading) -> Mapping[str, Number]:
        return {**reading.flags, **{name: self.game.evaluate(value) for name, value in way.sets.items()}}

    def _known_route(self, scene: Scene) -> list[tuple[Scene, Way]]:
        """For a choice whose flags were not kept, as by the first release: a way to it through what has been read."""
        story = scene.story
        quest = Quest(story.start, story.starting_value, lambda it: it is scene, self.seen)
        if (route := way_to_goal(story, self.scenes[story], quest)) is None:
            raise Refused(phrase("story.no_way_back"))
        return route

    def _next_line(self) -> tuple[Scene, int | None]:
        """Where `turn` leads: a later paragraph of this scene, or with None the opening of a scene."""
        scene, reading = self._place()
        if (index := self.next_paragraph(scene, reading.paragraph)) is not None:
            return scene, index
        if self.offered(scene):
            raise Refused(phrase("story.must_choose"))
        if (following := self.following(scene)) is None:
            for way in self.listed(scene):
                self.game.require(unlock=way.needs)
            raise Refused(phrase("story.over" if scene.ending else "story.no_way_on"))
        self.game.require(unlock=None if reading.preview else following.unlock)
        return following, None

    def _was_read(self, scene: Scene, index: int | None) -> bool:
        index = self.next_paragraph(scene, -1) if index is None else index
        return self.seen(scene) if index is None else index in self._read_marks.of(scene)

    def _mark_read(self) -> None:
        """Called on showing a line, and again on leaving it, since an update may have put the reader on a new one."""
        scene, reading = self._place()
        if not reading.preview:
            self._read_marks.add(scene, reading.paragraph)

    def _begin(self, scene: Scene, *, preview: bool) -> None:
        story = scene.story
        self._open(story, Reading(scene.id, preview=preview), autosave=preview or story is not self.story)
        self._show(scene, None)

    def _open(self, story: Story, reading: Reading, *, autosave: bool) -> None:
        if autosave:
            self._autosave_on_leaving()
        self._store_reading(story, replace(reading, age=self.game.age))
        with self.edit() as state:
            state["open"] = story.id

    def _show(self, scene: Scene, index: int | None) -> None:
        if index is None:
            self._enter(scene)
            index = self.next_paragraph(scene, -1)
        _, reading = self._place()
        index = NO_LINE if index is None else index
        self._store_reading(
            scene.story, replace(reading.noting(Mark(scene.id, index)), paragraph=index, turns=reading.turns + 1)
        )
        self._mark_read()

    def _enter(self, scene: Scene) -> None:
        game, (left, reading) = self.game, self._place()
        step = reading.step + 1 if left.chapter is scene.chapter else 1
        reading = reading.outlining(scene.id, self._lines[scene].outline)
        self._store_reading(scene.story, replace(reading, scene=scene.id, paragraph=NO_LINE, step=step))
        if reading.preview:
            return
        if scene.choices:
            game.update(scene, arrival={"flags": dict(reading.flags), "step": step})
        if not self.seen(scene):
            game.update(scene, seen=True)
            if described := grant(game, scene.rewards):
                game.emit("story_rewarded", scene, phrase("story.rewarded", rewards=joined(described)))
            if scene.ending:
                game.emit("ending_found", scene)
        self._unlock_archive(scene.archive)
        game.emit("scene_entered", scene)

    def _unlock_archive(self, archive: Archive | None) -> None:
        if archive and not self.game.record(archive).found:
            self.game.update(archive, found=True)
            self.game.emit("archive_found", archive, phrase("story.archive_found", archive=archive))

    # Keeping the place

    def _store_reading(self, story: Story, reading: Reading) -> None:
        played = reading.played + min(self.game.age - reading.age, _LONGEST_PAUSE)
        self.game.update(story, reading=replace(reading, played=played, age=self.game.age).plain())

    def _save(self, slot: str) -> None:
        story = self._place()[0].story
        record = self.game.record(story)
        assert record.reading
        self.game.update(story, saves={**record.saves, slot: record.reading})

    def _autosave_on_leaving(self) -> None:
        """A reading that has only just begun, or is over, is not worth the last autosave."""
        scene, reading = self.scene, self.reading
        if scene and reading and reading.turns > 1 and not reading.preview and not scene.ending:
            self._save(AUTO)

    def _follow_updates(self, story: Story) -> None:
        """The open story may have been rewritten since its reading was saved."""
        saved = self.game.record(story).reading
        assert saved
        reading = self._updates.with_present_ids(Reading.from_plain(saved))
        scene_gone = not self._updates.has_scene(story, reading.scene)
        reading, line_kept = self._updates.revised(self._updates.rewound(story, reading) if scene_gone else reading)
        if reading.plain() != saved:
            self.game.update(story, reading=reading.plain())
        scene, _ = self._place()
        if scene_gone:
            self.game.notify(phrase("story.scene_gone", story=story, scene=scene))
        if scene_gone or not line_kept:
            # Only now can a `when` be asked, as it reads the flags of the reading that is in the game.
            place = self.nearest_shown(scene, reading.paragraph)
            self._store_reading(story, reading.moved_to(NO_LINE if place is None else place))
