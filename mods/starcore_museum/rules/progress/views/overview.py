"""The museum as a whole, for the strip over every page."""

from starcore import Entry, Game, Number, Text
from starcore.kit import Frozen
from starcore.views import Button

from ...common.books import DAY, Books, Date
from ...common.specs import Season
from ...common.words import say
from ...day.days import Days
from ...day.views.incidents import IncidentView, incident_views
from ...field.digs import Digs
from ...floor.halls import Halls, needed_for, reserve_at
from ...floor.measures import Measures
from ...floor.views.halls import HallView, hall_view
from ...people.reviews import Reviews
from ...people.staff import Staff
from ..progress import Progress
from ..specs import Exchange
from .goals import GoalView, goal_view


class Overview(Frozen):
    """Until `begun`, only `halls` matters: the first one's `open` starts the museum."""

    begun: bool
    date: Date
    day_left: float
    day_length: float
    season: Season
    season_left: float
    level: int
    level_progress: float
    next_level: Text
    credits: Number
    kudos: Number
    stars: Number
    reserve: int
    """The credits that wages and repeated digs leave alone."""
    unpaid: bool
    income: Number
    """Yesterday's takings less wages."""
    visitors: Number
    reviews: float
    """1 to 5 stars."""
    tickets: str
    ticket_price: float
    halls: tuple[HallView, ...]
    host: Entry | None
    """Who sets the goals: whoever places the first order."""
    goal: GoalView | None
    incidents: tuple[IncidentView, ...]
    cards_waiting: int
    undo: Button


def overview(game: Game) -> Overview:
    books, halls, days = game.system(Books), game.system(Halls), game.system(Days)
    level, date, goal = halls.level(), books.date(), game.system(Progress).goal()
    day_left = max(0.0, books.day_ends() - books.now()) if books.begun() else DAY
    measures = game.system(Measures)
    have, last, wanted = (measures.buzz(), measures.shown()), needed_for(level), needed_for(level + 1)
    wages = books.state["pages"][-1]["costs"].get("wages", 0) if books.state["pages"] else 0
    return Overview(
        begun=books.begun(),
        date=date,
        day_left=day_left,
        day_length=DAY,
        season=date.season,
        season_left=day_left + DAY * (date.season.days - date.day),
        level=level,
        level_progress=sum(min(1, (now - was) / (to - was)) for now, was, to in zip(have, last, wanted, strict=True))
        / 2,
        next_level=say("next_level", buzz=int(have[0]), buzz_needed=wanted[0], shown=have[1], shown_needed=wanted[1]),
        credits=game.amount(books.credits),
        kudos=game.amount(books.kudos),
        stars=game.amount("museum.museum_stars"),
        reserve=reserve_at(level),
        unpaid=game.system(Staff).state["unpaid"],
        income=books.takings() - books.takings("sales") - wages,
        visitors=books.visitors(),
        reviews=game.system(Reviews).stars(),
        tickets=days.state["tickets"],
        ticket_price=days.ticket_price(level),
        halls=tuple(hall_view(game, it) for it in halls.entries),
        host=next((it.host for it in game.content.entries(Exchange) if it.host), None),
        goal=goal_view(game, goal) if goal else None,
        incidents=tuple(incident_views(game)),
        cards_waiting=game.system(Digs).count_asking(),
        undo=game.button("museum_undo"),
    )
