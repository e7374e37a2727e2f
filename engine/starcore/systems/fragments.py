"""Finds whose text opens layer by layer."""

from collections.abc import Iterable, Iterator
from typing import Any

from starcore.core.entries import Entry
from starcore.core.game import Game
from starcore.core.system import Kind, RewardType, System, function
from starcore.hookspecs import hookimpl
from starcore.packs.schemas import schema_file
from starcore.text.parts import Text, phrase
from starcore.views import FragmentView, Line


class Fragments(System):
    name = "fragments"
    kinds = (Kind("fragment", schema_file("fragment"), {"found": False}),)

    @function("found", "fragment", label="fn.found", yes_or_no=True)
    def found(self, fragment: Entry) -> bool:
        return bool(self.game.record(fragment)["found"])

    @function("fragments", label="fn.fragments")
    def count(self) -> int:
        return sum(record["found"] for record in self.game.records("fragment").values())

    def missing(self, tags: Iterable[str]) -> list[Entry]:
        return [it for it in self.game.content.entries("fragment") if it.tagged(tuple(tags)) and not self.found(it)]

    def before_absence(self) -> list[Entry]:
        return self.missing(())

    def changes(self, before: list[Entry]) -> Iterator[Line]:
        for fragment in filter(self.found, before):
            yield Line(fragment, phrase("summary.found"), fragment.emoji, self.game.content.tab_with("fragments"))

    def view(self, entry: Entry) -> FragmentView:
        game, found = self.game, self.found(entry)
        layers = [it["text"] if game.holds(it.get("unlock")) else game.need(it["unlock"]) for it in entry["layers"]]
        return FragmentView(entry, found, tuple(layers) if found else ())


def _grant(game: Game, reward: Any) -> Entry | bool:
    missing = game.system(Fragments).missing(reward.get("tags", ()))
    if not missing:
        return False
    fragment = game.random.choice(missing)
    game.update(fragment, found=True)
    game.emit("fragment_found", fragment, phrase("fragment.found", fragment=fragment))
    return fragment


def _has_run_out(game: Game, reward: Any) -> bool:
    return not game.system(Fragments).missing(reward.get("tags", ()))


def _describe(game: Game, reward: Any) -> Text:
    return phrase("reward.fragment")


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Fragments


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("fragment", schema_file("rewards/fragment"), _grant, _describe, _has_run_out)
