"""Carries a saved reading over to the story as it is written now."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from starcore import Content

from .outlines import LinesByScene, Revision
from .reading import NO_LINE, Mark, Reading
from .scenes import choices, paragraph
from .spec import (
    Scene,
    Story,
)


class Updates:
    def __init__(self, content: Content, lines: LinesByScene) -> None:
        self._content, self._lines = content, lines

    def with_present_ids(self, reading: Reading) -> Reading:
        """So that a writer may drop a `renamed_from` later. Also fills in the outlines that version 1 did not save."""
        ids, outlines = {}, dict(reading.outlines)
        for id in dict.fromkeys([reading.scene, *(mark.scene for mark in reading.marks)]):
            if scene := self._content.find(Scene, id):
                outlines.setdefault(id, self._lines[scene].outline)
                # A reading that knows a scene under two ids has two outlines of it, and needs both.
                if scene.id not in outlines:
                    ids[id], outlines[scene.id] = scene.id, outlines.pop(id)
        marks = [mark._replace(scene=ids.get(mark.scene, mark.scene)) for mark in reading.marks]
        return replace(reading.with_marks(marks), scene=ids.get(reading.scene, reading.scene), outlines=outlines)

    def rewound(self, story: Story, reading: Reading) -> Reading:
        """Back to the last line in a scene that the story still has, undoing the choices since. Else to its start."""
        marks, flags = reading.marks, dict(reading.flags)
        while marks and (marks[-1].chosen or not self.has_scene(story, marks[-1].scene)):
            for name, value in marks.pop().flags_before:
                flags.pop(name, None)
                flags |= {} if value is None else {name: value}
        if not marks:
            start = story.start
            fresh = Reading(start.id, turns=reading.turns, step=1, played=reading.played, age=reading.age)
            return replace(fresh, preview=reading.preview).outlining(start.id, self._lines[start].outline)
        return replace(reading.with_marks(marks), scene=marks[-1].scene, paragraph=marks[-1].place, flags=flags)

    def has_scene(self, story: Story, id: str) -> bool:
        scene = self._content.find(Scene, id)
        return scene is not None and scene.story is story

    def revised(self, reading: Reading) -> tuple[Reading, bool]:
        """With every position counted in the present text, and whether the reader's own line is still there."""
        scene = self._content.find(Scene, reading.scene)
        assert scene
        revision, _ = self._lines[scene].since(reading.outlines[reading.scene])
        place = NO_LINE if reading.paragraph == NO_LINE else revision.kept.get(reading.paragraph)
        scenes = {id: self._content.find(Scene, id) for id in reading.outlines}
        outlines = {id: self._lines[it].outline if it else reading.outlines[id] for id, it in scenes.items()}
        revised = replace(reading.with_marks(self._revised_marks(reading)), outlines=outlines)
        if place is None:
            return replace(revised, paragraph=revision.nearest(reading.paragraph)), False
        return replace(revised, paragraph=place), True

    def _revised_marks(self, reading: Reading) -> Iterator[Mark]:
        for mark, following in pairwise([*reading.marks, Mark(reading.scene, NO_LINE)]):
            scene = self._content.find(Scene, mark.scene)
            if scene is None or mark.place == NO_LINE:
                yield mark
                continue
            of_paragraphs, of_choices = self._lines[scene].since(reading.outlines[mark.scene])
            if mark.chosen:
                led_to = self._content.find(Scene, following.scene)
                yield mark._replace(place=_choice_now(scene, of_choices, mark.place, led_to))
            elif (place := _paragraph_now(scene, of_paragraphs, mark.place)) is not None:
                yield mark._replace(place=place)


def _paragraph_now(scene: Scene, revision: Revision, was: int) -> int | None:
    """New words stand in for the old, unless they have a `when`, which may have hidden them from this reader."""
    reworded = revision.reworded.get(was)
    return revision.kept.get(was, None if reworded is None or paragraph(scene, reworded).when else reworded)


def _choice_now(scene: Scene, revision: Revision, was: int, led_to: Scene | None) -> int:
    """A reworded choice is known by where it leads."""
    if was in revision.kept:
        return revision.kept[was]
    taken = set(revision.kept.values())
    alike = [index for index, way in enumerate(choices(scene)) if way.to is led_to and index not in taken]
    if len(alike) == 1:
        return alike[0]
    return revision.reworded[was] if revision.reworded.get(was) in alike else NO_LINE
