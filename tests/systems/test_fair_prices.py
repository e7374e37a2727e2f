import pytest

from core.brief_packs import do, refusal, say, values

SHOP = """
resource.ore = { start = 100 }
resource.gem = {}
resource.metal = { start = 50, cap = 50 }
stat.discount = { base = "1 / gem" }
queue.yard = { slots = 1, clock = "night" }
"""


@pytest.mark.parametrize("price", ["10 / gem", "10 * discount", "5 + discount", "sqrt(gem - 1)", "self.each"])
def test_an_undefined_price_cannot_be_paid_by_anything(game_of, price):
    cost = f'{{ ore = "{price}" }}, vars = {{ each = "discount" }}'
    game = game_of(
        SHOP
        + f"""
        tech.t = {{ max_level = "unlimited", cost = {cost} }}
        project.p = {{ queue = "yard", duration = 1, rewards = [], cost = {cost} }}
        action.a = {{ auto = true, cooldown = 1, clock = "night", rewards = [+1 ore], cost = {cost} }}
        converter.c = {{ clock = "night", outputs = {{ ore = 1 }}, inputs = {cost} }}
        """
    )
    game.evaluate("discount")
    for command in ("research t", "research t max", "start p", "act a"):
        assert "no defined result" in refusal(game, command)
    (shown,) = game.view(game.entry("tech", "t")).price
    assert (shown.met, shown.wait) == (False, None)
    game.away(3600)
    assert values(game, "uses(a)", "earned(ore)") == (0, 0)
    game.add("gem", 2)
    do(game, "research t", "start p")


def test_an_action_stops_where_its_price_becomes_undefined(game_of):
    price = '{ ore = "1 / (50 - uses(self)) ** 2" }'
    game = game_of(SHOP + f'action.a = {{ auto = true, cooldown = 1, clock = "night", rewards = [], cost = {price} }}')
    game.away(3600)
    assert game.evaluate("uses(a)") == 50


def test_whole_numbers_are_exact_only_while_floats_are(game_of):
    game = game_of('resource.ore = { start = 3e25 }\ntech.vault = { cost = { ore = "3 * 10 ** 25" } }')
    assert values(game, "1e15 + 1 == 1e15", "3e25 == 3 * 10 ** 25", "1e25 < 1.00001e25") == (0, 1, 1)
    game.do("research vault")
    assert game.amount("ore") == 0


MAXED = "tech.t = { cost = {} }\n"


@pytest.mark.parametrize(
    ("rewards", "is_refused"),
    [
        ("+10 metal", True),
        ("+10 metal, +0 gem", True),
        ("+10 metal, +1 gem", False),
        ('{ type = "resource", resource = "metal", amount = -1 }', False),
        ('{ type = "random", table = [{ rewards = [+1 metal] }, { weight = 0, rewards = [+1 gem] }] }', True),
        ('{ type = "random", table = [{ rewards = [+1 metal] }, { rewards = [+1 gem] }] }', False),
        ('{ type = "level", tech = "t" }', True),
        ('{ type = "level", tech = "t", otherwise = [+1 gem] }', False),
        ("", False),
    ],
)
def test_nothing_is_paid_for_nothing(game_of, rewards, is_refused):
    game = game_of(SHOP + MAXED + f"action.cast = {{ cost = {{ ore = 40 }}, rewards = [{rewards}] }}")
    game.do("research t")
    assert game.button("act cast").enabled != is_refused


@pytest.mark.parametrize(
    "action",
    [
        "{ rewards = [+1 metal] }",
        "{ cost = { metal = 5 }, rewards = [+9 metal] }",
        '{ cost = { ore = 1 }, rewards = [+1 metal] }\nachievement.keen = { unlock = "uses(cast) >= 9" }',
    ],
)
def test_one_that_is_free_or_makes_room_or_is_counted_still_acts(game_of, action):
    game = game_of(SHOP + f"action.cast = {action}")
    game.do("act cast")
    assert game.evaluate("uses(cast)") == 1


def test_an_automatic_action_stops_at_a_full_store_and_goes_on_when_there_is_room(game_of):
    game = game_of("""
        resource.ore = { start = 1000 }
        resource.metal = { cap = 50, rate = "-1 if active(rust) else 0", clock = "night" }
        tide.rust = { offset = 3600, every = "1d", duration = 1, clock = "night", modifiers = [] }
        action.cast = { auto = true, cooldown = 1, clock = "night", cost = { ore = 2 }, rewards = [+1 metal] }
    """)
    game.away(3000)
    assert values(game, "metal", "ore") == (50, 900)
    game.away(600.5)
    assert game.amount("ore") == 898


def test_a_granted_level_gives_the_techs_rewards_at_each_level(game_of):
    game = game_of("""
        resource.gem = {}
        tech.t = { max_level = 3, cost = {}, rewards = [
          { type = "resource", resource = "gem", amount = "level(self)" }] }
        action.gift = { rewards = [{ type = "level", tech = "t", amount = 5 }] }
    """)
    game.do("act gift")
    assert values(game, "level(t)", "gem") == (3, 1 + 2 + 3)


def test_techs_that_grant_themselves_or_a_long_line_of_others_come_to_an_end(game_of):
    grants = 'tech.t{} = {{ max_level = "unlimited", cost = {{}}, rewards = [{{ type = "level", tech = "t{}" }}] }}\n'
    game = game_of("".join(grants.format(n, (n + 1) % 600) for n in range(600)))
    game.do("research t0")
    assert values(game, "level(t0)", "level(t1)", "level(t599)") == (2, 1, 1)


def test_a_notice_goes_with_the_work_that_is_undone(game_of):
    game = game_of()
    game.notify("kept")
    with game.supposing():
        game.notify("undone")
    assert [say(game, it) for it in game.take_notices()] == ["kept"]
