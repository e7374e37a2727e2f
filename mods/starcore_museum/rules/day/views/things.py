"""One thing on a floor as it is today, and its side panel."""

from collections.abc import Iterable, Iterator

from starcore import Entry, Game, Quantity, Text
from starcore.kit import Frozen, to_float
from starcore.views import Button

from ...collection.awards import FEATS
from ...collection.laurels import MOST_LAURELS, Laurels
from ...collection.views.holdings import parts_of, pieces_in
from ...common.books import Books
from ...common.views import Check, Offer, offer
from ...common.words import say
from ...field.specs import Site
from ...field.views.maps import sites_of
from ...floor.appraisal import Appraisal
from ...floor.edits import paid_for
from ...floor.floors import Floor
from ...floor.grid import Area, Tile, is_fixture
from ...floor.halls import Halls
from ...floor.specs import Exhibit, Fixture, Hall, Perk, Thing
from ...floor.store import Store
from ...floor.views.wares import resale
from ...people.staff import Staff
from ..days import Days
from ..hall_day import HallDay, buzz_today


class ThingView(Frozen):
    """An exhibit or a fixture where it stands."""

    number: int
    entry: Thing
    x: int
    y: int
    width: int
    height: int
    turn: int
    reachable: bool
    problem: Text | None
    """Why it earns less than it could: out of reach, wrong climate, unlit, a full box."""
    buzz: float = 0.0
    quality: int = 0
    condition: float = 1.0
    parts: tuple[bool, ...] = ()
    """Which of `entry.parts` are owned."""
    thriving: bool = True
    pieces: tuple[tuple[Entry, bool], ...] = ()
    """What a cabinet could hold, and whether it does."""
    laurels: int = 0
    fill: float | None = None
    """Of a donation box, 0 to 1."""


class LaurelsView(Frozen):
    most: int
    gain: float
    """The buzz that the next would add, over all its copies."""
    offer: Offer | None


class ThingDetail(Frozen):
    thing: ThingView
    category: Text
    buzz_parts: tuple[tuple[Text, float], ...]
    """They add up to `thing.buzz`. Losses are negative."""
    tasks: tuple[Check, ...]
    feats: tuple[Check, ...]
    facts: tuple[tuple[Text, Text], ...]
    care: Text | None
    """What `thing.condition` is called: cleanliness or health."""
    reach: frozenset[Tile]
    laurels: LaurelsView | None
    """For an exhibit, once they are on offer."""
    perk: Perk | None
    perks: tuple[tuple[Perk, Button], ...]
    """The modules in the store, to fit."""
    unfit: Button | None
    rotate: Button
    remove: Button
    clean: Button | None
    empty: Button | None
    sites: tuple[Site, ...]
    """Where more of it is found."""


def thing_views(game: Game, floor: Floor, hall_day: HallDay | None) -> dict[Area[Thing], ThingView]:
    record = game.record(floor.hall)
    roped = record.incident and record.incident["thing"]
    tours = [tour for tour, _ in hall_day.attendance.groups] if hall_day else []
    seen = {index for tour in tours for index in tour.seen}
    views: dict[Area[Thing], ThingView] = {}
    for index, (appraisal, buzz) in enumerate(zip(floor.appraisals, buzz_today(floor, record), strict=True)):
        it = appraisal.thing
        problem = (
            say("unreachable")
            if not appraisal.viewpoints
            else say("roped_off")
            if it.key == roped
            else appraisal.unmet_need
        )
        problem = problem or (say("unseen") if tours and index not in seen else None)
        state = buzz, it.quality, 1 - record.wear.get(it.key, 0), parts_of(game, it.entry), appraisal.thriving
        held = pieces_in(game, it.entry), floor.holdings[it.entry].laurels
        views[it] = ThingView(*_place(it), bool(appraisal.viewpoints), problem, *state, *held)
    for area in floor.grid.fixtures:
        capacity = area.entry.capacity
        fill = min(1.0, to_float(record.boxes.get(area.key, 0) / capacity)) if capacity else None
        reachable = area in floor.reachable or not (capacity or area.entry.serves)
        problem = say("unreachable") if not reachable else say("box_full") if fill == 1 else None
        if not problem and capacity and hall_day and tours and area.key not in hall_day.given:
            problem = say("box_unused")
        views[area] = ThingView(*_place(area), reachable, problem, fill=fill)
    return views


def _place(it: Area[Thing]) -> tuple[int, Thing, int, int, int, int, int]:
    return int(it.key), it.entry, it.x, it.y, it.width, it.height, it.turn


def today_in(game: Game, floor: Floor) -> HallDay | None:
    return game.system(Days).hall_days(game.system(Staff).members()).get(floor)


