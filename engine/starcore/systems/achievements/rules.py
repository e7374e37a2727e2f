"""The rules of achievements."""

from collections.abc import Iterator

from starcore import Formula, Refused, Steps, command, function, joined, phrase
from starcore.kit import Latches, Line
from starcore.systems.achievements.spec import Achievement, AchievementView


class Achievements(Latches[Achievement]):
    name = "achievements"
    kinds = (Achievement,)
    self_contained = True

    @function("achieved", Achievement, label="fn.achieved", yes_or_no=True)
    def is_active(self, entry: Achievement) -> bool:
        return self.reached(entry)

    @function("achievements", label="fn.achievements")
    def count(self) -> int:
        return sum(map(self.reached, self.entries))

    def condition_of(self, entry: Achievement) -> Formula:
        return entry.unlock

    def on_reached(self, entry: Achievement) -> None:
        self.game.emit("achieved", entry, phrase("achievement.reached", achievement=entry))

    @command("collect", Achievement)
    def collect(self, achievement: Achievement) -> Steps:
        if not self._collectable(achievement):
            raise Refused(phrase("achievement.nothing" if self.reached(achievement) else "achievement.not_yet"))
        yield
        self.game.update(achievement, collected=True)
        receipt = self.game.give(achievement.rewards)
        text = phrase("action.used", action=achievement, gains=joined(receipt.texts))
        self.game.emit("collected", achievement, text, gains=receipt.gains, found=receipt.found)

    def before_absence(self) -> list[Achievement]:
        return [entry for entry in self.entries if not self.reached(entry)]

    def changes(self, before: list[Achievement]) -> Iterator[Line]:
        for entry in filter(self.reached, before):
            yield Line(entry, phrase("summary.achieved"), entry.emoji, self.game.content.tab_with("achievements"))

    def waiting(self) -> Iterator[Line]:
        for entry in filter(self._collectable, self.entries):
            tab = self.game.content.tab_with("achievements")
            yield Line(entry, phrase("summary.to_claim"), entry.emoji, tab, f"collect {entry.id}")

    def view(self, entry: Achievement) -> AchievementView:
        game, reached = self.game, self.reached(entry)
        return AchievementView(
            entry,
            reached,
            entry.secret and not reached,
            game.later(lambda: game.need(entry.unlock)),
            game.later(lambda: game.effects(entry)),
            game.later(lambda: game.describe(entry.rewards if game.holds(entry.collect_when) else ())),
            game.button(f"collect {entry.id}") if self._collectable(entry) else None,
        )

    def _collectable(self, entry: Achievement) -> bool:
        is_owed = self.reached(entry) and bool(entry.rewards) and not self.game.record(entry).collected
        return is_owed and self.game.holds(entry.collect_when)
