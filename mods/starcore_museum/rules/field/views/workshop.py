"""The workshop's plans and materials."""

from starcore import Game, Number
from starcore.kit import Frozen, Resource

from ...common.books import Books
from ...common.views import Offer, offer
from ...floor.halls import Halls
from ...floor.specs import Exhibit, Fixture, Kit
from ..specs import Plan, Site
from ..workshop import Workshop, product_of


class PlanView(Frozen):
    entry: Plan
    makes: Exhibit | Fixture | Kit
    known: bool
    sites: tuple[Site, ...]
    """Where the plan is found."""
    seconds: float
    left: float | None
    craft: Offer


class WorkshopView(Frozen):
    benches: int
    busy: int
    plans: tuple[PlanView, ...]
    materials: tuple[tuple[Resource, Number], ...]


def workshop(game: Game) -> WorkshopView:
    system, entries, now = game.system(Workshop), game.content.entries, game.system(Books).now()
    under_way = system.under_way()
    plans = tuple(
        PlanView(
            entry=it,
            makes=product_of(it),
            known=system.knows(it),
            sites=tuple(site for site in entries(Site) if it in site.plans),
            seconds=game.duration(it.duration),
            left=max(0.0, under_way[it] - now) if it in under_way else None,
            craft=offer(game, it.cost, f"museum_craft {it.id}"),
        )
        for it in entries(Plan)
    )
    materials = tuple((it, game.amount(it)) for it in entries(Resource) if it.tagged(("museum_material",)))
    return WorkshopView(game.system(Halls).places("workshop"), len(under_way), plans, materials)
