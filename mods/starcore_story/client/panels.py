"""The dialogs over a story: saves, the backlog and the archive."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from starcore import phrase
from starcore_arcade.toolkit import (
    Child,
    Column,
    Dot,
    Frame,
    Image,
    Look,
    Rect,
    Row,
    Scroll,
    Shortcuts,
    Stack,
    Widget,
    fade,
)

from ..rules import AUTO, SLOTS
from ..rules.spec import (
    Archive,
    Scene,
    Story,
)
from .dialogue import ThemedBox
from .playback import Playback
from .shots import Shot
from .skins import Skin


class _Panel(Widget):
    """A dialog in the story's theme. Escape closes it."""

    def __init__(self, playback: Playback, skin: Skin, name: str, body: Widget, height: float | None = None) -> None:
        super().__init__()
        client, self._name = playback.client, f"story:{name}"
        close = skin.button("✕", client.close, key="story:close")
        heading = Row(skin.label(client.phrase(f"story.{name}"), size=20, bold=True, grow=1), close, pad=(12, 0))
        width = min(820 * skin.zoom, client.window.width - 48)
        box = ThemedBox(skin, Column(heading, body), pad=24, width=width, height=height, at=(0.5, 0.5))
        self._content = Stack(box, Shortcuts({"escape": client.close}))

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.block_input(self._name)
        frame.painter.box(frame.window, "#03050EC8")
        self._content.draw(frame, frame.window.inset(24))


def _open(playback: Playback, build: Callable[[], Widget]) -> None:
    playback.client.open(lambda client: build())


def open_saves(playback: Playback, skin: Skin, story: Story) -> None:
    def build() -> Widget:
        rows = [_slot(playback, skin, story, slot) for slot in (AUTO, *SLOTS)]
        note = skin.label(playback.client.phrase("story.saves_note"), size=13, color=skin.quiet, lines=3)
        return _Panel(playback, skin, "saves", Scroll(Column(*rows, note, pad=12), key="story:slots", grow=1))

    _open(playback, build)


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
    _open(playback, lambda: _Panel(playback, skin, "backlog", page, 640 * skin.zoom))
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


def open_archives(playback: Playback, skin: Skin, story: Story) -> None:
    client, archives = playback.client, list(playback.stories.archives[story])
    found = [it for it in archives if playback.game.record(it).found]
    archives.sort(key=lambda it: it not in found)
    chosen = [it for it in found if it in playback.new_archives][:1] or found[:1]

    def choose(archive: Archive) -> None:
        chosen[:] = [archive]

    def row(archive: Archive) -> Widget:
        known, here = archive in found, archive in chosen
        ink = skin.lit_text if here else skin.text if known else skin.quiet
        look = skin.lit if here else skin.plain if known else skin.plain._replace(fill=None, to=None, dash=3)
        return Row(
            skin.label(client.say(archive if known else phrase("story.unknown")), color=ink, lines=3, grow=1),
            Dot() if archive in playback.new_archives else None,
            look=look._replace(glow=None), min_height=44 * skin.zoom, pad=(16, 4), key=f"story:archive:{archive.id}",
            on_click=partial(choose, archive) if known else None,
        )  # fmt: skip

    def build() -> Widget:
        playback.new_archives -= set(chosen)
        tally = client.phrase("story.archives_found", found=len(found), total=len(archives))
        rows = Column(skin.label(tally, size=13, color=skin.quiet), *map(row, archives), pad=(12, 4, 16, 4), gap=6)
        listed = Scroll(rows, key="story:archive_list", width=260 * skin.zoom * (0.8 if skin.tall else 1))
        body = Row(listed, _document(playback, skin, *chosen), align="stretch", grow=1)
        return _Panel(playback, skin, "archives", body, 560 * skin.zoom)

    _open(playback, build)


def _document(playback: Playback, skin: Skin, archive: Archive | None = None) -> Widget:
    say = playback.client.say
    if archive is None:
        hint = skin.label(say(phrase("story.no_archives")), color=skin.quiet, lines=4, centered=True, at=(0.5, 0.4))
        return Stack(hint, grow=1)
    picture = playback.library.picture(archive.picture)
    page = Column(
        skin.label(say(archive), size=20, bold=True, color=skin.stress, lines=3),
        Image(picture, height=min(260, picture.height)) if picture else None,
        skin.label(say(archive.desc), color=skin.quiet, lines=0) if archive.desc is not None else None,
        skin.label(say(archive.text), size=16, lines=0),
        gap=12, pad=(12, 4, 20, 4),
    )  # fmt: skip
    return Scroll(page, key=f"story:document:{archive.id}", grow=1)
