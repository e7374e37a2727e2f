"""Automations: commands that are given for the player."""

import json
import random

import pytest

import starcore
from core.brief_packs import do, reopened, say, values
from core.gears import GEARS, in_gear

FARMS = """
resource.gold = { rate = "4 + level(farm)", clock = "night" }
tech.farm = { max_level = "unlimited", cost = { gold = "10 * 2 ** level(self)" } }
"""
WELL = """
import starcore

class Wells(starcore.System):
    name = "wells"

    @starcore.command("dig")
    def dig(self):
        {check}
        yield
        self.game.add("holes", 1)
        {after}

@starcore.hookimpl
def starcore_systems():
    yield Wells
"""
DIGGER = """
resource.gold = { rate = 4, clock = "night" }
resource.holes = { start = 0 }
automation.digger = { do = ["dig"], every = 100, clock = "night" }
"""


def buyer(*commands, keys=""):
    return f'automation.buyer = {{ do = {json.dumps(commands)}, clock = "night"{keys and ", " + keys} }}\n'


def first_moment(game, condition, within):
    """To the millisecond, as play is cut there."""
    for step in range(1, round(within * 1000) + 1):
        game.play(0.001)
        if game.holds(condition):
            return step / 1000
    return None


def test_it_acts_at_the_first_moment_and_waits_for_the_next_price(game_of):
    game = game_of(FARMS + buyer("research farm"))
    assert first_moment(game, "level(farm) == 1", 3) == 2.5
    game.play(3.999)
    assert game.evaluate("level(farm)") == 1
    game.play(0.001)
    assert values(game, "level(farm)", "gold", "uses(buyer)") == (2, 0, 2)


def test_it_runs_all_that_are_accepted_in_order_and_then_rests(game_of):
    game = game_of(
        """
        resource.gold = { start = 25 }
        tech.dear = { cost = { gold = 100 } }
        tech.first = { max_level = 9, cost = { gold = 10 } }
        tech.second = { max_level = 9, cost = { gold = 2 } }
        """
        + buyer("research dear", "research first", "research second max", keys='every = "5s"')
    )
    assert values(game, "level(dear)", "level(first)", "level(second)", "gold") == (0, 1, 7, 1)
    game.add("gold", 10)
    game.play(4.999)
    assert game.evaluate("level(first)") == 1
    game.play(0.001)
    assert game.evaluate("level(first)") == 2


def test_when_keeps_a_reserve_that_the_player_sets(game_of):
    setting = 'setting.reserve = { type = "number", default = 30 }\n'
    game = game_of(FARMS + setting + buyer("research farm", keys='when = "gold >= reserve + price(farm, gold)"'))
    game.play(9.999)
    assert game.evaluate("level(farm)") == 0
    game.do("option reserve 0")
    assert values(game, "level(farm)", "gold") == (1, 29.996)


def test_the_switch_works_while_it_is_locked(game_of):
    game = game_of(FARMS + buyer("research farm", keys='unlock = "gold >= 100", default = false'))
    view = game.view(entry := game.entry("automation", "buyer"))
    assert (view.on, view.switch.command) == (False, "automate demo.buyer on")
    game.do("automate buyer on")
    game.play(24.9)
    assert values(game, "level(farm)", "active(buyer)") == (0, 1)
    game.play(0.1)
    assert game.evaluate("level(farm)") == 1
    game.do("automate buyer off")
    game = reopened(game)
    game.away(3600)
    assert (game.evaluate("level(farm)"), say(game, game.view(entry).status)) == (1, "Switched off")


def test_switching_off_and_on_does_not_end_its_rest(game_of):
    game = game_of("resource.gold = { start = 0 }\naction.tap = { rewards = [+1 gold] }\n" + buyer("act tap"))
    do(game, "automate buyer off", "automate buyer on")
    assert game.amount("gold") == 1


