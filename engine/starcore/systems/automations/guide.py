"""Has the bot switch on each automation once it is unlocked. One is reached when it first acts."""

from collections.abc import Iterator

from starcore import Entry, Game, Guide
from starcore.kit import moves
from starcore.systems.automations.rules import Automations
from starcore.systems.automations.spec import Automation

_RESETTING = ("prestige", "enter", "leave")
_PROMPT = 10.0


class AutomationGuide(Guide):
    kinds = (Automation,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._bought = {it: list(_bought_by(game, it)) for it in game.content.entries(Automation)}

    def moves_now(self) -> Iterator[moves.Move]:
        game = self.game
        for automation in game.content.entries(Automation):
            if not game.holds(automation.unlock):
                continue
            if not game.system(Automations).is_on(automation):
                resets = any(game.order(it).command.name in _RESETTING for it in automation.do)
                yield moves.Chore(automation, f"automate {automation.id} on", resets=resets)
            elif bought := self._bought[automation]:
                is_prompt = game.holds(automation.when) and game.duration(automation.every) <= _PROMPT
                for tech, in_bulk in bought:
                    if (promptly := is_prompt and in_bulk) or self.is_reached(automation):
                        yield moves.Delegated(tech, promptly)

    def is_reached(self, entry: Automation) -> bool:
        return self.game.record(entry).uses > 0


def _bought_by(game: Game, automation: Automation) -> Iterator[tuple[Entry, bool]]:
    for order in map(game.order, automation.do):
        match order.command.name, order.arguments:
            case "research", [Entry() as tech, *count]:
                yield tech, count == ["max"]
