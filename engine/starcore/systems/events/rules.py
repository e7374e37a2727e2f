"""The rules of events."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from starcore import (
    Content,
    Entry,
    Findings,
    Formula,
    Game,
    Phase,
    Refused,
    Reward,
    Steps,
    System,
    Watch,
    command,
    function,
    joined,
    phrase,
    step,
)
from starcore.kit import Cost, Count, Line, Recurrence, SavedEntry, its_unlock, why_locked
from starcore.systems.events.spec import Between, Choice, ChoiceView, EventView, TimedEvent


class Events(System):
    name = "events"
    kinds = (TimedEvent,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._events = game.content.entries(TimedEvent)
        self._unlocks = game.follow({it: it.unlock for it in self._events})
        self._steady = [_recurrence_of(it) for it in sorted(self._events, key=lambda it: it.id) if _is_steady(it)]

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for event in (it for it in content.entries(TimedEvent) if not findings.is_faulty(it)):
            if event.rewards and event.choices:
                message, hint = "an event has `rewards` or `choices`, not both", "give each choice its own `rewards`"
                findings.error(event, "bad-value", message, at="rewards", hint=hint, also=[(event, "choices")])
            every = event.every
            if isinstance(every, Between) and (low := every.min.constant) and low > (every.max.constant or low):
                findings.error(
                    event, "bad-value", "`min` is more than `max`", at="every.min", also=[(event, "every.max")]
                )
            if event.pays_itself and not event.rewards:
                hint = "give it `rewards`, or `lasts` or `choices` so that it waits for an answer"
                findings.warn(event, "empty-event", f"event.{event.local_id} gives nothing and never shows", hint=hint)

    @classmethod
    def merge(cls, entry: TimedEvent, present: SavedEntry, former: SavedEntry) -> SavedEntry:
        has_begun = present.timer is not None or present.record.wait_left is not None
        return present if present.record.here or (has_begun and not former.record.here) else former

    def restore(self, woken: Sequence[Entry]) -> None:
        """An update may have given or taken the `lasts` or the `choices` of one that is here."""
        game = self.game
        for event in filter(self.is_here, self._events):
            if event.pays_itself:
                game.update(event, here=False)
                game.set_timer(event, 0)
            elif (event.lasts is None) != (game.timer(event) is None):
                game.set_timer(event, game.duration(event.lasts) if event.lasts else None)

    @function("active", TimedEvent, label="fn.active", yes_or_no=True)
    def is_here(self, event: TimedEvent) -> bool:
        return self.game.record(event).here

    @function("unlocked", TimedEvent, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, event: TimedEvent) -> bool:
        return self.game.holds(event.unlock)

    @command("answer", TimedEvent, "integer?", usage="EVENT [N]")
    def answer(self, event: TimedEvent, number: int | None = None) -> Steps:
        if number is not None and not event.choices:
            raise Refused(phrase("event.no_choices", event=event))
        if event.choices and not 1 <= (number or 0) <= len(event.choices):
            raise Refused(phrase("event.which", event=event, count=len(event.choices)))
        if not self.is_here(event):
            raise Refused(phrase("event.not_here", event=event))
        if choice := event.choices[number - 1] if number else None:
            self.game.require(unlock=choice.unlock, cost=choice.cost)
        yield
        self._take(event, (choice or event).rewards, choice.cost if choice else None, number)

    @step(Phase.TIMED)
    def come_and_go(self) -> None:
        game = self.game
        for event in game.expired(TimedEvent):
            if self.is_here(event):
                game.update(event, here=False, missed=game.record(event).missed + 1)
                game.set_timer(event, None)
                game.emit("event_missed", event)
                game.recount()
            elif self.unlocked(event):
                self._come(event)
            self._keep_the_wait(event)
        for event in self._unlocks.take():
            if game.running(event.clock) and game.moves(event):
                self._keep_the_wait(event)

    def recurrences(self) -> Iterator[Recurrence]:
        """They let a long absence pass over many at once. One by one, `come_and_go` sees to them like the others."""
        return (it for it in self._steady if self.game.timer(it.owner) is not None)

    def watches(self) -> Iterator[Watch]:
        return self._watches(self._unlocks.moving)

    def idle_until(self) -> Iterator[Watch]:
        return self._watches(self._events)

    def loss(self, entry: TimedEvent, after: Any) -> Line | None:
        is_lost = self.is_here(entry) and self.game.shows(entry)
        return Line(entry, phrase("event.unanswered"), entry.emoji) if is_lost else None

    def before_absence(self) -> dict[TimedEvent, tuple[int, int]]:
        return {it: (self.game.record(it).taken, self.game.record(it).missed) for it in self._events}

    def changes(self, before: dict[TimedEvent, tuple[int, int]]) -> Iterator[Line]:
        for event, (taken, missed) in before.items():
            record = self.game.record(event)
            counts = {"came" if event.pays_itself else "taken": record.taken - taken, "missed": record.missed - missed}
            told = [phrase(f"event.{what}", count=count) for what, count in counts.items() if count > 0]
            if told and self.game.shows(event):
                yield Line(event, joined(told), event.emoji)

    def waiting(self) -> Iterator[Line]:
        for event in (it for it in self._events if self.is_here(it) and self.game.shows(it)):
            tab = self.game.content.tab_with("events")
            answer = None if event.choices else self.game.spell_out(f"answer {event.id}")
            yield Line(event, phrase("event.waits"), event.emoji, tab, answer)

    def view(self, entry: TimedEvent) -> EventView:
        game, record, timer = self.game, self.game.record(entry), self.game.timer(entry)
        return EventView(
            entry,
            record.here,
            why_locked(game, entry.unlock),
            timer if record.here else None,
            game.duration(entry.lasts) if entry.lasts else None,
            None if record.here else record.wait_left if timer is None else timer,
            record.taken,
            record.missed,
            game.describe(entry.rewards),
            game.button(f"answer {entry.id}") if record.here and not entry.choices else None,
            tuple(self._choice_view(entry, *it) for it in enumerate(entry.choices, 1) if record.here),
        )

    def _choice_view(self, event: TimedEvent, number: int, choice: Choice) -> ChoiceView:
        game = self.game
        return ChoiceView(
            choice.text,
            why_locked(game, choice.unlock),
            game.prices(choice.cost),
            game.describe(choice.rewards),
            game.button(f"answer {event.id} {number}"),
        )

    def _watches(self, events: Iterable[TimedEvent]) -> Iterator[Watch]:
        return (Watch(it.unlock, None, it.clock) for it in events if it.unlock and not self.is_here(it))

    def _come(self, event: TimedEvent) -> None:
        game = self.game
        if event.pays_itself:
            self._take(event, event.rewards)
            return
        game.set_timer(event, game.duration(event.lasts) if event.lasts else None)
        game.update(event, here=True)
        game.emit("event_came", event)

    def _take(
        self, event: TimedEvent, listed: Iterable[Reward], cost: Cost | None = None, choice: int | None = None
    ) -> None:
        """All is worked out as it was shown: while the event is here, and before the cost is paid."""
        game = self.game
        rewards = game.work_out(listed)
        if cost:
            game.pay(cost)
        game.update(event, here=False, taken=game.record(event).taken + 1)
        game.set_timer(event, None)
        with game.drawing_from(_stream_of(event)):
            receipt = game.give(rewards)
        self._keep_the_wait(event)
        is_told = receipt.texts and game.shows(event)
        text = phrase("event.gave", event=event, gains=joined(receipt.texts)) if is_told else None
        told = {"gains": receipt.gains, "found": receipt.found, "automatic": event.pays_itself}
        game.emit("event_taken", event, text, choice=choice, **told)

    def _keep_the_wait(self, event: TimedEvent) -> None:
        """Have its timer run just while it is unlocked. A wait begins, and is drawn, when it first runs."""
        game, record, left = self.game, self.game.record(event), self.game.timer(event)
        if record.here or (left is not None) == self.unlocked(event):
            return
        if left is not None:
            game.set_timer(event, None)
            game.update(event, wait_left=left)
        elif record.wait_left is None:
            game.set_timer(event, self._draw_a_wait(event))
        else:
            game.set_timer(event, record.wait_left)
            game.update(event, wait_left=None)

    def _draw_a_wait(self, event: TimedEvent) -> float:
        game, every = self.game, event.every
        if not isinstance(every, Between):
            return game.duration(every)
        return game.random_of(_stream_of(event)).uniform(game.duration(every.min), game.duration(every.max))


def _is_steady(event: TimedEvent) -> bool:
    """Whether it pays itself at a fixed pace, and draws nothing."""
    is_plain = all(it["type"] == "resource" and "otherwise" not in it for it in event.rewards)
    return event.pays_itself and is_plain and isinstance(event.every, Formula) and event.every.constant is not None


def _recurrence_of(event: TimedEvent) -> Recurrence:
    assert isinstance(event.every, Formula)
    counters = [Count(event, "taken")]
    return Recurrence(
        event, event.every, (), {}, event.rewards, counters, gains_at_end=True, event="event_taken", ends_by_hand=True
    )


def _stream_of(event: TimedEvent) -> str:
    return f"event:{event.id}"
