"""How a flow or a gain changes a store. The ledger calls these, and the loop has their lines pasted into it.

So that they can be pasted, `after_flow` and `after_gain` end in their only `return`, of plain names.
"""

import math

from starcore.numbers.arithmetic import TOLERANCE, at_least, equal
from starcore.numbers.big import Number
from starcore.numbers.operations import NOISE, add, multiply, subtract
from starcore.state.store import SECOND

EMPTY = 1e-290
"""A drain that leaves less leaves nothing, or an amount that decays would go on as a `Big` for ever."""
SAFE = 1e290
"""Adding less than this to a float cannot take it out of range."""
_SURELY_LEFT = 2 * TOLERANCE
_LEAST_WAIT = 1e-8
_LONGEST_WAIT = 1e18

Books = tuple[Number, Number, Number, Number, Number]


def flowed(amount: Number, gain: Number, cap: Number) -> Number:
    """A cap turns gains away, but takes nothing from an amount that is already over it."""
    total = amount + gain
    if gain >= 0:
        return total if total < cap else max(amount, min(add(amount, gain), cap))
    return total if total > amount * NOISE + EMPTY else 0.0


def amount_after(amount: Number, rate: Number, seconds: float, cap: Number) -> Number:
    after = amount + rate * seconds
    return after if amount <= after < cap else flowed(amount, multiply(rate, seconds), cap)


def earned_by_now(booked: Number, written: Number, amount: Number) -> Number:
    return add(booked, amount - written) if amount > written else booked


def after_flow(
    amount: Number,
    earned: Number,
    total: Number,
    turned_away: Number,
    spilled: Number,
    rate: Number,
    seconds: float,
    cap: Number,
    is_piped: bool,
    best: Number,
) -> tuple[*Books, Number]:
    """`best` is brought up to date only before a fall."""
    after = amount + rate * seconds
    if amount < after and after < cap and after < SAFE:
        gain = after - amount
        amount = after
        earned += gain
        total += gain
    elif amount > after > amount * _SURELY_LEFT + EMPTY:
        best = amount if amount > best else best
        amount = after
    elif rate:
        best = amount if amount > best else best
        amount, earned, total, turned_away, spilled = _flow_at_a_bound(
            amount, earned, total, turned_away, spilled, multiply(rate, seconds), cap, is_piped
        )
    return amount, earned, total, turned_away, spilled, best


def after_gain(amount: Number, earned: Number, total: Number, turned_away: Number, gain: Number, cap: Number) -> Books:
    """The last of the results is the change in the amount."""
    after = amount + gain
    change = gain
    if gain > 0.0 and after < cap and after < SAFE:
        amount = after
        earned += gain
        total += gain
    elif gain < 0.0 and (after > amount * _SURELY_LEFT + EMPTY or after == 0.0):
        amount = after
    else:
        amount, earned, total, turned_away, change = _gain_at_a_bound(amount, earned, total, turned_away, gain, cap)
    return amount, earned, total, turned_away, change


def reading_with(target: Number, amount: Number, rate: Number, cap: Number, since: int, now: int) -> int | None:
    """The first reading of its clock, from `now` on, at which a store has `target`; None if that will not come.

    A rising amount has it at its exact microsecond. The tolerance would let any event nearby bring that forward.
    """
    if rate > 0.0 and (target <= cap or equal(cap, target)) and target != math.inf:
        if target <= amount:
            return now
        target = target if target < cap else cap
        slack = max(target * NOISE, min(target * TOLERANCE / 2, rate * _LEAST_WAIT))
        wait = (target - slack - amount) / rate * SECOND
        return now if wait <= now - since else since + math.ceil(float(wait)) if wait < _LONGEST_WAIT else None
    return now if at_least(amount_after(amount, rate, (now - since) / SECOND, cap), target) else None


def _flow_at_a_bound(
    amount: Number,
    earned: Number,
    total: Number,
    turned_away: Number,
    spilled: Number,
    flow: Number,
    cap: Number,
    is_piped: bool,
) -> Books:
    after = flowed(amount, flow, cap)
    if lost := subtract(add(amount, flow), after):
        turned_away = add(turned_away, lost) if flow > 0 else turned_away
        spilled = add(spilled, lost) if is_piped else spilled
    if after > amount:
        earned, total = add(earned, after - amount), add(total, after - amount)
    return after, earned, total, turned_away, spilled


def _gain_at_a_bound(
    amount: Number, earned: Number, total: Number, turned_away: Number, gain: Number, cap: Number
) -> Books:
    wanted = add(amount, gain)
    after = 0.0 if gain < 0 and equal(amount, -gain) else flowed(amount, gain, cap)
    change = gain if after == wanted else after - amount
    if gain > 0 and not equal(wanted, after):
        turned_away = add(turned_away, wanted - after)
    if change > 0:
        earned, total = add(earned, change), add(total, change)
    return after, earned, total, turned_away, change
