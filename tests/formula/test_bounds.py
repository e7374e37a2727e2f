import random

from core.test_exactness import wild_formula
from starcore.game.game import playthrough_of
from starcore.time.bounds import SpanBounds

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
