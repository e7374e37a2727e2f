"""The curator's digs, and what it has the workshop build."""

from collections.abc import Iterator

from starcore.kit import Resource

from ..field.odds import LARGEST_TEAM, why_unfit
from ..field.shuttles import Shuttles
from ..field.sites import Sites
from ..field.specs import Mode, Plan, Site
from ..field.views.preview import suggested_team
from ..field.workshop import Workshop
from ..floor.specs import Exhibit, Hall, Kit
from .desk import HOUR, Desk, Errand

NIGHT, MOST_TRIPS, MOST_EXPERTS, FINE = 7 * 3600, 12, 3, 5


class Fieldwork:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._game, self._entries = desk, desk.game, desk.game.content.entries
        self._sites, self._shuttles = desk.game.system(Sites), desk.game.system(Shuttles)
        self._workshop = desk.game.system(Workshop)
        self.tried: set[str] = set()
        """The ids of the modes and items that it has sent teams out with."""

    def _shown(self) -> dict[Exhibit, list[int]]:
        shown: dict[Exhibit, list[int]] = {}
        for it in (it for floor in self._desk.halls.floors() for it in floor.grid.exhibits):
            shown.setdefault(it.entry, []).append(it.quality)
        return shown

    def _lacking(self) -> set[Exhibit]:
        store, shown = self._desk.store, self._shown()
        exhibits = (it for it in self._entries(Exhibit) if it.hall and self._desk.halls.opened(it.hall))
        return {it for it in exhibits if store.lacks_parts(it) or store.stored(it) + len(shown.get(it, ())) < it.shoal}

    def _needed_plans(self) -> list[Plan]:
        lacking, sites = self._lacking(), self._sites
        keys = {it.obstacle for it in self._entries(Site) if it.obstacle and not sites.visits(it)}
        carried = {dig["site"] for it in self._shuttles.entries if (dig := self._game.record(it).dig)}
        keys -= {it.obstacle for it in self._entries(Site) if it.id in carried}
        plans = (it for it in self._entries(Plan) if it not in self._workshop.under_way())
        return [
            it
            for it in plans
            if it.exhibit in lacking or (it.kit and it.kit in keys and not self._desk.store.stock(it.kit))
        ]

    def craft(self) -> Iterator[Errand]:
        yield from ((it, f"museum_craft {it.id}") for it in self._needed_plans())

    def craft_more(self) -> Iterator[Errand]:
        """An exhibit that belongs to no hall for each of them, and better copies of the rest."""
        shown, halls, store = self._shown(), len(self._desk.halls.floors()), self._desk.store
        promised = {resource for it in self._needed_plans() for resource in it.cost} - {self._desk.books.credits}
        for plan in self._entries(Plan):
            if (it := plan.exhibit) and not store.stored(it) and promised.isdisjoint(plan.cost):
                is_wanted = min(shown.get(it, [FINE])) < FINE if it.hall else len(shown.get(it, ())) < halls
                if is_wanted and self._desk.can_spare(self._desk.price(plan.cost), 2):
                    yield plan, f"museum_craft {plan.id}"

    def _short(self) -> set[Resource]:
        costs = [it.cost for it in self._needed_plans() if self._workshop.knows(it)]
        closed = (it for it in self._entries(Hall) if not self._desk.halls.opened(it))
        bills = [self._game.amounts(it) for it in (*costs, *(it.cost for it in closed))]
        return {it for bill in bills for it, amount in bill.items() if self._game.amount(it) < amount}

    def _open_sites(self) -> list[Site]:
        return [it for it in self._entries(Site) if not self._sites.passed(it) and not self._sites.lock(it)]

    def _needed_sites(self) -> list[Site]:
        lacking, short, members = self._lacking(), self._short(), self._desk.staff.members()
        lost = {it.saved["lost_at"] for it in members}
        unlearned = {it for site in self._entries(Site) for it in site.team.skills if it.days is None}
        unlearned -= {skill for it in members for skill in it.skills}
        is_cursed = any("curse" in it.saved["ailments"] for it in members)
        return [
            site
            for site in self._open_sites()
            if not self._sites.visits(site)
            or site.id in lost
            or site.teaches in unlearned
            or (
                site.heals
                and is_cursed
                and site.hall is self._desk.halls.floors()[-1].hall
                and self._sites.visits(site) < 4
            )
            or any(it.exhibit in lacking for it in site.finds)
            or not short.isdisjoint(site.materials)
            or not all(map(self._workshop.knows, site.plans))
        ]

    def dig(self) -> Iterator[Errand]:
        game, needed = self._game, self._needed_sites()
        errands = {it: game.record(it).dig or game.record(it).repeat for it in self._shuttles.entries}
        busy = [it["site"] for it in errands.values() if it]
        for shuttle in self._shuttles.entries if any(it.id not in busy and not it.obstacle for it in needed) else ():
            if (repeat := game.record(shuttle).repeat) and all(it.id != repeat["site"] for it in needed):
                yield shuttle, f"museum_recall {shuttle.id}"
        if not self._shuttles.ready():
            return
        for site in sorted(needed, key=lambda it: (busy.count(it.id), self._sites.visits(it))):
            yield from self._send(site, hours=8)
        shown = self._shown()
        for site in sorted(self._open_sites(), key=self._sites.visits):
            is_rough = any(min(shown.get(it.exhibit, [FINE])) < FINE for it in site.finds)
            is_drawn_on = any(game.amount(it) < 12 for it in site.materials)
            if (
                site.id not in busy
                and (is_rough or is_drawn_on)
                and self._desk.can_spare(self._desk.price(site.cost), 1)
            ):
                yield from self._send(site, hours=1)

    def _send(self, site: Site, hours: float) -> Iterator[Errand]:
        desk, members = self._desk, self._desk.staff.members()
        levels = sorted(it.level for it in members if not why_unfit(site, it))[-LARGEST_TEAM:]
        team = suggested_team(self._game, site) if sum(levels) >= site.team.level else ()
        for role in site.team.roles[:1]:
            sent = [it for it in members if it.number in team]
            # The floor cannot spare its own staff.
            is_short = not team or sum(it.role.job != "expert" for it in sent) > len(site.team.roles) - 1
            if is_short and hours <= 1:
                return
            count, patience = desk.staff.count(role), 0.1 if desk.halls.level() < 2 else 4
            if is_short and count < MOST_EXPERTS and (not count or desk.can_spare(desk.price(role.cost), patience)):
                yield role, f"museum_hire {role.id}"
        if team:
            mode, kit = self._entries(Mode)[0], site.obstacle or self._ward(site)
            afforded = hours * HOUR * desk.takings() / max(1.0, desk.price(site.cost)) / 2
            trips = max(1, int(min(MOST_TRIPS, NIGHT / self._game.duration(site.duration), afforded)))
            self.tried.update(it.id for it in (mode, kit) if it)
            yield site, f"museum_dig {site.id} {mode.id} {kit.id if kit else 'none'} {','.join(map(str, team))} {trips}"

    def _ward(self, site: Site) -> Kit | None:
        """The free item that keeps off most of its cards, or else improves finds."""
        warding = [it.avoid.kit for it in site.cards if it.avoid]
        free = (it for it in self._entries(Kit) if it.unlimited)
        return max(free, key=lambda it: (warding.count(it), it.quality), default=None)

    def outfit(self) -> Iterator[Errand]:
        desk, game = self._desk, self._game
        for it in self._shuttles.entries:
            if not self._shuttles.owned(it):
                if desk.can_spare(desk.price(it.cost), 8):
                    yield it, f"museum_charter {it.id}"
            elif desk.can_spare(desk.price(self._shuttles.upgrade_bill(it, "speed")), 1):
                yield it, f"museum_upgrade {it.id} speed"
            if (dig := game.record(it).dig) and dig["next"] is None:
                yield from ((it, f"museum_decide {it.id} {number}") for number in (2, 1, 3))

    def clear_store(self) -> Iterator[Errand]:
        """A spare copy is one that is no better than those on show."""
        for exhibit, qualities in self._shown().items():
            stored = self._game.record(exhibit).stored
            if exhibit.hall and stored and len(qualities) >= exhibit.shoal and min(stored) <= min(qualities):
                yield exhibit, f"museum_analyse {exhibit.id}"
                if self._desk.halls.places("analysis") or len(stored) > FINE:
                    yield exhibit, f"museum_sell {exhibit.id}"
