"""How one type of visitor walks a floor: where it goes, how it feels, and where it gives."""

from collections import defaultdict
from typing import Literal, NamedTuple

from starcore import Entry
from starcore.kit import at_least

from ..floor.floors import Floor
from ..floor.grid import Tile
from .specs import Visitor

LIKED = 1.5
LOOK = 2
"""The steps that a look at an exhibit takes."""
FADE = 0.93
"""What is left of the wish to give after each step."""
DETOUR = 12
MET, UNMET, SERVICE = 0.08, -0.15, 0.1
DECORATED, MOST_SURROUNDINGS = 0.004, 0.2
DREAM = 1.5
SHOPPING_MOOD, JOSTLED = 0.5, -0.2

Action = Literal["look", "donate", "use", "feel"]


class Welcome(NamedTuple):
    """What a visit depends on besides the layout. The last two are added to happiness."""

    assistants: int
    crowd: float = 0.0
    staff: float = 0.0


class Tour:
    """A visitor keeps going to the exhibit with the most buzz for the distance. A happier one stays longer."""

    def __init__(self, floor: Floor, visitor: Visitor, welcome: Welcome) -> None:
        self.visitor, assistants = visitor, welcome.assistants
        self.route: list[Tile] = [floor.grid.entrance]
        self.stops: list[tuple[int, Action, Entry | None, str | None]] = []
        """The index in the route, the action, what it is about, and a feeling."""
        self.moods: dict[str, float] = defaultdict(float, crowd=welcome.crowd, staff=welcome.staff)
        self.seen: list[int] = []
        self.buzz = self.knowledge = 0.0
        self.gifts: list[tuple[str, int, float]] = []
        """A box, an exhibit's index, and the share of its buzz that is given there."""
        self.sales: dict[str, float] = defaultdict(float)
        self._floor = floor
        self._services = [it for it in floor.services if it not in floor.counters[assistants:]]
        self._spent = 0.0
        self._met = dict.fromkeys(visitor.needs.felt, 0.0)
        self._pending_gifts: list[tuple[int, float, float]] = []
        """For each exhibit seen since the last box: its index, the wish to give, and the steps spent by then."""
        if assistants > len(floor.counters):
            self.moods["service"] = SERVICE
        if welcome.crowd <= JOSTLED:
            self._stop("feel", None, "crowded")
        self._visit()
        dream = visitor.dream
        seen = {floor.appraisals[it].thing.entry for it in self.seen if floor.appraisals[it].thriving}
        self.dream_met = bool(
            dream
            and sum(it.tagged((dream.tag,)) for it in seen) >= dream.count
            and at_least(self.happiness, dream.happiness)
        )
        self.generosity: float = visitor.generosity * (0.25 + 1.5 * self.happiness) * (DREAM if self.dream_met else 1)
        if self.dream_met:
            self._stop("feel", None, "dream")

    @property
    def happiness(self) -> float:
        return min(1.0, max(0.0, 0.5 + sum(self.moods.values())))

    def _visit(self) -> None:
        floor, likes = self._floor, self.visitor.likes
        liking = [LIKED if likes and it.thing.entry.tagged(likes) else 1 for it in floor.appraisals]
        unseen = {index: floor.way_to(it.thing) for index, it in enumerate(floor.appraisals) if it.buzz}
        while unseen:
            here, left = self.route[-1], self.visitor.stay * (0.5 + self.happiness) - self._spent
            choices = [it for it, way in unseen.items() if way[here] <= left]
            if not choices:
                self._stop("feel", None, "tired")
                break
            index = max(choices, key=lambda it: floor.appraisals[it].buzz * liking[it] / (unseen[it][here] + LOOK))
            self._walk(unseen.pop(index))
            self._look(index, liking[index])
            self._meet_needs()
        if self.seen and self.visitor.spending and self.happiness >= SHOPPING_MOOD:
            self._use("gifts")
        self._walk(floor.grid.from_entrance)

    def _look(self, index: int, liking: float) -> None:
        appraisal = self._floor.appraisals[index]
        entry = appraisal.thing.entry
        self.seen.append(index)
        self.buzz += appraisal.buzz * liking
        self.knowledge += appraisal.knowledge * self.visitor.studious
        if entry.fun:
            self.moods["fun"] += entry.fun * self.visitor.playful
        self._spent += LOOK
        self._pending_gifts.append((index, liking * appraisal.donation, self._spent))
        self._stop("look", entry, "fun" if entry.fun else "love" if liking > 1 else "photo")
        self._give()

    def _meet_needs(self) -> None:
        for need, since in self._met.items():
            if self._spent - since >= self.visitor.needs.felt[need]:
                self._met[need] = self._spent
                if not self._use(need):
                    self.moods[need] += UNMET
                    self._stop("feel", None, f"no_{need}")

    def _use(self, need: str) -> bool:
        floor, here = self._floor, self.route[-1]
        near = [it for it in self._services if need in it.entry.serves and floor.way_to(it)[here] <= DETOUR]
        if not near:
            return False
        place = min(near, key=lambda it: floor.way_to(it)[here])
        self._walk(floor.way_to(place))
        self.moods["service" if need == "gifts" else need] += MET
        if need in ("gifts", "refreshment"):
            self.sales["gifts" if need == "gifts" else "drinks"] += place.entry.sale * self.visitor.spending
        self._stop("use", place.entry, need)
        return True

    def _walk(self, way: dict[Tile, int]) -> None:
        floor = self._floor
        for tile in floor.grid.walk(self.route[-1], way):
            finish = floor.grid.finishes.get(tile)
            self.route.append(tile)
            self._spent += finish.effort if finish else 1
            if comfort := (finish.comfort if finish else 0) + DECORATED * (tile in floor.decorated):
                self.moods["surroundings"] = min(MOST_SURROUNDINGS, self.moods["surroundings"] + comfort)
            self._give()

    def _give(self) -> None:
        if self._pending_gifts and (box := self._floor.box_near.get(self.route[-1])):
            self.gifts += [(box.key, it, wish * FADE ** (self._spent - at)) for it, wish, at in self._pending_gifts]
            self._pending_gifts = []
            self._stop("donate", box.entry, None)

    def _stop(self, action: Action, about: Entry | None, feeling: str | None) -> None:
        self.stops.append((len(self.route) - 1, action, about, feeling))


class Tours:
    """The tours of one floor, each worked out once."""

    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._known: dict[tuple[Visitor, Welcome], Tour] = {}

    def of(self, visitor: Visitor, welcome: Welcome) -> Tour:
        if (visitor, welcome) not in self._known:
            self._known[visitor, welcome] = Tour(self.floor, visitor, welcome)
        return self._known[visitor, welcome]
