"""All that is on sale: wares, the next tier, and exchanges."""

from starcore import Game, Text
from starcore.kit import Frozen

from ...common.books import Books
from ...common.views import Offer, Prices, gains_of, offer
from ...floor.construction import DOOR_PRICE, WALL_PRICE
from ...floor.placing import Placing, why_not_offered
from ...floor.specs import Buildable, Finish, Fixture, Room
from ...floor.store import Store
from ...floor.views.wares import Ware
from ..progress import Progress
from ..specs import Exchange, Tier


class ExchangeView(Frozen):
    entry: Exchange
    rewards: tuple[Text, ...]
    wait: float
    offer: Offer


class ShopView(Frozen):
    decorations: tuple[Ware, ...]
    facilities: tuple[Ware, ...]
    rooms: tuple[Ware, ...]
    finishes: tuple[Ware, ...]
    wall: Prices
    door: Prices
    exchanges: tuple[ExchangeView, ...]


class PromotionView(Frozen):
    tier: int
    next_tier: Tier | None
    promote: Offer | None


def promotion(game: Game) -> PromotionView:
    progress = game.system(Progress)
    tier = progress.next_tier()
    return PromotionView(progress.tier(), tier, offer(game, tier.cost, "museum_promote") if tier else None)


def orders(game: Game) -> tuple[ExchangeView, ...]:
    """Those that their hosts have placed, the soonest first."""
    placed = (_exchange(game, it) for it in game.content.entries(Exchange) if it.host and game.holds(it.unlock))
    return tuple(sorted(placed, key=lambda it: it.wait))


def _exchange(game: Game, entry: Exchange) -> ExchangeView:
    wait, trade = game.system(Progress).wait_for(entry), offer(game, entry.cost, f"museum_exchange {entry.id}")
    return ExchangeView(entry, gains_of(game, entry.rewards), wait, trade)


def shop(game: Game) -> ShopView:
    books, entries = game.system(Books), game.content.entries

    def ware(entry: Buildable) -> Ware:
        stock = game.system(Store).stock(entry) if isinstance(entry, Fixture) and entry.cost is None else None
        times = game.system(Placing).markup(entry) if isinstance(entry, Fixture) else 1
        return Ware(entry, books.prices(game.amounts(entry.cost, times)), why_not_offered(game, entry), stock)

    return ShopView(
        decorations=tuple(ware(it) for it in entries(Fixture) if it.category == "decoration"),
        facilities=tuple(ware(it) for it in entries(Fixture) if it.category == "facility"),
        rooms=tuple(map(ware, entries(Room))),
        finishes=tuple(map(ware, entries(Finish))),
        wall=books.prices({books.credits: WALL_PRICE}),
        door=books.prices({books.credits: DOOR_PRICE}),
        exchanges=tuple(_exchange(game, it) for it in entries(Exchange) if not it.host),
    )
