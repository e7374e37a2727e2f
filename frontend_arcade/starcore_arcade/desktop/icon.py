"""The picture that stands for the program."""

import sys
from pathlib import Path

from PIL import Image

from ..toolkit import theme
from ..toolkit.text.symbols import draw_symbol

CARRIED_ICON = "starcore-icon.png"
"""A bundle's own, in `sys.prefix`."""


def window_icon(side: int) -> Image.Image:
    try:
        with Image.open(Path(sys.prefix, CARRIED_ICON)) as carried:
            icon: Image.Image = carried.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)
    except OSError:
        icon = Image.new("RGBA", (side, side), theme.FUCHSIA)
        icon.putalpha(draw_symbol("✦", side) or 255)
    return icon
