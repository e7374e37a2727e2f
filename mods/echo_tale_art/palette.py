"""Cuts a picture down to 256 colours, which makes its file about a third of the size."""

import numpy as np
from PIL import Image

_SEE_THROUGH_COLORS = 40


def paletted(image: Image.Image) -> Image.Image:
    """Skies and glows would show bands, and are left as they are."""
    pixels = np.asarray(image.convert("RGBA"))
    solid, clear = pixels[..., 3] == 255, pixels[..., 3] == 0
    edge = ~solid & ~clear
    if image.mode == "RGB" or edge.sum() > solid.sum() / 4:
        return image
    # Pillow's good quantizer takes no alpha, so solid pixels and edges each get a share of the palette.
    indices, palette = np.zeros(solid.shape, np.uint8), [0, 0, 0, 0]
    if edge.any():
        edges = Image.fromarray(pixels[edge][None]).quantize(_SEE_THROUGH_COLORS, Image.Quantize.FASTOCTREE)
        indices[edge] = np.asarray(edges)[0] + 1
        palette += edges.getpalette("RGBA") or []
    first = len(palette) // 4
    solids = Image.fromarray(pixels[solid][None, :, :3]).quantize(256 - first, Image.Quantize.MAXCOVERAGE, kmeans=2000)
    indices[solid] = np.asarray(solids)[0] + first
    colors = np.reshape(solids.getpalette("RGB") or [], (-1, 3))
    result = Image.fromarray(indices)
    result.putpalette([*palette, *(int(it) for color in colors for it in (*color, 255))], "RGBA")
    return result
