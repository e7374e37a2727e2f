"""The income and costs of the last days."""

from collections.abc import Mapping

from starcore import Game, Number, Text
from starcore.kit import Frozen

from ...common.books import COSTS, INCOME, Books, Date, Page
from ...common.words import say
from ...floor.specs import Hall
from ...people.staff import Staff
from ..days import Days


class DayView(Frozen):
    day: int
    date: Date
    visitors: Number
    income: Mapping[str, Number]
    costs: Mapping[str, Number]


class LedgerView(Frozen):
    """`days` are the last 30, oldest first. `sources` names the keys of `income` and `costs`."""

    days: tuple[DayView, ...]
    total: DayView
    sources: Mapping[str, Text]
    spilled: Number
    """Donations that full boxes turned away yesterday."""
    pay: Mapping[Hall, str | None]
    """For each hall that has staff, the rate that they are paid. None if it differs among them."""


def ledger(game: Game) -> LedgerView:
    state = game.system(Books).state
    first = state["day"] - len(state["pages"]) + 1
    members = game.system(Staff).members()
    rates = {hall: {it.saved["pay"] for it in members if it.hall is hall} for hall in game.content.entries(Hall)}
    return LedgerView(
        days=tuple(_page(game, day, it) for day, it in enumerate(state["pages"], first)),
        total=_page(game, state["day"] + 1, state["total"]),
        sources={it: say(f"source_{it}") for it in (*INCOME, *COSTS)},
        spilled=game.system(Days).state["spilled"],
        pay={hall: min(it) if len(it) == 1 else None for hall, it in rates.items() if it},
    )


def _page(game: Game, day: int, page: Page) -> DayView:
    income = {it: page["income"][it] for it in INCOME if it in page["income"]}
    return DayView(
        day,
        game.system(Books).date(day - 1),
        page["visitors"],
        income,
        {it: page["costs"][it] for it in COSTS if page["costs"].get(it, 0) > 0},
    )
