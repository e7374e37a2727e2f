"""The story's tab: the title, a cutscene, a scene or an ending, laid out for the room that there is."""

from collections.abc import Callable
from functools import partial

from starcore_arcade import Client, Table
from starcore_arcade.toolkit import (
    Caption,
    Child,
    Column,
    Dot,
    Flow,
    Frame,
    Place,
    Point,
    Rect,
    Row,
    Scroll,
    Shortcuts,
    Stack,
    Widget,
)

from ..rules.cast import LEFT, RIGHT
from ..rules.spec import (
    Story,
)
from . import panels, stage
from .attributes import attributes
from .covers import ending_screen, story_for_title, title_screen
from .dialogue import BOX_HEIGHT, dialogue, options, progress_bar
from .figures import figure
from .playback import Playback
from .skins import SKINS, Skin, theme_of

_TEXT_SHARE_WHEN_TALL = 0.6
_GLOW_ROOM = 14
_PORTRAIT_SHAPE = 600 / 720
_ONWARD = ("space", "enter", "right")


def player(client: Client, table: Table) -> Widget:
    playback = Playback.of(client)
    playback.follow()
    playback.play_by_itself()
    story = playback.stories.story or story_for_title(playback)
    if story is None:
        return Stack(Caption(client.phrase("story.no_stories"), at=(0.5, 0.5)), grow=1)
    if not playback.shots:
        playback.prepare_title(story)
    playback.play_sound()
    return _Theatre(playback, story)


class _Theatre(Widget):
    """Builds its content once its size is known."""

    def __init__(self, playback: Playback, story: Story) -> None:
        super().__init__(grow=1, min_height=400, clip=True, key="story:stage", on_press=self._press, on_move=self._move)
        self._playback, self._story = playback, story

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        playback, story = self._playback, self._story
        skin = SKINS[theme_of(story)].fitted(frame.scale, rect)
        if not playback.shots:
            shown = [stage.backdrop(playback, skin, story.background), title_screen(playback, skin, story)]
        elif playback.in_cutscene:
            shown = [stage.cutscene(playback, skin), Shortcuts(dict.fromkeys(_ONWARD, playback.advance))]
        elif playback.at_ending and (picture := playback.shot.scene.picture):
            shown = [stage.backdrop(playback, skin, picture), ending_screen(playback, skin)]
        else:
            shot = playback.shot
            front = ending_screen(playback, skin) if playback.at_ending else _scene(playback, skin, frame, rect)
            shown = [stage.backdrop(playback, skin, shot.background, shot.scene), front]
        Stack(*shown, stage.sparks(playback, skin)).draw(frame, rect)

    def _press(self, point: Point) -> None:
        self._playback.burst(point)
        if self._playback.shots:
            self._playback.advance()

    def _move(self, point: Point) -> None:
        self._playback.pointer = point
        if not self._playback.still:
            self._playback.look = point[0] / self.rect.width * 2 - 1, point[1] / self.rect.height * 2 - 1


def _scene(playback: Playback, skin: Skin, frame: Frame, area: Rect) -> Widget:
    margin = 20 * skin.zoom if skin.tall else 48 if area.width >= 1200 else 32
    width = min(area.width - 2 * margin, 1360)
    layout = _tall_scene if skin.tall else _wide_scene
    keys = Shortcuts({**dict.fromkeys(_ONWARD, playback.advance), "left": playback.step_back})
    room = Rect((area.width - width) / 2, 0, width, area.height)
    return Stack(stage.veil(skin), *layout(playback, skin, frame, room), keys)


def _figures(playback: Playback, skin: Skin, room: Rect, each: float) -> list[Widget]:
    """At the bottom corners of `room`."""
    return [
        Place(figure(playback, skin, side, each, room.height), (room.x + side * room.width, room.bottom), (side, 1))
        for side in (LEFT, RIGHT)
    ]


