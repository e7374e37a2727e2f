"""The shuttles, and the reports of the last digs."""

from typing import Literal

from starcore import Game, Text
from starcore.kit import Frozen
from starcore.views import Button

from ...common.books import Books, Date
from ...common.views import Answer, Offer, offer
from ...floor.specs import Exhibit
from ..digs import Digs
from ..shuttles import MOST_UPGRADES, Shuttles
from ..specs import DigCard, Shuttle, Site
from .preview import describe_effect

ShuttleState = Literal["for_sale", "ready", "flying", "asking", "repairing", "held"]
"""A `held` one has a standing order, and waits for its team or for money."""


class ShuttleView(Frozen):
    entry: Shuttle
    state: ShuttleState
    site: Site | None
    team: tuple[Text, ...]
    left: float
    progress: float
    card: DigCard | None
    answers: tuple[Answer, ...]
    speed: int
    repair: int
    buy: Offer | None
    upgrade_speed: Offer | None
    upgrade_repair: Offer | None
    mend: Offer | None
    recall: Button | None
    """While it has a standing order."""
    trips_left: int | None
    """None goes on until it is recalled."""


class ReportView(Frozen):
    """A dig that has come home. `finds` pairs each exhibit with its quality."""

    site: Site
    date: Date
    finds: tuple[tuple[Exhibit, int], ...]
    cards: tuple[DigCard, ...]


class FleetView(Frozen):
    shuttles: tuple[ShuttleView, ...]
    reports: tuple[ReportView, ...]
    """The last 8, newest first."""


def shuttles(game: Game) -> FleetView:
    find = game.content.find
    reports = tuple(
        ReportView(
            site,
            game.system(Books).date(report["day"]),
            tuple((exhibit, quality) for id, quality in report["finds"] if (exhibit := find(Exhibit, id))),
            tuple(card for id in report["cards"] if (card := find(DigCard, id))),
        )
        for report in game.system(Digs).state["reports"]
        if (site := find(Site, report["site"]))
    )
    return FleetView(tuple(_shuttle(game, it) for it in game.system(Shuttles).entries), reports)


def _shuttle(game: Game, shuttle: Shuttle) -> ShuttleView:
    books, fleet, digs, record = game.system(Books), game.system(Shuttles), game.system(Digs), game.record(shuttle)
    dig, owned, left = record.dig, fleet.owned(shuttle), fleet.repair_left(shuttle)
    card = digs.asking(dig) if dig else None
    state: ShuttleState = (
        "asking" if card else "flying" if dig else "repairing" if left else "ready" if owned else "for_sale"
    )
    state = "held" if state == "ready" and record.repeat else state
    errand = dig or record.repeat
    whole = fleet.repair_time(shuttle)
    if dig:
        left = 0 if dig["next"] is None else max(0.0, dig["next"] - books.now())
        left += 0 if dig["homeward"] else dig["seconds"] * (0.5 + dig["delay"])
        whole = dig["seconds"] * (1 + dig["delay"])

    def upgrade(part: str) -> Offer | None:
        if not owned or fleet.upgrades(shuttle, part) >= MOST_UPGRADES:
            return None
        return offer(game, fleet.upgrade_bill(shuttle, part), f"museum_upgrade {shuttle.id} {part}")

    return ShuttleView(
        entry=shuttle,
        state=state,
        site=game.content.find(Site, errand["site"]) if errand else None,
        team=tuple(it.name for it in digs.team(dig)) if dig else (),
        left=left,
        progress=max(0.0, 1 - left / whole) if left and whole > 0 else 0.0,
        card=card,
        answers=tuple(
            Answer(
                it.text,
                describe_effect(game, it.effect),
                offer(game, it.cost, f"museum_decide {shuttle.id} {number}"),
            )
            for number, it in enumerate(card.answers if card else (), 1)
        ),
        speed=record.speed,
        repair=record.repair,
        buy=None if owned else offer(game, shuttle.cost, f"museum_charter {shuttle.id}"),
        upgrade_speed=upgrade("speed"),
        upgrade_repair=upgrade("repair"),
        mend=offer(game, fleet.mending_bill(shuttle), f"museum_mend {shuttle.id}") if state == "repairing" else None,
        recall=game.button(f"museum_recall {shuttle.id}") if record.repeat else None,
        trips_left=record.repeat["left"] if record.repeat else 0,
    )
