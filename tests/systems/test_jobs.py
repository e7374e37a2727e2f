"""Jobs: workers who are shared out from a pool."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starcore
from core.brief_packs import do, refusal, reopened, say, values
from core.gears import GEARS, in_gear
from starcore.tools.lints import with_lints

WORK = """
resource.grain = { rate = "workers(farmer)", clock = "always" }
resource.wood = { rate = "felling", clock = "always" }
stat.felling = { base = 0 }
job.farmer = { pool = "folk", reset_by = ["move"] }
job.logger = { pool = "folk", max = 3, modifiers = [{ stat = "felling", add = "2 * workers(self)" }] }
prestige.move = { unlock = true }
"""
SHARES = "workers(farmer)", "workers(logger)", "idle(folk)"


def folk(keys):
    return f'resource.folk = {{ {keys}, clock = "always" }}\n' + WORK


def test_the_summary_tells_of_a_job_that_has_opened(game_of):
    game = game_of(folk("start = 1, rate = 1") + 'job.mayor = { pool = "folk", unlock = "folk >= 150" }')
    told = [[(say(game, it.text), say(game, it.value)) for it in game.away(100).changes] for _ in range(3)]
    assert told == [[], [("mayor", "now available")], []]


def played_in_cuts(game, seconds, cuts):
    for _ in range(cuts):
        game.play(seconds / cuts)
        game = reopened(game)
    return game


def test_raising_is_held_to_what_is_free_and_to_max(game_of):
    game = game_of(folk("start = 5.9, rate = 0"))
    assert refusal(game, "assign logger 4") == "logger holds at most 3"
    game.do("assign logger max")
    assert refusal(game, "assign farmer 3") == "folk: only 2 idle"
    game.do("assign farmer max")
    assert values(game, *SHARES, "felling") == (2, 3, 0, 6)


@pytest.mark.parametrize("word", ["-1", "1.5", "many", "nan", "1e-400"])
def test_a_count_is_a_whole_number(game_of, word):
    with pytest.raises(starcore.BadCommand):
        game_of(folk("start = 5, rate = 0")).do(f"assign farmer {word}")


def test_the_last_go_short_and_fill_again_and_lowering_is_always_accepted(game_of):
    game = game_of(folk("start = 5, rate = 0"))
    do(game, "assign logger 3", "assign farmer 2")
    game.set_amount("folk", 1)
    assert values(game, *SHARES, "felling") == (1, 0, 0, 0)
    game.do("assign logger 2")
    game.set_amount("folk", 9)
    assert values(game, *SHARES) == (2, 2, 5)


def test_a_reset_frees_workers_for_a_job_that_is_short(game_of):
    game = game_of(folk("start = 5, rate = 0"))
    do(game, "assign logger 3", "assign farmer 2")
    game.set_amount("folk", 3)
    assert [say(game, it.value) for it in game.view(game.entry("prestige", "move")).losses] == ["2 at work"]
    game.do("prestige move")
    assert values(game, *SHARES) == (0, 3, 0)


@pytest.mark.parametrize("cuts", [1, 7])
def test_workers_leave_at_the_exact_moment(game_of, cuts):
    game = game_of(folk("start = 5.5, rate = -0.4"))
    do(game, "assign logger 3", "assign farmer 2")
    game = played_in_cuts(game, 14, cuts)
    worked = game.evaluate("grain"), game.evaluate("wood")
    assert worked == pytest.approx((8.75 + 11.25, 2 * (1.25 + 3.75 + 6.25)), abs=1e-4)


def test_a_flowing_stat_an_unlock_and_a_max_are_followed_exactly(game_of):
    game = game_of("""
        resource.heat = { start = 10, rate = -2, clock = "always" }
        stat.ovens = { base = "heat * heat / 25" }
        stat.hands = { base = 9 }
        job.baking = { pool = "ovens" }
        job.drying = { pool = "hands", unlock = "heat >= 7", unlock_text = "Too cold" }
        job.smoking = { pool = "hands", max = "heat / 3" }
        resource.a = { rate = "workers(baking)", clock = "always" }
        resource.b = { rate = "workers(drying)", clock = "always" }
        resource.c = { rate = "workers(smoking)", clock = "always" }
        resource.d = { rate = "idle(hands)", clock = "always" }
    """)
    do(game, "assign baking 2", "assign drying 2", "assign smoking max")
    summary = game.away(100)
    baked = 2.5 + (10 - 50**0.5) / 2
    assert [game.evaluate(it) for it in "abcd"] == pytest.approx([baked, 3, 6, 891], abs=1e-4)
    assert "2 → 0 at work" in [say(game, it.value) for it in summary.changes]
    assert refusal(game, "assign drying max") == "Too cold"
    game.set_amount("heat", 7)
    assert values(game, "workers(drying)", "workers(smoking)") == (2, 2)


def test_each_part_of_a_bulk_purchase_sees_who_is_still_idle(game_of):
    hut = 'tech.hut = { max_level = 9, cost = { folk = 1 }, unlock = "idle(folk) >= 1" }'
    game = game_of(folk("start = 5, rate = 0") + hut)
    do(game, "assign farmer 2", "research hut max")
    assert values(game, "level(hut)", "workers(farmer)") == (3, 2)


@pytest.mark.parametrize(
    "text",
    [
        'resource.folk = { start = 1, rate = "0.1 - 0.3 * workers(cook)", clock = "always" }\n'
        'job.cook = { pool = "folk" }',
        'resource.food = { start = 0.01, rate = "0.1 - 0.3 * workers(cook)", clock = "always" }\n'
        'stat.folk = { base = 1 }\njob.cook = { pool = "folk", unlock = "food > 0" }',
        'resource.food = { start = 2, rate = "0.1 - 0.3 * workers(cook)", clock = "always" }\n'
        'stat.folk = { base = "food / 2" }\njob.cook = { pool = "folk" }',
    ],
)
def test_a_worker_who_eats_what_allows_it_works_its_share_of_the_time(game_of, text):
    whole, cut = (game_of(text + '\nresource.soup = { rate = "workers(cook)", clock = "always" }') for _ in "12")
    whole.do("assign cook 1")
    cut.do("assign cook 1")
    whole.play(1800)
    assert whole.export() == played_in_cuts(cut, 1800, 25).export()
    assert whole.evaluate("soup") == pytest.approx(600, abs=6)


def test_two_pools_that_hover_do_not_keep_each_other_awake(game_of):
    game = game_of("""
        resource.a = { start = 1, rate = "0.1 - 0.3 * workers(x)", clock = "always" }
        resource.b = { start = 1, rate = "0.1 - 0.7 * workers(y)", clock = "night" }
        job.x = { pool = "a" }
        job.y = { pool = "b" }
    """)
    do(game, "assign x 1", "assign y 1")
    game.away(1000)
    assert 0.999 < game.evaluate("min(a, b)") <= game.evaluate("max(a, b)") < 2.01


def test_a_pool_that_leaps_past_its_marks_and_back_still_rests(game_of):
    game = game_of("""
        resource.folk = { start = 3, rate = "1e300 * (1 - workers(cook))", clock = "night" }
        job.cook = { pool = "folk" }
    """)
    game.do("assign cook 3")
    game.away(300)
    assert game.holds("workers(cook) <= folk")


def test_a_reward_ends_a_pause_at_once(game_of):
    game = game_of("""
        resource.folk = { start = 1, rate = "0.001 - workers(cook)", clock = "always" }
        job.cook = { pool = "folk" }
        action.feed = { rewards = [+0.5 folk], auto = "time(night) >= 100", cooldown = 1000, clock = "night" }
    """)
    game.do("assign cook 1")
    game.play(99.9)
    assert game.evaluate("workers(cook)") == 0
    game.play(0.1)
    assert game.evaluate("workers(cook)") == 1


def test_jobs_may_read_one_another(game_of):
    game = game_of("""
        stat.folk = { base = 9 }
        job.apprentice = { pool = "folk", max = "2 * workers(master)" }
        job.master = { pool = "folk", modifiers = [{ stat = "folk", add = 1 }] }
    """)
    do(game, "assign master 2", "assign apprentice max", "assign master 1")
    assert values(game, "workers(apprentice)", "workers(master)", "idle(folk)") == (2, 1, 7)


@pytest.mark.parametrize(
    ("text", "workers"),
    [
        ('stat.folk = { base = "5 - workers(cook)" }\njob.cook = { pool = "folk" }', 2),
        ('stat.folk = { base = 3 }\njob.cook = { pool = "folk", unlock = "idle(folk) >= 1" }', 0),
    ],
)
def test_a_worker_who_undoes_its_own_place_makes_no_endless_loop(game_of, text, workers):
    game = game_of(text)
    do(game, "assign cook 2", "assign cook 3")
    game.away(1000)
    assert reopened(game).evaluate("workers(cook)") == workers


def test_a_pool_that_races_is_looked_at_once_a_second(game_of):
    rest = 'resource.rest = { rate = "idle(folk)", clock = "always" }'
    whole, cut = (game_of(folk("rate = 1e5, cap = 1e7") + rest) for _ in "12")
    whole.play(200)
    assert whole.export() == played_in_cuts(cut, 200, 16).export()
    assert whole.evaluate("idle(folk)") == 1e7
    assert whole.evaluate("rest") == pytest.approx(1.5e9, rel=0.005)


def test_a_pool_past_a_float_runs_on_freely_above_its_jobs(game_of):
    game = game_of(folk('start = "1e400", rate = "1e399"'))
    do(game, "assign logger max", "assign farmer max")
    game = reopened(game)
    game.away(1e6)
    assert game.holds("workers(farmer) == 1e400 and idle(folk) == 1e405 and grain == 1e406")
    game.do(game.view(game.entry("job", "farmer")).fewer.command)


@pytest.mark.parametrize("pool", ["folk", "crew"])
def test_every_gear_gives_the_same(game_of, pool):
    results = []
    for gear in GEARS:
        game = game_of(f"""
            resource.folk = {{ start = 9 }}
            resource.ore = {{}}
            stat.crew = {{ base = "folk" }}
            job.miner = {{ pool = "{pool}" }}
            action.dig = {{ auto = true, cooldown = 1, clock = "night", cost = {{ folk = 0.0078125 }},
              rewards = [{{ type = "resource", resource = "ore", amount = "workers(miner)" }}] }}
        """)
        game.do("assign miner 6")
        with in_gear(gear) as events:
            game.away(2000)
        results.append(game.export())
        assert gear == "step" or events[gear] > 500
    assert game.evaluate("ore") == 128 * (3 * 6 + 5 + 4 + 3 + 2 + 1)
    assert results[0] == results[1] == results[2]


def test_a_sleeping_job_frees_its_workers_and_has_them_back(pack, content_of):
    base = pack(folk("start = 4, rate = 0"))
    mod = pack('job.bard = { pool = "folk", order = -1 }', id="mod", requires=["demo"])
    game = starcore.Game(content_of(base, mod), seed=1)
    game.do("assign bard 3")
    game = reopened(game, content_of(base))
    game.do("assign farmer 4")
    game = reopened(game, content_of(base, mod))
    assert values(game, "workers(bard)", "workers(farmer)") == (3, 1)


def test_the_shares_are_always_those_of_the_amount_as_it_is(pack, content_of):
    content = content_of(
        pack(folk('start = 6, cap = 8, rate = "drift"') + "setting.drift = { type = 'number', default = 0 }")
    )
    moves = st.one_of(
        st.builds("assign {} {}".format, st.sampled_from(["farmer", "logger"]), st.sampled_from([0, 1, 3, "max"])),
        st.builds("option drift {}".format, st.sampled_from([-0.7, -0.25, 0.3, 2])),
        st.floats(0, 9),
    )

    @settings(max_examples=40)
    @given(st.lists(moves, max_size=20))
    def check(listed):
        game = starcore.Game(content, seed=1)
        for move in listed:
            if not isinstance(move, str):
                game.play(move)
            elif game.button(move).enabled:
                game.do(move)
            left = int(game.evaluate("folk") + 1e-9)
            for job in map(game.view, content.entries("job")):
                assert job.workers == min(left, job.assigned)
                left -= job.workers
            assert game.evaluate("idle(folk)") == left

    check()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('job.a = { pool = "2 * folk" }', "bad-value"),
        ("job.a = { pool = 3 }", "bad-value"),
        ('job.a = { pool = "flok" }', "unknown-id"),
        ("job.a = {  max = 1 }", "missing-key"),
        ('job.a = { pool = "folk", max = -1 }', "bad-value"),
        ('job.a = { pool = "folk", max = 0.5 }', "job-never-staffed"),
        ('stat.none = { base = 0 }\njob.a = { pool = "none" }', "job-never-staffed"),
        ('job.a = { pool = "folk", unlock = "workers(self) >= 1" }', "unlock-never-holds"),
        ('stat.rest = { base = "idle(folk)" }', "bad-arguments"),
        ('resource.b = { rate = "1 - workers(a)", clock = "always" }\njob.a = { pool = "b" }', "endless-count"),
        ('resource.b = { rate = 1, clock = "always" }\njob.a = { pool = "b", visible = "idle(b)" }', "endless-count"),
    ],
)
def test_faults(pack, text, code):
    loaded = starcore.load(pack("stat.folk = { base = 3 }\n" + text), only=True)
    assert [it.code for it in with_lints(loaded).diagnostics] == [code]


def test_a_count_with_an_end_may_be_on_a_full_clock(pack):
    text = """
        resource.folk = { rate = "1 + workers(cook) + level(lore)", clock = "always" }
        job.cook = { pool = "folk" }
        skill.lore = { xp = "folk", xp_to_next = 5, max_level = 9 }
    """
    assert not with_lints(starcore.load(pack(text), only=True)).diagnostics


def test_status_shows_them(pack, cli):
    options = "--only", "--pack", pack(folk("start = 5, rate = 0"))
    cli("do", "assign", "logger", 2, *options)
    text = cli("status", *options).output
    assert "folk: 3 of 5 idle" in text
    assert "2 / 3  starcore do assign demo.logger 3" in text
    data = json.loads(cli("status", "--json", *options).stdout)
    assert (data["jobs"]["demo.logger"], data["idle"]) == ({"workers": 2, "assigned": 2, "max": 3}, {"demo.folk": 3})


MILLS = """
resource.wood = { start = 100 }
stat.mills = { base = "level(mill)" }
job.grinding = { pool = "mills", unlock = "level(mill) >= 1", max = 6 }
tech.mill = { cost = { wood = 1 }, max_level = 20, rewards = [{ type = "workers", job = "grinding" }] }
"""


def test_a_new_building_starts_switched_on_and_leaves_the_others_off(game_of):
    game = game_of(MILLS)
    game.do("research mill 3")
    assert values(game, "workers(grinding)", "idle(mills)") == (3, 0)
    game.do("assign grinding 1")
    game.do("research mill 2")
    assert values(game, "workers(grinding)", "idle(mills)") == (3, 2)
    game.do("research mill max")
    assert values(reopened(game), "workers(grinding)", "idle(mills)") == (6, 14)


def test_a_reward_of_workers_takes_only_the_idle(game_of):
    game = game_of(
        folk("start = 5, rate = 0") + 'action.muster = { rewards = [{ type = "workers", job = "farmer", amount = 9 }] }'
    )
    game.do("assign logger 2")
    game.do("act muster")
    assert values(game, *SHARES) == (3, 2, 0)
