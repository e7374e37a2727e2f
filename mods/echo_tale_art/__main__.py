"""Writes every picture into the pack, or only those named: `python -m echo_tale_art core portraits/du`."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from . import heavens, indoors, outdoors
from .endings import ENDINGS
from .palette import paletted
from .papers import PAPERS
from .people import PORTRAITS
from .route import ROUTE

PICTURES: dict[str, Callable[[], Image.Image]] = {
    "sky_violet": partial(heavens.sky, "#140a34", "#4a1670", "#d8508e", "#8a48e0", 4),
    "sky_amber": partial(heavens.sky, "#2a1440", "#8a3458", "#ffab5e", "#e8705a", 12),
    "sky_cold": partial(heavens.sky, "#0a1030", "#2c3a6e", "#8a86b4", "#5a78b8", 25),
    "halo_violet": partial(heavens.halo, "#ea7cff"),
    "halo_fire": partial(heavens.halo, "#ffa040"),
    "city_dark": partial(outdoors.skyline, "#8a3486", "#22103e"),
    "city_lit": partial(outdoors.skyline, "#8a4070", "#28122e", 0.7),
    "street_cold": partial(outdoors.street, lived_in=False),
    "street_lit": partial(outdoors.street, lived_in=True),
    "kitchen_warm": partial(indoors.kitchen, warm=True),
    "kitchen_cold": partial(indoors.kitchen, warm=False),
    **{
        draw.__name__: draw
        for draws in (
            (heavens.core, heavens.orbits, heavens.rays, heavens.dim_sun, heavens.fleet, heavens.tugs, heavens.shuttle),
            (outdoors.dishes, outdoors.quay, outdoors.orchard),
            (indoors.cabin, indoors.post_office, indoors.hanging_key, indoors.drip, indoors.mended_tap, indoors.mains),
        )
        for draw in draws
    },
    **{f"portraits/{name}": draw for name, draw in PORTRAITS.items()},
    **{f"route/{name}": draw for name, draw in ROUTE.items()},
    **PAPERS,
    **ENDINGS,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="pictures to draw (default: all)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "starcore_echo_tale" / "art")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in PICTURES]:
        parser.error(f"no picture is called {unknown[0]!r}; there are {', '.join(PICTURES)}")
    for name in arguments.names or PICTURES:
        file = arguments.out / f"{name}.png"
        file.parent.mkdir(parents=True, exist_ok=True)
        paletted(PICTURES[name]()).save(file, optimize=True)


if __name__ == "__main__":
    main()
