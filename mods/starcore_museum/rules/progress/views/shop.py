"""All that is on sale: wares, the next tier, and exchanges."""

from dataclasses import dataclass

from starcore import Entry, Game, Span, Text, joined

from ...common.books import Books
from ...common.views import Offer, Prices, priced
from ...common.words import say
from ...floor.construction import DOOR_PRICE, WALL_PRICE
from ...floor.placing import why_locked
from ...floor.store import Store
from ...floor.views.wares import Ware
from ..progress import Progress


@dataclass(frozen=True)
class ExchangeView:
    entry: Entry
    rewards: tuple[Text, ...]
    wait: float
    offer: Offer


@dataclass(frozen=True)
class ShopView:
    decorations: tuple[Ware, ...]
    facilities: tuple[Ware, ...]
    rooms: tuple[Ware, ...]
    finishes: tuple[Ware, ...]
    wall: Prices
    door: Prices
    tier: int
    next_tier: Entry | None
    promote: Offer | None
    exchanges: tuple[ExchangeView, ...]


def shop(game: Game) -> ShopView:
    books, progress, entries = game.system(Books), game.system(Progress), game.content.entries

    def wares(kind: str, category: str | None = None) -> tuple[Ware, ...]:
        return tuple(
            Ware(
                it,
                books.prices(books.bill(it.get("cost"))),
                why_locked(game, it),
                game.system(Store).stock(it) if category and "cost" not in it else None,
            )
            for it in entries(kind)
            if it.get("category") == category
        )

    tier = progress.next_tier()
    return ShopView(
        decorations=wares("museum_fixture", "decoration"),
        facilities=wares("museum_fixture", "facility"),
        rooms=wares("museum_room"),
        finishes=wares("museum_finish"),
        wall=books.prices({books.credits: WALL_PRICE}),
        door=books.prices({books.credits: DOOR_PRICE}),
        tier=progress.tier(),
        next_tier=tier,
        promote=priced(game, tier, "museum_promote") if tier else None,
        exchanges=tuple(
            ExchangeView(it, _gains(game, it), progress.wait_for(it), priced(game, it, f"museum_exchange {it.id}"))
            for it in entries("museum_exchange")
        ),
    )


def _gains(game: Game, exchange: Entry) -> tuple[Text, ...]:
    """A buff is described by its effects, since its name says little."""
    texts: list[Text] = []
    for reward in exchange["rewards"]:
        if reward["type"] == "buff" and (buff := game.view(reward["buff"])).effects:
            texts.append(say("buff_for", effects=joined(buff.effects), time=Span(buff.duration)))
        else:
            texts += game.describe([reward])
    return tuple(texts)
