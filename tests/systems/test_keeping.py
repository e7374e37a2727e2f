"""What a reset keeps, milestones, and the functions that tell of resets."""

import pytest

import starcore
from core.brief_packs import do, reopened, say, values
from core.gears import GEARS, in_gear

LAYERS = """
prestige.sow = { unlock = true }
prestige.reap = { unlock = true, includes = ["sow"] }
resource.seed = { reset_by = ["sow"] }
resource.grain = {}
"""


def losses(game, prestige):
    return {say(game, it.text) for it in game.view(game.entry("prestige", prestige)).losses}


@pytest.mark.parametrize(
    ("items", "prestige", "kept"),
    [
        ('{ prestige = "sow", unless = "seed >= 5" }', "sow", True),
        ('{ prestige = "sow", unless = "seed >= 6" }', "sow", False),
        ('{ prestige = "sow", unless = "seed >= 5" }', "reap", True),
        ('{ prestige = "sow", unless = "seed >= 6" }', "reap", False),
        ('{ prestige = "sow", unless = "seed >= 5" }, "reap"', "sow", True),
        ('{ prestige = "sow", unless = "seed >= 5" }, "reap"', "reap", False),
        ('{ prestige = "sow", unless = true }, { prestige = "sow", unless = "grain" }', "sow", False),
        ('{ prestige = "reap", unless = false }', "sow", True),
        ('{ prestige = "sow", unless = "level(self) == 1 and resets(sow) == 0" }', "sow", True),
        ('{ prestige = "sow" }', "sow", False),
    ],
)
def test_the_warning_and_the_reset_agree_on_what_is_kept(game_of, items, prestige, kept):
    game = game_of(LAYERS + f"tech.hoe = {{ cost = {{}}, reset_by = [{items}] }}")
    game.set_amount("seed", 5)
    game.do("research hoe")
    assert losses(game, prestige) == {"seed"} | (set() if kept else {"hoe"})
    game.do(f"prestige {prestige}")
    assert values(game, "seed", "level(hoe)") == (0, kept)


def test_a_queue_keeps_its_projects(game_of):
    game = game_of(
        LAYERS
        + """
        queue.yard = { slots = 1, clock = "night", reset_by = [{ prestige = "sow", unless = "seed" }] }
        project.dig = { queue = "yard", duration = 9, rewards = [] }
        """
    )
    game.set_amount("seed", 1)
    do(game, "start dig", "prestige sow")
    assert game.holds("running(dig)")
    game.do("prestige sow")
    assert not game.holds("running(dig)")


ASKS = """
import starcore
class Asks(starcore.System):
    name = "asks"
    initial_state = {"lost": False}
    def reset(self, prestiges):
        with self.edit() as state:
            state["lost"] = self.game.is_reset_by(self.game.entry("tech", "hoe"), prestiges)
    @starcore.function("lost")
    def lost(self):
        return self.state["lost"]
@starcore.hookimpl
def starcore_systems():
    yield Asks
"""


def test_a_plugin_that_asks_during_the_reset_gets_the_answer_from_before_it(game_of):
    game = game_of(LAYERS + 'tech.hoe = { cost = {}, reset_by = [{ prestige = "sow", unless = "seed" }] }', plugin=ASKS)
    game.set_amount("seed", 1)
    game.do("prestige sow")
    assert not game.holds("lost()")
    game.do("prestige sow")
    assert game.holds("lost()")


def test_a_milestone_is_lost_and_won_again(game_of):
    game = game_of(LAYERS + 'achievement.heap = { unlock = "seed >= 3", rewards = [+1 grain], reset_by = ["reap"] }')
    game.set_amount("seed", 3)
    do(game, "collect heap", "prestige sow")
    assert losses(game, "reap") == {"heap"}
    game.do("prestige reap")
    assert not game.holds("achieved(heap)")
    game.set_amount("seed", 3)
    game.do("collect heap")
    assert game.amount("grain") == 2


def test_patches_find_and_change_an_item_with_a_condition(pack, content_of):
    base = pack(LAYERS + 'tech.hoe = { cost = {}, reset_by = [{ prestige = "sow", unless = "grain >= 9" }] }')
    patch = '[patch.tech."*"]\nwhere = { reset_by = "demo.sow" }\nset = { "reset_by.0.unless" = "$old or seed" }'
    game = starcore.Game(content_of(base, pack(patch, id="mod", requires=["demo"])))
    game.set_amount("seed", 1)
    do(game, "research hoe", "prestige sow")
    assert game.holds("level(hoe)")


