"""How well the bot plays each genre, against good play that is worked out by hand."""

import json
import math

import pytest

from starcore import Big
from starcore.tools.simulate import PLAYERS, headlines, simulate
from tools import genre_games as games

HOUR = 3600
GOLD = games.CLOCK + '[resource.gold]\nname = "Gold"\nrate = "income"\nclock = "day"\n[stat.income]\nbase = 1\n'
WELLS = """
    import starcore
    from starcore.kit import moves

    class Wells(starcore.System):
        name = "wells"
        kinds = (starcore.Kind("well", {"properties": {%s}}, record={"wishes": 0}),)

        @starcore.command("finish", "well")
        def wish(self, well):
            yield
            self.game.update(well, wishes=1)

    class WellGuide(starcore.Guide):
        kinds = ("well",)

        def moves_now(self):
            for well in self.game.content.entries("well"):
                if not self.is_reached(well):
                    yield %s

        def is_reached(self, well):
            return self.game.record(well)["wishes"] > 0

    @starcore.hookimpl
    def starcore_systems():
        yield Wells

    @starcore.hookimpl
    def starcore_guides():
        yield WellGuide
"""
WISH = 'moves.Chore(well, f"finish {well.id}")'


@pytest.fixture
def play(make_pack, content_of):
    def play(content, seconds=HOUR, player="active", plugin=None, **options):
        return simulate(content_of(make_pack(content, plugin=plugin)), PLAYERS[player], seconds, **options)

    return play


def total(report, resource):
    return report.earned[f"resource.demo.{resource}"][-1][1]


def gives(resource, amount):
    return f'rewards = [{{ type = "resource", resource = "{resource}", amount = "{amount}" }}]\n'


def test_a_clicker_is_played_about_as_well_as_by_payback_to_the_instant(play):
    works = [[15, 0.1], [100, 1], [1100, 8], [12000, 47], [130000, 260]]
    income, time, earned = 5.0, 0.0, 0.0
    while time + (best := min(works, key=lambda it: it[0] / income + it[0] / it[1]))[0] / income < HOUR:
        time, earned, income = time + best[0] / income, earned + best[0], income + best[1]
        best[0] *= 1.15
    report = play(games.CLICKER, clicks=5)
    assert report.clicks == 5 * HOUR
    assert total(report, "gold") == pytest.approx(earned + income * (HOUR - time), rel=0.2)


def test_with_no_clicks_a_clicker_stalls_and_says_why(play):
    report = play(games.CLICKER, 600, clicks=0)
    assert (report.clicks, report.stalled_at) == (0, 0)
    assert report.reasons["tech.demo.pan"] == "nothing brings in Gold"


def test_a_chain_is_played_past_the_range_of_floats(play):
    content = games.CHAINS.replace("start = 10", 'start = "1e300"').replace('tier_0 = "', 'tier_0 = "1e299 * ')
    content = content.replace('rate = "tier_1 *', 'rate = "1e299 * tier_1 *')
    report = play(content, after_turn=lambda game: game.amount("points") >= 1)
    assert {"tech.demo.buy_6", "prestige.demo.crunch"} <= report.reached.keys()
    assert total(report, "tier_0") > Big("1e319")


def test_a_village_is_fed_and_builds_its_hall(play):
    food = []
    report = play(games.VILLAGE, 2400, after_turn=lambda game: food.append(game.amount("food")))
    assert not report.never
    assert min(food) > 0


def test_workers_make_what_a_poor_trade_would_bring_more_slowly(play):
    content = """
    clock.day.mode = "paused"
    stat.folk.base = 10
    resource.grain = { name = "Grain", rate = "workers(reaper)", clock = "day" }
    resource.stone = { name = "Stone", rate = "0.5 * workers(mason)", clock = "day" }
    resource.brick = { name = "Brick", rate = "0.5 * workers(potter)", clock = "day" }
    job.reaper = { name = "Reaper", pool = "folk" }
    job.mason = { name = "Mason", pool = "folk" }
    job.potter = { name = "Potter", pool = "folk" }
    tech.keep = { name = "Keep", cost = { stone = 2000, brick = 2000 } }
    goal.safe = { name = "Safe", done = "level(keep)" }
    """
    for good in ("stone", "brick"):
        content += f'[action.buy_{good}]\nname = "Buy"\ncost.grain = 5\n' + gives(good, 1)
    # Five of each take 800 s, and ten reapers 2,000 s.
    assert play(content, 2400).reached["tech.demo.keep"] < 1400


