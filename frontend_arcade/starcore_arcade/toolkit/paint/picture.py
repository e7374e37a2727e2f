"""Pictures, ready for the GPU."""

import io

import numpy as np
from PIL import Image

LARGEST_SIDE = 8192


class Picture:
    """Make one and keep it. It has a texture only while it is on the screen."""

    def __init__(self, source: Image.Image | bytes) -> None:
        """Raises ValueError for bytes that hold no picture, or too large a one."""
        self.revision = 0
        self.replace(source)

    def replace(self, source: Image.Image | bytes) -> None:
        """Show something else from the next frame on, as a video does."""
        (self.width, self.height), pixels = _decoded(source)
        # A file is a small share of what it decodes to, and only an upload needs the pixels.
        self._file, self._pixels = (source, b"") if isinstance(source, bytes) else (b"", pixels)
        self.revision += 1

    @property
    def pixels(self) -> bytes:
        """RGBA, with premultiplied alpha."""
        return _decoded(self._file)[1] if self._file else self._pixels

    def repeated(self, side: int) -> "Picture":
        """Itself side by side until it is at least `side` pixels each way, so that few tiles fill an area."""
        across, down = -(-side // self.width), -(-side // self.height)
        pixels = np.frombuffer(self.pixels, np.uint8).reshape(self.height, self.width, 4)
        size = self.width * across, self.height * down
        return Picture(Image.frombytes("RGBa", size, np.tile(pixels, (down, across, 1)).tobytes()))


def _decoded(source: Image.Image | bytes) -> tuple[tuple[int, int], bytes]:
    try:
        image = Image.open(io.BytesIO(source)) if isinstance(source, bytes) else source
        if max(image.size) > LARGEST_SIDE:
            raise ValueError(f"a picture may be at most {LARGEST_SIDE} pixels a side, not {max(image.size)}")
        is_opaque = not image.has_transparency_data
        if image.mode not in ("RGBA", "RGBa"):
            image = image.convert("RGBA")
        return image.size, (image if is_opaque or image.mode == "RGBa" else image.convert("RGBa")).tobytes()
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError("this is not a picture that can be read") from error
