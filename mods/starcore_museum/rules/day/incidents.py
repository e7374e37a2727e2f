"""Thieves, fires and callers. Each waits in its hall for the player's answer."""

from collections.abc import Iterator, Mapping

from starcore import Game, Quantity, Steps, System, Text, command, function, joined
from starcore.views import Line

from ..common.books import Books
from ..common.views import gains_of
from ..common.words import answer_at, refusal, say
from ..floor.edits import Edits
from ..floor.floors import Floor
from ..floor.halls import Halls
from ..floor.records import SavedThing
from ..floor.specs import Exhibit, Hall
from ..people.reviews import Reviews
from .hall_day import HallDay
from .specs import Incident, Outcome


class Incidents(System):
    name = "museum_incidents"
    kinds = (Incident,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)

    def pending(self, hall: Hall) -> Incident | None:
        saved = self.game.record(hall).incident
        return self.game.content.find(Incident, saved["id"]) if saved else None

    @function("museum_incident", "museum_incident?")
    def count(self, incident: Incident | None = None) -> int:
        return sum(bool(it) and incident in (None, it) for it in map(self.pending, self.halls.entries))

    def roll_for(self, hall_days: Mapping[Floor, HallDay]) -> None:
        game = self.game
        for floor, hall_day in hall_days.items():
            if not hall_day.attendance.visitors or self.pending(floor.hall):
                continue
            roll = game.random.random()
            for incident in game.content.entries(Incident):
                if 0 <= roll < incident.chance and game.holds(incident.unlock):
                    self._start(floor, hall_day, incident)
                roll -= incident.chance

    def _start(self, floor: Floor, hall_day: HallDay, incident: Incident) -> None:
        key = None
        if cover := incident.cover:
            target = self.game.random.choice(floor.appraisals)
            key = target.thing.key
            if cover in target.covers or (cover == "theft" and key in hall_day.attendance.guarded):
                return
        self.game.update(floor.hall, incident={"id": incident.id, "thing": key})
        self.game.emit("museum_incident", incident, say("in_hall", what=incident, hall=floor.hall))

    @command("museum_answer", "museum_hall", "integer", usage="HALL ANSWER")
    def answer(self, hall: Hall, number: int) -> Steps:
        game = self.game
        if not (incident := self.pending(hall)):
            raise refusal("nothing_waits")
        answer = answer_at(incident.answers, number)
        bill = self.game.amounts(answer.cost)
        self.game.require(cost=bill)
        yield
        is_lucky = answer.odds is None or game.random.random() < game.evaluate(answer.odds)
        outcome = answer.success if is_lucky and game.holds(answer.test) else answer.failure
        told, record = self.describe(outcome), game.record(hall)
        self.books.pay("other", bill)
        game.give(outcome.rewards)
        game.system(Reviews).shift(outcome.reviews or 0)
        key = record.incident["thing"] if record.incident else None
        if outcome.damage and key and (placed := record.things.get(key)):
            # A cabinet has no second copy to take its place, so it only needs tending.
            is_cabinet = (exhibit := game.content.find(Exhibit, placed["id"])) and exhibit.cabinet
            damaged: SavedThing = {**placed, "quality": max(1, placed["quality"] - outcome.damage * (not is_cabinet))}
            game.update(hall, things={**record.things, key: damaged}, wear={**record.wear, key: 1.0})
            game.system(Edits).forget()
        game.update(hall, incident=None)
        game.emit("museum_answered", incident, say("outcome", what=outcome.text or incident, outcome=told))

    def describe(self, outcome: Outcome) -> Text:
        texts = list(gains_of(self.game, outcome.rewards))
        if outcome.reviews:
            texts.append(say("reviews_change", stars=Quantity(outcome.reviews, signed=True)))
        if outcome.damage:
            texts.append(say("damage", stars=outcome.damage))
        return joined(texts) if texts else say("no_harm")

    def waiting(self) -> Iterator[Line]:
        for hall in self.halls.entries:
            if incident := self.pending(hall):
                yield Line(incident, hall, incident.emoji, self.game.content.tab_with("museum"))
