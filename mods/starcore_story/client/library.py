"""Holds the decoded media of this scene and the next ones, and lets go of the rest."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from starcore import Asset, phrase
from starcore_arcade import Client, Recording
from starcore_arcade.toolkit import Picture

from ..rules.media import files_of, main_file, type_of
from ..rules.spec import (
    Media,
    MediaType,
    StoryAsset,
)
from .decoding import NeedsExtra, Video, decode_sound
from .layers import Layer

T = TypeVar("T")
Decoder = Callable[[bytes], object]
_DECODERS: dict[MediaType, Decoder] = {"image": Picture, "video": Video, "audio": decode_sound}


def _decoded(file: Asset, decode: Callable[[bytes], T]) -> T | Exception:
    """What went wrong is returned, so that it is kept and the file is not tried again on each frame."""
    try:
        return decode(file.read())
    except (OSError, ValueError, NeedsExtra) as error:
        return error.with_traceback(None)


class Library:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._held: dict[tuple[str, str, Decoder], Future[Any]] = {}
        self._told: set[tuple[str, str]] = set()
        self._loader = ThreadPoolExecutor(1, "story")

    def keep(self, media: Iterable[Media]) -> None:
        """Release all else, and start decoding these in the background."""
        wanted = {
            (file.pack, file.path): (file, _DECODERS[type_of(it) if file is main_file(it) else "image"])
            for it in media
            for file in files_of(it)
        }
        for key in [key for key in self._held if key[:2] not in wanted]:
            self._held.pop(key).cancel()
        for file, decode in wanted.values():
            if (file.pack, file.path, decode) not in self._held:
                self._held[file.pack, file.path, decode] = self._loader.submit(_decoded, file, decode)

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        return self._loader.submit(work)

    def video(self, media: Media | None) -> Video | None:
        return self._get(main_file(media), Video) if media and type_of(media) == "video" else None

    def sound(self, media: Media | None) -> Recording | None:
        return self._get(main_file(media), decode_sound) if media else None

    def picture(self, media: Media | None) -> Picture | None:
        """A video's present frame or else its still, or a picture, or the first of some layers."""
        return next((layer.picture for layer in self.layers(media)), None)

    def layers(self, media: Media | None) -> list[Layer]:
        if media is None:
            return []
        if video := self.video(media):
            return [Layer(video.picture)]
        still = media.still if isinstance(media, StoryAsset) else None
        flat = (self._get(main_file(media), Picture) if type_of(media) == "image" else None) or self._get(
            still, Picture
        )
        layers = [Layer(flat)] if flat else []
        for it in media.layers if isinstance(media, StoryAsset) else ():
            if self._client.game.holds(it.when) and (picture := self._get(it.file, Picture)):
                layers.append(Layer(picture, it.depth, it.drift, it.bob, it.spin, it.glow, it.period, it.at, it.scale))
        return layers

    def _get(self, file: Asset | None, decode: Callable[[bytes], T]) -> T | None:
        if file is None:
            return None
        key = file.pack, file.path, decode
        # What is needed now does not wait its turn behind the next scenes' files.
        if key not in self._held or self._held[key].cancel():
            self._held[key] = Future()
            self._held[key].set_result(_decoded(file, decode))
        result: T | Exception = self._held[key].result()
        if not isinstance(result, Exception):
            return result
        if key[:2] not in self._told:
            self._told.add(key[:2])
            # A bundle has no pip.
            lacking = "story.not_bundled" if getattr(sys, "frozen", False) else "story.needs_extra"
            note = lacking if isinstance(result, NeedsExtra) else "story.bad_media"
            detail = phrase("story.file_missing") if isinstance(result, FileNotFoundError) else str(result)
            self._client.toast(phrase(note, path=file.path, detail=detail), icon="🎞", color="amber")
        return None
