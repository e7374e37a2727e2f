"""The rules of fragments."""

from collections.abc import Iterable, Iterator

from starcore import Game, System, Text, function, phrase
from starcore.kit import Line
from starcore.systems.fragments.spec import Fragment, FragmentReward, FragmentView


class Fragments(System):
    name = "fragments"
    kinds = (Fragment,)
    self_contained = True

    @function("found", Fragment, label="fn.found", yes_or_no=True)
    def found(self, fragment: Fragment) -> bool:
        return bool(self.game.record(fragment).found)

    @function("fragments", label="fn.fragments")
    def count(self) -> int:
        return sum(record.found for record in self.game.records(Fragment).values())

    def missing(self, tags: Iterable[str]) -> list[Fragment]:
        return [it for it in self.game.content.entries(Fragment) if it.tagged(tags) and not self.found(it)]

    def findable(self, tags: Iterable[str]) -> list[Fragment]:
        return [it for it in self.missing(tags) if self.game.holds(it.unlock)]

    def before_absence(self) -> list[Fragment]:
        return self.missing(())

    def changes(self, before: list[Fragment]) -> Iterator[Line]:
        for fragment in filter(self.found, before):
            yield Line(fragment, phrase("summary.found"), fragment.emoji, self.game.content.tab_with("fragments"))

    def view(self, entry: Fragment) -> FragmentView:
        game, found = self.game, self.found(entry)
        layers = [game.need(it.unlock) if it.unlock and not game.holds(it.unlock) else it.text for it in entry.layers]
        return FragmentView(entry, found, tuple(layers) if found else ())


def grant(game: Game, reward: FragmentReward) -> Fragment | bool:
    missing = game.system(Fragments).findable(reward.tags)
    if not missing:
        return False
    fragment = game.random.choice(missing)
    game.update(fragment, found=True)
    game.emit("fragment_found", fragment, phrase("fragment.found", fragment=fragment))
    return fragment


def has_run_out(game: Game, reward: FragmentReward) -> bool:
    return not game.system(Fragments).findable(reward.tags)


def describe(game: Game, reward: FragmentReward) -> Text:
    return phrase("reward.fragment")
