from unittest import mock

import pytest

import starcore
from core.brief_packs import do, notices, refusal, reopened, say, values
from starcore.systems.tech.deals import Purchase


@pytest.fixture
def shop(game_of):
    def make(gold, price, more="", keys="", **options):
        limit = "" if "max_level" in keys else 'max_level = "unlimited", '
        tech = f'tech.t = {{ {limit}{keys}{"," * bool(keys)} cost = {{ gold = "{price}" }}, refund = 0.5 }}'
        return game_of(f'resource.gold = {{ start = "{gold}" }}\n{tech}\n{more}', **options)

    return make


@pytest.mark.parametrize(
    ("gold", "price", "level", "left"),
    [
        (2e15, "2", 10**15, 0),
        ("2.5e12 + 6", "2.5", 10**12 + 2, 1),
        (1e9, "0.1", 10**10, 0),
        (5e15, "1 + level(self)", 10**8 - 1, 5e7),
        (5e15, "floor(1 + level(self))", 10**8 - 1, 5e7),
        ("5e200000", "1e300 * 10 ** level(self)", 199_701, "3.88888888888889e200000"),
        ("2e1000000000000", "ceil(10 ** level(self))", 10**12 + 1, "8.88888888888889e999999999999"),
        ("2 ** 5000", "ceil(15 * 2 ** (level(self) / 4))", 19_974, None),
    ],
)
def test_the_three_curves_have_no_limit_and_are_not_stepped(shop, gold, price, level, left):
    game = shop(gold, price)
    with mock.patch.object(Purchase, "do_one", autospec=True, side_effect=Purchase.do_one) as steps:
        game.do("research t max")
    assert (game.evaluate("level(t)"), notices(game)) == (level, [])
    assert steps.call_count < (500 if "ceil" in price else 12)
    assert left is None or game.holds(f"abs(gold - {left}) <= 1e-9 * {left}")
    game = reopened(game)
    paid = game.evaluate(f"{gold} - gold")
    game.do(f"sell t {level}")
    assert game.holds(f"level(t) == 0 and earned(gold) == 0 and gold == {gold} - {paid} / 2")


def test_other_curves_stop_at_the_limit_and_say_so(shop):
    game = shop(1e15, "level(self) ** 2")
    assert "at most 10,000" in refusal(game, "research t 10001")
    game.do("research t max")
    assert game.evaluate("level(t)") == 10_000 and ["10,000" in it for it in notices(game)] == [True]


def test_a_number_is_all_or_nothing_and_names_its_whole_price(shop):
    game = shop(100, "10 * 2 ** level(self)", keys="max_level = 30")
    assert refusal(game, "research t 4") == "Not enough gold: 100 of 150"
    assert refusal(game, "research t 31") == "No more than 30 can be done. t is at its highest level"
    assert "whole number" in refusal(game, "research t 1.5") and "whole number" in refusal(game, "sell t 1e301")
    game.do("research t 3e0")
    assert refusal(game, "sell t 4") == "No more than 3 can be done. There is no t to sell"


def test_a_threshold_far_up_is_met_on_the_way(shop):
    feat = 'achievement.a = { unlock = "level(t) == 1e14 + 1" }'
    game = shop(9e14, "2 - achieved(a)", feat)
    game.do("research t max")
    assert game.evaluate("level(t)") == 8e14 - 1


def test_a_threshold_is_passed_where_one_price_is_too_small_to_show(shop):
    game = shop(1e20, "1", 'achievement.a = { unlock = "gold < 1e20 - 5e14" }')
    game.do("research t 1e15")
    assert game.holds("achieved(a) and level(t) == 1e15")


def test_a_formula_as_max_level_only_stops_buying(shop):
    more = 'resource.plots = {}\naction.gift = { rewards = [{ type = "level", tech = "t", amount = 2 }] }'
    game = shop(1e9, "1", more, keys='max_level = "plots"')
    assert refusal(game, "research t") == "t can go no higher for now"
    game.set_amount("plots", 5e5 + 0.5)
    do(game, "research t max", "act gift")
    game.set_amount("plots", 0)
    view = game.view(game.entry("tech", "t"))
    assert (view.level, view.max_level, view.maxed, view.need.met) == (500_002, 0, False, False)


def test_a_sale_needs_no_unlock_and_pays_up_to_the_cap(game_of):
    game = game_of("""
        resource.gold = { start = 100, cap = "100 - 40 * (gem > 0)" }
        resource.gem = {}
        tech.t = { cost = { gold = "50 + level(self)" }, unlock = "gem < 1", refund = 0.5, rewards = [+1 gem] }
        tech.kept = { cost = {} }
    """)
    do(game, "research t", "research kept", "sell t")
    assert values(game, "level(t)", "gold", "earned(gold)", "gem") == (0, 60, 0, 1)
    assert refusal(game, "sell kept") == "kept cannot be sold"


