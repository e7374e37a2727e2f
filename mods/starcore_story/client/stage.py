"""What moves behind and over the words: the backdrop, the cutscene and the sparks."""

from collections.abc import Sequence

from starcore_arcade.toolkit import Canvas, Color, Column, Look, Painter, Rect, Stack, Widget, fade

from ..rules.spec import (
    Effect,
    Media,
    Scene,
    StoryAsset,
    Timeline,
)
from .layers import paint_layers
from .playback import STILL_CUTSCENE_SECONDS, Playback
from .scenery import USUAL_WEATHER, scenery
from .skins import Skin
from .weather import BURST_SECONDS, paint_burst, paint_weather, shake, weather_in

_TINTS: dict[Timeline | None, Color] = {"past": "#D99A3C1E", "game": "#22C4E024"}
_LINES_THAT_SET_THE_WEATHER = 8


def _effects(*entries: Media | Scene | None) -> list[Effect]:
    return list(dict.fromkeys(name for it in entries if isinstance(it, StoryAsset | Scene) for name in it.effects))


def backdrop(playback: Playback, skin: Skin, media: Media | None, scene: Scene | None = None) -> Widget:
    layers, video = playback.library.layers(media), playback.library.video(media)
    effects: Sequence[str] = _effects(media, scene)
    if not layers:
        lately = playback.shots[: len(playback.shots) - playback.back][-_LINES_THAT_SET_THE_WEATHER:]
        words = " ".join(playback.client.say(it.paragraph.text) for it in lately if it.scene is scene)
        layers, effects = list(scenery(skin.name)), effects or weather_in(words) or USUAL_WEATHER[skin.name]
    tint = _TINTS.get(scene.timeline) if scene else None

    def paint(painter: Painter, area: Rect) -> None:
        if video:
            video.show(painter.time % video.length)
        paint_layers(painter, area, layers, playback.look)
        paint_weather(painter, area, effects, skin)
        if tint:
            painter.box(area, tint)

    def animate(painter: Painter, area: Rect) -> None:
        with painter.moved(*(shake(playback.now - playback.bursts[-1][1]) if playback.bursts else (0, 0))):
            playback.backdrop.paint(painter, area, playback.now)
        if playback.moving:
            playback.client.refresh()

    playback.backdrop.show((media, tint, tuple(effects)), paint, playback.now, at_once=playback.still)
    return Canvas(animate=animate)


def veil(skin: Skin) -> Widget:
    """Keeps the heading and the text legible on any backdrop."""

    def paint(painter: Painter, area: Rect) -> None:
        clear = fade(skin.veil, 0)
        painter.box(Rect(0, 0, area.width, 170 * skin.zoom), fade(skin.veil, 0.6), clear)
        painter.glow((280, 55), (560 * skin.zoom, 150 * skin.zoom), skin.veil, shade=True)
        painter.box(Rect(0, area.height - 180, area.width, 180), clear, fade(skin.veil, 0.8))

    return Canvas(paint)


def cutscene(playback: Playback, skin: Skin) -> Widget:
    client, media = playback.client, playback.shot.scene.cutscene
    layers, video = playback.library.layers(media), playback.library.video(media)
    length = playback.cutscene_length

    def animate(painter: Painter, area: Rect) -> None:
        age = playback.age
        if video:
            video.show(age)
            painter.picture(video.picture, area)
        else:
            left = 0 if playback.still else (1 - min(1, age / STILL_CUTSCENE_SECONDS)) ** 2
            center = area.width * (0.5 - 0.02 * left), area.height * (0.5 - 0.02 * left)
            paint_layers(painter, Rect.around(center, *(side * (1 + 0.1 * left) for side in area[2:])), layers)
            paint_weather(painter, area, _effects(media), skin)
        if not playback.still and (dark := 1 - min(age, length - age) / 0.4) > 0:
            painter.box(area, fade("#000000", dark))

    caption = client.say(media.caption) if isinstance(media, StoryAsset) else ""
    bar = Look("#000000", radius=0)
    words = Stack(
        skin.label(caption, size=20, color="#F1F4FF", lines=3, centered=True, at=(0.5, 0.5), pad=(150, 0)),
        skin.label(client.phrase("story.skip_cutscene"), size=13, color="#9AA6CB", at=(1, 0.5)),
        look=bar, min_height=68, pad=(24, 8),
    )  # fmt: skip
    bars = Column(Widget(height=40, look=bar), Widget(grow=1), words)
    return Stack(Canvas(animate=animate), bars, look=bar, key="story:cutscene")


def sparks(playback: Playback, skin: Skin) -> Widget:
    def animate(painter: Painter, area: Rect) -> None:
        for at, since in playback.bursts:
            if playback.now - since < BURST_SECONDS:
                paint_burst(painter, at, playback.now - since, skin)

    return Canvas(animate=animate)
