"""A dig from leaving to coming home. Its finds and cards are drawn on leaving, and the cards apply half-way."""

from collections.abc import Iterable, Iterator, Sequence

from starcore import Entry, Game, Phase, Refused, Steps, command, function, joined, step
from starcore.kit import Resource
from starcore.views import Line

from ..common.books import DAY, Books
from ..common.stateful import Stateful
from ..common.words import answer_at, refusal, say
from ..floor.halls import Halls, reserve_at
from ..floor.specs import Exhibit, Kit
from ..floor.store import Store
from ..people.members import Member
from ..people.staff import Staff
from .odds import DigOdds, team_checks, why_unfit
from .records import Dig, DigsState, Repeat, Report
from .shuttles import Shuttles
from .sites import Sites
from .specs import DigCard, Effect, Mode, Shuttle, Site
from .workshop import product_of

REPORTS_KEPT = 8
EXPERIENCE = 10
"""What each member gains from a dig that is not to be repeated. Any dig gives 2 for each day that it takes."""
MOST_TRIPS, MOST_COPIES = 1000, 8
"""A repeating dig gives away the worst copy of an exhibit, once the store has this many."""


class Digs(Stateful[DigsState]):
    name = "museum_digs"
    initial_state = {"reports": [], "returned": 0}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store, self.staff = game.system(Books), game.system(Store), game.system(Staff)
        self.sites, self.shuttles = game.system(Sites), game.system(Shuttles)

    def under_way(self) -> list[tuple[Shuttle, Dig]]:
        return [(it, dig) for it in self.shuttles.entries if (dig := self.game.record(it).dig)]

    def team(self, dig: Dig) -> list[Member]:
        return [it for number in dig["team"] if (it := self.staff.find(str(number)))]

    def asking(self, dig: Dig) -> DigCard | None:
        """The card that waits for an answer."""
        return self.game.content.find(DigCard, dig["unturned"][0]) if dig["next"] is None else None

    def due(self) -> Iterable[tuple[Entry, float]]:
        return [(self.books.clock, dig["next"]) for _, dig in self.under_way() if dig["next"] is not None]

    @command(
        "museum_dig", "museum_site", "museum_mode", "word", "word", "integer?", usage="SITE MODE KIT|none TEAM [TRIPS]"
    )
    def leave(self, site: Site, mode: Mode, item: str, numbers: str, trips: int = 1) -> Steps:
        """With 0 trips it goes on until it is recalled."""
        game = self.game
        if not 0 <= trips <= MOST_TRIPS:
            raise refusal("bad_trips", most=MOST_TRIPS)
        kit = None if item == "none" else game.content.entry(Kit, item)
        if not all(it.isdecimal() and len(it) < 10 for it in numbers.split(",")):
            raise refusal("bad_team")
        team = [self.staff.member(it) for it in dict.fromkeys(map(int, numbers.split(",")))]
        if lock := self.sites.lock(site):
            raise Refused(lock)
        if self.sites.passed(site) or (
            site.obstacle is not None and any(dig["site"] == site.id for _, dig in self.under_way())
        ):
            raise refusal("passed")
        odds = DigOdds(game, site, mode, kit, team)
        if lacks := [text for text, met in odds.checks(self.store) if not met]:
            raise refusal("cannot_leave", lacks=joined(lacks))
        game.require(cost=odds.bill)
        yield
        assert odds.shuttle
        crew, again = [it.number for it in team], trips if site.obstacle is None else 1
        repeat = Repeat(site=site.id, mode=mode.id, kit=kit.id if kit else None, team=crew, left=again or None)
        self._set_off(odds.shuttle, odds, repeat)

    def _set_off(self, shuttle: Shuttle, odds: DigOdds, repeat: Repeat) -> None:
        self.books.pay("digs", odds.bill)
        if odds.kit and not odds.kit.unlimited:
            self.store.restock(odds.kit, -1)
        for member in odds.team:
            self.staff.change(member, away="digging")
        left = repeat["left"] and repeat["left"] - 1
        self.game.update(shuttle, dig=self._draw(odds), repeat=None if left == 0 else {**repeat, "left": left})

    def resume(self) -> None:
        """Sends out each shuttle whose standing order can be followed now."""
        for shuttle in self.shuttles.entries:
            record = self.game.record(shuttle)
            if record.repeat and not record.dig and not self.shuttles.repair_left(shuttle):
                self._go_again(shuttle, record.repeat)

    def _go_again(self, shuttle: Shuttle, repeat: Repeat) -> None:
        """It waits for the sick and for money, and ends if its team or its site will no longer do."""
        game, find = self.game, self.game.content.find
        site, mode, kit = find(Site, repeat["site"]), find(Mode, repeat["mode"]), find(Kit, repeat["kit"] or "")
        team = [it for number in repeat["team"] if (it := self.staff.find(str(number))) and it.duty != "missing"]
        if not site or not mode or self.sites.lock(site) or not all(met for _, met in team_checks(site, team)):
            game.update(shuttle, repeat=None)
        elif not any(why_unfit(site, it) for it in team):
            carried = kit if kit and (kit.unlimited or self.store.stock(kit)) else None
            odds, credits = DigOdds(game, site, mode, carried, team, shuttle), self.books.credits
            reserve = reserve_at(game.system(Halls).level())
            if game.can_pay({**odds.bill, credits: odds.bill.get(credits, 0) + reserve}):
                self._set_off(shuttle, odds, repeat)

    def _draw(self, odds: DigOdds) -> Dig:
        random = self.game.random
        finds = (1 + odds.mode.finds + (random.random() < odds.second_find)) * bool(odds.shares)
        cards = [it.id for it, chance in odds.cards.items() if random.random() < chance]
        return {
            "site": odds.site.id,
            "team": [it.number for it in odds.team],
            "seconds": odds.seconds,
            "next": self.books.after(odds.seconds / 2),
            "homeward": False,
            "delay": 0.0,
            "finds": [odds.draw_find(random) for _ in range(finds)],
            "spares": [odds.draw_find(random) for _ in cards if odds.shares],
            "materials": {it.id: amount for it, amount in odds.materials.items()},
            "survey": odds.mode.survey,
            "cards": cards,
            "unturned": cards,
            "lost": [],
            "damaged": False,
        }

    @step(Phase.FINISH)
    def travel(self) -> None:
        for shuttle, dig in self.under_way():
            if dig["next"] is None and not ((card := self.asking(dig)) and card.answers):
                self._turn_cards(shuttle, dig)  # The card's pack has gone, or it no longer asks.
            elif dig["next"] is not None and self.books.has_reached(dig["next"]):
                (self._come_home if dig["homeward"] else self._turn_cards)(shuttle, dig)

    @command("museum_decide", "museum_shuttle", "integer", usage="SHUTTLE ANSWER")
    def decide(self, shuttle: Shuttle, number: int) -> Steps:
        dig = self.game.record(shuttle).dig
        if not dig or not (card := self.asking(dig)):
            raise refusal("nothing_waits")
        answer = answer_at(card.answers, number)
        bill = self.game.amounts(answer.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("digs", bill)
        self._turn_cards(shuttle, self._apply_effect(self._apply_effect(dig, card.effect), answer.effect), done=1)

    def _turn_cards(self, shuttle: Shuttle, dig: Dig, done: int = 0) -> None:
        """On a trip that is to be repeated, the team asks nothing: it takes a card's first free answer."""
        unturned, repeats = dig["unturned"][done:], self.game.record(shuttle).repeat
        for index, id in enumerate(unturned):
            if card := self.game.content.find(DigCard, id):
                self.game.emit("museum_card", card, say("outcome", what=shuttle, outcome=card))
                if card.answers and not repeats:
                    self.game.update(shuttle, dig={**dig, "unturned": unturned[index:], "next": None})
                    return
                for effect in (card.effect, *[it.effect for it in card.answers if not it.cost][:1]):
                    dig = self._apply_effect(dig, effect)
        home = self.books.after(max(1.0, dig["seconds"] * (0.5 + dig["delay"])))
        self.game.update(shuttle, dig={**dig, "unturned": [], "homeward": True, "next": home})

    def _apply_effect(self, dig: Dig, effect: Effect) -> Dig:
        game, team = self.game, [it for it in self.team(dig) if it.number not in dig["lost"]]
        game.give(effect.rewards)
        self.staff.teach(team, effect.experience or 0)
        if team and effect.ailment is not None:
            self.staff.afflict(game.random.choice(team), effect.ailment)
        found = int(effect.find)
        return {
            **dig,
            "delay": dig["delay"] + (effect.time or 0),
            "survey": dig["survey"] + (effect.survey or 0),
            "finds": dig["finds"] + dig["spares"][:found],
            "spares": dig["spares"][found:],
            "lost": dig["lost"] + ([game.random.choice(team).number] if team and effect.missing else []),
            "damaged": dig["damaged"] or effect.damage,
        }

    def _come_home(self, shuttle: Shuttle, dig: Dig) -> None:
        game, find = self.game, self.game.content.find
        site, repeats = find(Site, dig["site"]), bool(game.record(shuttle).repeat)
        brought: list[Entry] = []
        for id, quality in dig["finds"]:
            if exhibit := find(Exhibit, id):
                self.store.discover(exhibit, quality)
                if repeats and len(stored := game.record(exhibit).stored) > MOST_COPIES:
                    self.store.take(exhibit, min(stored))
                brought.append(exhibit)
        for id, amount in sorted(dig["materials"].items()):
            if material := find(Resource, id):
                game.add(material, amount)
                brought.append(material)
        self.staff.teach(self.team(dig), (0 if repeats else EXPERIENCE) + 2 * dig["seconds"] / DAY)
        self._release_team(dig, site)
        mended = self.books.after(self.shuttles.repair_time(shuttle)) if dig["damaged"] else 0.0
        game.update(shuttle, dig=None, mended=mended)
        if not site:
            return
        for plan in [it for it in site.plans if not game.record(it).found and not game.holds(it.known)][:1]:
            game.update(plan, found=True)
            game.emit("museum_plan", plan, say("plan_of", thing=product_of(plan)))
        game.update(site, visits=self.sites.visits(site) + 1, survey=game.record(site).survey + dig["survey"])
        with self.edit() as state:
            report: Report = {"site": site.id, "day": self.books.day(), "finds": dig["finds"], "cards": dig["cards"]}
            state["reports"] = [report, *state["reports"]][:REPORTS_KEPT]
            state["returned"] += 1
        told = say("outcome", what=site, outcome=joined(brought) if brought else say("home"))
        game.emit("museum_returned", site, None if repeats else told)
        self.resume()

    def _release_team(self, dig: Dig, site: Site | None) -> None:
        for member in self.staff.members():
            if member.saved["lost_at"] == dig["site"]:
                self.staff.change(member, away=None, lost_at=None)
        for member in self.team(dig):
            if site and site.heals:
                self.staff.change(member, ailments={})
            if site and site.teaches is not None and member.can_learn(site.teaches):
                self.staff.change(member, skills=[*member.saved["skills"], site.teaches.id])
        with self.staff.edit() as state:
            for number in dig["team"]:
                saved = state["members"][str(number)]
                if site and number in dig["lost"]:
                    saved["away"], saved["lost_at"] = "missing", dig["site"]
                else:
                    saved["away"] = None

    def restore(self, woken: Sequence[Entry]) -> None:
        """Brings home whoever is on a shuttle, or missing at a site, whose pack has gone."""
        aboard = {number for _, dig in self.under_way() for number in dig["team"]}
        for member in self.staff.members():
            stranded = member.duty == "missing" and not self.game.content.find(Site, member.saved["lost_at"] or "")
            if stranded or (member.duty == "digging" and member.number not in aboard):
                self.staff.change(member, away=None, lost_at=None)

    @function("museum_asking")
    def count_asking(self) -> int:
        return sum(dig["next"] is None for _, dig in self.under_way())

    def before_absence(self) -> int:
        return self.state["returned"]

    def changes(self, before: int) -> Iterator[Line]:
        """One line for each site, however often it was dug."""
        find, brought = self.game.content.find, dict[Site, list[Exhibit]]()
        for report in self.state["reports"][: self.state["returned"] - before]:
            if site := find(Site, report["site"]):
                brought.setdefault(site, []).extend(it for id, _ in report["finds"] if (it := find(Exhibit, id)))
        for site, finds in brought.items():
            yield Line(site, joined(list(dict.fromkeys(finds))) if finds else say("home"), site.emoji, self._tab())

    def waiting(self) -> Iterator[Line]:
        if count := self.store.count_veiled():
            yield Line(say("veiled", count=count), "", "🎊", self._tab())
        for shuttle, dig in self.under_way():
            if card := self.asking(dig):
                yield Line(card, shuttle, card.emoji, self._tab())
        for member in self.staff.members():
            if member.duty == "missing":
                yield Line(member.name, say("duty_missing"), "❓", self._tab())

    def _tab(self) -> str | None:
        return self.game.content.tab_with("museum")
