from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from . import icons, scenes, style

PACKS = Path(__file__).parents[2] / "base_content"


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for pack, parts_by_id in (("base", icons.BASE), ("voyage", icons.VOYAGE)):
        for name, parts in parts_by_id.items():
            yield f"{pack}/icons/{name}", style.icon(parts)
    for color, relics in icons.RELICS.items():
        for name, parts in relics.items():
            yield f"voyage/relics/icons/{name}", style.relic(color, parts)
    for name in scenes.CORES:
        yield f"voyage/pictures/{name}", scenes.core(name)
        yield f"voyage/pictures/{name}_chart", scenes.chart(name).convert("RGB")
        if name != "home":
            yield f"voyage/pictures/{name}_arrival", scenes.arrival(name).convert("RGB")
    yield "voyage/pictures/route", scenes.route().convert("RGB")
    yield "voyage/pictures/landfall", scenes.landfall().convert("RGB")


for name, picture in pictures():
    file = PACKS / f"starcore_{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file, optimize=True)
