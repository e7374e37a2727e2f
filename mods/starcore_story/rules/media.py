"""What a scene's media are made of. Media is an `asset`, or a file named directly."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from starcore import Asset

from .cast import faces_in
from .spec import Media, MediaType, Music, Scene

_TYPES: dict[str, MediaType] = {
    **dict.fromkeys((".mp4", ".webm", ".mov"), "video"),
    **dict.fromkeys((".wav", ".mp3", ".ogg", ".flac"), "audio"),
}


def main_file(media: Media) -> Asset | None:
    return media if isinstance(media, Asset) else media.file


def type_of(media: Media) -> MediaType:
    file = main_file(media)
    by_name = _TYPES.get(PurePosixPath(file.path).suffix.lower(), "image") if file else "image"
    return by_name if isinstance(media, Asset) else media.type_ or by_name


def files_of(media: Media) -> list[Asset]:
    if isinstance(media, Asset):
        return [media]
    return [file for file in (media.file, media.still, *(layer.file for layer in media.layers)) if file]


def background_of(scene: Scene) -> Media | None:
    return scene.background or (scene.chapter.background if scene.chapter else None) or scene.story.background


def music_of(scene: Scene) -> Music | None:
    return scene.bgm or (scene.chapter.bgm if scene.chapter else None) or scene.story.bgm


def file_of_music(music: Music | None) -> Asset | None:
    """A score has none: the client synthesises it."""
    return music if isinstance(music, Asset) else None


def media_of(scene: Scene) -> Iterator[Media]:
    yield from filter(None, (background_of(scene), file_of_music(music_of(scene)), scene.cutscene, scene.narration))
    for it in scene.paragraphs:
        yield from filter(None, (it.background, file_of_music(it.bgm), it.narration))
    yield from (face.portrait for face in faces_in(scene, scene.paragraphs) if face.portrait)
    yield from filter(None, [scene.picture])
