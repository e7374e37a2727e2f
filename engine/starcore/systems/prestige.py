"""Starting over, for rewards."""

from collections.abc import Iterable

from starcore.core.entries import Entry
from starcore.core.system import Kind, Steps, System, command, function, its_unlock
from starcore.hookspecs import hookimpl
from starcore.packs.schemas import schema_file
from starcore.text.parts import phrase
from starcore.views import PrestigeView


class Prestige(System):
    name = "prestige"
    kinds = (Kind("prestige", schema_file("prestige"), {"count": 0}),)

    @function("unlocked", "prestige", label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, prestige: Entry) -> bool:
        return self.game.holds(prestige["unlock"])

    @command("prestige", "prestige", usage="ID")
    def prestige(self, prestige: Entry) -> Steps:
        game = self.game
        game.require(unlock=prestige["unlock"])
        yield
        rewards = game.work_out(prestige.get("rewards", ()))
        game.reset(_with_included(prestige))
        game.update(prestige, count=game.record(prestige)["count"] + 1)
        receipt = game.give(rewards)
        game.emit("prestige", prestige, phrase("prestige.done", prestige=prestige), gains=receipt.gains)

    def view(self, entry: Entry) -> PrestigeView:
        game = self.game
        return PrestigeView(
            entry,
            game.record(entry)["count"],
            None if self.unlocked(entry) else game.need(entry["unlock"]),
            *game.foresee_reset(_with_included(entry), entry.get("rewards", ())),
            game.button(f"prestige {entry.id}"),
        )


def _with_included(prestige: Entry) -> list[Entry]:
    prestiges = [prestige]
    for outer in prestiges:
        prestiges += [inner for inner in dict.fromkeys(outer.get("includes", ())) if inner not in prestiges]
    return prestiges


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Prestige
