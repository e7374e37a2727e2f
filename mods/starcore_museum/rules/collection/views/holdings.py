"""Every exhibit that the museum owns or could buy."""

from collections import Counter

from starcore import Entry, Game, Text, joined
from starcore.kit import Frozen
from starcore.views import Button

from ...common.views import Offer, offer
from ...common.words import say
from ...floor.appraisal import STUDY_BUZZ, STUDY_KNOWLEDGE
from ...floor.halls import Halls
from ...floor.specs import Exhibit, Fixture, Hall, Perk
from ...floor.store import Store
from ..duplicates import MOST_KNOWLEDGE, Duplicates


class StoredView(Frozen):
    """`qualities` has one for each copy, best first. A `new` one has never been on show."""

    entry: Exhibit
    qualities: tuple[int, ...]
    parts: tuple[bool, ...]
    new: bool


class HoldingView(Frozen):
    """`stored` has the quality of each copy in the store, best first."""

    entry: Exhibit
    found: bool
    stored: tuple[int, ...]
    shown: int
    parts: tuple[bool, ...]
    knowledge: int
    worth: Text
    """What one more analysis would bring."""
    sale: float
    sell: Button
    analyse: Button
    buy: Offer | None


class UnveilingView(Frozen):
    entry: Exhibit
    rarity: Text
    quality: int
    parts: tuple[bool, ...]
    can_show: bool
    more: int
    """How many others wait."""
    done: Button


class CollectionView(Frozen):
    holdings: tuple[HoldingView, ...]
    perks: tuple[tuple[Perk, int], ...]
    knowledge: int
    enlightenment: tuple[tuple[Fixture, int], ...]
    """Each decoration, and the total knowledge that unlocks it."""


def collection(game: Game) -> CollectionView:
    store, duplicates, entries = game.system(Store), game.system(Duplicates), game.content.entries
    shown = Counter(it.entry for floor in game.system(Halls).floors() for it in floor.grid.exhibits)
    holdings = tuple(
        HoldingView(
            entry=it,
            found=store.found(it),
            stored=tuple(game.record(it).stored),
            shown=shown[it],
            parts=parts_of(game, it),
            knowledge=game.record(it).knowledge,
            worth=_worth(game, it),
            sale=duplicates.sale(it),
            sell=game.button(f"museum_sell {it.id}"),
            analyse=game.button(f"museum_analyse {it.id}"),
            buy=offer(game, duplicates.asking(it), f"museum_buy {it.id}") if it.is_dug else None,
        )
        for it in entries(Exhibit)
    )
    perks = tuple((it, store.stock(it)) for it in entries(Perk))
    enlightenment = tuple((it, it.knowledge) for it in entries(Fixture) if it.knowledge)
    return CollectionView(holdings, perks, store.knowledge(), enlightenment)


def stored(game: Game, hall: Hall) -> tuple[StoredView, ...]:
    """Those that are not yet on show there come first."""
    shown = {it.entry for it in game.system(Halls).grid(hall).exhibits}
    return tuple(
        StoredView(it, tuple(record.stored), parts_of(game, it), it not in shown and "shown" not in record.feats)
        for it in sorted(game.content.entries(Exhibit), key=shown.__contains__)
        if (record := game.record(it)).stored and (it.hall or hall) is hall
    )


def pieces_in(game: Game, exhibit: Exhibit) -> tuple[tuple[Entry, bool], ...]:
    """All that a cabinet could hold, and whether it does. Those that it holds come first."""
    had = game.record(exhibit).parts
    return tuple(
        sorted(((it, it.id in had) for it in game.system(Store).pieces.get(exhibit, ())), key=lambda it: not it[1])
    )


def unveiling(game: Game) -> UnveilingView | None:
    """The next new find."""
    if not (veiled := game.system(Store).veiled()):
        return None
    entry, record = veiled[0], game.record(veiled[0])
    shown = [it.quality for floor in game.system(Halls).floors() for it in floor.grid.exhibits if it.entry is entry]
    quality, done = max([1, *record.stored, *shown]), game.button(f"museum_unveil {entry.id}")
    rarity = say(f"rarity_{entry.rarity}")
    return UnveilingView(
        entry, rarity, quality, parts_of(game, entry), bool(record.stored and not shown), len(veiled) - 1, done
    )


def parts_of(game: Game, exhibit: Exhibit) -> tuple[bool, ...]:
    return game.system(Store).parts_owned(exhibit) if exhibit.parts else ()


def _worth(game: Game, exhibit: Exhibit) -> Text:
    if game.record(exhibit).knowledge >= MOST_KNOWLEDGE:
        return say("all_known")
    worth = say("worth", buzz=exhibit.buzz * STUDY_BUZZ, knowledge=exhibit.knowledge * STUDY_KNOWLEDGE)
    return joined([worth, say("module", perk=exhibit.perk)]) if exhibit.perk is not None else worth
