"""A plugin keeps a name that the engine has taken since. The guild and its save were made with 0.14.0."""

import json
import shutil
from pathlib import Path

import pytest

import starcore
from core.brief_packs import do, notices, reopened, say, toml, values
from starcore import views
from starcore.model.reserved import RESERVED
from starcore.numbers.arithmetic import MATH
from starcore.packs.compile.plugins import built_in_registry

KEPT = Path(__file__).parents[1] / "saves" / "kept"
GUILD = KEPT / "guild"
VILLAGE = toml("""
clock.open = { mode = "capped", cap = "8h" }
resource.folk = { start = 3 }
resource.gold = { start = 100 }
stat.choice = { base = "pick(2, 10, 20) + best(gold)" }
job.farmer = { pool = "folk" }
tech.barn = { cost = { gold = 10 }, max_level = 5, refund = 0.5 }
event.rain = { clock = "open", every = 60, lasts = 60, rewards = [+1 gold] }
tab.green = { sections = [{ type = "jobs" }] }
""")
CLAIMANT = """
import starcore

class Mine(starcore.System):
    name = "mine"
    kinds = [starcore.Kind(it, {{}}) for it in {kind}]

def run(self):
    yield

for name in {command}:
    starcore.command(name)(run)
for name in {function}:
    setattr(Mine, "fn_" + name, starcore.function(name, *{parameters})(lambda self, *_: 7))
Mine.run = run

@starcore.hookimpl
def starcore_systems():
    yield Mine

@starcore.hookimpl
def starcore_reward_types():
    return [starcore.RewardType(it, {{}}, print, print) for it in {reward_type}]

@starcore.hookimpl
def starcore_section_types():
    return [starcore.SectionType(it, {{}}) for it in {section_type}]
"""


def claimant(**names):
    none = dict.fromkeys(["kind", "command", "function", "parameters", "reward_type", "section_type"], ())
    return CLAIMANT.format(**none | names)


@pytest.fixture
def village(make_pack):
    return make_pack(VILLAGE, id="village")


@pytest.fixture(params=["guild first", "village first"])
def both(request, content_of, village, make_pack):
    if request.param == "guild first":
        return content_of(GUILD, village)
    return content_of(GUILD, make_pack(VILLAGE, id="a_village"))


def ids(entries):
    return [it.local_id for it in entries]


def test_each_pack_gets_the_meaning_that_it_was_written_for(both):
    game = starcore.Game(both, seed=1)
    assert (ids(both.entries("job")), ids(both.entries(views.Job))) == (["smith"], ["farmer"])
    assert ids(both.entries("starcore.job")) == ["farmer"]
    do(game, "assign smith", "assign farmer 2", "research barn", "research barn", "starcore.sell barn")
    assert values(game, "price", "choice", "workers(farmer)", "level(barn)") == (5, 120, 2, 1)
    game.away(3600)
    game.do("wind_up")
    assert values(reopened(game), "best(smith)", "best(gold)", "coin", "wares") == (
        1,
        100,
        19,
        8,
    )
    assert not notices(game)


def test_a_line_goes_to_the_command_that_it_fits_and_of_both_to_the_plugins(cli, village):
    def run(line):
        return cli("do", line, "--pack", GUILD, "--pack", village, "--only", "--trust", "--json")

    for line in (
        "assign smith",
        "assign farmer 1",
        "research barn",
        "starcore.sell barn",
        "guild.sell wares",
        "sell wares",
    ):
        assert run(line).exit_code == 0, line
    assert "no resource `barn`" in run("sell barn").output
    assert all(it in run("assign nobody").output for it in ("`guild.assign`", "`starcore.assign`"))


def test_the_engines_buttons_reach_the_engines_command(both):
    game = starcore.Game(both)
    game.do("research barn")
    game.do(game.view(both.entry(views.Tech, "barn")).selling(1).button.command)
    assert game.evaluate("level(barn)") == 0


