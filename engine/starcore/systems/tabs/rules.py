"""The rules of tabs."""

from starcore import Content, Findings, Formula, System, function, phrase
from starcore.kit import Latches
from starcore.systems.tabs.spec import Hud, Score, Tab, TabView
from starcore.systems.tabs.themes import Theme


class Tabs(Latches[Tab]):
    name = "tabs"
    kinds = (Tab,)
    self_contained = True

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for tab in content.entries(Tab):
            if tab.parent and tab.parent.parent:
                message = f"tab.{tab.parent.local_id} is a sub-tab, and cannot have sub-tabs of its own"
                findings.error(tab, "bad-value", message, at="parent", also=[(tab.parent, "parent")])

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
    kinds = (Hud, Score, Theme)
    self_contained = True
