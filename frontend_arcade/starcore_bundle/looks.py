"""A bundle's icon, and on Linux its fonts."""

import io
import json
import re
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps

from starcore import Asset, StarcoreError
from starcore.packs.sources.games import described
from starcore.packs.sources.pack import Pack
from starcore_arcade.desktop.icon import CARRIED_ICON, window_icon
from starcore_arcade.toolkit.text.font_files import CARRIED_FOLDER
from starcore_arcade.toolkit.text.fonts import Fonts, clusters
from starcore_arcade.toolkit.text.subsets import write_subsets

from .contents import Contents

_SIDE = 256
_FAMILY = re.compile(r'"(serif|mono|condensed)"')


def write_icon(pack: Pack, staged: Path, tell: Callable[[str], object]) -> Path:
    icon = described(pack, disabled=False).icon
    picture = _read(icon) if isinstance(icon, Asset) else _emoji(icon) if icon else None
    if picture is None:
        tell(f"warning: `{pack.id}` has no `icon` that is a PNG or an emoji here, so the program gets a star.")
        picture = window_icon(_SIDE)
    ImageOps.pad(picture, (_SIDE, _SIDE), Image.Resampling.LANCZOS).save(staged / CARRIED_ICON)
    return staged / CARRIED_ICON


def _read(icon: Asset) -> Image.Image:
    try:
        return Image.open(io.BytesIO(icon.read()), formats=["PNG"]).convert("RGBA")
    except (OSError, SyntaxError) as error:
        raise StarcoreError(f"the icon {icon.path} of `{icon.pack}` cannot be read: {error}") from error


def _emoji(text: str) -> Image.Image | None:
    emoji = Fonts().choice(clusters(text)[0], False).emoji
    drawn = emoji.face.draw(emoji.glyphs[0].glyph, _SIDE) if emoji and len(emoji.glyphs) == 1 else None
    # The text's pictures have their alpha multiplied in.
    return Image.merge("RGBa", drawn.image.split()).convert("RGBA") if drawn else None


def write_fonts(contents: Contents, staged: Path, tell: Callable[[str], object]) -> None:
    """Windows and macOS come with fonts for every script, but a Linux may have none."""
    files = [*staged.rglob("phrases.toml"), *staged.rglob("*.py")]
    lines = (line for file in files for line in file.read_text("utf-8", "replace").split("\n") if not line.isascii())
    interface = " ".join(lines)
    games = [_written_in(packs) for packs in (contents.packs, *([it] for it in contents.games))]
    written = "".join(games)
    texts = dict.fromkeys({"en", "zh", *contents.languages}, " ".join(set(clusters(written + interface))))
    families = {it: interface + "".join(game for game in games if f'"{it}"' in game) for it in _FAMILY.findall(written)}
    carried = write_subsets(texts, staged / CARRIED_FOLDER, families)
    if lacking := [it for it in clusters(carried.lacking) if it in written]:
        tell(
            f"warning: no open font here has {' '.join(lacking[:20])}{' …' * (len(lacking) > 20)}, so these are left to"
            " the player's fonts. Install Noto's to have them carried."
        )


def _written_in(packs: list[Pack]) -> str:
    tables = [node.value for pack in packs for node in (pack.manifest, *pack.documents.values())]
    return json.dumps(tables, ensure_ascii=False, default=str)