def test_automatic_actions_come_first_and_then_automations_by_order(game_of):
    game = game_of(
        """
        resource.gold = { rate = 1, clock = "night" }
        resource.goods = { start = 0 }
        action.z = { auto = "uses(z) < 1", cooldown = 1, clock = "night", cost = { gold = 5 }, rewards = [+1 goods] }
        tech.one = { cost = { gold = 5 } }
        tech.two = { cost = { gold = 5 } }
        automation.a = { do = ["research two"], clock = "night", order = 2 }
        automation.b = { do = ["research one"], clock = "night", order = 1 }
        """
    )
    for expected in ((1, 0, 0), (1, 1, 0), (1, 1, 1)):
        game.play(5)
        assert values(game, "goods", "level(one)", "level(two)") == expected


@pytest.mark.parametrize(
    ("command", "more", "done", "moment"),
    [
        ("research farm 2", "", "level(farm) == 2", 7.5),
        ("prestige leap", 'prestige.leap = { unlock = "gold >= 5" }', "resets(leap) == 1", 1.25),
        (
            "start trip",
            'queue.yard = { slots = 1, clock = "night" }\n'
            'project.trip = { queue = "yard", duration = 9, cost = { gold = 3 }, rewards = [] }',
            "running(trip)",
            0.75,
        ),
        ("act tap", 'action.tap = { cooldown = 1.3, clock = "night", rewards = [+1 gold] }', "uses(tap) == 2", 1.3),
    ],
)
def test_any_command_is_given_at_its_exact_moment(game_of, command, more, done, moment):
    assert first_moment(game_of(FARMS + buyer(command) + more), done, 8) == moment


@pytest.mark.parametrize(
    ("check", "moment"),
    [
        ('self.game.require(cost={self.game.entry("resource", "gold"): 5})', 1.25),
        ('if not self.game.holds("gold >= 5"): raise starcore.Refused("poor")', 1.25),
        ('if self.game.amount("gold") < 5: raise starcore.Refused("poor")', 2),
    ],
)
def test_a_mods_command_is_tried_each_second_only_if_it_does_not_say_what_it_waits_for(game_of, check, moment):
    game = game_of(DIGGER, plugin=WELL.format(check=check, after=""))
    assert first_moment(game, "holes == 1", 3) == moment


def test_a_reload_gives_no_extra_try(game_of):
    check = 'if self.game.amount("gold") < 5: raise starcore.Refused("poor")'
    game = game_of(DIGGER, plugin=WELL.format(check=check, after=""))
    game.play(1.5)
    assert first_moment(reopened(game), "holes == 1", 1) == 0.5


def test_a_refusal_after_the_yield_undoes_that_command_alone(game_of):
    text = DIGGER.replace('["dig"]', '["act tap", "dig"]') + "action.tap = { rewards = [+1 gold] }"
    game = game_of(text, plugin=WELL.format(check="", after='raise starcore.Refused("rock")'))
    assert values(game, "holes", "uses(tap)") == (0, 1)


def test_prestiges_that_are_always_open_do_not_loop_at_one_instant(game_of):
    game = game_of(
        "prestige.leap = { unlock = true }\n"
        + buyer("prestige leap", "automate buyer off", "automate buyer on", keys='every = "0 * resets(leap)"')
    )
    game.play(1)
    assert game.evaluate("resets(leap)") == 21


def test_it_stops_with_its_clock_and_is_told_in_the_summary(game_of):
    game = game_of("resource.gold = { start = 0 }\naction.tap = { rewards = [+1 gold] }\n" + buyer("act tap"))
    summary = game.away(86400)
    assert game.amount("gold") == 8 * 3600 + 1
    assert [(say(game, it.text), say(game, it.value)) for it in summary.changes] == [("buyer", "acted 28,800 times")]


def test_its_events_are_marked_as_automatic(game_of):
    game, heard = game_of(FARMS + buyer("research farm")), []
    game.listen(heard.append)
    game.play(3)
    assert [(it.name, it.data["automatic"]) for it in heard] == [("researched", True)]


