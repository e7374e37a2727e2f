"""The title screen and the ending screen."""

from collections.abc import Callable
from functools import partial

from starcore import Entry, joined
from starcore.kit import is_constant
from starcore_arcade.toolkit import (
    Canvas,
    Child,
    Column,
    Flow,
    Grid,
    Look,
    Painter,
    Rect,
    Row,
    Scroll,
    Shortcuts,
    Stack,
    Widget,
    fade,
)

from ..rules import AUTO
from ..rules.spec import (
    Scene,
    Story,
)
from . import panels
from .dialogue import ThemedBox
from .playback import Playback
from .skins import Skin


def story_for_title(playback: Playback) -> Story | None:
    stories = playback.game.content.entries(Story)
    open_ones = [story for story in stories if playback.game.holds(story.unlock)]
    return playback.last_story or next(iter(open_ones or stories), None)


def _endings(playback: Playback, story: Story) -> tuple[list[Scene], str]:
    endings, found = playback.stories.endings[story], playback.stories.endings_found(story)
    return endings, playback.client.phrase("story.endings_found", found=found, total=len(endings))


def _description(playback: Playback, skin: Skin, entry: Entry, *, centered: bool = False) -> Child:
    words = playback.client.say(entry.desc)
    return skin.label(words, size=16, color=skin.quiet, lines=0, centered=centered, pad=(0, 6)) if words else None


def title_screen(playback: Playback, skin: Skin, story: Story) -> Widget:
    client, game, saves = playback.client, playback.game, playback.stories.saves(story)
    start, resume = game.button(f"read {story.id}"), f"recall {story.id} {AUTO}"

    def entry(name: str, action: Callable[[], object] | None, why_not: str = "", *, main: bool = False) -> Widget:
        words, tip = client.phrase(f"story.{name}"), None if action else why_not
        return skin.button(words, action, main=main, large=True, key=f"story:{name}", tip=tip, width=280 * skin.zoom)

    def shade(painter: Painter, area: Rect) -> None:
        strength = fade(skin.veil, 0.88), fade(skin.veil, 0.2 * skin.tall)
        painter.box(area._replace(width=area.width * (1 if skin.tall else 0.8)), *strength, across=True)

    begin = partial(playback.do, start.command) if start.enabled else None
    go_on = partial(playback.do, resume) if AUTO in saves else None
    load = partial(panels.open_saves, playback, skin, story) if saves else None
    shelves = panels.shelves(playback, skin, story)
    words = Column(
        skin.label(client.say(story), size=52, bold=True, lines=3, spacing=2),
        Widget(width=72, height=4, look=Look(skin.stress, radius=0, glow=fade(skin.stress, 0.4))),
        _description(playback, skin, story),
        None if start.enabled else skin.label(f"🔒 {client.say(start.refusal)}", color=skin.stress, lines=0),
        Widget(height=4),
        entry("new_game", begin, client.say(start.refusal), main=not go_on),
        entry("continue", go_on, client.phrase("story.no_autosave"), main=True),
        entry("load", load, client.phrase("story.no_saves")),
        Flow(*_shelf_buttons(playback, skin, shelves)),
        skin.label(_endings(playback, story)[1], size=13, color=skin.quiet, pad=(0, 4)),
        _other_stories(playback, skin, story),
        gap=10, align="start", justify="center", pad=(48 if skin.tall else 96, 16, 24, 16),
    )  # fmt: skip
    keys = {"n": begin, "s": load, **dict(shelves.values()), "enter": go_on or begin, "space": go_on or begin}
    page = Row(Scroll(words, key="story:title_page", width=None if skin.tall else 620, grow=skin.tall), align="stretch")
    return Stack(Canvas(shade), page, Shortcuts({key: action for key, action in keys.items() if action}))


def _shelf_buttons(playback: Playback, skin: Skin, shelves: panels.Shelves) -> list[Widget]:
    phrase = playback.client.phrase
    return [skin.button(phrase(f"story.{name}"), show, key=f"story:{name}") for name, (_, show) in shelves.items()]


