"""What techs and talents share: a level in their records, up to a `max_level`."""

from typing import TYPE_CHECKING

from starcore.core.entries import Entry
from starcore.text.parts import Text, phrase
from starcore.views import Line

if TYPE_CHECKING:
    from starcore.core.game import Game

LEVEL_RECORD = {"level": 0}
_HIGHEST = 10**15


def max_level(entry: Entry) -> int | None:
    highest: int | str = entry["max_level"]
    return highest if isinstance(highest, int) else None


def level_of(game: "Game", entry: Entry) -> int:
    """An update that lowers `max_level` holds the level to it, but the record keeps what was bought."""
    return int(min(game.record(entry)["level"], max_level(entry) or _HIGHEST))


def levels_left(game: "Game", entry: Entry) -> int:
    return (max_level(entry) or _HIGHEST) - level_of(game, entry)


def effects_at(game: "Game", entry: Entry, level: int) -> tuple[Text, ...]:
    with game.supposing():
        game.update(entry, level=level)
        return (*game.effects(entry), *game.describe(entry.get("rewards", ())))


def lost_levels(game: "Game", entry: Entry, left: int) -> Line | None:
    if (level := level_of(game, entry)) <= left:
        return None
    now, then = (phrase("level", level=it) for it in (level, left))
    value = phrase("loss.from_to", now=now, then=then) if left else "" if max_level(entry) == 1 else now
    return Line(entry, value, entry.emoji)
