"""The box with the words, and the choices above it."""

import math
from collections.abc import Callable
from functools import partial
from typing import Unpack

from starcore import Formula
from starcore.kit import Need, why_locked
from starcore_arcade import need_progress, need_text
from starcore_arcade.toolkit import (
    Canvas,
    Child,
    Column,
    Frame,
    Label,
    Look,
    Options,
    Painter,
    Rect,
    Row,
    Scroll,
    Shortcuts,
    Span,
    Stack,
    Widget,
    fade,
)

from ..rules.scenes import Way
from .playback import Playback
from .skins import Skin

BOX_HEIGHT = 152
PLATE_OVERHANG = 20
_CHOICE_DELAY, _CHOICE_FADE = 0.15, 0.25


class ThemedBox(Stack):
    """The theme's box, with its ornaments."""

    def __init__(self, skin: Skin, *children: Child, **options: Unpack[Options]) -> None:
        super().__init__(*children, **options)
        self._skin = skin

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.painter.box(self.rect, *self._skin.box)
        self._skin.trim(frame.painter, self.rect, self._skin.accent)
        super().draw_content(frame, rect)


def progress_bar(skin: Skin, share: float) -> Widget:
    def paint(painter: Painter, area: Rect) -> None:
        radius = 0 if skin.name == "pixel" else 2
        painter.box(area, fade(skin.quiet, 0.28), radius=radius)
        painter.box(area._replace(width=area.width * min(1, share)), skin.stress, radius=radius)

    return Canvas(paint, height=8 if skin.name == "pixel" else 4)


def dialogue(playback: Playback, skin: Skin, frame: Frame, width: float, tallest: float) -> Widget:
    client, said, zoom = playback.client, playback.shot.paragraph, skin.zoom
    text, stress = client.say(said.text), client.say(said.stress)
    before, stressed, after = text.partition(stress) if stress else (text, "", "")
    square = any(letter >= "\u3040" for letter in text)
    size, pitch = ((24, 40) if width > 1000 else (22, 36)) if square else ((21, 30) if width > 1000 else (19, 28))
    words = Label(
        before, Span(stressed, skin.stress, True), after, size=size * zoom, line_height=pitch * zoom, color=skin.text,
        lines=0, spacing=square, shown=playback.typed, pad=(0, 0, 16, 0),
    )  # fmt: skip
    side = 28 * zoom if skin.tall else 48
    foot = (52 if skin.tall else 38) * zoom
    wanted = words.measure(frame, width - side - 24)[1] + 30 * zoom + foot
    height = min(max(BOX_HEIGHT * zoom, wanted), max(BOX_HEIGHT * zoom, tallest))
    turn = playback.reading.turns - playback.back if playback.reading else 0
    body = Column(words, pad=(0, 8 * square, 0, 0))
    page = Scroll(body, key=f"story:words:{turn % 50}") if wanted > height else body
    box = ThemedBox(
        skin,
        Stack(page, pad=(side, 30 * zoom, 24, foot - 8 * square)),
        Stack(_footer(playback, skin), pad=(side - 8, 0, 28, 10)),
        height=height,
    )
    return Stack(Column(box, pad=(0, PLATE_OVERHANG * zoom, 0, 0)), _name_plate(playback, skin), width=width)


def _name_plate(playback: Playback, skin: Skin) -> Child:
    client, speaker, zoom = playback.client, playback.shot.paragraph.speaker, skin.zoom
    if speaker is None:
        narrator = playback.shot.scene.narrator
        tag = _tag(skin, client.phrase("story.narrating", name=narrator)) if narrator else None
        return Row(tag, at=(0, 0), pad=(32, 4 * zoom)) if tag else None
    # A character's colour is meant for a dark screen, and would not carry light letters.
    color, ink = (client.color(speaker), "#0A0E1F") if speaker.color else (skin.accent, skin.on_accent)
    name = skin.label(client.say(speaker), size=20, bold=True, color=ink)
    plate = Row(name, justify="center", look=skin.plate(color), height=40 * zoom, min_width=104, pad=(22, 0))
    return Row(
        plate, _tag(skin, client.say(speaker.role)) if speaker.role is not None else None, at=(0, 0), pad=(32, 0)
    )


