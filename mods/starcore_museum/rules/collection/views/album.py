"""The sticker album."""

from starcore import Game, Text, joined
from starcore.kit import Frozen

from ...common.words import say
from ...field.views.maps import sites_of
from ...floor.specs import Exhibit, Fixture, Room
from ...people.specs import Visitor
from ..awards import Awards


class Sticker(Frozen):
    entry: Exhibit | Visitor | Fixture | Room
    owned: bool
    hint: Text


class AlbumView(Frozen):
    exhibits: tuple[Sticker, ...]
    visitors: tuple[Sticker, ...]
    features: tuple[Sticker, ...]
    bonus: float
    """The share of visitors that the stickers add."""


def album(game: Game) -> AlbumView:
    entries, record = game.content.entries, game.record
    features: tuple[Fixture | Room, ...] = (*entries(Fixture), *entries(Room))
    return AlbumView(
        exhibits=tuple(Sticker(it, "shown" in record(it).feats, _hint(game, it)) for it in entries(Exhibit)),
        visitors=tuple(
            Sticker(it, record(it).sticker, it.dream.text) for it in entries(Visitor) if it.dream is not None
        ),
        features=tuple(Sticker(it, record(it).sticker, say("hint_build")) for it in features),
        bonus=game.system(Awards).sticker_bonus(),
    )


def _hint(game: Game, exhibit: Exhibit) -> Text:
    if exhibit.cabinet:
        return say("hint_cabinet")
    sites = sites_of(game, exhibit)
    return say("hint_sites", sites=joined(sites)) if sites else say("hint_show")