def test_a_feat_that_holds_between_two_of_its_commands_is_not_missed(game_of):
    game = game_of(
        """
        resource.gold = { start = 0, reset_by = ["leap"] }
        action.tap = { rewards = [+9 gold] }
        prestige.leap = { unlock = true }
        achievement.rich = { unlock = "gold >= 9" }
        """
        + buyer("act tap", "prestige leap")
    )
    assert values(game, "gold", "achieved(rich)") == (0, 1)


def test_ids_are_those_of_the_pack_that_wrote_the_command(pack, content_of):
    mod = pack(
        'tech.farm = { max_level = 3, cost = {} }\n[patch.automation.buyer]\nappend.do = ["research farm"]',
        id="mod",
        requires=["demo"],
    )
    game = starcore.Game(content_of(pack(FARMS + buyer("research farm")), mod))
    assert game.entry("automation", "buyer")["do"] == ("research demo.farm", "research mod.farm")


@pytest.mark.parametrize(
    ("automation", "message"),
    [
        (buyer("reserch farm"), "there is no command `reserch`"),
        (buyer("research frm"), "`frm`"),
        (buyer("research"), "write this command as `research TECH [N|max]`"),
        (buyer("research farm mxa"), "`mxa` does not fit here"),
        (buyer("research farm 0"), "`0` is not a count"),
        (buyer("automate buyer maybe"), "`maybe` does not fit here"),
        (buyer(" "), "this command is empty"),
        (buyer(), "cannot be empty"),
        (buyer("research farm", keys="every = 0"), "at least 50 ms"),
        (buyer("research farm").replace("night", "always"), "`full`"),
    ],
)
def test_a_fault_is_one_located_error(pack, automation, message):
    (error,) = starcore.load(pack(FARMS + automation), only=True).errors
    assert message in error.message
    assert error.line == 6


def test_status_lists_them(pack, cli):
    options = "status", "--only", "--pack", pack(FARMS + buyer("research farm"))
    assert "Waiting." in cli(*options).output
    assert json.loads(cli(*options, "--json").output)["automations"] == {"demo.buyer": {"on": True, "uses": 0}}


def shop(rng):
    """Buyers that share funds, raise one another's income and prices, and craft and sell."""
    price = [rng.choice(["3", "2 + level(self)", "5 * 1.02 ** level(self)", "1 + level(t0) / 9"]) for _ in range(3)]
    rate = rng.choice(['rate = "1 + income", clock = "night"', "start = 1e5", 'rate = 3, cap = 40, clock = "night"'])
    lines = [f"resource.gold = {{ {rate} }}", "resource.wood = { cap = 900 }", "stat.income = { base = 0 }"]
    for at in range(3):
        keys = rng.choice(["", ', requires = ["t0"]' if at else "", ', unlock = "wood >= 4"', ", rewards = [+1 wood]"])
        most = rng.choice(['"unlimited"', '"unlimited"', 30, '"5 + uses(sell)"'])
        lines.append(
            f'tech.t{at} = {{ max_level = {most}, cost = {{ gold = "{price[at]}" }}{keys}, '
            'modifiers = [{ stat = "income", add = "level(self) / 16" }] }'
        )
    lines += ["action.chop = { rewards = [+1.1 wood] }", "action.sell = { cost = { wood = 3 }, rewards = [+7 gold] }"]
    commands = ["research t0", "research t1", "research t2", "act chop", "act sell"] * 3 + ["act sell max"]
    for at in range(rng.randint(1, 3)):
        chosen = json.dumps(rng.sample(commands, rng.choice([1, 1, 2, 3])))
        when = rng.choice(["true", "true", "gold >= 9 + price(t1, gold)", "level(t0) < 50"])
        every = rng.choice([1, 0.25, 2.5])
        lines.append(f'automation.a{at} = {{ do = {chosen}, when = "{when}", every = {every}, clock = "night" }}')
    return "\n".join(lines).replace('"true"', "true")