def _tag(skin: Skin, words: str) -> Widget:
    look = skin.plain._replace(fill=skin.veil, to=None)
    return Row(skin.label(words, size=13, color=skin.quiet), look=look, height=32 * skin.zoom, pad=(20, 0))


def _footer(playback: Playback, skin: Skin) -> Widget:
    phrase, side = playback.client.phrase, (40 if skin.tall else 24) * skin.zoom
    waiting = playback.typed is None

    def arrow(key: str, heading: int, action: Callable[[], object] | None) -> Widget:
        def paint(painter: Painter, area: Rect) -> None:
            (x, y), size = area.center, 4 * skin.zoom
            points = [
                (x - heading * size / 2, y - size),
                (x + heading * size / 2, y),
                (x - heading * size / 2, y + size),
            ]
            painter.path(points, fade(skin.quiet, 1 if action else 0.3), 1.8)

        return Canvas(paint, width=side, height=side, key=f"story:{key}", on_click=action, tip=phrase(f"story.{key}"))

    def bob(painter: Painter, area: Rect) -> None:
        x, y = area.width / 2, area.height / 2 + 2 * math.sin(painter.time * 4)
        painter.polygon([(x - 8, y - 5), (x + 8, y - 5), (x, y + 5)], skin.accent)

    if playback.back:
        hint = phrase("story.looking_back", count=playback.back)
    elif not waiting:
        hint = ""
    elif playback.at_last_paragraph and playback.stories.offered(playback.shot.scene):
        hint = phrase("story.choose")
    else:
        hint = "" if _gate(playback) else phrase("story.go_on")
    return Row(
        arrow("step_back", -1, playback.step_back if playback.back < len(playback.shots) - 1 else None),
        arrow("step_forward", 1, playback.advance if playback.back else None),
        *([] if skin.tall and playback.back else _controls(playback, skin, side)),
        Widget(grow=1),
        None if skin.tall and not playback.back else skin.label(hint, size=13, color=skin.quiet),
        Canvas(animate=bob, width=20, height=20) if hint else None,
        gap=4, at=(0, 1), min_width=10_000,
    )  # fmt: skip


def _controls(playback: Playback, skin: Skin, height: float) -> list[Widget]:
    """Skipping, auto-play and the text's speed, as plain words in the box."""
    client, skip = playback.client, playback.game.button("skip")
    controls: dict[str, tuple[str, str, Callable[[], object] | None]] = {
        "skip": ("k", "skip", partial(playback.do, "skip") if skip.enabled else None),
        "auto": ("p", "auto", playback.toggle_auto),
        "speed": ("r", f"speed_{playback.speed}", playback.change_speed),
    }
    widgets: list[Widget] = [Shortcuts({key: action for key, _, action in controls.values() if action})]
    for name, (key, words, action) in controls.items():
        on = name == "auto" and playback.auto
        ink = skin.on_accent if on else fade(skin.quiet, 1 if action else 0.45)
        tip = client.phrase(f"story.{name}_tip", key=key.upper()) if action else client.say(skip.refusal)
        label = skin.label(client.phrase(f"story.{words}"), size=13, color=ink, bold=on)
        look = Look(skin.accent, radius=min(6, skin.plain.radius)) if on else None
        click = partial(_unfocused, playback, action) if action else None
        widgets.append(Row(label, look=look, height=height, pad=(8, 0), key=f"story:{name}", tip=tip, on_click=click))
    return widgets


def _unfocused(playback: Playback, action: Callable[[], object]) -> None:
    """After a click, the next space bar should read on, and not press the same control."""
    action()
    if not playback.client.attention.focus_visible:
        playback.client.attention.focused = None


def _lacking(playback: Playback, unlock: Formula | None) -> Need | None:
    previewing = playback.reading and playback.reading.preview
    return None if previewing else why_locked(playback.game, unlock)


def _gate(playback: Playback) -> Need | None:
    scene = playback.shot.scene
    following = playback.stories.following(scene) if playback.at_last_paragraph else None
    return _lacking(playback, following.unlock) if following and not playback.stories.offered(scene) else None


