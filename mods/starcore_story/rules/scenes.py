"""Scenes in one shape, whichever short form their writer used. While packs are checked, any key may be missing."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from starcore import Content, Formula, Text

from .spec import Archive, Choice, Paragraph, Scene, Story

_BLANK = Paragraph({"text": ""})


class Way(NamedTuple):
    """A way out of a scene: one of its choices, or a route of its `next`. `path` is where that is written."""

    to: Scene
    when: Formula | None
    path: str
    choice: Choice | None = None

    @property
    def number(self) -> int:
        """A choice's place as written, from 1."""
        return int(self.path.rpartition(".")[2]) + 1

    @property
    def needs(self) -> Formula | None:
        return self.choice.needs if self.choice else None

    @property
    def conditions(self) -> list[Formula]:
        """It can be taken only while all of these hold."""
        return [it for it in (self.when, self.needs) if it]

    @property
    def sets(self) -> Mapping[str, Formula]:
        return self.choice.set if self.choice else {}


def paragraph(scene: Scene, index: int) -> Paragraph:
    """An index that is out of range gives a blank paragraph, as in a scene whose texts are all hidden."""
    return scene.paragraphs[index] if 0 <= index < len(scene.paragraphs) else _BLANK


def choices(scene: Scene) -> list[Way]:
    return [Way(it.next, it.when, f"choices.{index}", it) for index, it in enumerate(scene.choices) if it.next]


def routes(scene: Scene) -> list[Way]:
    if isinstance(scene.next, Scene):
        return [Way(scene.next, None, "next")]
    return [Way(it.scene, it.when, f"next.{index}") for index, it in enumerate(scene.next or ()) if it.scene]


def ways(scene: Scene) -> list[Way]:
    return choices(scene) + routes(scene)


def scenes_by_story(content: Content) -> dict[Story, list[Scene]]:
    grouped: dict[Story, list[Scene]] = {story: [] for story in content.entries(Story)}
    for scene in content.entries(Scene):
        if scene.story:
            grouped[scene.story].append(scene)
    return grouped


def archives_given(scene: Scene) -> Iterator[Archive]:
    return filter(None, (scene.archive, *(choice.archive for choice in scene.choices)))


def archives_by_story(content: Content) -> dict[Story, list[Archive]]:
    grouped = {}
    for story, scenes in scenes_by_story(content).items():
        given = {it for scene in scenes for it in archives_given(scene)}
        grouped[story] = [it for it in content.entries(Archive) if it in given or it.story is story]
    return grouped


def pieces_by_language(text: Text) -> Mapping[str, tuple[str | Formula, ...]]:
    """Of a pack's text: its literal pieces, and the formulas between them."""
    return getattr(text, "languages", {})
