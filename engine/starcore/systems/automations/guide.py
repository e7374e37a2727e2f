"""Has the bot switch on each automation once it is unlocked. One is reached when it first acts."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.automations.rules import Automations
from starcore.systems.automations.spec import Automation

_RESETTING = ("prestige", "enter", "leave")


class AutomationGuide(Guide):
    kinds = (Automation,)

    def moves_now(self) -> Iterator[moves.Move]:
        game = self.game
        for automation in game.content.entries(Automation):
            if not game.system(Automations).is_on(automation) and game.holds(automation.unlock):
                resets = any(game.order(it).command.name in _RESETTING for it in automation.do)
                yield moves.Chore(automation, f"automate {automation.id} on", resets=resets)

    def is_reached(self, entry: Automation) -> bool:
        return self.game.record(entry).uses > 0