def thing(game: Game, hall: Hall, x: int, y: int) -> ThingDetail | None:
    floor, store = game.system(Halls).floor(hall), game.system(Store)
    if not (area := floor.grid.thing_at.get((x, y))):
        return None
    hall_day = today_in(game, floor)
    view, entry, at = thing_views(game, floor, hall_day)[area], area.entry, f"{hall.id} {x} {y}"
    appraisal = next((it for it in floor.appraisals if it.thing is area), None)
    steps = {**appraisal.breakdown, "wear": view.buzz - appraisal.buzz} if appraisal else {}
    tasks = zip(appraisal.thing.entry.tasks, appraisal.tasks, strict=True) if appraisal else ()
    feats, earned = (FEATS, game.record(appraisal.thing.entry).feats) if appraisal else ({}, ())
    perks = [it for it in game.content.entries(Perk) if appraisal and store.stock(it)]
    facts: Iterable[tuple[Text, Text]] = ()
    if appraisal:
        facts = _exhibit_facts(appraisal, hall_day)
    elif is_fixture(area):
        facts = _fixture_facts(game, hall, area, hall_day)
    return ThingDetail(
        thing=view,
        category=say("category_cabinet" if view.pieces else f"category_{entry.category}"),
        buzz_parts=tuple((say(f"buzz_{name}"), amount) for name, amount in steps.items() if abs(amount) > 1e-9),
        tasks=tuple(Check(say("task", thing=it.near or it.beside or "", buzz=it.buzz), met) for it, met in tasks),
        feats=tuple(
            Check(say(f"feat_{it}", kudos=kudos), it in earned)
            for it, kudos in feats.items()
            if it in earned or not view.pieces
        ),
        facts=tuple(facts),
        care=say(f"care_{appraisal.thing.entry.care}") if appraisal else None,
        reach=floor.reaches.get(area, frozenset()) if is_fixture(area) else frozenset(),
        laurels=_laurels(game, appraisal.thing.entry) if appraisal else None,
        perk=floor.perks.get(area.key),
        perks=tuple((it, game.button(f"museum_fit {at} {it.id}")) for it in perks),
        unfit=game.button(f"museum_unfit {at}") if area.key in floor.perks else None,
        rotate=game.button(f"museum_rotate {at}"),
        remove=game.button(f"museum_remove {at}"),
        clean=game.button(f"museum_clean {at}") if appraisal else None,
        empty=game.button(f"museum_empty {at}") if isinstance(entry, Fixture) and entry.capacity else None,
        sites=sites_of(game, entry) if isinstance(entry, Exhibit) else (),
    )


def _laurels(game: Game, exhibit: Exhibit) -> LaurelsView | None:
    laurels = game.system(Laurels)
    if not game.holds(laurels.unlock):
        return None
    gain = sum(laurels.gain(exhibit, it) for it in game.system(Halls).floors())
    more = offer(game, laurels.bill(), f"museum_laurel {exhibit.id}") if laurels.count(exhibit) < MOST_LAURELS else None
    return LaurelsView(MOST_LAURELS, gain, more)


def _yes(holds: object) -> Text:
    return say("yes" if holds else "no")


def _exhibit_facts(appraisal: Appraisal, hall_day: HallDay | None) -> Iterator[tuple[Text, Text]]:
    entry = appraisal.thing.entry
    yield say("fact_rarity"), say(f"rarity_{entry.rarity}")
    yield say("fact_knowledge"), Quantity(appraisal.knowledge)
    is_guarded = hall_day and appraisal.thing.key in hall_day.attendance.guarded
    yield say("fact_theft"), _yes("theft" in appraisal.covers or is_guarded)
    yield say("fact_fire"), _yes("fire" in appraisal.covers)
    if entry.climate is not None:
        yield say("fact_climate"), say(f"climate_{entry.climate}")
    for key, light in (("takes", entry.takes), ("gives", entry.gives)):
        if light:
            yield say(f"fact_{key}"), say(f"light_{light}")
    if entry.shoal > 1:
        yield say("fact_shoal"), Quantity(entry.shoal)
    for other in entry.avoids:
        yield say("fact_avoids"), other
    if entry.space:
        yield say("fact_space"), Quantity(entry.space)


def _fixture_facts(
    game: Game, hall: Hall, area: Area[Fixture], hall_day: HallDay | None
) -> Iterator[tuple[Text, Text]]:
    entry, credits = area.entry, game.system(Books).credits
    if entry.range:
        yield say("fact_range"), Quantity(entry.range)
    if entry.buzz:
        yield say("fact_buzz"), Quantity(entry.buzz, signed=True)
    if entry.capacity:
        held = Quantity(round(game.record(hall).boxes.get(area.key, 0)), credits)
        yield say("fact_held"), say("out_of", have=held, most=entry.capacity)
        yield say("fact_daily"), Quantity(hall_day.given.get(area.key, 0) if hall_day else 0, credits)
        yield say("fact_guard"), _yes(hall_day and area.key in hall_day.attendance.guarded)
    if entry.cost is not None:
        yield say("fact_resale"), resale(game, entry, paid_for(game, hall, area))
