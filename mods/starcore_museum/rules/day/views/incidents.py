"""The incidents that wait for an answer."""

from collections.abc import Iterator

from starcore import Game, Text
from starcore.kit import Frozen

from ...common.views import Answer, offer
from ...common.words import say
from ...floor.grid import Tile
from ...floor.halls import Halls
from ...floor.specs import Exhibit, Hall
from ..incidents import Incidents
from ..specs import Incident, IncidentAnswer

BANDS = ((0.75, "good"), (0.45, "fair"), (0.0, "poor"))


class IncidentView(Frozen):
    entry: Incident
    hall: Hall
    exhibit: Exhibit | None
    tile: Tile | None
    answers: tuple[Answer, ...]


def incident_views(game: Game) -> Iterator[IncidentView]:
    halls, incidents = game.system(Halls), game.system(Incidents)
    for hall in halls.entries:
        if not (incident := incidents.pending(hall)):
            continue
        answers = []
        for number, it in enumerate(incident.answers, 1):
            outcome = incidents.describe(it.success)
            if it.test is not None or it.odds is not None:
                stakes = {"then": outcome, "other": incidents.describe(it.failure)}
                outcome = say("stakes", odds=_odds_of(game, it), **stakes)
            choose = offer(game, it.cost, f"museum_answer {hall.id} {number}")
            answers.append(Answer(it.text, outcome, choose, it.hint or ""))
        saved = game.record(hall).incident
        thing = next((it for it in halls.grid(hall).exhibits if saved and it.key == saved["thing"]), None)
        yield IncidentView(
            incident, hall, thing.entry if thing else None, thing.tiles[0] if thing else None, tuple(answers)
        )


def _odds_of(game: Game, answer: IncidentAnswer) -> Text:
    """Roughly. A test's result is not given away."""
    if answer.odds is None or answer.test is not None:
        return say("odds_unknown")
    odds = game.evaluate(answer.odds)
    return say(f"odds_{next((name for least, name in BANDS if odds >= least), 'poor')}")
