"""What is on stage at each line of the backlog."""

from dataclasses import dataclass

from starcore import Content

from ..rules import Reading
from ..rules.cast import Stage
from ..rules.media import background_of, music_of
from ..rules.reading import NO_LINE
from ..rules.scenes import choices, paragraph, ways
from ..rules.spec import (
    Choice,
    Media,
    Music,
    Paragraph,
    Scene,
)


@dataclass(frozen=True)
class Shot:
    scene: Scene
    paragraph: Paragraph
    opens_scene: bool
    background: Media | None
    stage: Stage
    music: Music | None
    narration: Media | None
    answer: Choice | None
    """The choice that was taken just before."""


def shots_of(content: Content, reading: Reading) -> list[Shot]:
    """Oldest first. The last is where the reader is."""
    shots: list[Shot] = []
    answer, place = None, -1
    for mark in reading.marks:
        scene = content.find(Scene, mark.scene)
        if scene is None:
            continue
        if mark.chosen:
            answer = None if mark.place == NO_LINE else choices(scene)[mark.place].choice
            continue
        # An earlier paragraph is a new visit only in a scene that leads to itself: an update may have reordered them.
        looped = mark.place <= place and any(way.to is scene for way in ways(scene))
        goes_on = shots and shots[-1].scene is scene and not answer and not looped
        shots.append(_shot(scene, paragraph(scene, mark.place), shots[-1] if goes_on else None, answer))
        answer, place = None, mark.place
    if scene := None if shots else content.find(Scene, reading.scene):
        shots.append(_shot(scene, paragraph(scene, reading.paragraph), None, None))
    return shots


def _shot(scene: Scene, said: Paragraph, before: Shot | None, answer: Choice | None) -> Shot:
    background = said.background or (before.background if before else background_of(scene))
    stage = (before.stage if before else Stage.opening(scene)).at(said)
    music = said.bgm or (before.music if before else music_of(scene))
    narration = said.narration or (before.narration if before else scene.narration)
    return Shot(scene, said, before is None, background, stage, music, narration, answer)


def scenes_left_in_chapter(scene: Scene) -> int:
    """By the shortest way."""
    chapter, met, front, count = scene.chapter, {scene}, {scene}, 0
    while front and not any(it.ending for it in front):
        ahead = {way.to for it in front for way in ways(it)}
        if any(it.chapter is not chapter for it in ahead):
            break
        front, count = ahead - met, count + 1
        met |= front
    return count