def options(playback: Playback, skin: Skin) -> Child:
    """The choices, or what the idle game must do before the story goes on."""
    if playback.back or playback.typed is not None or not playback.at_last_paragraph:
        return None
    if gate := _gate(playback):
        return _gate_card(playback, skin, gate)
    offered, shown = playback.stories.offered(playback.shot.scene), playback.stories.listed(playback.shot.scene)
    if not offered and not any(way.needs for way in shown):
        turn = playback.game.button("turn")
        stuck = not turn.enabled and not playback.shot.scene.ending
        reason = skin.label(playback.client.say(turn.refusal), size=16, lines=4)
        return Column(reason, look=skin.plain, pad=(24, 12)) if stuck else None
    rows = [
        _choice(playback, skin, way, offered.index(way) + 1 if way in offered else 0, place)
        for place, way in enumerate(shown)
    ]
    commands = [f"pick {number}" for number in range(1, len(offered) + 1)]
    keys: dict[str, Callable[[], object]] = {it[5:]: partial(playback.do, it) for it in commands[:9]}
    if commands:
        keys |= {"down": partial(_focus, playback, commands), "up": partial(_focus, playback, commands[::-1])}
    return Stack(Column(*rows, gap=8 if len(rows) < 5 else 5), Shortcuts(keys))


def _focus(playback: Playback, keys: list[str]) -> None:
    attention = playback.client.attention
    here = keys.index(attention.focused) if attention.focused in keys else -1
    playback.client.focus(keys[(here + 1) % len(keys)])
    attention.focus_visible = True


def _choice(playback: Playback, skin: Skin, way: Way, number: int, place: int) -> Widget:
    assert way.choice
    client, attention, key = playback.client, playback.client.attention, f"pick {number}"
    lacking = _lacking(playback, way.to.unlock) if number else None
    terms = _terms(playback, way, lacking, offered=bool(number))
    enabled = bool(number) and not lacking
    lit = enabled and key == (attention.focused if attention.focus_visible else attention.hovered)
    ink = skin.lit_text if lit else skin.text if enabled else skin.quiet
    look: Look = skin.lit if lit else skin.plain if enabled else skin.plain._replace(dash=3, border_width=1)
    appeared = (playback.since_typed - min(place, 10) * _CHOICE_DELAY) / _CHOICE_FADE
    words = Column(
        skin.label(client.say(way.choice.text), size=16, color=ink, lines=0),
        skin.label(terms, size=13, color=ink if enabled else skin.stress, lines=3) if terms else None,
        gap=0, grow=1,
    )  # fmt: skip
    return Row(
        skin.label(str(number) if enabled else "🔒", bold=True, color=ink if lit else skin.quiet, min_width=20),
        words,
        skin.label("▶" if lit else "", color=ink, min_width=16 * skin.zoom),
        gap=12, pad=(24, 3 if terms else 8), min_height=48 * skin.zoom, look=look, opacity=appeared,
        key=key if number else "story:locked",
        on_click=partial(_pick, playback, key) if enabled and appeared > 0.5 else None,
    )  # fmt: skip


def _terms(playback: Playback, way: Way, lacking: Need | None, *, offered: bool) -> str:
    """What stands under a choice: why it is locked, or the need that the reader has met."""
    client, hint = playback.client, way.choice.hint if way.choice else None
    if not offered and hint is not None:
        return client.say(hint)
    need = lacking or (playback.game.need(way.needs) if way.needs else None)
    if need is None:
        return ""
    if need.met:
        return f"✓ {client.say(need.text)}"
    return " · ".join(filter(None, (need_text(client, need), need_progress(client, need))))


def _pick(playback: Playback, command: str) -> None:
    if not playback.client.attention.focus_visible:
        playback.burst(playback.pointer)
    playback.do(command)


def _gate_card(playback: Playback, skin: Skin, need: Need) -> Widget:
    client = playback.client
    return Column(
        Row(skin.label("🔒"), skin.label(client.phrase("story.gate"), size=16, bold=True)),
        Row(
            skin.label(need_text(client, need), color=skin.quiet, lines=4, grow=1),
            skin.label(need_progress(client, need), color=skin.stress, bold=True, shrink=False),
        ),
        progress_bar(skin, need.progress),
        look=skin.plain, pad=(24, 14, 24, 18), key="story:gate",
    )  # fmt: skip
