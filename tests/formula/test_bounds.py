import math
import random

import pytest

from starcore.game.game import playthrough_of
from starcore.numbers import intervals
from starcore.numbers.arithmetic import COMPARISONS, MATH, OPERATORS, equal
from starcore.numbers.big import LIMIT, Big
from starcore.numbers.intervals import Interval
from starcore.numbers.operations import add, multiply
from starcore.time.bounds import SpanBounds
from worlds.wild import wild_formula

FLOWS = """
clock.c.mode = "full"
resource.a = { name = "A", start = 3, rate = 0.7, clock = "c" }
resource.b = { name = "B", start = 90, rate = -1.3, clock = "c" }
stat.gap.base = "a - b"
"""


def test_bounds_hold_every_value_that_a_formula_takes_in_the_span(new_game):
    game, rng = new_game(FLOWS), random.Random(1)
    world, narrow = playthrough_of(game).world, 0
    for _ in range(1500):
        text = wild_formula(rng, ["a", "b", "gap", "abs(gap)", "gap ** 3", "2 ** gap", "log(a, b)", "gap ** -2"], 3)
        formula, start = world.formula(text), rng.randrange(50_000_000)
        end = start + rng.choice([1000, 1_000_000, 15_000_000])
        low, high, _ = SpanBounds(world.state, world.clocks, start, end).of(formula)
        narrow += high - low < 1e6
        for moment in (start, end, *(rng.randint(start, end) for _ in range(6))):
            value = world.clocks.read_at(moment, game.evaluate, formula)
            slack = 1e-9 * (1 + abs(value))
            assert low - slack <= value <= high + slack, (text, start, end)
    assert narrow > 1000, "bounds that say nothing would pass too"


SIZES = ["1e-4000000000000000", "1e-400", "1e-200", "0.5", "1", "2", "7", "1e200", "1.7e308", "1e400", "3e400"]
ENDS = sorted([0.0, LIMIT, -LIMIT, *(Big(sign + size) for size in SIZES for sign in "+-")])


def any_interval(rng):
    """An interval, and a value in it for each share of the span."""
    first, last = rng.choice(ENDS), rng.choice(ENDS)
    match rng.choice(["point", "line", "line", "between", "open"]):
        case "point":
            return intervals.point(first), lambda share: first
        case "line":
            return intervals.line(first, last), lambda share: add(multiply(first, 1 - share), multiply(last, share))
        case "between":
            bounds = intervals.between(first, last)
        case _:
            bounds = Interval(*rng.choice([(first, math.inf), (-math.inf, first), (-math.inf, math.inf)]))
    return bounds, lambda share: rng.choice([it for it in ENDS if bounds.low <= it <= bounds.high])


def or_zero(apply, *values):
    try:
        return apply(*values)
    except (ZeroDivisionError, ValueError):
        return 0.0


@pytest.mark.parametrize("name", [*OPERATORS, *COMPARISONS, *MATH])
def test_intervals_are_sound_with_big_numbers_and_open_ends(name):
    rng = random.Random(name)
    for _ in range(1500):
        count = rng.randint(MATH[name].fewest, MATH[name].most or 3) if name in MATH else 2
        arguments, samplers = zip(*(any_interval(rng) for _ in range(count)), strict=True)
        if name in MATH:
            bounds, apply = intervals.call(name, arguments), MATH[name].apply
        elif name in OPERATORS:
            bounds, apply = intervals.operate(name, *arguments), OPERATORS[name]
        else:
            bounds, apply = intervals.compare(name, *arguments), COMPARISONS[name]
        for share in (0, 0.25, 0.5, 1):
            values = [sample(share) for sample in samplers]
            value = or_zero(apply, *values) + 0.0
            is_inside = bounds.low <= value <= bounds.high or equal(value, bounds.low) or equal(value, bounds.high)
            assert is_inside, (arguments, values, bounds)
