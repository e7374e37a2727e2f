import random

import pytest

import starcore
from core.brief_packs import do, reopened, say, values
from core.gears import GEARS, in_gear


def test_a_stage_takes_the_product_of_its_powers_last(game_of):
    game = game_of("""
        stat.a = { base = 4 }
        stat.b = { base = -4 }
        stat.c = { base = 1e200 }
        tech.t = { cost = {}, modifiers = [
          { stat = "a", add = 1, stage = 1 }, { stat = "a", power = 4 }, { stat = "a", multiply = 3 },
          { stat = "a", power = 0.5 }, { stat = "a", add = 5 }, { stat = "a", power = 9, when = false },
          { stat = "b", power = 0.5 }, { stat = "b", power = 2 }, { stat = "c", power = 3 }] }
    """)
    game.do("research t")
    assert values(game, "a", "b", "log10(c)") == (27**2 + 1, -4, 600)
    steps = [it.operation for it in game.view(game.entry("stat", "a")).sources]
    assert steps == ["base", "add", "multiply", "power", "power", "add"]
    assert say(game, game.effects(game.entry("tech", "t"))[1]) == "a ^4"


@pytest.mark.parametrize(("base", "gold"), [("ore", sum(it**2 for it in range(10))), ("3", 9 * 10 + 50)])
def test_only_a_power_of_what_stays_keeps_a_chain_continuous(game_of, base, gold):
    game = game_of(f"""
        clock.smooth = {{ mode = "paused", continuous = true }}
        stat.s = {{ base = "{base}" }}
        resource.gold = {{ rate = "s", clock = "smooth" }}
        resource.ore = {{ rate = 1, clock = "smooth", modifiers = [
          {{ stat = "s", power = 2 }}, {{ stat = "s", stage = 1, add = "{"ore" if base == "3" else 0}" }}] }}
    """)
    game.play(10)
    assert values(game, "gold") == (gold,)


def test_a_reward_may_set_an_amount_or_give_it_unearned(game_of):
    game = game_of("""
        resource.ink = { start = 10, cap = 80 }
        queue.q = { slots = 1, clock = "open", claim = "auto" }
        project.p = { queue = "q", duration = 1, rewards = [
          +2 ink, { type = "resource", resource = "ink", amount = 5, earned = false }] }
        action.fill = { rewards = [{ type = "resource", resource = "ink", set = "ink * 10" }] }
        action.spill = { rewards = [{ type = "resource", resource = "ink", set = -3 }] }
    """)
    game.do("start p")
    game.play(1)
    assert values(game, "ink", "earned(ink)", "total_earned(ink)", "total_earned(ink, q)") == (17, 2, 2, 2)
    assert say(game, game.view(game.entry("action", "fill")).rewards[0]) == "ink becomes 170"
    game.do("act fill")
    assert values(game, "ink", "earned(ink)") == (80, 2)
    game.do("act spill")
    assert values(game, "ink", "best(ink)") == (0, 80)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ('action.a = { rewards = [{ type = "resource", resource = "ink" }] }', "missing-key", "`amount` or `set`"),
        (
            'action.a = { rewards = [{ type = "resource", resource = "ink", set = 1, amount = 1 }] }',
            "bad-value",
            "both",
        ),
        ('tech.t = { cost = {}, modifiers = [{ stat = "s", add = 1, power = 2 }] }', "bad-value", "`add` or `power`"),
        ('tech.t = { cost = {}, tags = ["crew"], visible = "levels(crow)" }', "always-zero", "`crow`"),
        ('tech.t = { cost = {}, visible = "price(t, ink)" }', "always-zero", "costs no `ink`"),
        ('tech.t = { cost = { ink = "price(t, ink)" } }', "circular", "own result"),
    ],
)
def test_faults_are_named(pack, text, code, words):
    (found,) = starcore.load(pack(f"resource.ink = {{ start = 1 }}\nstat.s = {{}}\n{text}"), only=True).diagnostics
    assert found.code == code and words in found.message


