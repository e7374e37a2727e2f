"""The documents that the reader has unlocked."""

from functools import partial

from starcore import phrase
from starcore_arcade.toolkit import (
    Column,
    Dot,
    Image,
    Row,
    Scroll,
    Stack,
    Widget,
)

from ...rules.spec import (
    Archive,
    Story,
)
from ..playback import Playback
from ..skins import Skin
from .panel import Panel, open_panel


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
        return Panel(playback, skin, "archives", body, 560 * skin.zoom)

    open_panel(playback, build)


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