@pytest.mark.parametrize(
    ("item", "code"),
    [
        ('{ prestige = "sov" }', "unknown-id"),
        ('{ unless = "seed" }', "missing-key"),
        ('{ prestige = "sow", unles = "seed" }', "unknown-key"),
        ('{ prestige = "sow", unless = "sead" }', "unknown-id"),
        ("3", "wrong-type"),
    ],
)
def test_a_bad_item_gets_one_error(pack, item, code):
    loaded = starcore.load(pack(LAYERS + f"tech.hoe = {{ cost = {{}}, reset_by = [{item}] }}"), only=True)
    assert [it.code for it in loaded.errors] == [code]


MOD = """
clock.own = { mode = "capped", cap = "8h" }
resource.chaff = { reset_by = ["sow"] }
tech.sieve = { cost = {}, reset_by = [{ prestige = "sow", unless = "grain + chaff >= 2" }] }
resource.rust = { rate = "since(sow, night)", clock = "night" }
"""


@pytest.fixture
def load(pack, home):
    pack(LAYERS, at=home.mods / "demo")
    pack(MOD, id="mod", requires=["demo"], at=home.mods / "mod")
    pack(id="other", requires=["demo"], at=home.mods / "other")
    return lambda *packs, **options: starcore.load(*packs, home=home, only=True, **options).content


@pytest.mark.parametrize("grain", [0, 1])
def test_a_sleeping_pack_reads_its_conditions_on_waking(load, grain):
    game = starcore.Game(load("mod"))
    game.set_amount("chaff", 1)
    game.do("research sieve")
    game.play(9)
    game = reopened(game, load("demo", without=["mod"]))
    game.do("prestige sow")
    game.set_amount("grain", grain)
    game.play(5)
    game = reopened(game, load("mod"))
    assert values(game, "level(sieve)", "chaff", "since(sow, own)", "since(sow, night)") == (grain, 0, 0, 5)


def test_a_pack_that_is_owed_time_sees_each_run_as_it_was(load):
    games = []
    for meanwhile in ("mod", "other"):
        game = starcore.Game(load("mod"))
        game.play(3)
        game.do("prestige sow")
        game.play(4)
        game = reopened(game, load(meanwhile))
        game.play(100)
        game.do("prestige sow")
        game.play(20)
        games.append(game := reopened(game, load("mod")))
        game.play(0)
    for game in games:
        assert values(game, "rust", "since(sow, own)", "since(sow, night)") == (3 + 103 * 52 + 190, 20, 20)


def test_resets_counts_the_command_and_since_any_reset(game_of):
    game = game_of(LAYERS)
    game.play(5)
    assert values(game, "resets(sow)", "since(sow, open)") == (0, 5)
    do(game, "prestige sow", "prestige sow")
    game.play(2)
    game.do("prestige reap")
    game.play(1)
    game = reopened(game)
    game.away(100)
    assert values(game, "resets(sow)", "resets(reap)", "since(sow, open)", "since(sow, night)") == (2, 1, 1, 101)


def test_a_save_without_the_moments_counts_from_its_opening(game_of):
    game = game_of(LAYERS)
    game.do("prestige sow")
    game.play(50)
    game = starcore.Game(game.content, {key: it for key, it in game.export().items() if key != "reset_at"})
    game.play(2)
    assert values(reopened(game), "resets(sow)", "since(sow, open)", "since(reap, open)") == (1, 2, 52)


@pytest.mark.parametrize("cuts", [[10.25], [0.1, 3.3, 6.85]])
def test_since_is_exact_in_conditions_and_rates(game_of, cuts):
    game = game_of(
        LAYERS
        + """
        clock.smooth = { mode = "full", continuous = true }
        resource.curve = { rate = "2 * since(sow, smooth)", clock = "smooth" }
        resource.stairs = { rate = "since(sow, night)", clock = "night" }
        achievement.ripe = { unlock = "since(sow, night) >= 7.5", modifiers = [{ stat = "yield", add = 1 }] }
        stat.yield = { base = 0 }
        resource.fruit = { rate = "yield", clock = "night" }
        """
    )
    game.play(2.75)
    game.do("prestige sow")
    for seconds in cuts:
        game.play(seconds)
        game = reopened(game)
    assert values(game, "curve", "stairs", "fruit") == (2.75**2 + 10.25**2, 2.5 + 47.5, 2.75)


def test_every_gear_reads_since_alike(game_of):
    results = set()
    for gear in GEARS:
        game = game_of(
            LAYERS
            + """
            resource.stairs = { rate = "sqrt(since(sow, night))", clock = "night" }
            action.pick = { auto = "since(sow, night) < 250.5", cooldown = 2, clock = "night", rewards = [+1 grain] }
            """
        )
        with in_gear(gear):
            for _ in range(2):
                game.play(400.25)
                game.do("prestige sow")
        results.add((game.amount("stairs"), game.amount("grain")))
    assert [grain for _, grain in results] == [253]