def test_an_action_in_bulk_ends_with_its_means_its_room_or_its_cooldown(game_of):
    game = game_of("""
        resource.wood = { start = 1e40 }
        resource.gold = {}
        resource.beam = { cap = 1000001 }
        action.trade = { cost = { wood = 4 }, rewards = [+1 gold] }
        action.saw = { cost = { gold = 1e30 }, rewards = [+2 beam] }
        action.rest = { cost = { beam = 1 }, cooldown = 5, clock = "open", rewards = [+1 wood] }
        action.click = { rewards = [+1 wood] }
    """)
    assert "is free" in refusal(game, "act click max") and "ready again" not in refusal(game, "act rest")
    do(game, "act trade max", "act saw max")
    assert "ready again" in refusal(game, "act rest 2")
    do(game, "act rest max", "act click 1000000")
    assert values(reopened(game), "wood", "uses(trade)", "uses(saw)", "beam") == (1e6 + 1, 2.5e39, 500_001, 1e6)


def test_offers_tell_a_client_what_bulk_buttons_need(shop):
    game = shop(100, "10 * 2 ** level(self)")
    before, view = game.export(), game.view(game.entry("tech", "t"))
    most, many = view.buying("max"), view.buying(100)
    assert (most.count, most.price[0].amount, most.button.enabled) == (3, 70, True)
    assert (many.count, many.price[0].met, many.button.enabled) == (100, False, False)
    assert many.price[0].amount == pytest.approx(10 * 2.0**100)
    assert (view.selling("max").count, game.export()) == (0, before)
    game.do(most.button.command)
    assert list(view.selling(2).gains.values()) == [30]
    assert (view.buying("max").count, view.buying("max").price[0].amount) == (0, 80)


HOOK = """
import starcore

@starcore.hookimpl
def starcore_event(game, event):
    if event.name == "researched":
        game.add("heard", 1)
        game.add("told", event.data["count"])
"""


def test_a_reward_with_an_empty_text_is_given_but_not_told(shop):
    rewards = '[{ type = "resource", resource = "count", amount = 1, text = "" }, +2 gold]'
    game, events = shop(0, 1, f"resource.count = {{}}\naction.beg = {{ rewards = {rewards} }}"), []
    game.listen(events.append)
    game.do("act beg")
    game.do("act beg 3")
    assert [say(game, it.text) for it in events] == ["beg: +2 gold", "beg ×3: +6 gold"] and game.amount("count") == 4


def test_a_hook_hears_each_round_and_a_listener_the_whole(shop):
    more = "resource.heard = {}\nresource.told = {}\nresource.box = { cap = 1 }"
    game, events = shop(1e12, "1 + (heard >= 3)", more, keys="rewards = [+1 box]", plugin=HOOK), []
    game.listen(events.append)
    game.do("research t 50")
    assert values(game, "heard", "gold") == (50, 1e12 - 97)
    assert [say(game, it.text) for it in events] == ["Storage for box is full: 49 turned away", "Researched t ×50"]
    game.do("research t 1000000")
    assert values(game, "heard", "told") == (50 + 10_001, 1_000_050)


WATCHER = """
import starcore

class Watcher(starcore.System):
    name = "watcher"

    @starcore.step(starcore.Phase.LATE)
    def look(self):
        if self.game.holds("level(t) == 77 and seen == 0"):
            self.game.add("seen", 1)

    @starcore.command("spree")
    def spree(self):
        yield
        self.game.do("research t 100")

@starcore.hookimpl
def starcore_systems():
    yield Watcher
"""


@pytest.mark.parametrize(("command", "seen"), [("research t 100", 1), ("spree", 0)])
def test_steps_run_between_rounds_but_never_inside_another_command(shop, command, seen):
    game = shop(1e3, "1", "resource.seen = {}", plugin=WATCHER)
    game.do(command)
    assert values(game, "level(t)", "seen") == (100, seen)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("refund = -1", "bad-value"),
        ("refund = 25", "refund-above-cost"),
        ("max_level = 0", "bad-value"),
        ('max_level = "unlimted"', "unknown-id"),
    ],
)
def test_faults_are_named(pack, keys, code):
    (found,) = starcore.load(pack(f"tech.t = {{ cost = {{}}, {keys} }}"), only=True).diagnostics
    assert found.code == code


def test_a_summary_names_the_levels_that_an_absence_brought(game_of):
    game = game_of("""
        tech.many = { cost = {}, max_level = 9 }
        tech.once = { cost = {} }
        tech.hidden = { cost = {}, visible = false }
        action.a = { auto = true, cooldown = 100, clock = "night", rewards = [
          { type = "level", tech = "many" },
          { type = "level", tech = "once", when = "uses(a)" }, { type = "level", tech = "hidden", when = "uses(a)" }] }
    """)
    lines = {say(game, it.text): say(game, it.value) for it in game.away(250).changes}
    assert lines == {"many": "level 1 → level 3", "once": "researched", "a": "used 2 times"}


def test_status_lists_what_has_levels(pack, cli):
    text = 'resource.gold = { start = 99 }\ntech.oven = { cost = { gold = "5 + level(self)" }, max_level = 9 }'
    options = "--pack", pack(text), "--only"
    cli("do", "research", "oven", "3", *options)
    assert "oven level 3 8 gold" in " ".join(cli("status", *options).output.split())