def _tall_scene(playback: Playback, skin: Skin, frame: Frame, room: Rect) -> list[Widget]:
    split = room.height * _TEXT_SHARE_WHEN_TALL
    page = split if any(playback.shot.stage.places) else room.height
    words = Column(
        _menu(playback, skin), _heading(playback, skin), attributes(playback, skin),
        dialogue(playback, skin, frame, room.width, split), options(playback, skin),
        gap=12, pad=(room.x, 16),
    )  # fmt: skip
    each = room.width * (0.54 if playback.shot.stage.places[RIGHT] else 1)
    people = _figures(playback, skin, room._replace(y=split, height=room.height - split), each)
    return [*people, Column(Scroll(words, key="story:page", height=page))]


def _wide_scene(playback: Playback, skin: Skin, frame: Frame, room: Rect) -> list[Widget]:
    margin, _, width, height = room
    two = bool(playback.shot.stage.places[RIGHT])
    floor = height - 14 - BOX_HEIGHT * skin.zoom
    tall = max(120, floor - 98)
    each = min(tall * _PORTRAIT_SHAPE, width * 0.33) if playback.shot.stage.for_two else min(tall, width * 0.4)
    box = dialogue(playback, skin, frame, width, height * 0.36)
    above_box = box.measure(frame, width)[1] - 2
    choices = options(playback, skin)
    wide = min(560, width * (0.46 if two else 0.56)) + 2 * _GLOW_ROOM
    listed = choices and Scroll(Stack(choices, pad=_GLOW_ROOM), key="story:choices", width=wide, at=(1 - two / 2, 1))
    heading = Stack(_heading(playback, skin), width=min(380, width * 0.42))
    corner = Column(_menu(playback, skin), attributes(playback, skin), align="end", grow=1)
    top = Row(heading, corner, align="start", gap=24)
    below_top = 16 + corner.measure(frame, width - heading.measure(frame, width)[0] - 24)[1]
    return [
        *_figures(playback, skin, Rect(margin, floor - tall, width, tall), each),
        Place(box, (margin, height - 16), (0, 1)),
        Stack(listed, pad=(margin - _GLOW_ROOM, below_top, margin - _GLOW_ROOM, above_box)),
        Column(top, pad=(margin, 16)),
    ]


def _heading(playback: Playback, skin: Skin) -> Widget:
    client, scene, reading = playback.client, playback.shot.scene, playback.reading
    assert reading
    chapter, total = scene.chapter, reading.step + playback.scenes_left
    label = client.say(chapter.label) if chapter else ""
    year = scene.year
    notes = [
        client.phrase("story.preview") if reading.preview else "",
        str(year) if isinstance(year, int) else client.say(year),
        client.say(scene) if chapter else "",
    ]
    return Column(
        Row(
            skin.label(label, size=16, color=skin.stress, bold=True, shrink=False) if label else None,
            skin.label(client.say(chapter or scene), size=24, bold=True, lines=2),
        ),
        Row(
            skin.label(" · ".join(filter(None, notes)), size=13, color=skin.quiet, lines=2, grow=1),
            skin.label(client.phrase("story.progress"), size=13, color=skin.quiet, shrink=False),
            skin.label(f"{reading.step} / {total}", size=13, color=skin.stress, bold=True, shrink=False),
        ),
        progress_bar(skin, reading.step / max(1, total)),
        gap=4,
    )


def _menu(playback: Playback, skin: Skin) -> Widget:
    client, story = playback.client, playback.shot.scene.story
    actions: dict[str, tuple[str, Callable[[], object]]] = {
        **panels.shelves(playback, skin, story),
        "saves": ("s", partial(panels.open_saves, playback, skin, story)),
        "backlog": ("l", partial(panels.open_backlog, playback, skin)),
        "title": ("t", partial(playback.do, "shelve")),
    }
    buttons: list[Child] = []
    pad = (9 if skin.tall else 15) * skin.zoom
    for name, (key, action) in actions.items():
        tip = client.phrase(f"story.{name}_tip", key=key.upper())
        button = skin.button(client.phrase(f"story.{name}"), action, key=f"story:{name}", tip=tip, pad=(pad, 0))
        dot = Dot(key="story:new_archive", at=(1, 0)) if name == "archives" and playback.new_archives else None
        buttons.append(Stack(button, dot, shrink=False))
    return Stack(Flow(*buttons), Shortcuts(dict(actions.values())))