def test_price_and_levels_read_techs(game_of):
    game = game_of("""
        resource.gold = { start = 30, rate = 1, clock = "night" }
        tech.a = { cost = { gold = "10 * 2 ** level(self)" }, max_level = 9, tags = ["crew", "crew"] }
        tech.b = { cost = { gold = "100 - time(night)" }, tags = ["crew"] }
        achievement.near = { unlock = "gold >= price(b, gold) and levels(crew) == 2 and gold < 51" }
    """)
    do(game, "research a", "research a")
    assert values(game, "price(a, gold)", "levels(crew)") == (40, 2)
    game.away(500)
    assert values(game, "achieved(near)", "price(b, gold)") == (1, 0)


def test_best_follows_a_flow_and_starts_over_with_its_resource(game_of):
    game = game_of("""
        prestige.p = { unlock = true }
        resource.gold = { start = 5, rate = "2 - 3 * achieved(rich)", clock = "night", reset_by = ["p"] }
        achievement.rich = { unlock = "gold >= 25" }
        achievement.fallen = { unlock = "best(gold) - gold >= 4 and best(gold) - gold < 5" }
    """)
    game.play(3)
    assert values(game, "best(gold)") == (11,)
    game = reopened(game)
    game.away(100)
    assert values(game, "gold", "best(gold)", "achieved(fallen)") == (0, 25, 1)
    game.do("prestige p")
    assert values(game, "best(gold)") == (5,)


def test_best_is_no_straight_line(game_of):
    game = game_of("""
        resource.gold = { start = 100, rate = 1, clock = "night" }
        achievement.dip = { unlock = "best(gold) <= 1 + time(night) * 0.995 and time(night) < 250" }
    """)
    game.set_amount("gold", 0)
    game.away(1000)
    assert game.holds("achieved(dip)")


def test_a_save_without_best_starts_from_its_amount(game_of):
    game = game_of("resource.gold = { start = 9 }")
    saved = game.export()
    del saved["systems"]["resources"]["entries"]["resource"]["demo.gold"]["best"]
    game = starcore.Game(game.content, saved)
    game.add("gold", -4)
    assert values(game, "gold", "best(gold)") == (5, 9)


def workshop(rng):
    def reward(resource):
        amount = rng.choice([1, 2.5, 3, 7, -1, *(['"yield"', '"1 + best(a) / 1e4"'] if is_fancy else [])])
        how = rng.choice(["amount", "amount", "set", "earned = false, amount"]) if is_fancy else "amount"
        return f'{{ type = "resource", resource = "{resource}", {how} = {amount} }}'

    is_fancy = rng.random() < 0.5
    flow = f', rate = "{rng.choice(["1", "-0.5", "3 - a / 50"])}", clock = "night"' if is_fancy else ""
    lines = [
        f"resource.a = {{ start = 9000{flow} }}",
        'resource.b = { start = 9000, modifiers = [{ stat = "yield", power = "pick(uses(a0) % 3 + 1, 0.5, 1, 2)" }] }',
        'stat.yield = { base = "2 + price(t, a)" }',
        'tech.t = { cost = { a = "uses(a1) % 4 - 1" } }',
        'queue.q = { slots = 1, clock = "night", claim = "auto", repeat = true }',
        f'project.p = {{ queue = "q", duration = 2, rewards = [{reward("a")}, {reward("a")}] }}',
        'converter.c = { inputs = { b = 1 }, outputs = { a = 1 }, clock = "night" }' * (rng.random() < 0.3),
        'achievement.f = { unlock = "best(b) >= 9100", modifiers = [{ stat = "yield", add = 1 }] }',
    ]
    for at in range(3):
        paid, cooldown = rng.choice("ab"), rng.choice([1, 1.5, 2, 0.7])
        lines.append(
            f'action.a{at} = {{ auto = true, clock = "night", cooldown = {cooldown}, '
            f"cost = {{ {paid} = {rng.choice([1, 2.5, 3])} }}, rewards = [{reward(rng.choice('ab'))}] }}"
        )
    return "\n".join(lines)


def test_each_gear_gives_one_result(pack, content_of):
    done = dict.fromkeys(GEARS, 0)
    for seed in range(30):
        content, results = content_of(pack(workshop(random.Random(seed)))), []
        for gear in GEARS:
            with in_gear(gear) as events:
                game = starcore.Game(content, seed=1)
                do(game, "start p", "repeat p on")
                game.away(400)
            results.append(game.export())
            done[gear] += events[gear]
        assert results[0] == results[1] == results[2], seed
    assert done["loop"] > 10_000 and done["jump"] > 5_000
