"""The shuttles, and the reports of the last digs."""

from dataclasses import dataclass
from typing import Any, Literal

from starcore import Entry, Game, Text

from ...common.books import Books
from ...common.views import Answer, Offer, offer, priced
from ..digs import Digs
from ..shuttles import MOST_UPGRADES, Shuttles
from .preview import describe_effect


@dataclass(frozen=True)
class ShuttleView:
    entry: Entry
    state: Literal["for_sale", "ready", "flying", "asking", "repairing"]
    site: Entry | None
    team: tuple[Text, ...]
    left: float
    progress: float
    card: Entry | None
    answers: tuple[Answer, ...]
    speed: int
    repair: int
    buy: Offer | None
    upgrade_speed: Offer | None
    upgrade_repair: Offer | None
    mend: Offer | None


@dataclass(frozen=True)
class ReportView:
    """A dig that has come home. `finds` pairs each exhibit with its quality."""

    site: Entry
    day: int
    finds: tuple[tuple[Entry, int], ...]
    cards: tuple[Entry, ...]


@dataclass(frozen=True)
class FleetView:
    shuttles: tuple[ShuttleView, ...]
    reports: tuple[ReportView, ...]
    """The last 8, newest first."""


def shuttles(game: Game) -> FleetView:
    find = game.content.find
    reports = tuple(
        ReportView(
            site,
            it["day"] + 1,
            tuple((exhibit, quality) for id, quality in it["finds"] if (exhibit := find("museum_exhibit", id))),
            tuple(card for id in it["cards"] if (card := find("museum_card", id))),
        )
        for it in game.system(Digs).state["reports"]
        if (site := find("museum_site", it["site"]))
    )
    return FleetView(tuple(_shuttle(game, it) for it in game.system(Shuttles).entries), reports)


def _shuttle(game: Game, shuttle: Entry) -> ShuttleView:
    books, fleet, digs, record = game.system(Books), game.system(Shuttles), game.system(Digs), game.record(shuttle)
    dig, owned, left = record["dig"], fleet.owned(shuttle), fleet.repair_left(shuttle)
    card = digs.asking(dig) if dig else None
    state: Any = "asking" if card else "flying" if dig else "repairing" if left else "ready" if owned else "for_sale"
    whole = fleet.repair_time(shuttle)
    if dig:
        left = 0 if dig["next"] is None else max(0.0, dig["next"] - books.now())
        left += 0 if dig["homeward"] else dig["seconds"] * (0.5 + dig["delay"])
        whole = dig["seconds"] * (1 + dig["delay"])

    def upgrade(part: str) -> Offer | None:
        if not owned or record[part] >= MOST_UPGRADES:
            return None
        return offer(game, fleet.upgrade_bill(shuttle, part), f"museum_upgrade {shuttle.id} {part}")

    return ShuttleView(
        entry=shuttle,
        state=state,
        site=game.content.find("museum_site", dig["site"]) if dig else None,
        team=tuple(it.name for it in digs.team(dig)) if dig else (),
        left=left,
        progress=max(0.0, 1 - left / whole) if left and whole > 0 else 0.0,
        card=card,
        answers=tuple(
            Answer(
                it["text"],
                describe_effect(game, it["effect"]),
                offer(game, books.bill(it.get("cost")), f"museum_decide {shuttle.id} {number}"),
            )
            for number, it in enumerate(card["answers"] if card else (), 1)
        ),
        speed=record["speed"],
        repair=record["repair"],
        buy=None if owned else priced(game, shuttle, f"museum_charter {shuttle.id}"),
        upgrade_speed=upgrade("speed"),
        upgrade_repair=upgrade("repair"),
        mend=offer(game, fleet.mending_bill(shuttle), f"museum_mend {shuttle.id}") if state == "repairing" else None,
    )
