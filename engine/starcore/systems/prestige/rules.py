"""The rules of a prestige."""

from starcore import Steps, System, command, function, phrase
from starcore.kit import its_unlock
from starcore.systems.prestige.spec import Prestige, PrestigeView


class Resets(System):
    name = "prestige"
    kinds = (Prestige,)
    self_contained = True

    @function("unlocked", Prestige, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, prestige: Prestige) -> bool:
        return self.game.holds(prestige.unlock)

    @command("prestige", Prestige, usage="ID")
    def prestige(self, prestige: Prestige) -> Steps:
        game = self.game
        game.require(unlock=prestige.unlock)
        yield
        rewards = game.work_out(prestige.rewards)
        game.reset(_with_included(prestige))
        game.update(prestige, count=game.record(prestige).count + 1)
        receipt = game.give(rewards)
        game.emit("prestige", prestige, phrase("prestige.done", prestige=prestige), gains=receipt.gains)

    def view(self, entry: Prestige) -> PrestigeView:
        game = self.game
        return PrestigeView(
            entry,
            game.record(entry).count,
            None if self.unlocked(entry) else game.need(entry.unlock),
            *game.foresee_reset(_with_included(entry), entry.rewards),
            game.button(f"prestige {entry.id}"),
        )


def _with_included(prestige: Prestige) -> list[Prestige]:
    prestiges = [prestige]
    for outer in prestiges:
        prestiges += [inner for inner in dict.fromkeys(outer.includes) if inner not in prestiges]
    return prestiges
