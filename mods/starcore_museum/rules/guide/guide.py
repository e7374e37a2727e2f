"""What the bot is told: the curator's next command, and which entries it has met."""

from collections.abc import Iterator

from starcore import Entry, Game, Guide
from starcore.kit import moves

from ..common.books import DAY, Books
from ..common.specs import Season
from ..day.incidents import Incidents
from ..day.specs import Incident
from ..field.digs import Digs
from ..field.shuttles import Shuttles
from ..field.specs import DigCard, Mode, Plan, Shuttle, Site
from ..floor.halls import Halls
from ..floor.specs import Exhibit, ExhibitSet, Finish, Fixture, Hall, Kit, Perk, Room
from ..people.specs import Role, Skill, Trait, Visitor
from ..people.staff import Staff
from ..progress.specs import Exchange, Goal, Tier
from .curator import Curator

LOOK_EVERY = 2
"""Museum days."""
REACHED_BY = {
    Hall: "opened",
    Exhibit: "found",
    ExhibitSet: "completed",
    Fixture: "sticker",
    Room: "sticker",
    Visitor: "sticker",
    Role: "hired",
    Site: "visits",
    Plan: "made",
    Goal: "done",
    Tier: "bought",
    Exchange: "times",
}
"""The field of each kind's record that tells."""


class MuseumGuide(Guide):
    kinds = (*REACHED_BY, Finish, Perk, Kit, Skill, Trait, Shuttle, Mode, DigCard, Incident, Season)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._books, self._halls, self._digs = game.system(Books), game.system(Halls), game.system(Digs)
        self._curator = Curator(game)
        self._done_at: object = None
        self._looked_at: tuple[object, set[str]] = None, set()

    def moves_now(self) -> Iterator[moves.Move]:
        first = self._halls.entries[0]
        if not self._books.begun():
            if self._halls.unlocked():
                yield moves.Chore(first, f"museum_open {first.id}")
            return
        if first.fields.get("bot") is False:
            return
        # The bot asks after each of its commands, and little changes here within a day.
        moment = self._books.day() // LOOK_EVERY, self._digs.state["returned"]
        if moment != self._done_at and (errand := self._curator.next_errand()):
            yield moves.Chore(*errand)
            yield moves.Due(first, 1)
        else:
            self._done_at = moment
            yield moves.Due(first, LOOK_EVERY * DAY)

    def is_reached(self, entry: Entry) -> bool:
        if not self._books.begun():
            return False
        if field := next((name for kind, name in REACHED_BY.items() if isinstance(entry, kind)), None):
            return bool(self.game.record(entry)[field])
        if self._looked_at[0] != (moment := (self.game.age, self._curator.errands)):
            self._looked_at = moment, set(self._in_use())
        return entry.id in self._looked_at[1]

    def _in_use(self) -> Iterator[str]:
        """The ids of what no record counts."""
        game, shuttles = self.game, self.game.system(Shuttles)
        yield from (it.id for it in shuttles.entries if shuttles.owned(it))
        yield from (it.id for it in (*game.content.entries(Kit), *game.content.entries(Perk)) if game.record(it).stock)
        yield from (card for report in self._digs.state["reports"] for card in report["cards"])
        yield from self._curator.fieldwork.tried
        yield self._books.date().season.id
        for member in game.system(Staff).members():
            yield from (it.id for it in (*member.skills, member.trait) if it)
        for hall in self._halls.entries:
            yield from (*game.record(hall).finishes.values(), *game.record(hall).perks.values())
            if incident := game.system(Incidents).pending(hall):
                yield incident.id
