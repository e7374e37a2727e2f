"""A game in progress, as programs, clients and systems see it."""

import math
import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from random import Random
from typing import Any, ParamSpec, TypeVar, cast, overload

from starcore.economy import costs, reset_plans, resets, rewards
from starcore.economy.costs import Bill
from starcore.economy.ledger import Receipt
from starcore.economy.stats import work_out_stat
from starcore.errors import Refused
from starcore.formula.formula import Formula
from starcore.game import commands, journal
from starcore.game.exporting import export_state
from starcore.game.needs import effects_of, need_of, sources_of
from starcore.game.playthrough import Playthrough
from starcore.game.world import World
from starcore.model.content import Content
from starcore.model.declaring.records import HasRecord, HasView
from starcore.model.entries import Entry
from starcore.model.lazy_views import Later
from starcore.model.mechanic import Mechanic
from starcore.model.names import Scope
from starcore.model.recurrences import Recurrence
from starcore.model.resources import Clock, Resource, Source, Stat
from starcore.model.rewards import Reward
from starcore.model.roles import Order
from starcore.model.views import Button, Line, Need, Price, Summary
from starcore.numbers.big import LIMIT, Number
from starcore.numbers.operations import multiply
from starcore.numbers.plain import given_number
from starcore.state.events import Event, Listener, PluginsEvent, Wording
from starcore.state.inputs import Follower
from starcore.state.store import SECOND
from starcore.text.parts import Text
from starcore.time.absences.absence import clock_rules, waiting_lines
from starcore.time.clocks import as_duration

E = TypeVar("E", bound=Entry)
P = ParamSpec("P")
R = TypeVar("R")
S = TypeVar("S", bound=Mechanic)
_UNNOTED = nullcontext()


