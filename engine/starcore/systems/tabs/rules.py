"""The rules of tabs."""

from starcore import Formula, System, function, phrase
from starcore.kit import Latches
from starcore.systems.tabs.spec import Hud, Score, Tab, TabView


class Tabs(Latches[Tab]):
    name = "tabs"
    kinds = (Tab,)
    self_contained = True

    @function("opened", Tab, label="fn.opened", yes_or_no=True)
    def opened(self, tab: Tab) -> bool:
        return self.reached(tab)

    def condition_of(self, entry: Tab) -> Formula | None:
        return entry.unlock

    def on_reached(self, entry: Tab) -> None:
        self.game.emit("tab_opened", entry, phrase("tab.opened", tab=entry))

    def view(self, entry: Tab) -> TabView:
        opened = self.reached(entry)
        landing, attention = (
            opened and it is not None and self.game.holds(it) for it in (entry.landing, entry.attention)
        )
        return TabView(entry, opened, landing, attention)


class Presentation(System):
    name = "presentation"
    kinds = (Hud, Score)
    self_contained = True
