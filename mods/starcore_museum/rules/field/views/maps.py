"""A hall's map of sites, and where each thing is found."""

from dataclasses import dataclass
from typing import Literal

from starcore import Entry, Game, Text

from ...common.books import Books
from ...floor.store import Store
from ...people.staff import Staff
from ..digs import Digs
from ..sites import SURVEY, Sites


@dataclass(frozen=True)
class SiteView:
    """`entry["at"]` is its place on the map, x and y from 0 to 1; `entry["requires"]` gives the paths to it."""

    entry: Entry
    state: Literal["locked", "open", "passed"]
    lock: Text | None
    obstacle: Entry | None
    """The item that passes it."""
    visits: int
    survey: int
    survey_progress: float
    in_season: bool
    finds: tuple[tuple[Entry, bool], ...]
    """Each exhibit, and whether it has been found."""
    missing: tuple[Text, ...]
    """Members who wait there for rescue."""
    shuttles: tuple[Entry, ...]


@dataclass(frozen=True)
class KitView:
    entry: Entry
    stock: int | None
    """None is unlimited."""


@dataclass(frozen=True)
class MapView:
    hall: Entry
    sites: tuple[SiteView, ...]
    modes: tuple[Entry, ...]
    kits: tuple[KitView, ...]


def field_map(game: Game, hall: Entry) -> MapView:
    entries, store = game.content.entries, game.system(Store)
    sites = tuple(_site(game, it) for it in entries("museum_site") if it["hall"] is hall)
    kits = tuple(KitView(it, None if it["unlimited"] else store.stock(it)) for it in entries("museum_kit"))
    return MapView(hall, sites, entries("museum_mode"), kits)


def _site(game: Game, site: Entry) -> SiteView:
    sites, store = game.system(Sites), game.system(Store)
    lock, level, points = sites.lock(site), sites.survey(site), game.record(site)["survey"]
    exhibits = [it["exhibit"] for it in (*site["finds"], *site["plans"]) if "exhibit" in it]
    return SiteView(
        entry=site,
        state="passed" if sites.passed(site) else "locked" if lock else "open",
        lock=lock,
        obstacle=site.get("obstacle"),
        visits=sites.visits(site),
        survey=level,
        survey_progress=1 if points >= SURVEY[-1] else (points - SURVEY[level]) / (SURVEY[level + 1] - SURVEY[level]),
        in_season=site.get("season") is game.system(Books).season()[0],
        finds=tuple((it, store.found(it)) for it in dict.fromkeys(exhibits)),
        missing=tuple(it.name for it in game.system(Staff).members() if it.saved["lost_at"] == site.id),
        shuttles=tuple(shuttle for shuttle, dig in game.system(Digs).under_way() if dig["site"] == site.id),
    )


def sources(game: Game, material: Entry) -> tuple[Entry, ...]:
    """The sites that yield it."""
    return tuple(it for it in game.content.entries("museum_site") if material in it.get("materials", ()))


def sites_of(game: Game, exhibit: Entry) -> tuple[Entry, ...]:
    """Where it, or its plan, is found."""
    return tuple(
        site
        for site in game.content.entries("museum_site")
        if any(it["exhibit"] is exhibit for it in site["finds"])
        or any(it.get("exhibit") is exhibit for it in site["plans"])
    )
