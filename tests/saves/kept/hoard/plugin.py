import starcore

CHEST = {"properties": {"clock": {"$ref": "common.json#/$defs/reference", "x-kind": "clock"}}}


class Chests(starcore.System):
    name = "chests"
    kinds = (starcore.Kind("chest", CHEST, record={"heaps": [], "label": ""}),)

    @starcore.command("bury", "chest")
    def bury(self, chest):
        yield
        gold = self.game.amount("gold")
        self.game.add("gold", -gold)
        self.game.update(chest, heaps=[*self.game.record(chest)["heaps"], gold], label="1e400")
        self.game.set_timer(chest, 86400)

    @starcore.function("buried", "chest")
    def buried(self, chest):
        return sum(self.game.record(chest)["heaps"])


@starcore.hookimpl
def starcore_systems():
    yield Chests