def test_a_dependant_patches_translates_and_writes_the_plugins_and_may_ask_for_the_engines(
    make_pack, content_of, village
):
    content = """
    job.mason = { name = "Mason", clock = "day", takes = 5, ends_with = "fair", for = "${walls}" }
    "starcore.job".miller = { name = "Miller", pool = "folk" }
    "starcore.table".sizes.rows = [{ id = "big" }]
    stat."${it.id}" = { name = "Sum", for = { it = "sizes" }, base = "pick(1) + starcore.pick(1, 30) + starcore.best(gold)" }
    patch.job.smith.set = { takes = 60, for = "the king" }
    patch."starcore.job".farmer.set = { max = 1 }
    tab.more = { name = "More", sections = [{ type = "jobs", motto = "Build" }, { type = "starcore.jobs" }] }
    """  # noqa: E501
    locale = 'job.smith.name = "Schmied"\n"starcore.job".farmer.name = "Bauer"'
    more = make_pack(content, id="more", requires=["guild", "village"], files={"locale/de.toml": locale})
    game = starcore.Game(content_of(GUILD, village, more))
    smith, farmer = game.entry("job", "smith"), game.entry(views.Job, "farmer")
    assert (smith["takes"].constant, smith["for"], farmer.max.constant) == (60, "the king", 1)
    assert [starcore.Voice(game, "de").say(it) for it in (smith, farmer)] == ["Schmied", "Bauer"]
    assert (game.entry("job", "mason")["for"], game.evaluate("big")) == ("${walls}", 132)
    assert [it["type"] for it in game.entry("tab", "more")["sections"]] == ["jobs", "starcore.jobs"]


OTHERS = """
import starcore

class Foreman(starcore.System):
    name = "foreman"
    kinds = [starcore.Kind("crew", {"properties": {"of": {"$ref": "common.json#/$defs/reference", "x-kind": "job"}}})]

    @classmethod
    def check(cls, content, findings):
        assert [it.local_id for it in content.entries("job")] == ["farmer"]

    @starcore.command("muster", "job")
    def muster(self, job):
        game = self.game
        assert job is game.entry("job", "farmer") is game.content.entries("job")[0] is game.entry("crew", "a")["of"]
        yield
        game.do("assign farmer 3")
        game.do("research barn")
        game.do("sell barn")
        assert list(game.records("job")) == [job] and game.evaluate("pick(1, 9)") == 9

@starcore.function("trades")
def trades(game):
    return game.content.entries("job")[0].local_id == "farmer"

@starcore.hookimpl
def starcore_systems():
    yield Foreman

@starcore.hookimpl
def starcore_functions():
    yield trades
"""


@pytest.mark.parametrize("id", ["a_foreman", "z_foreman"])
def test_another_packs_code_gets_the_engines(make_pack, content_of, id):
    game = starcore.Game(content_of(GUILD, make_pack(VILLAGE + 'crew.a.of = "farmer"', id=id, plugin=OTHERS)))
    game.do("muster farmer")
    assert values(game, "workers(farmer)", "level(barn)", "trades()") == (3, 0, 1)


def test_a_scenario_means_what_its_pack_does(cli, make_pack):
    steps = 'steps = [{ do = "research barn" }, { do = "sell barn" }, { expect = "pick(2, 1, 5) == 5" }]'
    village = make_pack(VILLAGE, id="village", files={"scenarios/trade.toml": steps})
    for pack, beside in ((GUILD, village), (village, GUILD)):
        assert "1 passed, 0 failed" in cli("test", pack, "--pack", beside, "--trust").output


def test_a_command_word_is_resolved_for_a_pack(both):
    village = next(it.id for it in both.packs if it.id != "guild")
    found = [both.command(word, pack) for word, pack in [("assign", "guild"), ("assign", village), ("act", village)]]
    assert [(it.name, it.parameters[0]) for it in found] == [
        ("guild.assign", "job"),
        ("starcore.assign", "starcore.job"),
        ("act", "action"),
    ]
    for word, hint in (("wind_up", "comes from the pack `guild`"), ("asign", "did you mean `assign`")):
        with pytest.raises(starcore.BadCommand, match=hint):
            both.command(word, village)


