"""The staff: hiring, posts, pay, training, and how they feel."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, Unpack

from starcore import Entry, Game, Number, Steps, command, function

from ..common.books import Books
from ..common.stateful import Stateful
from ..common.words import one_of, refusal, saved_name, say
from ..floor.floors import Floor
from ..floor.halls import Halls, reserve_at, wage_index
from ..floor.specs import Hall
from .members import AILMENTS, PAY, Member, level_at, member_of
from .records import CANDIDATES, MemberFacts, SavedMember, StaffState
from .specs import Role, Skill, Trait

MOST_STAFF = 60
MOST_OF_TAKINGS = 0.75
"""The share of a day's takings that wages may have while the museum is short of its reserve."""


class Staff(Stateful[StaffState]):
    name = "museum_staff"
    version = 2
    kinds = (Role, Trait, Skill)
    initial_state = {"members": {}, "experience": {}, "numbered": 0, "unpaid": False}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)
        self._members: dict[str, Member] = {}
        self._roll: tuple[object, dict[str, float], list[Member]] = None, {}, []
        """The members as they were last saved, their experience then, and the list."""

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Version 1 saved a position in `names`. It waits in `applicant` for `restore`, which can see that list."""
        for old in saved["state"].get("members", {}).values():
            old["applicant"] = old.pop("name")

    def restore(self, woken: Sequence[Entry]) -> None:
        for key, saved in list(self.state["members"].items()):
            if "applicant" in saved and (role := self.game.content.find(Role, saved["role"])):
                name, namesakes = self._name_for(role, saved["applicant"])
                with self.edit() as state:
                    del state["members"][key]["applicant"]
                    state["members"][key].update({"name": name, "namesakes": namesakes})

    def members(self) -> list[Member]:
        saved, experience = self.state["members"], self.state["experience"]
        was, earlier, members = self._roll
        if saved == was and experience == earlier:
            return members.copy()
        if saved != was or any(it.level != level_at(experience[str(it.number)]) for it in members):
            members = [it for key in sorted(saved, key=int) if (it := self.find(key))]
            was = {str(it.number): it.saved for it in members}
        self._roll = was, dict(experience), members
        return members.copy()

    def find(self, key: str) -> Member | None:
        state = self.state
        if not (saved := state["members"].get(key)):
            return None
        level, member = level_at(state["experience"][key]), self._members.get(key)
        stale = member is None or member.level != level or member.saved != saved
        if stale and (member := member_of(self.game.content, int(key), deepcopy(saved), level)):
            self._members[key] = member
        return member

    def member(self, number: int) -> Member:
        if not (member := self.find(str(number))):
            raise refusal("no_member", number=str(number)[:40])
        return member

    def at_work(self) -> list[Member]:
        return [] if self.state["unpaid"] else [it for it in self.members() if it.duty == "working"]

    def require_free(self, member: Member, *also: str) -> None:
        if member.duty not in ("working", *also):
            raise refusal("busy", name=member.name, duty=say(f"duty_{member.duty}"))

    def change(self, member: Member, **facts: Unpack[MemberFacts]) -> None:
        with self.edit() as state:
            saved: MemberFacts = state["members"][str(member.number)]
            saved.update(facts)

    def teach(self, members: Iterable[Member], experience: float) -> None:
        with self.edit() as state:
            for member in members:
                state["experience"][str(member.number)] += experience * (member.trait.learning if member.trait else 1)

    def afflict(self, member: Member, ailment: str) -> None:
        days = AILMENTS[ailment][0]
        self.change(member, ailments={**member.saved["ailments"], ailment: days and self.books.day() + days})

    def moods(self, members: Sequence[Member], floors: Sequence[Floor]) -> dict[Member, dict[str, float]]:
        """What adds to each one's happiness, by the name of a feeling. Seats go by seniority."""
        seats = sum(it.places["rest"] for it in floors)
        served = {it.hall: {need for place in it.services for need in place.entry.serves} for it in floors}
        moods = {}
        for member in members:
            seats -= member.duty == "working"
            needs, pay = served.get(member.hall, ()), member.saved["pay"]
            mood = {"seated": 0.2} if seats >= 0 else {"no_seat": -0.1}
            if "toilet" not in needs:
                mood["no_toilet"] = -0.1
            if "refreshment" in needs:
                mood["refreshment"] = 0.1
            if pay != "fair":
                mood[f"pay_{pay}"] = PAY[pay][1]
            moods[member] = mood
        return moods

    def candidate(self, role: Role, place: int) -> SavedMember:
        """The record that this candidate would start with. The first place never has a trait."""
        traits, applicant = self.game.content.entries(Trait), self.game.record(role).applicants[place - 1]
        turn = self.game.content.entries(Role).index(role) + CANDIDATES + applicant
        hall = role.hall or next(filter(self.halls.opened, self.halls.entries), self.halls.entries[0])
        name, namesakes = self._name_for(role, applicant)
        return {
            "role": role.id,
            "name": name,
            "namesakes": namesakes,
            "trait": traits[turn % len(traits)].id if traits and place > 1 else None,
            "hall": hall.id,
            "post": list(self.halls.grid(hall).entrance),
            "pay": "fair",
            "skills": [],
            "ailments": {},
            "away": None,
            "course": None,
            "lost_at": None,
        }

    def _name_for(self, role: Role, applicant: int) -> tuple[str, int]:
        """Applicants take the role's names in turn, and a byname once a name has been used."""
        namesakes, index = divmod(applicant, len(role.names))
        name, members = saved_name(role.names[index]), self.state["members"].values()
        # After an update of the list, the turn may fall on a name that a colleague has.
        taken = {saved["namesakes"] for saved in members if saved.get("name") == name and saved["role"] == role.id}
        while namesakes in taken:
            namesakes += 1
        return name, namesakes

    @command("museum_hire", "museum_role", "integer?", usage="ROLE [CANDIDATE]")
    def hire(self, role: Role, place: int = 1) -> Steps:
        self.halls.require_open(role.hall or self.halls.entries[0])
        one_of(str(place), tuple(str(it + 1) for it in range(CANDIDATES)))
        if len(self.state["members"]) >= MOST_STAFF:
            raise refusal("most_staff", most=MOST_STAFF)
        bill = self.game.amounts(role.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("staffing", bill)
        with self.edit() as state:
            state["numbered"] += 1
            state["members"][str(state["numbered"])] = self.candidate(role, place)
            state["experience"][str(state["numbered"])] = 0.0
        record = self.game.record(role)
        applicants = list(record.applicants)
        applicants[place - 1] = CANDIDATES + record.hired
        self.game.update(role, hired=record.hired + 1, applicants=applicants)

    @command("museum_dismiss", "integer", usage="MEMBER")
    def dismiss(self, number: int) -> Steps:
        self.require_free(self.member(number), "ill", "training")
        yield
        with self.edit() as state:
            del state["members"][str(number)], state["experience"][str(number)]

    @command("museum_post", "integer", "museum_hall", "integer?", "integer?", usage="MEMBER HALL [X Y]")
    def post(self, number: int, hall: Hall, x: int | None = None, y: int = 0) -> Steps:
        member, grid = self.member(number), self.halls.grid(hall)
        self.halls.require_open(hall)
        tile = grid.entrance if x is None else (x, y)
        if tile not in grid.from_entrance:
            raise refusal("unreachable")
        yield
        self.change(member, hall=hall.id, post=list(tile))

    @command("museum_pay", "integer", "word", usage="MEMBER low|fair|high")
    def pay(self, number: int, rate: str) -> Steps:
        member, rate = self.member(number), one_of(rate, tuple(PAY))
        yield
        self.change(member, pay=rate)

    @command("museum_wages", "museum_hall", "word", usage="HALL low|fair|high")
    def pay_all(self, hall: Hall, rate: str) -> Steps:
        one_of(rate, tuple(PAY))
        if not (crew := [it for it in self.members() if it.hall is hall]):
            raise refusal("no_staff", hall=hall)
        yield
        for member in crew:
            self.change(member, pay=rate)

    @command("museum_train", "integer", "museum_skill", usage="MEMBER SKILL")
    def train(self, number: int, skill: Skill) -> Steps:
        self.require_free(member := self.member(number))
        if skill.days is None or not skill.suits(member.role):
            raise refusal("no_course", name=member.name, skill=skill)
        if not member.can_learn(skill):
            raise refusal("knows" if skill in member.skills else "no_slot", name=member.name, skill=skill)
        if sum(saved["away"] == "training" for saved in self.state["members"].values()) >= self.halls.places(
            "training"
        ):
            raise refusal("no_training_place")
        bill = self.game.amounts(skill.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("staffing", bill)
        self.change(member, away="training", course=[skill.id, self.books.day() + skill.days])

    def end_day(self, members: Sequence[Member], level: int, takings: Number) -> None:
        """Pays the wages if it can, and ends the courses and ailments that are over."""
        wages, credits = wage_index(level) * sum(it.wage for it in members if it.duty != "missing"), self.books.credits
        is_covered = wages <= takings * MOST_OF_TAKINGS
        paid = not wages or self.game.can_pay({credits: wages + (0 if is_covered else reserve_at(level))})
        if paid:
            self.books.pay("wages", {self.books.credits: wages})
        if self.state["unpaid"] == paid:
            with self.edit() as state:
                state["unpaid"] = not paid
        today = self.books.day() + 1
        for member in members:
            course, ailments = member.saved["course"], member.saved["ailments"]
            if course and course[1] <= today:
                self.change(member, away=None, course=None, skills=[*member.saved["skills"], course[0]])
                self.game.emit("museum_trained", member.role, say("trained", name=member.name))
            if ailments:
                self.change(member, ailments={it: end for it, end in ailments.items() if not end or end > today})

    @function("museum_staff", "museum_role", label="museum.rule_fn_built")
    def count(self, role: Role) -> int:
        return sum(it.role is role for it in self.members())

    @function("museum_working", "museum_role", label="museum.rule_fn_working")
    def working(self, role: Role) -> int:
        return sum(it.role is role for it in self.at_work())

    @function("museum_skilled", "museum_skill")
    def skilled(self, skill: Skill) -> int:
        return sum(skill in it.skills for it in self.members())

    @function("museum_unwell", "word")
    def unwell(self, state: str) -> int:
        """Those with `illness`, `injury` or `curse`, or who are `missing`."""
        return sum(state in (it.duty, *it.saved["ailments"]) for it in self.members())

    @function("museum_work", "number")
    def work(self, number: float) -> float:
        moods = self.moods(self.members(), self.halls.floors())
        return sum(work_of(it, mood) for it, mood in moods.items() if it.number == number)


def happiness_of(member: Member, mood: dict[str, float]) -> float:
    return min(1.0, max(0.0, 0.6 + sum(mood.values()) + (member.trait.mood if member.trait else 0)))


def work_of(member: Member, mood: dict[str, float]) -> float:
    return member.ability * (0.5 + happiness_of(member, mood))
