"""What kinds that have levels share, such as techs and talents."""

from collections.abc import Iterable
from typing import Annotated

from starcore.formula.formula import Formula
from starcore.formula.shapes import shape_of
from starcore.formula.terms import Chain, Compare, Constant, Reference
from starcore.game.game import Game
from starcore.model.content import catalog_of
from starcore.model.declaring.records import Record
from starcore.model.declaring.specs import Keywords, Spec
from starcore.model.rewards import Reward
from starcore.model.views import Line
from starcore.numbers.arithmetic import to_int
from starcore.text.parts import Text, phrase

MaxLevel = Annotated[int | str, Keywords(minimum=1, pattern="^unlimited$")]
MovingMaxLevel = Annotated[
    MaxLevel | Formula, Keywords(first_if={"anyOf": [{"not": {"type": "string"}}, {"const": "unlimited"}]})
]
"""It may be a formula too, which only stops buying: see `below_limit`."""
HIGHEST_LEVEL = 10**15


class Level(Record):
    level: int = 0


class Levelled(Spec):
    """The base of such a kind. It declares the key `max_level` itself."""

    max_level: int | str | Formula
    Record = Level

    @property
    def highest_level(self) -> int | None:
        return self.max_level if isinstance(self.max_level, int) else None


def level_of(game: Game, entry: Levelled) -> int:
    """An update that lowers `max_level` holds the level to it, but the record keeps what was bought."""
    level = game.record(entry).level
    return int(min(level, entry.highest_level or HIGHEST_LEVEL)) if level else 0


def levels_left(game: Game, entry: Levelled) -> int:
    return (entry.highest_level or HIGHEST_LEVEL) - level_of(game, entry)


def buying_limit(game: Game, entry: Levelled) -> int | None:
    """Its `max_level` as it reads now, if it has one."""
    limit = entry.max_level
    return max(0, to_int(game.evaluate(limit), HIGHEST_LEVEL)) if isinstance(limit, Formula) else entry.highest_level


def below_limit(game: Game, entry: Levelled) -> Formula | None:
    """If its `max_level` is a formula, the condition that this leaves room for one more level."""
    if not isinstance(limit := entry.max_level, Formula):
        return None
    catalog, key = catalog_of(game.content), (below_limit, entry)
    if key not in catalog.derived:
        level = catalog.formula("level(self)", None, entry).term
        term = Compare(">=", (Reference(limit), Chain(("+",), (level, Constant(1.0)))))
        shape, wording = shape_of(term, catalog.shape_of), phrase("level_limit", entry=entry)
        catalog.derived[key] = Formula(limit.text, term, entry, limit.origin, shape, wording)
    condition: Formula = catalog.derived[key]
    return condition


def effects_at(game: Game, entry: Levelled, level: int, rewards: Iterable[Reward] = ()) -> tuple[Text, ...]:
    """Its modifiers and these rewards in words, as they are at a level."""
    with game.supposing():
        game.update(entry, level=level)
        return (*game.effects(entry), *game.describe(rewards))


def level_change(before: int, after: int) -> Text:
    return phrase("loss.from_to", now=phrase("level", level=before), then=phrase("level", level=after))


def changes_to(game: Game, entry: Levelled, level: int, rewards: Iterable[Reward] = ()) -> tuple[Text, ...]:
    """As `effects_at`, but once it has a level, its modifiers read as now → next."""
    if level_of(game, entry) in (0, level):
        return effects_at(game, entry, level, rewards)
    changes = game.effects(entry, then=lambda: game.update(entry, level=level))
    return (*changes, *effects_at(game, entry, level, rewards)[len(changes) :]) if rewards else changes


def lost_levels(game: Game, entry: Levelled, left: int) -> Line | None:
    if (level := level_of(game, entry)) <= left:
        return None
    value = level_change(level, left) if left else "" if entry.highest_level == 1 else phrase("level", level=level)
    return Line(entry, value, entry.emoji)
