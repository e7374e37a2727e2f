"""What has been said."""

from starcore_arcade.toolkit import (
    Child,
    Column,
    Look,
    Row,
    Scroll,
    Widget,
    fade,
)

from ..playback import Playback
from ..shots import Shot
from ..skins import Skin
from .panel import Panel, open_panel


def open_backlog(playback: Playback, skin: Skin) -> None:
    say, rows = playback.client.say, list[Child]()
    before: object = None
    for shot in playback.shots:
        if shot.answer:
            rows.append(skin.label(f"▶ {say(shot.answer.text)}", size=16, color=skin.stress, bold=True, lines=0))
        if shot.opens_scene:
            rows.append(skin.label(say(shot.scene), size=13, color=skin.quiet, centered=True, pad=(0, 8, 0, 0)))
        voice = shot.paragraph.speaker, shot.scene
        rows.append(_line(playback, skin, shot, named=voice != before))
        before = voice
    page = Scroll(Column(*rows, gap=10, pad=(12, 8, 24, 8)), key="story:lines", grow=1)
    open_panel(playback, lambda: Panel(playback, skin, "backlog", page, 640 * skin.zoom))
    playback.client.scroll_to_end("story:lines")


def _line(playback: Playback, skin: Skin, shot: Shot, *, named: bool) -> Widget:
    """Speech stands in a box beside its speaker. Narration runs outside any box, so it is never taken for theirs."""
    client, speaker, narrator = playback.client, shot.paragraph.speaker, shot.scene.narrator
    words = client.say(shot.paragraph.text)
    if speaker:
        name = skin.label(client.say(speaker), size=16, color=skin.accent, bold=True, lines=2, width=104 * skin.zoom)
        look = Look(fade(skin.accent, 0.1), radius=min(8, skin.plain.radius))
        return Row(name, skin.label(words, size=16, lines=0, grow=1), align="start", look=look, pad=(12, 6))
    whose = client.phrase("story.narrating", name=narrator) if narrator and named else ""
    heading = skin.label(whose, size=13, color=skin.accent) if whose else None
    return Column(heading, skin.label(words, size=16, color=skin.quiet, lines=0), gap=0)
