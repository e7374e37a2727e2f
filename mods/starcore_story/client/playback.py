"""What the player remembers between frames: how far the typing is, the cutscene, the look back."""

from starcore import Game, Number
from starcore.kit import add
from starcore.views import Score
from starcore_arcade import Client
from starcore_arcade.toolkit import Point

from ..rules import SPEEDS, Mark, Reading, Stories
from ..rules.media import file_of_music, media_of
from ..rules.scenes import ways
from ..rules.spec import (
    Archive,
    Scene,
    Story,
)
from .crossfade import Crossfade
from .library import Library
from .shots import Shot, scenes_left_in_chapter, shots_of

_SECONDS_A_CHARACTER = {"slow": 0.08, "normal": 0.045, "fast": 0.02, "instant": 0.0}
# Auto-play leaves a line up for a moment, and this long for each byte of it: a Chinese character counts as three.
_AUTO_PAUSE = 1.0
_AUTO_SECONDS_A_BYTE = {"slow": 0.1, "normal": 0.06, "fast": 0.04, "instant": 0.03}
STILL_CUTSCENE_SECONDS = 5
_CHOICES_APPEAR_WITHIN = 2
_LONGEST_BETWEEN_BUILDS = 3


class Playback:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.library = Library(client)
        self.shots: list[Shot] = []
        self.reading: Reading | None = None
        self.back = 0
        """How many lines the reader has stepped back."""
        self.in_cutscene = False
        self.at_ending = False
        self.auto = False
        self.last_story: Story | None = None
        """The story whose title was shown or read last."""
        self.scenes_left = 0
        self.new_archives: set[Archive] = set()
        self.flags_changed: dict[str, Number] = {}
        """By how much the choice that led to this line changed each flag."""
        self.bursts: list[tuple[Point, float]] = []
        self.pointer: Point = (0, 0)
        self.look: Point = (0, 0)
        self.backdrop = Crossfade()
        self.figures = Crossfade(), Crossfade()
        self._since = self._typed_at = self._auto_at = self._looked_at = 0.0
        self._pace = 0.0
        self._ticked = 0
        self._has_media: dict[Story, bool] = {}
        self._media_loaded_for: Story | Scene | None = None
        self._archives = self._found_archives()

    @classmethod
    def of(cls, client: Client) -> "Playback":
        state = client.state("story")
        if "playback" not in state:
            state["playback"] = cls(client)
        playback: Playback = state["playback"]
        return playback

    @property
    def game(self) -> Game:
        return self.client.game

    @property
    def stories(self) -> Stories:
        return self.game.system(Stories)

    @property
    def now(self) -> float:
        return self.client.time

    @property
    def still(self) -> bool:
        """Nothing is typed or faded, for reduced motion and for a screenshot."""
        return self.client.reduced_motion or not self.client.live

    @property
    def speed(self) -> str:
        speed = self.stories.state.get("speed")
        return speed if speed in SPEEDS else "normal"

    @property
    def shot(self) -> Shot:
        return self.shots[-1 - self.back]

    @property
    def age(self) -> float:
        """Seconds since this line, or the cutscene before it, began."""
        return self.now - self._since

    @property
    def cutscene_length(self) -> float:
        video = self.library.video(self.shot.scene.cutscene)
        return video.length if video else STILL_CUTSCENE_SECONDS

    @property
    def typed(self) -> int | None:
        """How many characters show; None once all do."""
        return None if self.still or self.back or self.now >= self._typed_at else int(self.age / self._pace)

    @property
    def since_typed(self) -> float:
        return _CHOICES_APPEAR_WITHIN if self.still else self.now - self._typed_at

    @property
    def moving(self) -> bool:
        """Whether the widgets themselves change from frame to frame."""
        return bool(self.shots) and not self.in_cutscene and self.since_typed < _CHOICES_APPEAR_WITHIN

    @property
    def at_last_paragraph(self) -> bool:
        return bool(self.reading and self.stories.next_paragraph(self.shot.scene, self.reading.paragraph) is None)

    def follow(self) -> None:
        """Catch up with the game, whoever changed it."""
        reading, before = self.stories.reading, self.reading
        self.reading = reading
        if reading is None:
            self.shots, self.auto = [], False
        elif not before or (before.turns, before.backlog) != (reading.turns, reading.backlog):
            self._show(reading)
        if self.shots and self.in_cutscene and self.age >= self.cutscene_length:
            self._start_typing()
        if self.shots and (typed := self.typed or 0) // 2 > self._ticked and not self.in_cutscene:
            self._ticked = typed // 2
            self.client.sound("typing")
        if found := self._found_archives() - self._archives:
            self._archives |= found
            self.new_archives |= found
            self.client.sound("unlock")

    def play_by_itself(self) -> None:
        """Called on each build. It waits while the reader looks elsewhere, and at whatever only they can settle."""
        away, self._looked_at = self.now - self._looked_at > _LONGEST_BETWEEN_BUILDS, self.now
        if not self.auto or not self.shots or self.in_cutscene or self.at_ending:
            return
        if away or self.back or self.client.covered:
            self._auto_at = max(self._auto_at, self.now + 2 * _AUTO_PAUSE)
        elif self.now >= self._auto_at:
            self.advance()

    def toggle_auto(self) -> None:
        self.auto, self._auto_at = not self.auto, max(self._auto_at, self.now + _AUTO_PAUSE)

    def change_speed(self) -> None:
        self.client.do(f"text_speed {SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]}")

    def has_media(self, story: Story) -> bool:
        if story not in self._has_media:
            shown = any(it.picture for it in self.stories.archives[story])
            self._has_media[story] = shown or any(any(media_of(it)) for it in self.stories.scenes[story])
        return self._has_media[story]

    def prepare_title(self, story: Story) -> None:
        self.last_story = story
        if self._media_loaded_for is not story:
            self._media_loaded_for = story
            self.library.keep([*filter(None, (story.background, file_of_music(story.bgm))), *media_of(story.start)])

    def advance(self) -> None:
        """What a click or the space bar does: finish what is under way, else go on."""
        if self.back:
            self.back -= 1
        elif self.in_cutscene:
            self._start_typing()
        elif self.typed is not None:
            self._typed_at = self.now
        elif self.game.button("turn").enabled:
            self.client.do("turn")
        elif self.shot.scene.ending:
            self.at_ending = True
        self.follow()

    def step_back(self) -> None:
        self.in_cutscene, self._typed_at = False, min(self._typed_at, self.now)
        self.back = min(self.back + 1, len(self.shots) - 1)

    def do(self, command: str) -> None:
        """A command that moves the reader. The focus is dropped, so that the next space bar only reads on."""
        if self.client.do(command):
            self.client.attention.focused = None
            self.reading = None
            self.follow()

    def burst(self, at: Point) -> None:
        if not self.still:
            self.bursts = [*self.bursts[-3:], (at, self.now)]

    def _show(self, reading: Reading) -> None:
        self.shots, self.back, self.at_ending = shots_of(self.game.content, reading), 0, False
        scene = self.shot.scene
        self.last_story, self.flags_changed = scene.story, self._changes(reading)
        if self._media_loaded_for is not scene:
            self._media_loaded_for, self.scenes_left = scene, scenes_left_in_chapter(scene)
            ahead = dict.fromkeys([scene, *(way.to for way in ways(scene))])
            self.library.keep(media for it in ahead for media in media_of(it))
            self.client.sound("scene")
        self._start_typing()
        cutscene = scene.cutscene if self.shot.opens_scene and self.client.live else None
        self.in_cutscene = bool(self.library.layers(cutscene))

    def _changes(self, reading: Reading) -> dict[str, Number]:
        story, marks = self.shot.scene.story, map(Mark.unpacked, reading.backlog[-2:-1])
        before = [it for mark in marks for it in mark.flags_before if it[0] in story.flags]
        return {
            name: add(self.stories.flag(story, name), -(story.starting_value(name) if was is None else was))
            for name, was in before
        }

    def _start_typing(self) -> None:
        self.in_cutscene, self._since, self._ticked = False, self.now, 0
        shot, speed = self.shot, self.speed
        text, self._pace = self.client.say(shot.paragraph.text), _SECONDS_A_CHARACTER[speed]
        self._typed_at = self.now + len(text) * self._pace
        voice = self.library.sound(shot.narration if shot.opens_scene else shot.paragraph.narration)
        spoken = len(voice.samples) / voice.RATE if voice else 0
        self._auto_at = self.now + _AUTO_PAUSE + max(len(text.encode()) * _AUTO_SECONDS_A_BYTE[speed], spoken)

    def _found_archives(self) -> set[Archive]:
        return {archive for archive in self.game.records(Archive) if self.game.record(archive).found}

    def play_sound(self) -> None:
        client, shot = self.client, self.shot if self.shots else None
        bgm = shot.music if shot else self.last_story.bgm if self.last_story else None
        client.music = bgm if isinstance(bgm, Score) else self.library.sound(bgm)
        if shot and self.in_cutscene and self.library.video(shot.scene.cutscene):
            client.narration = self.library.sound(shot.scene.cutscene)
        if shot and not client.narration:
            client.narration = self.library.sound(shot.scene.narration if self.in_cutscene else shot.narration)