def test_a_skiller_crafts_along_the_chain_and_buys_back_nothing(play):
    report = play(games.SKILLS, 2400)
    # With the pick a blade takes 12 s, so the cape's 100 blades and 10 gems take 1,300 s.
    assert report.reached["tech.demo.cape"] - report.reached["tech.demo.pick"] <= 1300
    assert report.commands < 50


def test_a_visitor_leaves_on_what_the_goal_needs_and_not_on_a_craft_that_would_run_dry(play):
    def task(id, gives, more=""):
        rewards = ", ".join(f'{{ type = "resource", resource = "{it}", amount = 1 }}' for it in gives)
        return f'project.{id} = {{ name = "Task", queue = "hands", duration = 5, rewards = [{rewards}]{more} }}'

    lines = [
        'clock.day.mode = "capped"',
        'queue.hands = { slots = 1, clock = "day", claim = "auto", repeat = "always" }',
        *(f'resource.{it}.name = "Goods"' for it in ("ore", "bars", "slag", "soot", "ash", "berries", "leaves")),
        task("dig", ["ore"]),
        task("smelt", ["bars", "slag", "soot", "ash"], ", cost.ore = 1"),
        task("pick", ["berries", "leaves"]),
        'tech.bell = { name = "Bell", cost.bars = 3000 }',
        'goal.ring = { name = "Ring", done = "level(bell) >= 1" }',
    ]
    assert play("\n".join(lines), 17 * HOUR, player="visits").reached["tech.demo.bell"] == 16 * HOUR


def long_work(**projects):
    """One slot, and gold at 1 a second."""
    lines = [
        f'[project.{id}]\nname = "Work"\nqueue = "bench"\nduration = "7h"\n{rest}\n' for id, rest in projects.items()
    ]
    return GOLD + '[queue.bench]\nslots = 1\nclock = "day"\n' + "".join(lines)


@pytest.mark.parametrize(("factor", "nightly"), [(3, 2 * 8 * HOUR), (1.01, 5000)])
def test_a_visitor_weighs_a_boost_by_what_it_adds_while_it_lasts(play, factor, nightly):
    content = long_work(haul=gives("gold", 5000), tune='rewards = [{ type = "buff", buff = "tuned" }]')
    content += '[buff.tuned]\nname = "Tuned"\nduration = "8h"\nclock = "day"\n'
    content += f'modifiers = [{{ stat = "income", multiply = {factor} }}]'
    extra = total(play(content, 12 * 8 * HOUR, "visits"), "gold") - 12 * 8 * HOUR
    # Two nights go to trying each, and a boost pays a night later.
    assert extra >= 9 * nightly


def test_a_visitor_leaves_on_no_work_whose_gain_a_full_store_would_turn_away(play):
    content = long_work(haul=gives("gold", 500), carve=gives("beads", 1)).replace("[stat", "cap = 900\n[stat")
    content += '[resource.beads]\nname = "Beads"\n[goal.hoard]\nname = "Hoard"\ndone = "total_earned(gold) >= 1e9"'
    assert total(play(content, 12 * 8 * HOUR, "visits"), "beads") >= 10


def test_a_token_is_worth_the_choice_that_it_pays_for(play):
    content = (
        long_work(haul=gives("gold", 5000), comb=gives("shells", 1))
        + f"""
        [resource.shells]
        name = "Shells"
        [goal.hoard]
        name = "Hoard"
        done = "total_earned(gold) >= 1e9"
        [event.trader]
        name = "Trader"
        clock = "day"
        every = 1
        unlock = "shells >= 1"
        [[event.trader.choices]]
        text = "A little"
        cost.shells = 1
        {gives("gold", 10)}
        [[event.trader.choices]]
        text = "A lot"
        cost.shells = 1
        {gives("gold", 50000)}
    """
    )
    assert total(play(content, 12 * 8 * HOUR, "visits"), "gold") - 12 * 8 * HOUR >= 7 * 50000


def test_layers_and_a_challenge_are_all_played(play):
    report = play(games.LAYERS)
    assert not report.never
    assert {it.outcome for it in report.runs} >= {"reset", "won"}


