"""The flags that a story shows to its reader."""

from starcore import Quantity
from starcore.kit import to_float
from starcore_arcade.toolkit import Child, Flow, Icon, Row, Stack, Widget

from ..rules.spec import Attribute
from .dialogue import progress_bar
from .playback import Playback
from .skins import Skin


def attributes(playback: Playback, skin: Skin) -> Child:
    story, flag = playback.shot.scene.story, playback.stories.flag
    chips = [
        _chip(playback, skin, name, it)
        for name, it in story.attributes.items()
        if playback.game.holds(it.when) and (flag(story, name) or not isinstance(story.flags[name], bool))
    ]
    return Flow(*chips, gap=6) if chips else None


def _chip(playback: Playback, skin: Skin, name: str, attribute: Attribute) -> Widget:
    client, story = playback.client, playback.shot.scene.story
    value, change = playback.stories.flag(story, name), playback.flags_changed.get(name)
    counted, words = not isinstance(story.flags[name], bool), client.say(attribute.name)
    bar = attribute.max and progress_bar(skin, max(0, to_float(value)) / attribute.max)
    signed = client.say(Quantity(change, signed=True)) if counted and change else ""
    return Row(
        Icon(client.icon(attribute.icon), words, size=14 * skin.zoom) if attribute.icon else None,
        skin.label(words, size=13),
        Stack(bar, width=40 * skin.zoom) if counted and bar else None,
        skin.label(client.say(value), bold=True) if counted else None,
        skin.label(signed, size=13, color=skin.stress, bold=True) if signed else None,
        look=skin.plain._replace(border=skin.stress) if change else skin.plain,
        height=30 * skin.zoom, pad=(12, 0), gap=6,
        key=f"story:attribute:{name}", tip=client.say(attribute.desc) or None,
    )  # fmt: skip
