"""A cap limits what is kept, never what passes through within a second."""

import random

import pytest

from core.brief_packs import reopened, values


def chain(names, cap, clocks=("night",) * 3, last_cap=1e9):
    links = zip(names, ("ore", "steam", "spin"), ("steam", "spin", "power"), clocks, strict=True)
    return f"""
        clock.late = {{ mode = "capped" }}
        resource.ore = {{ start = 1e6 }}
        resource.steam = {{ cap = {cap} }}
        resource.spin = {{ cap = {cap} }}
        resource.power = {{ cap = {last_cap} }}
    """ + "".join(
        f'converter.{name} = {{ inputs = {{ {taken} = 250 }}, outputs = {{ {made} = 250 }}, clock = "{clock}" }}\n'
        for name, taken, made, clock in links
    )


@pytest.mark.parametrize("cap", [100, 0])
def test_a_flow_passes_through_a_small_store(game_of, cap):
    game = game_of(f"""
        resource.fuel = {{ start = {cap}, cap = {cap}, rate = 300, clock = "night" }}
        resource.power = {{}}
        converter.reactor = {{ inputs = {{ fuel = 250 }}, outputs = {{ power = 25 }}, clock = "night" }}
    """)
    gains = {it.id: it for it in game.away(100).gains}
    assert values(game, "power", "fuel", "earned(fuel)") == (2500, cap, 25000)
    assert gains["demo.fuel"].turned_away == 5000
    assert game.view(game.entry("converter", "reactor")).load == 1
    assert game.view(game.entry("resource", "power")).rate == 25


def test_a_flow_that_passed_while_the_converter_stood_still_is_gone(game_of):
    game = game_of("""
        resource.fuel = { start = 100, cap = 100, rate = 10, clock = "always" }
        resource.power = {}
        converter.reactor = { inputs = { fuel = 250 }, outputs = { power = 250 }, clock = "open" }
    """)
    game.away(5000)
    game.play(1)
    assert game.amount("power") == 110


@pytest.mark.parametrize("clocks", [("night",) * 3, ("night", "late", "night")])
@pytest.mark.parametrize("names", ["abc", "cba", "bac", "acb"])
@pytest.mark.parametrize("cap", [10, 0])
def test_a_chain_runs_at_full_speed_in_any_order(game_of, names, cap, clocks):
    game = game_of(chain(names, cap, clocks))
    game.play(10)
    before = game.amount("power")
    game = reopened(game)
    game.play(100)
    assert game.amount("power") - before == 25000
    assert max(game.amount("steam"), game.amount("spin")) <= cap


@pytest.mark.parametrize("names", ["abc", "cba", "bac"])
def test_a_blocked_chain_wastes_nothing(game_of, names):
    game = game_of(chain(names, 10, last_cap=600))
    game.play(100)
    assert values(game, "power", "spin", "steam", "ore") == (600, 10, 10, 1e6 - 620)


def test_a_drain_is_fed_through_a_small_store(game_of):
    game = game_of("""
        resource.coal = { start = 1000 }
        resource.heat = { cap = 10, rate = -200, clock = "night" }
        converter.stove = { inputs = { coal = 1 }, outputs = { heat = 250 }, clock = "night" }
    """)
    game.play(10)
    before = game.amount("coal")
    game.play(100)
    assert before - game.amount("coal") == pytest.approx(80)


def test_any_web_of_converters_keeps_its_caps_and_loses_nothing(game_of):
    for seed in range(40):
        rng, ids = random.Random(seed), list("abcde")
        lines = [f"resource.{id} = {{ start = 9, cap = {rng.choice([9, 12, 500])} }}" for id in ids]
        for number in range(rng.randint(2, 6)):
            first, second, third = rng.sample(ids, 3)
            size = rng.choice([1, 7, 40])
            sides = [f"{{ {first} = {2 * size} }}", f"{{ {second} = {size}, {third} = {size} }}"]
            rng.shuffle(sides)
            lines.append(f'converter.c{number} = {{ inputs = {sides[0]}, outputs = {sides[1]}, clock = "night" }}')
        game = game_of("\n".join(lines))
        game.play(20)
        assert sum(map(game.amount, ids)) == pytest.approx(45), seed
        assert all(game.holds(f"{id} <= cap({id})") for id in ids), seed