def test_a_prestige_is_done_when_its_gain_a_minute_peaks(play):
    # sqrt(t - 200) / t is highest at t = 400.
    content = GOLD.replace("[stat", 'reset_by = ["again"]\n[stat') + '[resource.stars]\nname = "Stars"\n'
    content += '[prestige.again]\nname = "Again"\nunlock = "gold >= 201"\n' + gives("stars", "sqrt(max(0, gold - 200))")
    run = play(content, 600).runs[0]
    assert run.gains["resource.demo.stars"] / run.seconds > 0.97 * math.sqrt(200) / 400


def test_a_visitor_does_not_put_off_a_prestige_that_would_multiply_income(play):
    def first_reset(bonus):
        content = f"""
            [resource.fame]
            name = "Fame"
            modifiers = [{{ stat = "income", multiply = "1 + {bonus} * fame" }}]
            [prestige.move]
            name = "Move"
            unlock = "earned(gold) >= 40e3"
            rewards = [{{ type = "resource", resource = "fame", amount = "(earned(gold) / 40e3) ** 1.5" }}]
        """
        return play(GOLD + content, 30 * HOUR, "visits").reached.get("prestige.demo.move")

    assert first_reset(bonus=0.01) is None
    assert first_reset(bonus=10) == pytest.approx(16 * HOUR, abs=60)


def test_a_visitor_does_not_put_off_a_prestige_whose_gain_pays_only_later(play):
    content = """
        [resource.fame]
        name = "Fame"
        [prestige.move]
        name = "Move"
        unlock = "earned(gold) >= 40e3"
        rewards = [{ type = "resource", resource = "fame", amount = "(earned(gold) / 40e3) ** 1.5" }]
    """
    reached = play(GOLD + content, 17 * HOUR, "visits").reached
    assert reached["prestige.demo.move"] == pytest.approx(16 * HOUR, abs=60)


def test_weighing_a_locked_prestige_leaves_no_notice(play):
    content = GOLD + '[resource.stars]\nname = "Stars"\n[tech.mill]\nname = "Mill"\ncost = { gold = 5 }\n'
    content += '[prestige.again]\nname = "Again"\nunlock = "stars >= 1"\n' + gives("stars", "log10(stars)")
    assert not play(content, 60).notices


def test_it_never_undoes_a_purchase(play):
    content = GOLD + '[tech.mill]\nname = "Mill"\nmax_level = 5\ncost = { gold = 10 }\nrefund = 1\n'
    content += (
        'modifiers = [{ stat = "income", add = "level(self)" }]\n[action.raze]\nname = "Raze"\nunlock = "level(mill)"\n'
    )
    content += 'rewards = [{ type = "level", tech = "mill", amount = -1 }]'
    levels = []
    play(content, 300, after_turn=lambda game: levels.append(game.evaluate("level(mill)")))
    assert levels == sorted(levels)
    assert levels[-1] == 5


def test_it_answers_events_switches_on_automations_and_leaves_alone_what_it_must(play):
    content = GOLD + '[event.comet]\nname = "Comet"\nclock = "day"\nevery = 100\nlasts = 2\n' + gives("gold", 1)
    content += '[action.cheat]\nname = "Cheat"\nbot = false\n' + gives("gold", 1000)
    content += '[tech.wall]\nname = "Wall"\ncost = { gold = 50 }\nbot = false\n'
    content += '[automation.mason]\nname = "Mason"\nclock = "day"\ndefault = false\ndo = ["research wall"]\n'
    report = play(content, 350)
    assert total(report, "gold") == 353
    assert report.reasons == {"action.demo.cheat": "left alone: bot = false"}


@pytest.mark.parametrize(("keys", "is_left_to_it"), [("", True), ("every = 60", False), ('when = "gold > 1e9"', False)])
def test_it_leaves_a_purchase_to_an_automation_that_is_prompt(play, keys, is_left_to_it):
    content = GOLD + '[tech.mine]\nname = "Mine"\nmax_level = "unlimited"\ncost = { gold = "2 * 1.2 ** level(self)" }\n'
    content += 'modifiers = [{ stat = "income", add = "level(self)" }]\n'
    content += f'[automation.boss]\nname = "Boss"\nclock = "day"\ndo = ["research mine max"]\n{keys}\n'
    report = play(content, 200)
    assert (report.commands == 0) == is_left_to_it and total(report, "gold") > 2000