def test_each_gear_and_any_cut_give_one_result(pack, content_of):
    done = dict.fromkeys(("loop", "jump"), 0)
    for seed in range(24):
        content, results = content_of(pack(shop(random.Random(seed)))), []
        for gear in GEARS:
            with in_gear(gear) as events:
                game = starcore.Game(content, seed=1)
                game.play(150)
            results.append(game.export())
            done = {it: count + events[it] for it, count in done.items()}
        game = starcore.Game(content, seed=1)
        for seconds in (0.3, 41.123456, 108.576544):
            game = reopened(game)
            game.play(seconds)
        assert results == [game.export()] * 3, seed
    assert min(done.values()) > 500


@pytest.mark.parametrize("gear", GEARS)
def test_a_count_is_bought_at_its_moment_while_a_skill_follows_a_flow(game_of, gear):
    game = game_of(
        FARMS
        + """
        resource.xp = { rate = 1, clock = "night" }
        skill.lore = { xp = "xp", xp_to_next = 100 }
        """
        + buyer("research farm 2", keys="every = 100")
    )
    with in_gear(gear):
        game.play(8)
    assert values(game, "level(farm)", "gold") == (2, 0.5 * 6)


def test_a_count_whose_later_rounds_are_locked_is_not_forgotten(game_of):
    farms = FARMS.replace("max_level", 'unlock = "gold >= 25", max_level')
    game = game_of(farms + buyer("research farm 2", keys="every = 100"))
    game.play(8.5)
    assert game.evaluate("level(farm)") == 0
    game.play(0.5)
    assert game.evaluate("level(farm)") == 2


@pytest.mark.parametrize("owned", [0, 1])
def test_a_count_that_has_no_room_does_not_delay_the_next_command(game_of, owned):
    barn = 'resource.wood = { start = 5, rate = 1, clock = "night" }\ntech.barn = { cost = { wood = 4 } }\n'
    game = game_of(FARMS + barn + buyer("research barn 2", "research farm"))
    do(game, *["research barn"] * owned)
    assert first_moment(game, "level(farm)", 4) == 2.5


def test_a_free_action_to_the_max_is_refused_and_time_goes_on(game_of):
    game = game_of(FARMS + "action.beg = { rewards = [+1 gold] }\n" + buyer("act beg max"))
    game.away(3600)
    assert values(game, "uses(beg)", "gold") == (0, 4 * 3600)


def test_a_worker_is_assigned_at_the_moment_that_the_pool_has_one(game_of):
    game = game_of(
        """
        resource.folk = { rate = 0.4, clock = "night" }
        resource.grain = { rate = "workers(farmer)", clock = "night" }
        job.farmer = { pool = "folk" }
        """
        + buyer("assign farmer 1")
    )
    game.play(4)
    assert values(game, "grain") == (1.5,)


@pytest.mark.parametrize("refused", ["assign idler 1", "assign idler max", "assign none 1", "research gift 2"])
def test_a_refused_command_that_touches_a_flow_does_not_delay_the_others(game_of, refused):
    game = game_of(
        FARMS
        + """
        resource.folk = { rate = 0.1, clock = "night" }
        job.idler = { pool = "folk", unlock = false }
        job.none = { pool = "folk", max = 0 }
        tech.gift = { cost = {}, rewards = [+1 folk] }
        """
        + buyer(refused, "research farm")
    )
    game.play(3)
    assert values(game, "level(farm)", "gold") == (1, 0.5 * 5)


def test_what_an_automatic_action_makes_counts_for_a_feat_before_an_automation_spends_it(game_of):
    game = game_of("""
        resource.ore = { }
        action.dig = { auto = true, cooldown = 2, clock = "night", rewards = [+10 ore] }
        tech.drill = { max_level = "unlimited", cost = { ore = 10 } }
        automation.buyer = { do = ["research drill"], every = 2, clock = "night" }
        achievement.ten = { unlock = "ore >= 10" }
    """)
    game.play(1)
    assert values(game, "level(drill)", "ore", "achieved(ten)") == (1, 0, 1)
