"""A hall's map of sites, and where each thing is found."""

from typing import Literal

from starcore import Game, Text
from starcore.kit import Frozen, Resource

from ...common.books import Books
from ...floor.specs import Exhibit, Hall, Kit
from ...floor.store import Store
from ...people.staff import Staff
from ..digs import Digs
from ..sites import SURVEY, Sites
from ..specs import Mode, Shuttle, Site


class SiteView(Frozen):
    """`entry.at` is its place on the map, x and y from 0 to 1; `entry.requires` gives the paths to it."""

    entry: Site
    state: Literal["locked", "open", "passed"]
    lock: Text | None
    obstacle: Kit | None
    """The item that passes it."""
    visits: int
    survey: int
    survey_progress: float
    in_season: bool
    finds: tuple[tuple[Exhibit, bool], ...]
    """Each exhibit, and whether it has been found."""
    missing: tuple[Text, ...]
    """Members who wait there for rescue."""
    shuttles: tuple[Shuttle, ...]


class KitView(Frozen):
    entry: Kit
    stock: int | None
    """None is unlimited."""


class MapView(Frozen):
    hall: Hall
    sites: tuple[SiteView, ...]
    modes: tuple[Mode, ...]
    kits: tuple[KitView, ...]


def field_map(game: Game, hall: Hall) -> MapView:
    entries, store = game.content.entries, game.system(Store)
    sites = tuple(_site(game, it) for it in entries(Site) if it.hall is hall)
    kits = tuple(KitView(it, None if it.unlimited else store.stock(it)) for it in entries(Kit))
    return MapView(hall, sites, entries(Mode), kits)


def _site(game: Game, site: Site) -> SiteView:
    sites, store = game.system(Sites), game.system(Store)
    lock, level, points = sites.lock(site), sites.survey(site), game.record(site).survey
    exhibits = [it.exhibit for it in site.finds] + [it.exhibit for it in site.plans if it.exhibit]
    return SiteView(
        entry=site,
        state="passed" if sites.passed(site) else "locked" if lock else "open",
        lock=lock,
        obstacle=site.obstacle,
        visits=sites.visits(site),
        survey=level,
        survey_progress=1 if points >= SURVEY[-1] else (points - SURVEY[level]) / (SURVEY[level + 1] - SURVEY[level]),
        in_season=site.season is game.system(Books).date().season,
        finds=tuple((it, store.found(it)) for it in dict.fromkeys(exhibits)),
        missing=tuple(it.name for it in game.system(Staff).members() if it.saved["lost_at"] == site.id),
        shuttles=tuple(shuttle for shuttle, dig in game.system(Digs).under_way() if dig["site"] == site.id),
    )


def sources(game: Game, material: Resource) -> tuple[Site, ...]:
    """The sites that yield it."""
    return tuple(it for it in game.content.entries(Site) if material in it.materials)


def sites_of(game: Game, exhibit: Exhibit) -> tuple[Site, ...]:
    """Where it, or its plan, is found."""
    return tuple(
        site
        for site in game.content.entries(Site)
        if any(it.exhibit is exhibit for it in site.finds) or any(it.exhibit is exhibit for it in site.plans)
    )
