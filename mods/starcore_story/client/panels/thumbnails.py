"""Small copies of pictures, so that a gallery never holds its full-size layers."""

import io
from concurrent.futures import Future
from functools import partial

from PIL import Image, ImageOps

from starcore import Asset
from starcore_arcade.toolkit import Picture

from ...rules.media import main_file, type_of
from ...rules.spec import AssetLayer, Media, StoryAsset
from ..layers import STAGE
from ..playback import Playback

_SIZE = 400, 225


class Thumbnails:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._made: dict[Media, Future[Picture | None]] = {}

    def of(self, media: Media) -> Picture | None:
        """None until it is made, and for what has no picture that can be read."""
        playback = self._playback
        if media not in self._made:
            still, layers = (media.still, media.layers) if isinstance(media, StoryAsset) else (None, ())
            flat = (main_file(media) if type_of(media) == "image" else None) or still
            shown = [it for it in layers if playback.game.holds(it.when)]
            self._made[media] = playback.library.in_background(partial(_thumbnail, flat, shown))
        made = self._made[media]
        return made.result() if made.done() or not playback.client.live else None


def _opened(file: Asset) -> Image.Image:
    return Image.open(io.BytesIO(file.read())).convert("RGBA")


def _thumbnail(flat: Asset | None, layers: list[AssetLayer]) -> Picture | None:
    try:
        if not layers:
            return Picture(ImageOps.contain(_opened(flat), _SIZE)) if flat else None
        whole = ImageOps.fit(_opened(flat), _SIZE) if flat else Image.new("RGBA", _SIZE)
        for layer in layers:
            whole.alpha_composite(*_placed(layer))
        return Picture(whole)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def _placed(layer: AssetLayer) -> tuple[Image.Image, tuple[int, int]]:
    image, zoom = _opened(layer.file), _SIZE[0] / STAGE.width
    if layer.at is None:
        return ImageOps.fit(image, _SIZE), (0, 0)
    width, height = (max(1, round(side * layer.scale * zoom)) for side in image.size)
    corner = round(layer.at[0] * zoom - width / 2), round(layer.at[1] * zoom - height / 2)
    return image.resize((width, height)), corner
