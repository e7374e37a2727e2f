"""The people on stage."""

import math

from starcore_arcade.toolkit import Canvas, Color, Painter, Picture, Rect, Widget, fade, mix

from ..rules.cast import LEFT
from .playback import Playback
from .skins import Skin

_BREATH_SECONDS = 3
_SPEAKING, _DURING_NARRATION, _LISTENING = "#FFFFFF", "#C4C4D0", "#8E8EA2"


def figure(playback: Playback, skin: Skin, side: int, width: float, height: float) -> Widget:
    """Whoever is on one side, standing on the bottom edge. They dim while someone else has the word."""
    client, speaker, face = playback.client, playback.shot.paragraph.speaker, playback.shot.stage.places[side]
    character, portrait = face or (None, None)
    picture, video = playback.library.picture(portrait), playback.library.video(portrait)
    tint = _DURING_NARRATION if speaker is None else _SPEAKING if speaker is character else _LISTENING
    mirrored = character is not None and character.facing == ("left" if side == LEFT else "right")
    initial, color = client.say(character).strip()[:1].upper(), client.color(character, skin.accent)
    fading = playback.figures[side]

    def paint(painter: Painter, area: Rect) -> None:
        # Two people do not breathe in step.
        breath = 0.5 - 0.5 * math.cos(painter.time * math.tau / _BREATH_SECONDS + 2 * side)
        if video:
            video.show(painter.time % video.length)
        if picture:
            rect = _standing(area, picture, 0 if video else breath)
            if video:
                rect = Rect.around(area.center, rect.width, rect.height)
                painter.box(rect, *skin.plain)
            painter.picture(picture, rect.inset(3) if video else rect, "stretch", tint=tint, mirrored=mirrored)
        elif initial:
            with painter.faded(0.6 if tint == _LISTENING else 1):
                _paint_initial(painter, area, initial, color, breath, skin)

    # Under a new expression the body stays solid, where a new person fades in.
    fading.show(face, paint, playback.now, at_once=playback.still, solid_as=character)
    return Canvas(animate=lambda painter, area: fading.paint(painter, area, playback.now), width=width, height=height)


def _standing(area: Rect, picture: Picture, breath: float) -> Rect:
    zoom = min(area.width / picture.width, area.height / picture.height) * (0.985 + 0.015 * breath)
    width, height = picture.width * zoom, picture.height * zoom
    return Rect((area.width - width) / 2, area.height - height, width, height)


def _paint_initial(painter: Painter, area: Rect, initial: str, color: Color, breath: float, skin: Skin) -> None:
    radius = round(min(area.width, area.height) * 0.26)
    center = area.width / 2, area.height * 0.55
    disc = Rect.around(center, radius * 2, radius * 2)
    halo = disc.inset(-10 - 6 * breath)
    round_off = 0 if skin.name == "pixel" else radius * 2
    painter.box(halo, radius=round_off, border=fade(color, 0.7 - 0.4 * breath), border_width=skin.plain.border_width)
    fill = mix(skin.veil, color, 0.3), fade(skin.veil, 0.92)
    painter.box(disc, *fill, radius=round_off, border=color, border_width=3, glow=fade(color, 0.4), glow_size=22)
    painter.text(initial, center, radius, skin.text, bold=True)
