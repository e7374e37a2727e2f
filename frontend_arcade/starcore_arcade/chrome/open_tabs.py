"""Which tabs are open to the player, and which have a dot."""

import math

from ..client import Client
from ..extensions import Sections, Table
from ..services.hud import Page
from ..services.navigation import Navigation

_WATCHED_FOR, _UNWATCHED_FOR = 1, 10
"""Seconds for which a look at what waits will do."""


class OpenTabs:
    def __init__(self, client: Client, navigation: Navigation, sections: Sections) -> None:
        self._client, self._navigation, self._sections = client, navigation, sections
        self._known = {page.id for page in self._opened()}
        self._unvisited: set[str] = set()
        self._last_sub: dict[str, str] = {}
        self._asking: set[str] = set()
        self._count, self._looked_at = 0, -math.inf
        self.is_watched = True
        """While it is not, what waits is looked for only after an event, and now and then."""

    def _opened(self) -> list[Page]:
        game, pages = self._client.game, self._client.hud.pages
        opened = {page.id for page in pages if page.entry is None or game.view(page.entry).opened}
        return [page for page in pages if page.id in opened and (page.parent or page.id) in opened] or pages[:1]

    def land(self) -> None:
        """Start on the first tab that asks for it, else on the home tab."""
        client, pages = self._client, self._opened()
        asking = [page.id for page in pages if page.entry and client.game.view(page.entry).landing]
        home = [page.id for page in pages if page.id == client.hud.home]
        self._navigation.select_tab(next(iter(asking + home), pages[0].id))

    def pages(self) -> list[Page]:
        """The open tabs and the current one. A tab that has just opened has a dot until it is visited."""
        client, opened = self._client, {page.id: page for page in self._opened()}
        self._unvisited |= opened.keys() - self._known
        self._known |= opened.keys()
        if all(page.id != client.tab for page in client.hud.pages):
            self.land()
        page = next(page for page in client.hud.pages if page.id == client.tab)
        self._unvisited -= {page.id, page.parent}
        # A tab with nothing but sub-tabs shows the one that was last open.
        if not page.sections and (subs := [it.id for it in opened.values() if it.parent == page.id]):
            self._navigation.tab = self._last_sub.get(page.id, subs[0])
            page = next(page for page in client.hud.pages if page.id == client.tab)
            self._unvisited.discard(page.id)
        if page.parent and page.id in opened:
            self._last_sub[page.parent] = page.id
        return [it for it in client.hud.pages if it.id in opened or it.id in (page.id, page.parent)]

    def marked(self, pages: list[Page]) -> set[str]:
        if self._is_stale():
            self._look(pages)
        return self._unvisited | self._asking

    def count_waiting(self) -> int:
        """How many things wait for the player."""
        if self._is_stale():
            self._look(self._opened())
        return self._count

    def note_event(self) -> None:
        self._looked_at = -math.inf

    def _is_stale(self) -> bool:
        return not 0 <= self._client.game.age - self._looked_at < (_WATCHED_FOR if self.is_watched else _UNWATCHED_FOR)

    def _look(self, pages: list[Page]) -> None:
        game = self._client.game
        lines = game.waiting()
        self._count, self._looked_at = len(lines), game.age
        self._asking = {line.tab for line in lines if line.tab} | {page.id for page in pages if self._asks(page)}

    def _asks(self, page: Page) -> bool:
        if page.entry and self._client.game.view(page.entry).attention:
            return True
        return any(self._section_asks(name, table) for name, table in page.sections)

    def _section_asks(self, name: str, table: Table) -> bool:
        client, faults = self._client, self._client.attention.faults
        _, section = self._sections.get(table["type"], (None, None))
        if section is None or section.attention is None or name in faults:
            return False
        try:
            return client.game.holds(table.get("visible")) and section.attention(client, table)
        except Exception as error:
            faults[name] = error
            return False