class Game:
    """State and time over a `Content`. It reads no clock and no file: see `Session` for those.

    Where an id is taken, an `Entry` will do, and where a kind is, its `Spec`. In a plugin's code a bare id is looked
    up as in its pack's TOML.
    """

    def __init__(self, content: Content, saved: Mapping[str, Any] | None = None, *, seed: int | None = None) -> None:
        """A new game, or the one that `export` gave as `saved`."""
        self._playthrough = Playthrough(self, self._enter)
        self._playthrough.load(content, saved or {"seed": secrets.randbits(48) if seed is None else seed})

    def _enter(self, world: World) -> None:
        self._world, self._state, self._store, self._ledger = world, world.state, world.store, world.ledger

    @property
    def content(self) -> Content:
        """Replaced by a reload, and when a failing pack is put to sleep. Entries of the old one are then stale."""
        content, pack = self._world.content, self._state.acting_pack
        return content.as_seen_by(pack) if pack else content

    def as_seen_by(self, pack: str | None) -> "Game":
        """The same game, with names that mean what they do in a pack. See `Content.as_seen_by`."""
        return _SeenBy(self, pack) if self._state.catalog.registry.claimants else self

    @property
    def _viewpoint(self) -> Scope | None:
        return None

    def _key(self, kind: str | type[Entry]) -> str:
        catalog, pack = self._state.catalog, self._state.acting_pack
        return catalog.registry.kind_key(kind, self._viewpoint or (catalog.viewpoint(pack) if pack else None))

    # Playing

    def do(self, command: str) -> None:
        """Carry out a command, such as `research min_1`. If it raises `Refused`, nothing has changed."""
        self._playthrough.do(self.spell_out(command))

    def spell_out(self, command: str) -> str:
        """With its pack in front, if it could otherwise reach another command of that name."""
        return commands.spelled_out(self._state, command, self._viewpoint)

    def button(self, command: str) -> Button:
        """Run a command's checks alone, to learn whether it would be refused and why."""
        return commands.button(self._state, self.spell_out(command))

    def play(self, seconds: float) -> None:
        """Let time pass with the game open."""
        self._playthrough.play(_span(seconds))

    def away(self, seconds: float) -> Summary | None:
        """Let time pass with the game closed. Up to 60 s, owed time included, is ordinary play, and has no summary."""
        return self._playthrough.away(_span(seconds))

    def export(self) -> dict[str, Any]:
        """The whole state as JSON data."""
        return export_state(self._world)

    # Reading

    def evaluate(self, formula: Formula | str | Number) -> Number:
        if isinstance(formula, str):
            formula = self._world.formula(formula, self._viewpoint)
        return formula.read(self._state) if isinstance(formula, Formula) else given_number(formula, "the value")

    def formula(self, text: str) -> Formula:
        """Raises `BadCommand` if it is not one."""
        return self._world.formula(text, self._viewpoint)

    def holds(self, condition: Formula | str | None) -> bool:
        """No condition always holds."""
        if isinstance(condition, str):
            condition = self.formula(condition)
        if not isinstance(condition, Formula):
            return condition is None or bool(self.evaluate(condition))
        if wishes := self._state.wishes:
            with wishes.asking(condition, None):
                return bool(condition.read(self._state))
        return bool(condition.read(self._state))

    def shows(self, entry: Entry) -> bool:
        """Whether an entry's `visible` holds. One without that key is always shown."""
        visible = entry.fields.get("visible")
        return not isinstance(visible, Formula) or self.holds(visible)

    def duration(self, formula: Formula) -> float:
        """A duration's seconds, held to at least 50 ms."""
        return as_duration(formula.read(self._state))

    @overload
    def entry(self, kind: type[E], id: str | Entry) -> E: ...
    @overload
    def entry(self, kind: str, id: str | Entry) -> Entry: ...
    def entry(self, kind: str | type[Entry], id: str | Entry) -> Entry:
        return (
            id if isinstance(id, Entry) else self._state.catalog.resolve(self._key(kind), id, self._state.acting_pack)
        )

    def amount(self, resource: str | Entry) -> Number:
        return self._ledger.amount(resource if isinstance(resource, Resource) else self.entry(Resource, resource))

    def cap(self, resource: str | Entry) -> Number:
        """`kit.LIMIT` if it has none."""
        cap = self._ledger.cap(self.entry(Resource, resource))
        return LIMIT if cap == math.inf else cap

    def rate(self, resource: str | Entry, *, net: bool = False, rounds: bool = False) -> Number:
        """Its change a second. `net` counts converters too, and `rounds` both those and repeats and automations."""
        entry = self.entry(Resource, resource)
        if rounds:
            return self._world.timeline.turnover.net_rate(entry)
        return self._world.timeline.converting.net_rate(entry) if net else self._ledger.rate(entry)

    def earned(self, resource: str | Entry, *, ever: bool = False) -> Number:
        """What has gone in since its last reset, or ever."""
        return self._ledger.earned(self.entry(Resource, resource), ever=ever)

    def stat(self, stat: Stat, sources: list[Source] | None = None) -> Number:
        """Its value, worked out afresh. Each step that had an effect is added to `sources`."""
        return work_out_stat(self._state, stat, sources)

    def view(self, entry: HasView[R], *, lazy: bool = False) -> R:
        """What a client shows of an entry: for a built-in kind, its class in `starcore.views`.

        A `lazy` one works out its dear fields only as they are read, so read it before the game changes.
        """
        given = cast(Entry, entry)
        is_stale = self._state.catalog.find(given.kind, given.id) is not given
        view: R = self._world.view(self._world.content.entry(given.kind, given.id) if is_stale else given, lazy=lazy)
        return view

    def later(self, work_out: Callable[[], R]) -> R:
        """A whole field of a built-in view, which a `lazy` view puts off. In a plugin it is worked out at once."""
        state = self._state
        return cast(R, Later(work_out)) if state.is_viewing_lazily and not state.acting_pack else work_out()

    def need(self, condition: Formula | str) -> Need:
        """A condition in words, with the progress toward it."""
        formula = self.formula(condition) if isinstance(condition, str) else condition
        with self._asking(formula, None):
            return need_of(self._state, formula)

    def sources(self, formula: Formula) -> tuple[Source, ...]:
        """What a formula reads, with the values."""
        return sources_of(self._state, formula)

    def effects(
        self, entry: Entry, *, gate: str | None = None, then: Callable[[], object] | None = None
    ) -> tuple[Text, ...]:
        """An entry's modifiers in words: all, or those with one `gate`.

        `then` makes a change, which is undone. A modifier that it moves reads as now → next.
        """
        return effects_of(self._state, entry, gate, then)

    def waiting(self) -> tuple[Line, ...]:
        """What waits for the player now."""
        return waiting_lines(self._state)

    @property
    def journal(self) -> tuple[Summary, ...]:
        """The last 20 return summaries, newest first."""
        return tuple(map(journal.from_plain, self._store.journal))

    @property
    def age(self) -> float:
        """Seconds since the game began, open or away."""
        return self._world.standstill.age() / SECOND

    def listen(self, listener: Listener) -> None:
        """Hear each event once its command or span of time is through. An absence gives none."""
        self._playthrough.listeners.append(listener)

    def take_notices(self) -> list[Text]:
        """What the player has not been told yet."""
        return self._state.notices.take()

    # For systems and reward types

    @property
    def random(self) -> Random:
        """The saved stream of the pack whose code is running, or else whose reward is being given."""
        return self._state.stream(self._state.drawing_from or self.acting_pack)

    def random_of(self, name: str) -> Random:
        """A saved stream by name. A pack's own is named by its id."""
        return self._state.stream(name)

    @contextmanager
    def drawing_from(self, name: str) -> Iterator[None]:
        """Inside the block `random` is the stream of this name, and so is what a `random` reward draws from."""
        outer, self._state.drawing_from = self._state.drawing_from, name
        try:
            yield
        finally:
            self._state.drawing_from = outer

    @property
    def acting_pack(self) -> str:
        state = self._state
        return state.acting_pack or (state.acting_owner.pack if state.acting_owner else "")

    @property
    def in_command(self) -> bool:
        """Whether what is happening was set off by a command, and not by time."""
        return self._state.commanding

    def system(self, system: type[S]) -> S:
        return cast(S, self._state.systems[self._world.key_of(system)])

    def add(self, resource: str | Entry, amount: Number, *, earned: bool = True) -> Number:
        """Give, up to the cap, or take away, down to 0. Returns the change."""
        with self._world.change():
            return self._ledger.add(self.entry(Resource, resource), given_number(amount, "the amount"), earned=earned)

    def set_amount(self, resource: str | Entry, amount: Number) -> None:
        """Held to the cap, and not counted as earned."""
        with self._world.change():
            self._ledger.set(self.entry(Resource, resource), given_number(amount, "the amount"))

    def amounts(self, cost: Bill | None, times: Number = 1) -> dict[Resource, Number]:
        """What a cost comes to, so many times over. It will do as a cost. An undefined price is infinite."""
        amounts, times = costs.amounts_of(self._state, cost).items(), given_number(times, "the count")
        return {it: amount if amount == math.inf else multiply(amount, times) for it, amount in amounts}

    def prices(self, cost: Bill | None) -> tuple[Price, ...]:
        turnover = self._world.timeline.turnover
        return costs.prices_of(self._ledger, cost, turnover.net_rate, turnover.comes_in_bursts)

    def can_pay(self, cost: Bill | None) -> bool:
        with self._asking(None, cost):
            return costs.can_pay(self._ledger, cost)

    def require(self, *, unlock: Formula | None = None, cost: Bill | None = None) -> None:
        """Raise `Refused`, with what is lacking, unless the condition holds and the cost can be paid."""
        if unlock and not self.holds(unlock):
            raise Refused(self.need(unlock).sentence)
        with self._asking(None, cost):
            costs.require(self._ledger, cost)

    def _asking(self, condition: Formula | None, cost: Bill | None) -> AbstractContextManager[None]:
        return self._state.wishes.asking(condition, cost) if self._state.wishes else _UNNOTED

    def pay(self, cost: Bill | None) -> None:
        with self._world.change():
            costs.pay(self._ledger, cost)

    def recount(self) -> None:
        """Bring levels of skills, workers and other gauges up to date at once, as paying and giving do."""
        with self._world.change():
            self._state.follow()

    def work_out(self, listed: Iterable[Reward]) -> tuple[Reward, ...]:
        """Fix the conditions and amounts of rewards now, to `give` or `describe` them later."""
        return rewards.work_out(self._state, listed)

    def give(self, listed: Iterable[Reward]) -> Receipt:
        with self._world.change():
            return rewards.give(self._ledger, self.work_out(listed))

    def describe(self, listed: Iterable[Reward]) -> tuple[Text, ...]:
        return rewards.describe(self._ledger, self.work_out(listed))

    def record(self, entry: HasRecord[..., R]) -> R:
        """An entry's saved fields, as its kind declares them. Change them with `update`."""
        record: R = self._state.record(entry)  # type: ignore[arg-type]
        return record

    @overload
    def records(self, kind: type[E]) -> Mapping[E, Any]: ...
    @overload
    def records(self, kind: str) -> Mapping[Entry, Any]: ...
    def records(self, kind: str | type[Entry]) -> Mapping[Any, Any]:
        """The records that have been written, which spares a walk over every entry."""
        store = self._store
        if store.reads is not None:
            store.reads.update(self.content.entries(kind))
        return store.records[self._key(kind)]

    def update(self, entry: HasRecord[P, object], /, *_: P.args, **fields: P.kwargs) -> None:
        """Change some fields of an entry's record. One that its kind does not declare is refused."""
        state = self._state
        given: Any = entry
        if state.changing and not state.acting_pack and state.kinds[given.kind].field_names.issuperset(fields):
            self._store.amend(given).update(fields)
        else:
            self._world.update(given, fields)

    def time(self, clock: Entry) -> float:
        """Seconds that a clock has run."""
        return self._world.standstill.reading(clock) / SECOND

    def since(self, prestige: Entry, clock: Entry) -> float:
        """Seconds that a clock has run since anything last did a prestige's reset, or since the game began."""
        return max(0, self._world.standstill.reading(clock) - self._store.last_reset(prestige, clock)) / SECOND

    def running(self, clock: Entry) -> bool:
        """False while an absence has it standing still."""
        return bool(self._world.clocks.speed[clock])

    def moves(self, entry: Entry) -> bool:
        """False while it stands still so that another pack can be paid the time that it is owed."""
        return entry.pack not in self._state.standing_still

    def absence_rule(self, clock: Clock) -> tuple[float, float | None]:
        """A clock's efficiency, and its cap in seconds, for an absence that began now."""
        return clock_rules(self._state, self._world.clocks)[clock]

    def load(self, owner: Entry) -> float:
        """The share of its full speed at which an entry's `Conversion` will run on its next second."""
        return self._world.timeline.converting.load(owner)

    def set_timer(self, entry: Entry, seconds: Number | None) -> None:
        """Start an entry's one timer on its kind's clock, or with None stop it."""
        self._world.set_timer(entry, seconds)

    def timer(self, entry: Entry) -> float | None:
        """Seconds left, or None if it has no timer."""
        return self._store.seconds_left(entry)

    @overload
    def expired(self, kind: type[E]) -> list[E]: ...
    @overload
    def expired(self, kind: str) -> list[Entry]: ...
    def expired(self, kind: str | type[Entry]) -> list[Any]:
        """The entries of a kind whose timers are at 0, by id. They stay so until `set_timer`."""
        return self._state.expired(self._key(kind))

    def order(self, command: str) -> Order:
        """A command, made ready for a `Recurrence` to give."""
        return commands.order_of(self._state, commands.spelled_out(self._state, command, self._viewpoint))

    def recur(self, recurrence: Recurrence) -> Receipt:
        """Begin a round by hand. Its conditions and cost are the caller's to check."""
        with self._world.change():
            recurring = self._world.timeline.recurring
            return recurring.begin(recurring.routine(recurrence))

    def end_round(self, recurrence: Recurrence) -> Receipt:
        """End a round that `ends_by_hand`: stop its timer, count it and give its gains."""
        if not self._state.changing:
            with self._world.change():
                return self.end_round(recurrence)
        return self._world.timeline.recurring.end(recurrence)

    def is_for_nothing(self, recurrence: Recurrence) -> bool:
        """Whether a round that `refuses_waste` would pay now and gain nothing."""
        recurring = self._world.timeline.recurring
        return recurring.is_for_nothing(recurring.routine(recurrence))

    def is_active(self, entry: Entry) -> bool:
        """Whether its modifiers count."""
        return self._state.is_active(entry)

    def follow(self, conditions: Mapping[E, Formula | None]) -> "Follower[E]":
        """Keeps track of which of these may have changed. Call it once, as the system is made."""
        return Follower(self._store, {entry: self._state.inputs.of(it) for entry, it in conditions.items()})

    def reset(self, prestiges: Collection[Entry]) -> Receipt:
        """Reset all that these prestiges reset. No event tells of the parts, so hooks see it wholly or not at all.

        Returns what systems gave with it, such as the rewards of a challenge that it won.
        """
        with self._world.change():
            self._world.accounts.note_reset(prestiges)
            return rewards.give(self._ledger, resets.reset(self._ledger, prestiges).owed)

    def losses(self, prestiges: Collection[Entry]) -> tuple[Line, ...]:
        """What `reset` would take now."""
        return self.foresee_reset(prestiges)[1]

    def foresee_reset(
        self, prestiges: Collection[Entry], listed: Iterable[Reward] = ()
    ) -> tuple[tuple[Text, ...], tuple[Line, ...]]:
        """These rewards in words as they would be given after a `reset`, and what would be lost in spite of them."""
        return resets.foresee(self._ledger, prestiges, listed)

    def is_reset_by(self, entry: Entry, prestiges: Collection[Entry]) -> bool:
        """Whether they would reset it now. During a reset, as that was decided when it began."""
        return reset_plans.is_reset_by(self._state, entry, prestiges)

    def emit(self, name: str, entry: Entry | None = None, text: Wording = None, **data: Any) -> None:
        """`text` may be a function that makes it, which is called only if it is read."""
        make = PluginsEvent if self._state.acting_pack else Event
        if self._state.changing:
            self._state.events.emit(name, entry, text, data, make)
        else:
            with self._world.change():
                self._state.events.emit(name, entry, text, data, make)

    def notify(self, text: Text) -> None:
        """Leave the player a notice."""
        self._state.notices.add(text)

    def supposing(self) -> AbstractContextManager[None]:
        """`with game.supposing():` undoes whatever is changed inside, to see what a change would do."""
        return self._state.undone()


class _SeenBy(Game):
    """Shares all its attributes with the game that it shows, so it follows that through reloads."""

    __slots__ = ("_pack",)

    def __init__(self, game: Game, pack: str | None) -> None:
        self.__dict__, self._pack = game.__dict__, pack

    @property
    def content(self) -> Content:
        return self._world.content.as_seen_by(self._pack)

    @property
    def _viewpoint(self) -> Scope | None:
        return self._state.catalog.viewpoint(self._pack)


def playthrough_of(game: Game) -> Playthrough:
    """The engine's way in. The import contracts keep it from systems and mods."""
    return game._playthrough  # noqa: SLF001


def _span(seconds: float) -> int:
    if not 0 <= seconds <= 1e12:
        raise ValueError(f"time can pass by 0 to 1e12 seconds, not by {seconds}")
    return round(seconds * SECOND)
