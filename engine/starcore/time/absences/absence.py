"""An absence: each clock by its own rule, from its start or from where an earlier run left off."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import replace
from typing import Any

from starcore.model.resources import Clock
from starcore.model.views import Line, Summary
from starcore.numbers.arithmetic import to_float
from starcore.state.state import State
from starcore.state.store import SECOND
from starcore.time.absences.accounts import Accounts
from starcore.time.absences.payment import Payment
from starcore.time.absences.progress import Outset, Pace, Progress
from starcore.time.absences.summary import summary_of
from starcore.time.clocks import LONGEST_CAP, Clocks
from starcore.time.timeline import Timeline

LONGEST_PAUSE = 60 * SECOND
"""A longer gap is an absence."""


def clock_rules(state: State, speeds: Clocks) -> dict[Clock, tuple[float, float | None]]:
    """Each clock's efficiency, and its cap in seconds, for an absence that began now.

    By then the paused clocks stand still, so their buffs and tides do not count.
    """
    clocks = state.catalog.entries(Clock)
    with speeds.stopped([clock for clock in clocks if clock.mode == "paused"]):
        return {clock: _rule(state, clock) for clock in clocks}


def _rule(state: State, clock: Clock) -> tuple[float, float | None]:
    if clock.mode == "paused":
        return 0.0, None
    efficiency = min(1.0, max(0.0, to_float(clock.efficiency.read(state))))
    if clock.mode == "full":
        return efficiency, None
    return efficiency, min(LONGEST_CAP, max(1.0, to_float(clock.cap.read(state)))) if clock.cap else LONGEST_CAP


def waiting_lines(state: State) -> tuple[Line, ...]:
    return tuple(line for lines in state.ask("waiting", lambda system: list(system.waiting())) for line in lines)


class Passage:
    """One span of time. Run it inside a change. `export` gives the state, for an absence that may be saved part-way."""

    def __init__(self, timeline: Timeline, accounts: Accounts, export: Callable[[], Mapping[str, Any]] | None) -> None:
        self._timeline, self._state, self._accounts, self._export = timeline, timeline.state, accounts, export
        self._resting: Progress | None = None

    def progress(self) -> Progress | None:
        """How far the absence has come, if `run` has yielded at a moment that it could go on from."""
        if not self._resting or self._resting.before is None:
            return None
        return replace(self._resting, turned_away={it.id: lost for it, lost in self._state.store.turned_away.items()})

    def run(
        self, span: int, *, away: bool, closed: bool, ended_at: float | None
    ) -> Generator[float, None, Summary | None]:
        """Pay the packs that have woken, and let `span` pass. Yields the share that is done, now and then.

        With an unfinished absence, `span` is the rest of it.
        """
        timeline, accounts = self._timeline, self._accounts
        away = away or accounts.unfinished is not None
        gap = span if away or closed else 0
        due, summary = accounts.due(), None
        brief = {pack: account for pack, account in due.items() if account["owed"] + gap <= LONGEST_PAUSE}
        if brief and not accounts.unfinished:
            as_in_play = dict.fromkeys(self._state.catalog.entries(Clock), (1.0, None))
            yield from (0.0 for _ in Payment(timeline, accounts, brief, as_in_play, {}).pay(0, as_absence=False))
            timeline.settle()
        if away or len(brief) < len(due):
            with self._state.events.quiet():
                progress = yield from self._be_away(gap, away=away)
                waiting = waiting_lines(self._state)
                summary = summary_of(timeline.ledger, progress, waiting, away=away, closed=closed, ended_at=ended_at)
        if not summary or gap != span:
            with accounts.accruing():
                yield from (1 - left / span for left in timeline.advance(span))
        return summary

    def _be_away(self, span: int, *, away: bool) -> Generator[float, None, Progress]:
        """Unless `away`, only the packs that are `due` have had an absence, and `span` is a pause at the end of it."""
        timeline, ledger, due = self._timeline, self._timeline.ledger, self._accounts.due()
        progress = replace(self._accounts.unfinished) if self._accounts.unfinished else self._begin()
        try:
            payment = self._take_rules(progress, away=away)
            progress.rates = {it.id: ledger.rate(it) for it in progress.outset.amounts} | dict(progress.rates)
            paying = payment.longest / (payment.longest + span) if due else 0.0
            if due:
                yield from (done * paying for done in payment.pay(span, as_absence=away))
                progress.paid = {**progress.paid, **{pack: account["owed"] for pack, account in due.items()}}
                if away:
                    progress.stop_clocks()
                    progress.set_speeds(self._state, timeline.clocks)
                timeline.settle()
            with self._accounts.accruing():
                for share in self._run_clocks(progress, span, away=away):
                    self._resting = progress if away else None
                    yield paying + share * (1 - paying)
                    self._resting = None
        finally:
            self._resting = None
            for clock in self._state.catalog.entries(Clock):
                timeline.clocks.set_speed(clock, 1)
        # What waited for a clock to run again starts now, and is part of the summary.
        timeline.settle()
        for resource in ledger.flowing:
            ledger.rewrite(resource)
        ledger.refresh()
        return progress

    def _begin(self) -> Progress:
        ledger = self._timeline.ledger
        progress = Progress(self._export() if self._export else None, Outset.of(ledger))
        for resource in ledger.flowing:
            ledger.rewrite(resource)
        self._state.store.turned_away.clear()
        return progress

    def _take_rules(self, progress: Progress, *, away: bool) -> Payment:
        """Read the rule of each clock that has none yet, and start it. Returns the payment that goes by the rules."""
        state, timeline = self._state, self._timeline
        paces = {clock: progress.pace(clock) for clock in state.catalog.entries(Clock)}
        new = [clock for clock, pace in paces.items() if not pace]
        for clock in new:
            timeline.clocks.set_speed(clock, 1)
        read = clock_rules(state, timeline.clocks) if new else {}
        rules = {clock: (pace.efficiency, pace.cap) if pace else read[clock] for clock, pace in paces.items()}
        counted = {it: progress.paces[it.id].head_start + progress.done for it in paces if it.id in progress.paces}
        payment = Payment(timeline, self._accounts, self._accounts.due(), rules, counted)
        owed = payment.head_start if away else payment.most_owed_on
        joined = {it.id: Pace(it.mode, *rules[it], owed(it) - progress.done) for it in new}
        progress.paces = {**progress.paces, **joined}
        if away and (new or not self._accounts.unfinished):
            progress.set_speeds(state, timeline.clocks)
            timeline.settle()
        return payment

    def _run_clocks(self, progress: Progress, span: int, *, away: bool) -> Iterator[float]:
        timeline, end = self._timeline, progress.done + span
        caps = [stop for pace in progress.paces.values() if away and (stop := pace.stop or 0) > 0]
        # Past the last cap little happens, so progress is measured up to there.
        busy = min(end, max(caps, default=end))
        while progress.done < end:
            if away and progress.stop_clocks():
                progress.set_speeds(self._state, timeline.clocks)
                timeline.settle()
            stop = min([end, *(cap for cap in caps if cap > progress.done)])
            for left in timeline.advance(stop - progress.done):
                progress.done = stop - left
                yield min(1.0, progress.done / busy)
            progress.done = stop