@pytest.mark.parametrize("between", ["nothing", "absent", "untrusted"])
def test_a_released_save_keeps_its_state_apart_from_the_engines(content_of, village, home, clock, between):
    slot = starcore.Slot(home)
    slot.path.parent.mkdir(parents=True)
    shutil.copy(KEPT / "format-1-guild.json", slot.path)
    if between != "nothing":
        content = starcore.load(*[GUILD] * (between == "untrusted"), village, only=True).content
        for _ in range(2):
            with starcore.Session(content, slot, clock=clock) as session:
                session.do("assign farmer 2")
    for _ in range(2):
        with starcore.Session(content_of(GUILD, village), slot, clock=clock) as session:
            session.do("assign farmer 2")
            game = session.game
            smith = game.entry("job", "smith")
            assert (game.record(smith), game.timer(smith)) == ({"done": 1, "workers": "Ada"}, 600)
            assert game.record(game.entry("event", "fair")) == {"here": "was"}
            assert values(game, "coin", "workers(farmer)") == (19, 2)
    systems = json.loads(slot.path.read_bytes())["systems"]
    assert [list(systems[it]["entries"]["job"]) for it in ("guild.jobs", "jobs")] == [
        ["guild.smith"],
        ["village.farmer"],
    ]
    assert systems["guild.jobs"]["state"] == {"sold": 2}


def test_the_engines_state_outlives_the_coming_and_going_of_a_claimant(content_of, village):
    game = starcore.Game(alone := content_of(village), seed=1)
    game.do("assign farmer 2")
    game.play(70)
    for content in (content_of(GUILD, village), alone):
        game = reopened(game, content)
        assert values(game, "workers(farmer)", "active(rain)") == (2, 1)
        assert game.timer(game.entry(views.TimedEvent, "rain")) == 50


def test_the_cache_and_the_tools_tell_them_apart(cli, village, home):
    packs = ("--pack", GUILD, "--pack", village, "--only", "--trust")
    for name, kind in (("job.smith", "job"), ("job.farmer", "starcore.job"), ("starcore.job.farmer", "starcore.job")):
        assert json.loads(cli("explain", name, *packs, "--json").output)["kind"] == kind
    for line in ("assign smith", "assign farmer 1", "wind_up"):
        assert cli("do", line, *packs).exit_code == 0
    assert cli("schema", *packs).exit_code == cli("status", *packs).exit_code == 0


def test_an_untrusted_claimant_gets_no_errors_from_the_engines_keys():
    assert [it.code for it in starcore.load(GUILD, only=True).errors] == ["untrusted-code"]


def test_every_later_name_may_be_taken_at_once(make_pack, content_of, village):
    registry = built_in_registry()
    tables = {
        "kind": registry.kinds,
        "command": registry.commands,
        "function": [*filter(None, registry.functions), *MATH],
        "reward type": registry.reward_types,
        "section type": registry.section_types,
    }
    assert all(RESERVED[what] <= set(table) for what, table in tables.items())
    later = {what.replace(" ", "_"): sorted(set(table) - RESERVED[what]) for what, table in tables.items()}
    calls = " + ".join(f"{name}()" for name in later["function"])
    content = toml(f'stat.all = {{ base = "{calls}" }}\n' + "".join(f"{kind}.x = {{}}\n" for kind in later["kind"]))
    game = starcore.Game(content_of(make_pack(content, plugin=claimant(**later)), village, "base"), seed=1)
    do(game, *later["command"], "assign farmer 1")
    game.away(3600)
    assert values(reopened(game), "all", "workers(farmer)") == (7 * len(later["function"]), 1)
    assert not notices(game)


@pytest.mark.parametrize(
    "names",
    [
        {"kind": ["tech"]},
        {"command": ["research"]},
        {"function": ["min"]},
        {"function": ["level"], "parameters": ["tech"]},
        {"function": ["level"], "parameters": ["number"]},
        {"reward_type": ["buff"]},
        {"section_type": ["values"]},
    ],
    ids=str,
)
def test_a_name_of_the_first_release_is_still_refused(make_pack, names):
    (error,) = starcore.load(make_pack(plugin=claimant(**names)), only=True, trust=True).errors
    assert (error.code, "already" in error.message) == ("plugin-error", True)


def test_two_plugins_still_cannot_share_a_kind(make_pack):
    errors = starcore.load(GUILD, make_pack(id="union", plugin=claimant(kind=["job"])), only=True, trust=True).errors
    assert [(it.pack, it.message) for it in errors] == [("union", "the pack `guild` already has a kind `job`")]


def test_an_entry_may_be_named_like_a_function(new_game):
    text = """
    resource.best = { start = 4 }
    stat.exp = { base = "best(best) + best + exp(0)" }
    stat.pick = { base = "exp" }
    """
    game = new_game(toml(text))
    assert (game.evaluate("pick(1, pick)"), say(game, game.need("exp > 1").text)) == (9, "exp above 1")
