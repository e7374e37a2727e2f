"""The story's pictures, each once the reader has met it."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from starcore import Text
from starcore_arcade.toolkit import (
    Canvas,
    Column,
    Frame,
    Image,
    Look,
    Painter,
    Rect,
    Row,
    Scroll,
    Shortcuts,
    Stack,
    VirtualGrid,
    Widget,
    fade,
)

from ...rules import Stories
from ...rules.cast import faces_in
from ...rules.media import background_of
from ...rules.spec import Media, Scene, Story, StoryAsset
from ..layers import paint_layers
from ..playback import Playback
from ..skins import Skin
from .panel import Panel, open_panel
from .thumbnails import Thumbnails


class Exhibit(NamedTuple):
    media: Media
    title: Text
    met: bool


def _walls(stories: Stories, story: Story) -> dict[str, list[Exhibit]]:
    """By the phrase that heads each. A picture hangs on the first wall that has it."""
    scenes, archives = stories.in_reading_order(story), stories.archives[story]
    walls: dict[str, Iterable[Exhibit]] = {
        "gallery_endings": [Exhibit(it.picture, it, stories.seen(it)) for it in scenes if it.picture],
        "gallery_places": (it for scene in scenes for it in _places(stories, scene)),
        "archives": [Exhibit(it.picture, it, stories.archive_found(it)) for it in archives if it.picture],
        "gallery_people": _people(stories, scenes),
    }
    hung: set[Media] = set()
    filled = {}
    for name, exhibits in walls.items():
        wall: dict[Media, Exhibit] = {}
        for it in exhibits:
            if it.media not in hung and (it.media not in wall or it.met > wall[it.media].met):
                wall[it.media] = it
        hung |= wall.keys()
        filled[name] = list(wall.values())
    return {name: exhibits for name, exhibits in filled.items() if exhibits}


def _places(stories: Stories, scene: Scene) -> Iterator[Exhibit]:
    seen = stories.seen(scene)
    read = stories.paragraphs_read(scene) if seen else ()
    later = [(it.background, index in read) for index, it in enumerate(scene.paragraphs)]
    for media, met in [(scene.cutscene, seen), (background_of(scene), seen), *later]:
        if media:
            title = (media.fields.get("name") or media.caption) if isinstance(media, StoryAsset) else None
            yield Exhibit(media, title or scene, met)


def _people(stories: Stories, scenes: list[Scene]) -> list[Exhibit]:
    faces = dict.fromkeys(face for scene in scenes for face in faces_in(scene, scene.paragraphs))
    met = {
        face
        for scene in filter(stories.seen, scenes)
        for face in faces_in(scene, [scene.paragraphs[it] for it in sorted(stories.paragraphs_read(scene))])
    }
    people = list(dict.fromkeys(it.character for it in faces))
    in_order = sorted(faces, key=lambda it: people.index(it.character))
    return [Exhibit(it.portrait, it.character or "", it in met) for it in in_order if it.portrait]


def open_gallery(playback: Playback, skin: Skin, story: Story) -> None:
    client, walls, thumbnails = playback.client, _walls(playback.stories, story), Thumbnails(playback)
    met = [it for wall in walls.values() for it in wall if it.met]
    numbers = {it.media: number for number, it in enumerate(met)}

    def tile(exhibit: Exhibit) -> Widget:
        look = skin.plain._replace(radius=min(8, skin.plain.radius))
        if not exhibit.met:
            unknown = skin.label(client.phrase("story.unknown"), color=skin.quiet)
            return Row(unknown, justify="center", look=look._replace(fill=None, to=None, dash=3))
        picture, number, title = thumbnails.of(exhibit.media), numbers[exhibit.media], client.say(exhibit.title)
        return Column(
            Stack(Image(picture) if picture else None, height=0, grow=1),
            skin.label(title, size=13, centered=True),
            look=look, pad=6, gap=4, key=f"story:picture:{number}", tip=title,
            on_click=partial(_view, playback, skin, met, number),
        )  # fmt: skip

    def wall(name: str, exhibits: list[Exhibit]) -> Widget:
        heading = Row(
            skin.label(client.phrase(f"story.{name}"), size=16, bold=True, color=skin.stress),
            skin.label(f"{sum(it.met for it in exhibits)} / {len(exhibits)}", size=13, color=skin.quiet),
        )
        width = (116 if name == "gallery_people" else 220) * skin.zoom
        return Column(heading, VirtualGrid(exhibits, tile, cell_width=width, cell_height=168 * skin.zoom))

    def build() -> Widget:
        shown = [wall(*it) for it in walls.items()] or [skin.label(client.phrase("story.no_pictures"), lines=3)]
        page = Scroll(Column(*shown, gap=20, pad=(12, 4, 20, 4)), key=f"story:walls:{story.id}", grow=1)
        return Panel(playback, skin, "gallery", page, client.window.height - 48, 1100)

    open_panel(playback, build)


def _view(playback: Playback, skin: Skin, exhibits: list[Exhibit], number: int) -> None:
    def turn(by: int) -> None:
        nonlocal number
        number = (number + by) % len(exhibits)

    def build() -> Widget:
        client, exhibit = playback.client, exhibits[number]
        bar = Row(
            skin.button("←", partial(turn, -1), key="story:earlier"),
            skin.label(client.say(exhibit.title), size=16, bold=True, centered=True, lines=2, grow=1),
            skin.label(f"{number + 1} / {len(exhibits)}", size=13, color=skin.quiet, shrink=False),
            skin.button("→", partial(turn, 1), key="story:later"),
            skin.button("✕", client.close, key="story:close"),
            look=Look(fade(skin.veil, 0.96), radius=0), pad=(24, 10), gap=12,
        )  # fmt: skip
        keys = Shortcuts({"left": partial(turn, -1), "right": partial(turn, 1), "escape": client.close})
        return _FullWindow(Stack(Column(_enlarged(playback, exhibit.media), bar, gap=0), keys))

    open_panel(playback, build)


def _enlarged(playback: Playback, media: Media) -> Widget:
    layers, video = playback.library.layers(media), playback.library.video(media)

    def animate(painter: Painter, area: Rect) -> None:
        if video:
            video.show(painter.time % video.length)
        if isinstance(media, StoryAsset) and media.layers:
            paint_layers(painter, area, layers)
        elif layers:
            painter.picture(layers[0].picture, area)

    return Canvas(animate=animate, grow=1)


class _FullWindow(Widget):
    def __init__(self, content: Widget) -> None:
        super().__init__()
        self._content = content

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.block_input("story:picture")
        frame.painter.box(frame.window, "#05060C")
        self._content.draw(frame, frame.window)
