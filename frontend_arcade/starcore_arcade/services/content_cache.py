"""What the client keeps for as long as the packs stay the same."""

from typing import Any

from starcore import Asset, Content, phrase

from ..toolkit import Picture
from .hud import Hud
from .notices import Notices


class ContentCache:
    def __init__(self, content: Content, notices: Notices) -> None:
        self._notices = notices
        self.hud = Hud(content)
        self._pictures: dict[tuple[str, str], Picture | None] = {}
        self._states: dict[str, dict[str, Any]] = {}

    def renew(self, content: Content) -> None:
        self.hud = Hud(content)
        self._pictures.clear()
        self._states.clear()

    def picture(self, asset: Asset) -> Picture | None:
        key = asset.pack, asset.path
        if key not in self._pictures:
            try:
                self._pictures[key] = Picture(asset.read())
            except (OSError, ValueError) as error:
                self._pictures[key] = None
                self._notices.add(phrase("ui.bad_file", pack=asset.pack, path=asset.path, detail=str(error)))
        return self._pictures[key]

    def state(self, name: str) -> dict[str, Any]:
        return self._states.setdefault(name, {})
