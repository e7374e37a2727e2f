"""The rules of talents."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, ClassVar

from starcore import (
    Game,
    Phase,
    Refused,
    Steps,
    System,
    Text,
    Watch,
    command,
    function,
    phrase,
    step,
)
from starcore.kit import Line, changes_to, effects_at, floor, level_of, levels_left, lost_levels, to_int
from starcore.systems.talents.spec import Talent, TalentChoiceReward, TalentView

_LARGEST_OFFER = 10**6
Choice = Mapping[str, Any]


class Talents(System):
    """Choices wait in a line. Each keeps the talents drawn for it, so that a reload cannot draw again."""

    name = "talents"
    kinds = (Talent,)
    self_contained = True
    initial_state: ClassVar = {"choices": []}

    @function("level", Talent, label="fn.level")
    def level(self, talent: Talent) -> int:
        return level_of(self.game, talent)

    @function("choices", label="fn.choices")
    def choices(self) -> int:
        return sum(bool(self._candidates(choice["tags"], unlocked_only=False)) for choice in self.state["choices"])

    def is_active(self, entry: Talent) -> bool:
        return bool(self.game.record(entry).level)

    @command("choose", "integer", usage="N")
    def choose(self, number: int) -> Steps:
        position, offer = self._front()
        if not offer:
            raise Refused(phrase("talent.no_choice"))
        if not 1 <= number <= len(offer):
            raise Refused(phrase("talent.not_offered", count=len(offer)))
        yield
        talent = offer[number - 1]
        with self.edit() as state:
            del state["choices"][position]
        self.game.update(talent, level=self.level(talent) + 1)
        self.game.emit("talent_chosen", talent, phrase("talent.chosen", talent=talent), level=self.level(talent))

    def can_offer(self, size: int, tags: Sequence[str]) -> bool:
        """Not if the choices that wait will take every level that is left."""
        talents = self._candidates(tags)
        waiting = (self._candidates(choice["tags"]) for choice in self.state["choices"])
        spoken_for = sum(bool(theirs) and set(theirs) <= set(talents) for theirs in waiting)
        return size >= 1 and sum(levels_left(self.game, it) for it in talents) > spoken_for

    def offer(self, size: int, tags: list[str], pack: str) -> bool:
        if not self.can_offer(size, tags):
            return False
        with self.edit() as state:
            state["choices"].append({"size": size, "tags": tags, "pack": pack, "talents": []})
        return True

    @step(Phase.LATE)
    def draw(self) -> None:
        """Fill the first offer that can be. One whose talents were dropped or maxed since is topped up."""
        for position, choice in enumerate(self.state["choices"]):
            kept = self._offered(choice)
            spare = (
                [it for it in self._candidates(choice["tags"]) if it not in kept]
                if len(kept) < len(choice["talents"]) or not kept
                else []
            )
            if spare:
                drawn = self.game.random_of(choice["pack"]).sample(spare, min(len(spare), choice["size"] - len(kept)))
                with self.edit() as state:
                    state["choices"][position]["talents"] = [talent.id for talent in (*kept, *drawn)]
            if kept or spare:
                return

    def idle_until(self) -> Iterable[Watch]:
        return [Watch(it.unlock) for it in self.game.content.entries(Talent)] if self.state["choices"] else ()

    def loss(self, entry: Talent, after: Any) -> Line | None:
        return lost_levels(self.game, entry, after.level)

    def waiting(self) -> Iterator[Line]:
        if self._front()[1]:
            yield Line(
                phrase("summary.talent"),
                phrase("summary.to_choose", count=self.choices()),
                "✨",
                self.game.content.tab_with("talents"),
            )

    def view(self, entry: Talent) -> TalentView:
        game, level, offer = self.game, self.level(entry), self._front()[1]
        effects = cache(partial(effects_at, game, entry, level + 1 if entry in offer or not level else level))
        return TalentView(
            entry,
            level,
            entry.highest_level,
            game.need(entry.unlock) if entry.unlock and not game.holds(entry.unlock) else None,
            game.later(effects),
            game.button(f"choose {offer.index(entry) + 1}") if entry in offer else None,
            game.later(lambda: changes_to(game, entry, level + 1) if entry in offer else effects()),
        )

    def _candidates(self, tags: Sequence[str], *, unlocked_only: bool = True) -> list[Talent]:
        game = self.game
        talents = [it for it in game.content.entries(Talent) if it.tagged(tuple(tags)) and levels_left(game, it)]
        return [it for it in talents if game.holds(it.unlock)] if unlocked_only else talents

    def _offered(self, choice: Choice) -> list[Talent]:
        talents = (self.game.content.find(Talent, id) for id in choice["talents"])
        return [talent for talent in talents if talent and levels_left(self.game, talent)]

    def _front(self) -> tuple[int, list[Talent]]:
        offers = ((position, self._offered(choice)) for position, choice in enumerate(self.state["choices"]))
        return next((it for it in offers if it[1]), (0, []))


def grant(game: Game, reward: TalentChoiceReward) -> bool:
    return game.system(Talents).offer(to_int(reward.offer, _LARGEST_OFFER), list(reward.tags), game.acting_pack)


def has_run_out(game: Game, reward: TalentChoiceReward) -> bool:
    return not game.system(Talents).can_offer(to_int(reward.offer, _LARGEST_OFFER), reward.tags)


def describe(game: Game, reward: TalentChoiceReward) -> Text:
    return phrase("reward.talent_choice", count=floor(reward.offer))