def _other_stories(playback: Playback, skin: Skin, shown: Story) -> Child:
    others = [story for story in playback.game.content.entries(Story) if story is not shown]
    say = playback.client.say
    buttons = [skin.button(say(it), partial(playback.prepare_title, it), key=f"story:shelf:{it.id}") for it in others]
    heading = skin.label(playback.client.phrase("story.other_stories"), size=13, color=skin.quiet)
    return Flow(heading, *buttons) if others else None


def ending_screen(playback: Playback, skin: Skin) -> Widget:
    client, scene = playback.client, playback.shot.scene
    story = scene.story
    endings, tally = _endings(playback, story)

    def card(ending: Scene) -> Widget:
        here, found = ending is scene, playback.stories.seen(ending)
        name = f"✓ {client.say(ending)}" if here or found else client.phrase("story.unknown")
        ink = skin.lit_text if here else skin.text if found else skin.quiet
        look = skin.lit if here else skin.plain if found else skin.plain._replace(fill=None, to=None, dash=3)
        label = skin.label(name, color=ink, bold=here, lines=2, centered=True)
        return Row(
            label, justify="center", look=look, min_height=(36 if scene.picture else 48) * skin.zoom, pad=(12, 4)
        )

    again, leave = partial(playback.do, f"read {story.id}"), partial(playback.do, "shelve")
    load, chart = (partial(it, playback, skin, story) for it in (panels.open_saves, panels.open_flowchart))
    # Under a picture the words keep low, and stand beside the list of endings.
    low = bool(playback.library.layers(scene.picture))
    beside = low and not skin.tall
    words = Column(
        skin.label(client.phrase("story.the_end"), color=skin.stress, bold=True, centered=not beside, spacing=4),
        skin.label(client.say(scene), size=28 if low else 36, bold=True, lines=2, centered=not beside),
        _description(playback, skin, scene, centered=not beside),
        _reward(playback, skin, scene, centered=not beside),
        gap=2 if low else 10, grow=beside,
    )  # fmt: skip
    width = min((1184 if beside else 720) * skin.zoom, client.window.width - 48)
    found = Column(
        skin.label(tally, size=13, color=skin.quiet, centered=True, pad=(0, 0 if beside else 12, 0, 0)),
        Grid(*map(card, endings), cell_width=190 * skin.zoom, fill=True),
        Row(
            skin.button(client.phrase("story.read_again"), again, key="story:new_game"),
            skin.button(client.phrase("story.flowchart"), chart, key="story:flowchart"),
            skin.button(client.phrase("story.load"), load, key="story:load"),
            skin.button(client.phrase("story.title"), leave, key="story:title"),
            justify="center", pad=(0, 2 if low else 16, 0, 0),
        ),
        gap=8 if low else 10, width=max(width * 0.4, 440 * skin.zoom) if beside else None,
    )  # fmt: skip
    body = Row(words, found, gap=32, pad=(24, 4)) if beside else Column(words, found, gap=10, pad=(32, 20))
    box = ThemedBox(skin, Scroll(body, key="story:ending"), pad=16, width=width, at=(0.5, 1 if low else 0.5))
    keys = Shortcuts({"n": again, "s": load, "f": chart, "t": leave, "escape": leave})
    return Stack(box, keys, look=None if low else Look(fade(skin.veil, 0.5), radius=0), pad=16 if low else 24)


def _reward(playback: Playback, skin: Skin, ending: Scene, *, centered: bool) -> Child:
    """An amount that is worked out from the game was told when it was given, and would be another by now."""
    fixed = [it for it in ending.rewards if "text" in it or is_constant(it)]
    rewards = [it for it in playback.game.describe(fixed) if it]
    words = playback.client.phrase("story.reward", rewards=joined(rewards))
    return skin.label(words, color=skin.stress, bold=True, lines=3, centered=centered) if rewards else None
