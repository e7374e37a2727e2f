"""A way to run any museum. It reads the game and names commands, and changes nothing itself."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from starcore import Game
from starcore.kit import to_float

from ..collection.laurels import Laurels
from ..common.sums import total
from ..day.days import TICKETS
from ..day.hall_day import set_bonus
from ..day.incidents import Incidents
from ..day.stars import is_due_a_star
from ..field.specs import Site
from ..floor.placing import why_not_offered
from ..floor.specs import Exhibit, Hall, Room
from ..people.specs import Role, Skill
from ..progress.progress import Progress
from ..progress.specs import Exchange
from .desk import Desk, Errand
from .fieldwork import Fieldwork
from .furnishing import Furnisher

Job = Callable[[], Iterator[Errand]]
MOST_ERRANDS_A_DAY = 150
WORTH_A_GAMBLE = 0.6


class Curator:
    def __init__(self, game: Game) -> None:
        self.game, self.desk = game, Desk(game)
        self.fieldwork = Fieldwork(self.desk)
        self.errands = 0
        """How many it has named."""
        self._furnishers: dict[Hall, Furnisher] = {}
        self._turn, self._day, self._errands_by_dawn = 0, -1, 0

    def next_errand(self) -> Errand | None:
        """It goes round its jobs, from the last that had something to do."""
        if self._day != self.desk.books.day():
            self._turn, self._day, self._errands_by_dawn = 0, self.desk.books.day(), self.errands
        if self.errands - self._errands_by_dawn >= MOST_ERRANDS_A_DAY:
            return None
        jobs = self.jobs()
        for turn in range(self._turn, self._turn + len(jobs)):
            for entry, command in jobs[turn % len(jobs)]():
                if entry.get("bot") is not False and self.game.button(command).enabled:
                    self._turn, self.errands = turn % len(jobs), self.errands + 1
                    return entry, command
        return None

    def jobs(self) -> list[Job]:
        """The most pressing first."""
        field, floors = self.fieldwork, self.floors()
        return [
            self.answer,
            *(job for it in floors for job in (it.show, it.collect)),
            *(field.outfit, field.craft, field.dig),
            *(partial(self.hire, it.hall) for it in floors),
            *(partial(self.provide, use) for use in ("workshop", "analysis", "training")),
            *self.kindnesses(),
            *(self.train, field.clear_store, self.advance, self.award_laurel, self.trade, self.set_tickets),
        ]

    def kindnesses(self) -> list[Job]:
        """The jobs that are done for the sake of visitors and staff."""
        floors = self.floors()
        finery = (job for it in floors for job in (it.enrich, it.decorate))
        return [*(it.comfort for it in floors), partial(self.provide, "rest"), *finery, self.fieldwork.craft_more]

    def floors(self) -> list[Furnisher]:
        for floor in self.desk.halls.floors():
            if floor.hall not in self._furnishers:
                self._furnishers[floor.hall] = Furnisher(self.desk, floor.hall)
        return list(self._furnishers.values())

    def answer(self) -> Iterator[Errand]:
        game = self.game
        yield from ((it, f"museum_unveil {it.id}") for it in self.desk.store.veiled())
        for hall in (it.hall for it in self.floors()):
            yield hall, f"museum_empty {hall.id}"
            if incident := game.system(Incidents).pending(hall):
                odds = [game.holds(it.test) * (game.evaluate(it.odds) if it.odds else 1) for it in incident.answers]
                for index in sorted(range(len(odds)), key=lambda it: odds[it] < WORTH_A_GAMBLE):
                    yield incident, f"museum_answer {hall.id} {index + 1}"

    def advance(self) -> Iterator[Errand]:
        yield from ((it, f"museum_open {it.id}") for it in self.desk.halls.entries if not self.desk.halls.opened(it))
        if tier := self.game.system(Progress).next_tier():
            yield tier, "museum_promote"

    def award_laurel(self) -> Iterator[Errand]:
        """To the exhibit that gains most, with kudos that neither a hall nor the next tier is waiting for."""
        game, laurels, kudos = self.game, self.game.system(Laurels), self.desk.books.kudos
        if game.amount(kudos) < self.kudos_promised() + laurels.bill()[kudos]:
            return
        gains: dict[Exhibit, float] = defaultdict(float)
        for floor in self.desk.halls.floors():
            for exhibit in floor.holdings:
                gains[exhibit] += (1 + set_bonus(floor)) * laurels.gain(exhibit, floor)
        yield from ((it, f"museum_laurel {it.id}") for it in sorted(gains, key=lambda it: -gains[it]))

    def kudos_promised(self) -> float:
        game, halls, tier = self.game, self.desk.halls, self.game.system(Progress).next_tier()
        costs = [it.cost for it in halls.entries if game.record(it).unlocked and not halls.opened(it)]
        costs += [tier.cost] if tier else []
        return sum(to_float(game.amounts(it).get(self.desk.books.kudos, 0)) for it in costs)

    def trade(self) -> Iterator[Errand]:
        for it in self.game.content.entries(Exchange):
            if self.desk.can_spare(self.desk.price(it.cost), 0.5):
                yield it, f"museum_exchange {it.id}"

    def hire(self, hall: Hall) -> Iterator[Errand]:
        """Staff are hired into the first hall, and those that it does not need are posted on."""
        desk, floor = self.desk, self.desk.halls.floor(hall)
        if not floor.buzz or desk.staff.state["unpaid"]:
            return
        members, first = desk.staff.members(), desk.halls.entries[0]
        for job in ("guard", "janitor", "assistant"):
            role = next((it for it in self.game.content.entries(Role) if it.job == job), None)
            crew = [it for it in members if it.role is role and it.hall is hall]
            if role and len(crew) < self._wanted(hall, job):
                spare = [it for it in members if it.role is role and it.hall is first][self._wanted(first, job) :]
                if spare and hall is not first:
                    yield role, f"museum_post {spare[-1].number} {hall.id}"
                elif desk.can_spare(desk.price(role.cost), 1):
                    yield role, f"museum_hire {role.id}"
            for index, guard in enumerate(crew if job == "guard" else ()):
                across = (2 * index + 1 - len(crew)) * floor.grid.width // (3 * len(crew))
                post = floor.grid.entrance[0] + across, 2 if across else 4
                if guard.post != post:
                    yield guard.role, f"museum_post {guard.number} {hall.id} {post[0]} {post[1]}"

    def _wanted(self, hall: Hall, job: str) -> int:
        floor, level = self.desk.halls.floor(hall), self.desk.halls.level()
        if job == "guard":
            return 1 + (floor.grid.width > 15)
        if job == "janitor":
            return 1 + (len(floor.decaying["cleanliness"]) > 16)
        return len(floor.counters) + (level > 2 and bool(floor.counters))

    def provide(self, use: str) -> Iterator[Errand]:
        desk = self.desk
        wanted = {"rest": len(desk.staff.members()), "workshop": 1 + (len(self.floors()) > 2)}.get(use, 1)
        if desk.halls.places(use) < wanted and desk.halls.level() > 1:
            for room in self.game.content.entries(Room):
                for it in self.floors() if room.provides == use and not why_not_offered(self.game, room) else ():
                    yield from it.room_near(room, (0, 0))

    def train(self) -> Iterator[Errand]:
        """The skills that sites ask for, and then those that help with a member's work."""
        entries = self.game.content.entries
        asked = [it for site in entries(Site) for it in site.team.skills if it.days]
        for member in self.desk.staff.members() if self.desk.halls.places("training") else ():
            useful = [it for it in entries(Skill) if it.range or (it.work > 1 and member.level > 3)]
            for skill in (*(asked if member.role.job == "expert" else ()), *useful):
                if member.can_learn(skill) and self.desk.can_spare(self.desk.price(skill.cost), 0.5):
                    yield skill, f"museum_train {member.number} {skill.id}"

    def set_tickets(self) -> Iterator[Errand]:
        """Those that bring a star, or else the most money."""
        desk = self.desk

        def worth(policy: str) -> tuple[int, float]:
            days = desk.days.hall_days(desk.staff.members(), policy).items()
            takings = total(it for _, day in days for it in day.closing_by_hand.takings.values())
            return sum(is_due_a_star(self.game, *it) for it in days), to_float(takings)

        if (best := max(TICKETS, key=worth)) != desk.days.state["tickets"]:
            yield desk.halls.entries[0], f"museum_tickets {best}"
