"""The rules of automations. The engine does the waiting and the acting."""

from collections.abc import Iterator

from starcore import BadCommand, Game, Steps, System, Text, command, function, phrase
from starcore.kit import Count, Line, Recurrence, SavedEntry, its_unlock, why_locked
from starcore.systems.automations.spec import Automation, AutomationView


class Automations(System):
    name = "automations"
    kinds = (Automation,)
    self_contained = True
    gains_at_end = False

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._recurrences = {it: _recurrence_of(game, it) for it in game.content.entries(Automation)}

    @classmethod
    def merge(cls, entry: Automation, present: SavedEntry, former: SavedEntry) -> SavedEntry:
        return former if present.record.on is None else present

    @function("active", Automation, label="automation.is_on", yes_or_no=True)
    def is_on(self, automation: Automation) -> bool:
        chosen = self.game.record(automation).on
        return automation.default if chosen is None else chosen

    @function("uses", Automation, label="fn.uses")
    def uses(self, automation: Automation) -> int:
        return self.game.record(automation).uses

    @function("unlocked", Automation, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, automation: Automation) -> bool:
        return self.game.holds(automation.unlock)

    @command("automate", Automation, "word", usage="ID on|off")
    def automate(self, automation: Automation, switch: str) -> Steps:
        if switch not in ("on", "off"):
            raise BadCommand("write it as `automate ID on|off`")
        yield
        self.game.update(automation, on=switch == "on")

    def recurrences(self) -> list[Recurrence]:
        return [recurrence for it, recurrence in self._recurrences.items() if self.is_on(it)]

    def before_absence(self) -> dict[Automation, int]:
        return {it: self.uses(it) for it in self._recurrences}

    def changes(self, before: dict[Automation, int]) -> Iterator[Line]:
        for automation, uses in before.items():
            if (times := self.uses(automation) - uses) > 0 and self.game.shows(automation):
                tab = self.game.content.tab_with("automations")
                yield Line(automation, phrase("automation.acted", count=times), automation.emoji, tab)

    def view(self, entry: Automation) -> AutomationView:
        game, is_on, need = self.game, self.is_on(entry), why_locked(self.game, entry.unlock)
        return AutomationView(
            entry,
            is_on,
            need,
            need.sentence if need else self._status(entry) if is_on else phrase("automation.is_off"),
            self.uses(entry),
            game.duration(entry.every),
            game.button(f"automate {entry.id} {'off' if is_on else 'on'}"),
        )

    def _status(self, automation: Automation) -> Text:
        if need := why_locked(self.game, automation.when):
            return phrase("automation.waits", reason=need.sentence)
        refusal = None
        for line in automation.do:
            if (button := self.game.button(line)).enabled:
                return phrase("automation.at_work")
            refusal = refusal or button.refusal
        return phrase("automation.waits", reason=refusal or "")


def _recurrence_of(game: Game, automation: Automation) -> Recurrence:
    conditions = [condition for condition in (automation.unlock, automation.when) if condition]
    orders, uses = tuple(map(game.order, automation.do)), Count(automation, "uses", "uses")
    return Recurrence(automation, automation.every, conditions, counters=[uses], orders=orders)
