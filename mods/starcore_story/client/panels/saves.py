"""The autosave and the bookmarks."""

from datetime import datetime, timedelta

from starcore_arcade.toolkit import (
    Column,
    Row,
    Scroll,
    Widget,
)

from ...rules import AUTO, SLOTS
from ...rules.spec import (
    Scene,
    Story,
)
from ..playback import Playback
from ..skins import Skin
from .panel import Panel, open_panel


def open_saves(playback: Playback, skin: Skin, story: Story) -> None:
    def build() -> Widget:
        rows = [_slot(playback, skin, story, slot) for slot in (AUTO, *SLOTS)]
        note = skin.label(playback.client.phrase("story.saves_note"), size=13, color=skin.quiet, lines=3)
        return Panel(playback, skin, "saves", Scroll(Column(*rows, note, pad=12), key="story:slots", grow=1))

    open_panel(playback, build)


def _slot(playback: Playback, skin: Skin, story: Story, slot: str) -> Widget:
    client, game, saved = playback.client, playback.game, playback.stories.saves(story).get(slot)
    save, load = game.button(f"bookmark {slot}"), f"recall {story.id} {slot}"

    def recall() -> None:
        client.close()
        playback.do(load)

    title, detail = client.phrase("story.empty"), ""
    if saved:
        title = client.say(game.content.find(Scene, saved.scene) or story)
        # The game keeps no date, but its age goes on while it is closed.
        when = datetime.now() - timedelta(seconds=game.age - saved.age)
        detail = client.phrase(
            "story.slot_detail", when=f"{when:%Y-%m-%d %H:%M}", played=client.voice.duration(saved.played)
        )
    name = client.phrase("story.autosave") if slot == AUTO else client.phrase("story.slot", number=slot)
    saving = skin.button(
        client.phrase("story.overwrite" if saved else "story.save"),
        client.doing(save.command) if save.enabled else None,
        key=save.command,
        tip=client.say(save.refusal),
    )
    return Row(
        skin.label(name, color=skin.stress, bold=True, min_width=80 * skin.zoom, shrink=False),
        Column(
            skin.label(title, size=16, bold=bool(saved), color=skin.text if saved else skin.quiet, lines=2),
            skin.label(detail, size=13, color=skin.quiet, lines=2) if detail else None,
            gap=0, grow=1,
        ),
        saving if slot != AUTO and playback.reading else None,
        skin.button(client.phrase("story.load"), recall, main=True, key=load) if saved else None,
        look=skin.plain, min_height=68 * skin.zoom, pad=(20, 8), gap=12,
    )  # fmt: skip
