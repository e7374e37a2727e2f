import random
from unittest import mock

import pytest

import starcore
from core.brief_packs import refusal, reopened
from starcore.game.bulk.leaps import Leap

MARKETS = 40
PRICES = [
    "3",
    "0.1",
    "2.5 * discount",
    "5 + 2 * {n}",
    "300 - 2 * {n}",
    "floor(4 + 3 * {n})",
    "ceil(10 * 1.02 ** {n})",
    "floor(1e15 * 1.07 ** {n})",
    "7 * 1.01 ** {n} * discount",
    "2 ** ({n} / 40) + 1",
    "exp({n} / 100) / 1.001 ** {n}",
    "500 * 0.99 ** {n}",
    "1e400 * 10 ** {n}",
    "1 + {n} ** 2 / 50",
    "3 ** floor({n} / 60)",
    "2 if {n} < 40 else 9",
    "pick({n} / 30, 1, 4, 2)",
    "1 + gem / 10",
    "1 + gold / 1e4",
    "1 + levels(crew)",
    "1 + price(other, gold)",
    "size",
    "10 / (90 - {n})",
    "1 + level(craft)",
]
AMOUNTS = ["1", "2.5", "{n}", "1.01 ** {n}", "-1", "50 - {n}", "discount", "level(craft)", "1 + gem / 1e3"]


def market(rng, counter):
    """A tech or an action `x`, among things that change its price, its stores or the gold that it needs."""

    def some(chance, text):
        return text if rng.random() < chance else ""

    def reward():
        resource, amount = rng.choice(["gem", "gem", "xp", "wood", "dust", "gold"]), rng.choice(AMOUNTS)
        how = rng.choice(["amount"] * 5 + ["set", "earned = false, amount"])
        when = some(0.2, ', when = "{n} < 70"')
        plain = f'{{ type = "resource", resource = "{resource}", {how} = "{amount}"{when} }}'
        return rng.choices([plain, '{ type = "random", table = [{ rewards = [+1 gem] }, { rewards = [] }] }'], [9, 1])[
            0
        ]

    prices = {it: rng.choice(PRICES) for it in rng.sample(["gold", "wood"], rng.choice([1, 1, 2]))}
    cost = ", ".join(f'{it} = "{price}"' for it, price in prices.items())
    rich = {it: "1e700" if "e400" in price else 1e22 if "e15" in price else 0 for it, price in prices.items()}
    starts = {it: rich.get(it) or rng.choice([90, 700, 5000, 40_000]) for it in ("gold", "wood")}
    rewards = ", ".join(reward() for _ in range(rng.choice([0, 1, 1, 2])))
    unlock = some(0.15, rng.choice([', unlock = "gold > 3 * {n}"', ', unlock = "{n} != 55"']))
    keys = f"cost = {{ {cost} }}, rewards = [{rewards}]{unlock}"
    limit = rng.choice(['"unlimited"'] * 3 + ["150", '"60 + gem / 2"'])
    tech = f'tech.x = {{ {keys}, max_level = {limit}, refund = {rng.choice(["0.25", "1", "0"])}, tags = ["crew"] }}'
    cap = rng.choice(["", ", cap = 120", ', cap = "20 + 3 * {n}"', ', cap = "{n} / 2"'])
    lines = [
        tech if counter == "level(x)" else f"action.x = {{ {keys} }}",
        f'resource.gold = {{ start = "{starts["gold"]}" }}',
        f'resource.wood = {{ start = "{starts["wood"]}"{some(0.3, ", cap = 3000")} }}',
        f"resource.gem = {{ start = 5{cap} }}",
        'resource.dust = { start = 80, modifiers = [{ stat = "size", multiply = "1.003 ** {n}" }] }',
        "resource.xp = {}\nstat.discount = { base = 1 }\nstat.size = { base = 4 }",
        'tech.other = { cost = { gold = "{n} / 4" }, tags = ["crew"] }',
        f'skill.craft = {{ xp = "{rng.choice(["xp", "xp", "wood"])}", xp_to_next = "40 * level(self)", max_level=9 }}',
        some(0.5, 'achievement.a = { unlock = "{n} == 33", modifiers = [{ stat = "discount", multiply = 0.5 }] }'),
        some(0.3, 'achievement.b = { unlock = "gem > 30 and gem < 36 and best(wood) > 1" }'),
        some(0.2, 'action.tax = { auto = "{n} == 21", cooldown = 5, clock = "open", rewards = [+9 gold] }'),
    ]
    return "\n".join(lines).replace("{n}", counter)


def snapshot(game, counter):
    amounts = [f"{name}({it})" for it in ("gold", "wood", "gem", "dust", "xp") for name in ("", "earned", "best")]
    feats = [f"achieved({it.local_id})" for it in game.content.entries("achievement")]
    uses = [f"uses({it.local_id})" for it in game.content.entries("action")]
    return {it: game.evaluate(it) for it in (counter, "level(craft)", *amounts, *feats, *uses)}


def assert_alike(found, expected, scale, seed):
    for name, value in expected.items():
        assert abs(found[name] - value) <= 1e-9 * abs(value) + 1e-12 * scale[name] + 1e-9, (seed, name, found, expected)


def one_by_one(game, command, most):
    done = 0
    while done < most and game.button(command).enabled:
        game.do(command)
        done += 1
    return done


@pytest.mark.parametrize("verb", ["research", "sell", "act"])
def test_in_bulk_is_as_one_by_one(pack, content_of, verb):
    counter, leapt, take = "uses(x)" if verb == "act" else "level(x)", set(), Leap.take
    for seed in range(MARKETS):
        rng = random.Random(f"{verb} {seed}")
        start = starcore.Game(content_of(pack(market(rng, counter))), seed=seed)
        if verb == "sell":
            start.update(start.entry("tech", "x"), level=rng.randint(20, 250))
        wanted, singly, scale = rng.choice([12, 45, 200, "max", "max"]), reopened(start), snapshot(start, counter)
        done = one_by_one(singly, f"{verb} x", 600 if wanted == "max" else wanted)
        if done == 600 or (
            (verb, wanted) == ("act", "max") and not any(singly.amounts(singly.entry("action", "x").cost).values())
        ):
            wanted = done
        game, command = reopened(start), f"{verb} x {wanted}"
        view = game.view(game.entry("action" if verb == "act" else "tech", "x"))
        offer = getattr(view, {"research": "buying", "sell": "selling", "act": "acting"}[verb])(wanted or 1)
        is_quiet = not (game.content.entries("achievement") or game.content.find("action", "demo.tax"))
        if not done or (wanted != "max" and done < wanted):
            assert refusal(game, command) and not (is_quiet and offer.button.enabled), seed
            continue
        with mock.patch.object(Leap, "take", lambda *it, seed=seed: leapt.add(seed) or take(*it)):
            game.do(command)
        assert_alike(snapshot(game, counter), snapshot(singly, counter), scale, seed)
        assert not is_quiet or (offer.count, offer.button.enabled) == (done, True), seed
        assert game.export()["draws"] == singly.export()["draws"]
    assert len(leapt) >= MARKETS // 6