def test_the_report_names_what_is_out_of_reach_or_not_worth_buying(play):
    content = GOLD.replace("[stat", "cap = 500\n[stat") + '[tech.tower]\nname = "Tower"\ncost = { gold = 900 }\n'
    content += '[tech.curse]\nname = "Curse"\ncost = { gold = 5 }\nmodifiers = [{ stat = "income", multiply = 0.5 }]\n'
    report = play(content + '[tech.statue]\nname = "Statue"\ncost = { gold = 300 }\n', 2 * 86400, "visits")
    assert report.reasons["tech.demo.tower"] == "900 Gold is above the cap of 500"
    assert report.not_worth_buying == {
        "tech.demo.curse": "it would lower income",
        "tech.demo.statue": "it changes nothing",
    }
    assert [(len(it.firsts), it.commands, it.visits) for it in report.days] == [(2, 1, 3), (0, 0, 3)]
    assert (300, "tech.demo.statue") in [(it.seconds, it.awaited) for it in report.waits]


def test_a_guide_lets_it_play_a_mod(play):
    report = play("[well.deep]\n[well.dry]\nbot = false\n", 60, plugin=WELLS % ("", WISH))
    assert (list(report.reached), report.never, report.unmeasured) == (["well.demo.deep"], ("well.demo.dry",), ())


def test_a_kind_keeps_a_key_bot_of_its_own(play):
    report = play("[well.deep]\nbot = false\n[well.wide]\nbot = 3\n", 60, plugin=WELLS % ('"bot": {}', WISH))
    assert not report.never


def test_a_guide_that_fails_is_named(play):
    (notice,) = play("[well.deep]\n", 60, plugin=WELLS % ("", "7")).notices
    assert "`demo`, whose guide failed" in notice


@pytest.mark.parametrize(("mark", "told"), [("", 1), ('@starcore.hears("prestige")', 0)])
def test_it_says_what_a_hook_that_hears_all_costs(play, mark, told):
    plugin = f"import starcore\n@starcore.hookimpl\n{mark}\ndef starcore_event(game, event):\n    pass\n"
    assert [label for label, _ in headlines(play(GOLD, 60, plugin=plugin))].count("Event hook") == told


def test_the_exported_save_can_be_played_on(cli, make_pack, tmp_path):
    packs, file = ("--only", "--pack", make_pack(games.CLICKER)), tmp_path / "last.json"
    report = json.loads(cli("simulate", *packs, "--for", "5m", "--clicks", 10, "--export", file, "--json").stdout)
    assert report["clicks"] == 3000
    assert cli("save", "import", file, *packs).exit_code == 0
    assert '"uses":30' in cli("save", "export").stdout


@pytest.mark.parametrize("option", [("--clicks", "nan"), ("--clicks", -1), ("--export", "nowhere/last.json")])
def test_a_bad_option_is_wrong_usage(cli, option):
    assert cli("simulate", *option).exit_code == 2


def test_it_plays_on_from_a_save_and_counts_time_from_there(cli, make_pack, tmp_path):
    techs = "".join(f'tech.t{n} = {{ name = "T", cost = {{ gold = {n} }} }}\n' for n in (10, 500))
    options, file = ("simulate", "--only", "--pack", make_pack(techs + GOLD)), tmp_path / "save.json"
    assert cli(*options, "--for", "110", "--export", file).exit_code == 0
    saved = file.read_bytes()
    report = json.loads(cli(*options, "--for", "1h", "--from", file, "--json").stdout)
    assert report["reached"] == {"tech.demo.t500": 400} and report["seconds"] == HOUR
    assert file.read_bytes() == saved
    file.write_text("{")
    refused = cli(*options, "--from", file)
    assert refused.exit_code == 1 and "save.json" in refused.output


def test_a_flow_that_is_handed_in_counts_as_what_it_becomes(play):
    content = """
    clock.day.mode = "capped"
    stat.hands.base = 1
    resource.gold = { name = "Gold" }
    resource.till = { name = "Till", rate = "1 + workers(clerk)", clock = "day" }
    resource.dust = { name = "Dust", rate = "1 + 2 * workers(sweeper)", clock = "day" }
    job.sweeper = { name = "Sweeper", pool = "hands" }
    job.clerk = { name = "Clerk", pool = "hands" }
    tech.shop = { name = "Shop", cost = { gold = 2000 } }
    automation.bank = { name = "Bank", do = ["act cash_up"], every = "10s", clock = "day" }
    [action.cash_up]
    name = "Cash up"
    bot = false
    rewards = [
      { type = "resource", resource = "gold", amount = "till" },
      { type = "resource", resource = "till", set = 0 },
    ]
    """
    assert play(content, 2400).reached["tech.demo.shop"] < 1200
