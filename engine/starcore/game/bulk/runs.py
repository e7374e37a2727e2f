"""Goes through the rounds of a deal: one by one, with a leap wherever one can be made."""

import math
from contextlib import suppress

from starcore.economy.costs import amounts_of
from starcore.economy.ledger import Receipt, tally
from starcore.economy.rewards import turned_away_events
from starcore.errors import Refused
from starcore.game.bulk.deals import MOST_ONE_BY_ONE, MOST_ROUNDS, Deal
from starcore.game.bulk.leaps import Leap
from starcore.game.bulk.reactions import awaited, read_unannounced
from starcore.game.world import World
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Number
from starcore.numbers.series import NoSeries

_MOST_LEAPS = 1000
_WORTH_A_LEAP = 8
"""Planning one costs about as much as so many rounds."""
_LONGEST_PAUSE = 256


class Run:
    """If it `settles`, all that is due happens between two rounds, as it would between two commands.

    `on_credit` it goes on past what can be paid, to learn the whole price; it must then be undone.
    """

    def __init__(self, world: World, deal: Deal, *, settles: bool, on_credit: bool = False) -> None:
        self._world, self._state, self._ledger, self._deal = world, world.state, world.ledger, deal
        self._settles, self._on_credit = settles, on_credit
        self.done = 0
        self.paid: dict[Resource, Number] = {}
        self.lacking: dict[Resource, Number] = {}
        self.receipt = Receipt()
        self.refusal: Refused | None = None
        """Why the next round could not be done."""
        self.is_cut_short = False
        self._stepped = self._leaps = self._pause = 0
        self._next_try = 2
        self._first_event = len(self._state.events.unannounced)
        self._is_heard = False

    def go(self, wanted: int | None) -> None:
        """With None, as far as it can."""
        most = wanted or MOST_ROUNDS
        while self.done < most:
            if self.done and self._settles and not self.lacking:
                self._state.as_pack(None, self._world.timeline.settle)
            bill = amounts_of(self._state, self._deal.cost)
            if not self._may_go_on(bill, to_the_end=not wanted):
                return
            if self._state.untraced(lambda: self._leap(most - self.done)):
                continue
            if self._stepped == MOST_ONE_BY_ONE:
                self.is_cut_short = True
                return
            self._stepped += 1
            self._note(1, bill, self._state.untraced(self._deal.do_one))

    def announce(self) -> None:
        """Listeners hear of it all at once."""
        events, full = self._state.events, self.receipt.turned_away
        since = events.unannounced[self._first_event :]
        events.unannounced[self._first_event :] = [
            it for it in since if not (it.name == "turned_away" and it.entry in full)
        ]
        for event in (*turned_away_events(self.receipt), self._deal.event(self.done, self.receipt)):
            events.tell_listeners(event)

    def _may_go_on(self, bill: dict[Resource, Number], *, to_the_end: bool) -> bool:
        if self._on_credit:
            self._state.untraced(lambda: self._borrow(bill))
        try:
            self._deal.require()
            if to_the_end:
                self._deal.require_an_end()
        except Refused as refusal:
            self.refusal = refusal.with_traceback(None)
        return not self.refusal

    def _borrow(self, bill: dict[Resource, Number]) -> None:
        for resource, price in bill.items():
            if price != math.inf and not at_least(have := self._ledger.amount(resource), price):
                tally(self.lacking, resource, price - have)
                self._ledger.rewrite(resource, amount=price)

    def _note(self, rounds: int, bill: dict[Resource, Number], receipt: Receipt) -> None:
        self.done += rounds
        self._state.follow()
        for resource, price in bill.items():
            tally(self.paid, resource, price)
        self.receipt.include(receipt)
        if (events := self._state.events).has_hooks:
            event = self._deal.event(rounds, receipt)
            self._is_heard = bool(
                events.hooks_for(event.name) or (receipt.turned_away and events.hooks_for("turned_away"))
            )
            events.tell_hooks(event)

    def _leap(self, wanted: int) -> bool:
        """After each try that comes to little, it steps for twice as long before the next."""
        is_due = wanted >= _WORTH_A_LEAP and self._stepped >= self._next_try
        if not (is_due or self._stepped == MOST_ONE_BY_ONE) or self._leaps == _MOST_LEAPS:
            return False
        count = 0
        with suppress(NoSeries), self._state.notices.muted():
            if (pattern := self._deal.pattern()) and pattern.room > 1:
                leap = Leap(self._world, self._deal, pattern)
                count = self._length_of(leap, wanted)
        if count:
            self._leaps += 1
            bill = leap.bill(count)
            for resource, price in bill.items() if self.lacking else ():
                tally(self.lacking, resource, max(0.0, price - self._ledger.amount(resource)))
            self._note(count, bill, leap.take(count))
        self._pause = 0 if count >= _WORTH_A_LEAP else min(_LONGEST_PAUSE, 2 * self._pause + 1)
        self._next_try = self._stepped + self._pause
        return bool(count)

    def _length_of(self, leap: Leap, wanted: int) -> int:
        settles = self._settles and not self.lacking
        # What a plugin's code would make of a round is not known, so it is shown each for as long as may be.
        is_patient = self._stepped < MOST_ONE_BY_ONE and not self.lacking
        if is_patient and (self._is_heard or (settles and not read_unannounced(self._state).isdisjoint(leap.changing))):
            return 0
        count = leap.length(wanted, awaited(self._world, settles=settles), on_credit=bool(self.lacking))
        return count if count > 1 else 0
