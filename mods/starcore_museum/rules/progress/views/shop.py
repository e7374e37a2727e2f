"""All that is on sale: wares, the next tier, and exchanges."""

from dataclasses import dataclass

from starcore import Game, Span, Text, joined

from ...common.books import Books
from ...common.views import Offer, Prices, offer
from ...common.words import say
from ...floor.construction import DOOR_PRICE, WALL_PRICE
from ...floor.placing import why_not_offered
from ...floor.specs import Buildable, Finish, Fixture, Room
from ...floor.store import Store
from ...floor.views.wares import Ware
from ..progress import Progress
from ..specs import Exchange, Tier


@dataclass(frozen=True)
class ExchangeView:
    entry: Exchange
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
    next_tier: Tier | None
    promote: Offer | None
    exchanges: tuple[ExchangeView, ...]


def shop(game: Game) -> ShopView:
    books, progress, entries = game.system(Books), game.system(Progress), game.content.entries

    def ware(entry: Buildable) -> Ware:
        stock = game.system(Store).stock(entry) if isinstance(entry, Fixture) and entry.cost is None else None
        return Ware(entry, books.prices(entry.cost), why_not_offered(game, entry), stock)

    tier = progress.next_tier()
    return ShopView(
        decorations=tuple(ware(it) for it in entries(Fixture) if it.category == "decoration"),
        facilities=tuple(ware(it) for it in entries(Fixture) if it.category == "facility"),
        rooms=tuple(map(ware, entries(Room))),
        finishes=tuple(map(ware, entries(Finish))),
        wall=books.prices({books.credits: WALL_PRICE}),
        door=books.prices({books.credits: DOOR_PRICE}),
        tier=progress.tier(),
        next_tier=tier,
        promote=offer(game, tier.cost, "museum_promote") if tier else None,
        exchanges=tuple(
            ExchangeView(it, _gains(game, it), progress.wait_for(it), offer(game, it.cost, f"museum_exchange {it.id}"))
            for it in entries(Exchange)
        ),
    )


def _gains(game: Game, exchange: Exchange) -> tuple[Text, ...]:
    """A buff is described by its effects, since its name says little."""
    texts: list[Text] = []
    for reward in exchange.rewards:
        if reward["type"] == "buff" and (buff := game.view(reward["buff"])).effects:
            texts.append(say("buff_for", effects=joined(buff.effects), time=Span(buff.duration)))
        else:
            texts += game.describe([reward])
    return tuple(texts)
