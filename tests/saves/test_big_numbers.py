"""Numbers beyond the range of floats, into a save and out of it."""

import json
import re

import pytest

import starcore
from core.brief_packs import notices, reopened, say
from starcore import Big

GAME = """
resource.ore = { start = "1.5e400", rate = "1e398", cap = "2e400", clock = "night" }
resource.dust = { start = "1e-400" }
resource.stars = {}
setting.limit = { type = "number", default = 1 }
chart.hoard = { value = "ore" }
queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
project.dig = { queue = "yard", duration = 40, rewards = [{ type = "resource", resource = "stars", amount = "1e1000000" }] }
"""  # noqa: E501
PLUGIN = """
import starcore
from starcore import Big
from starcore.views import Line

class Vaults(starcore.System):
    name = "vaults"
    version = {version}
    keys = {{"clock": CLOCK, "modifiers": MODIFIERS}}
    kinds = (starcore.Kind("vault", {{"properties": keys}}, record={{"gold": 0.0, "any": None}}),)
    initial_state = {{"gold": 0.0, "any": None}}

    @classmethod
    def migrate(cls, saved, version):
        saved["state"]["any"] = [saved["state"].pop("gold") * 10, "2e400"]

    @starcore.command("stash")
    def stash(self):
        game, vault = self.game, self.game.entry("vault", "a")
        yield
        {deed}

    def keep(self, **fields):
        with self.edit() as state:
            state.update(fields)

    {more}

@starcore.hookimpl
def starcore_systems():
    yield Vaults
""".replace("CLOCK", '{{"$ref": "common.json#/$defs/reference", "x-kind": "clock"}}')
PLUGIN = PLUGIN.replace("MODIFIERS", '{{"$ref": "common.json#/$defs/modifiers"}}')
VAULT = 'vault.a = { clock = "always" }\n'
HOARD = '{"deep": [1, {"x": Big("-3e500")}, (Big("1e-400"),)], "word": "1e400", "big": [["word"]]}'
STASH = f'game.update(vault, gold=Big("1e400"), any={HOARD}); self.keep(gold=Big("2e400"), any={HOARD})'
KEPT = {"deep": [1, {"x": Big("-3e500")}, [Big("1e-400")]], "word": "1e400", "big": [["word"]]}


@pytest.fixture
def with_vaults(pack, content_of):
    def content(deed=STASH, text=VAULT, more="", version=1):
        plugin = PLUGIN.format(deed=deed, more=more, version=version)
        return content_of(pack(GAME), pack(text, id="bank", requires=["demo"], plugin=plugin))

    return content


@pytest.fixture
def content(with_vaults):
    return with_vaults()


def state_of(game):
    return game.export()["systems"]["bank.vaults"]


def held(game, id="a"):
    """`repr` tells a `Big` from its text."""
    return repr(dict(game.record(game.entry("vault", id))))


def test_each_built_in_place_gives_back_the_number(visit, slot):
    visit(0, "option limit 3e500", "start dig", "repeat dig on")
    before = visit(100)
    assert '"amount":"2e400"' in slot.path.read_text()
    game = visit()
    assert game.export() == before.export()
    assert [game.amount(it) for it in ("ore", "dust", "stars")] == [Big("2e400"), Big("1e-400"), Big("2e1000000")]
    assert game.evaluate("limit") == Big("3e500")
    assert game.view(game.entry("chart", "hoard")).samples[0] == (0, Big("1.5e400"))
    yard = game.record(game.entry("queue", "yard"))
    assert (yard.paid, yard.history[0]["gains"]) == ({"demo.stars": Big("2e1000000")}, {"demo.stars": Big("1e1000000")})
    ore = game.journal[0].gains[0]
    assert (ore.amount, ore.rate, ore.turned_away) == (Big("5e399"), Big("1e398"), Big("5e399"))
    assert {amount for _, amount in slot.saved().progress} == {Big("2e400"), Big("1e-400"), Big("2e1000000")}


def test_a_plugins_numbers_come_back_and_its_strings_stay_through_any_sleep(visit, with_vaults, pack, content_of):
    first = state_of(visit(0, "stash"))
    assert first["state"]["gold"] == "2e400"
    for asleep in (with_vaults(text=""), content_of(pack(GAME))):
        visit(content=asleep)
        visit(content=asleep)
        game = visit(content=with_vaults("self.game.update(vault, any=[self.state['gold'], self.state['any']])"))
        assert held(game) == repr({"gold": Big("1e400"), "any": KEPT})
    game.do("stash")
    assert held(game) == repr({"gold": Big("1e400"), "any": [Big("2e400"), KEPT]})


def test_migrate_sees_numbers_and_may_move_them(visit, with_vaults):
    visit(0, "stash")
    content = with_vaults("game.update(vault, any=self.state['any'])", version=2)
    visit(content=content)
    assert held(visit(0, "stash", content=content)) == repr({"gold": Big("1e400"), "any": [Big("2e401"), "2e400"]})


def test_a_late_rename_merges_them_as_numbers(visit, with_vaults):
    visit(0, "stash")
    game = visit(content=with_vaults(text="vault.b = {}"))
    game.update(game.entry("vault", "b"), gold=Big("9e399"))
    merged = reopened(game, with_vaults(text='vault.b = { renamed_from = ["a"] }'))
    assert held(reopened(merged), "b") == repr({"gold": Big("1e400"), "any": KEPT})


@pytest.mark.parametrize(("key", "in_a_file"), [(7, "7"), (True, "true"), (None, "null"), (0.5, "0.5")])
def test_one_under_a_key_that_is_no_string_comes_back(with_vaults, key, in_a_file):
    game = starcore.Game(with_vaults(f'game.update(vault, any={{{key}: [Big("1e400")]}})'))
    game.do("stash")
    for again, found in ((starcore.Game(game.content, game.export()), key), (reopened(game), in_a_file)):
        assert held(again) == repr({"gold": 0.0, "any": {found: [Big("1e400")]}})


def test_a_whole_number_past_the_floats_comes_back_as_a_big(visit, with_vaults):
    content = with_vaults("game.update(vault, gold=10**5000, any=[10**400, 10**300])")
    visit(0, "stash", content=content)
    game = visit(content=content)
    assert (held(game), notices(game)) == (repr({"gold": Big("1e5000"), "any": [Big("1e400"), 10**300]}), [])


@pytest.mark.parametrize("value", ["5", 'Big("1e400")'])
def test_a_bare_number_in_a_summary_line_is_put_in_words(visit, with_vaults, value):
    content = with_vaults(more=f"def changes(self, before): yield Line('Gold', {value})")
    visit(content=content)
    visit(100, content=content)
    game = visit(content=content)
    assert (say(game, game.journal[0].changes[0].value), notices(game)) == (say(game, eval(value)), [])


def test_an_interrupted_catch_up_keeps_them(opened, visit, slot, clock, in_pieces):
    visit(0, "stash", "start dig", "repeat dig on")
    whole = starcore.Game(visit().content, json.loads(slot.path.read_bytes()))
    clock.advance(100)
    in_pieces(lambda: 45)
    for _ in range(2):
        with opened() as session:
            session.tick(1e-9)
    assert json.loads(slot.path.read_bytes())["absence"]["rates"]["demo.ore"] == "1e398"
    game = visit()
    assert game.journal[0].gains == whole.away(100).gains
    assert game.export()["systems"] == whole.export()["systems"]


@pytest.mark.parametrize("asleep", [False, True])
def test_a_malformed_number_anywhere_is_damage(opened, visit, slot, clock, pack, content_of, content, asleep):
    visit(0, "stash", "option limit 3e500", "start dig", "repeat dig on")
    content = content_of(pack(GAME)) if asleep else content
    visit(100, content=content)
    good, file = slot.path.read_text(), slot.path.with_name("other.json")
    numbers = list(re.finditer(r'(?<!"word":)"-?[0-9.]+e-?[0-9]+"', good))
    assert len(numbers) > 20
    with opened(content) as session:
        for it in numbers:
            for wrong in ('"1e"', '"1.2.3e400"', '"NaN"', "NaN", '"inf"', "1e400", '"1e99999999999999999999"', "[]"):
                file.write_text(good[: it.start()] + wrong + good[it.end() :])
                with pytest.raises(starcore.SaveError, match=r"other\.json"):
                    session.import_file(file)


@pytest.mark.parametrize("key", ["amount", "cap", "earned", "total_earned", "passing"])
@pytest.mark.parametrize("wrong", ["-1e400", -1, "1e99999999999999999999", "nan"])
def test_a_backup_loads_in_place_of_a_wrong_balance(visit, slot, key, wrong):
    visit(0, "stash")
    document = json.loads(slot.path.read_bytes())
    document["systems"]["resources"]["entries"]["resource"]["demo.ore"][key] = wrong
    slot.path.write_text(json.dumps(document))
    game = visit()
    assert (game.amount("ore"), "damaged" in notices(game)[0]) == (Big("1.5e400"), True)


NOT_FINITE = pytest.mark.parametrize("value", ["float('nan')", "float('inf')", "-float('inf')"])


@NOT_FINITE
@pytest.mark.parametrize(
    "deed",
    [
        "game.add('ore', X)",
        "game.set_amount('ore', X)",
        "game.set_timer(vault, X)",
        "game.update(vault, gold=X)",
        "game.update(vault, any={'a': [Big('1e400'), X]})",
        "self.keep(gold=X)",
        "self.keep(any=[(X,)])",
        "game.update(vault, gold=Big('1e400') * X)",
        "game.pay({game.entry('resource', 'ore'): X * 0})",
        "game.pay(game.amounts({game.entry('resource', 'ore'): 1}, X))",
    ],
)
def test_what_is_not_finite_is_refused_in_a_command(with_vaults, deed, value):
    game = starcore.Game(with_vaults(deed.replace("X", value)))
    before = game.export()
    with pytest.raises(starcore.Refused, match=r"(?i)bank.*(nan|inf|finite|out of range)"):
        game.do("stash")
    assert game.export() == before


@NOT_FINITE
@pytest.mark.parametrize(
    ("more", "text"),
    [
        ("def due(self): yield self.game.entry('clock', 'always'), X", ""),
        (
            "@starcore.function('yield_of')\n    def yield_of(self): return X",
            'resource.coin = { rate = "yield_of()", clock = "always" }',
        ),
        (
            "@starcore.function('boost')\n    def boost(self): return X",
            """stat.gain = { base = 1 }
            resource.coin = { rate = "gain", clock = "always" }
            vault.b = { modifiers = [{ stat = "gain", multiply = "boost()" }] }""",
        ),
        (
            "@starcore.function('prize')\n    def prize(self): return X",
            """[action.win]
            name = "Win"
            auto = true
            cooldown = 1
            clock = "night"
            rewards = [{ type = "resource", resource = "ore", amount = "prize()" }]""",
        ),
    ],
    ids=["due", "function", "modifier", "reward"],
)
def test_and_puts_its_pack_to_sleep_as_time_passes(visit, with_vaults, more, text, value):
    content = with_vaults(more=more.replace("X", value), text=VAULT + text)
    with_notice = visit(5, content=content)
    assert [it for it in notices(with_notice) if re.search("(?i)bank.*(nan|inf|finite)", it)]
    assert [it.id for it in with_notice.content.packs] == ["demo"]


@NOT_FINITE
@pytest.mark.parametrize(
    "hook",
    [
        'def starcore_content(): return {"resource": {"x": {"name": "X", "start": X}}}',
        """def starcore_systems():
    class Odd(starcore.System):
        name, initial_state = "odd", {"x": X}
    yield Odd""",
        """def starcore_systems():
    class Odd(starcore.System):
        name, kinds = "odd", [starcore.Kind("odd", {}, record={"x": X})]
    yield Odd""",
    ],
    ids=["content", "state", "record"],
)
def test_and_leaves_its_pack_out_at_load(pack, hook, value):
    plugin = "import starcore\n@starcore.hookimpl\n" + hook.replace(": X", f": {value}")
    (error,) = starcore.load(pack(id="bank", plugin=plugin), only=True, trust=True).errors
    assert "bank" in str(error) and re.search("(?i)nan|inf", error.message)


@pytest.mark.parametrize("far", ["1e400", "1e1000000"])
def test_a_timer_or_a_due_that_never_comes_is_saved(visit, with_vaults, far):
    more = f"def due(self): yield self.game.entry('clock', 'always'), Big('{far}')"
    content = with_vaults(f"game.set_timer(vault, Big('{far}'))", more=more)
    visit(0, "stash", content=content)
    game = visit(100, content=content)
    assert not notices(game) and game.timer(game.entry("vault", "a")) > 1e299


@pytest.mark.parametrize(("cap", "at_first", "later"), [("", 1e300, 2e300), (', cap = "1e300"', 1e300, 1e300)])
def test_a_store_that_format_1_stopped_at_1e300_goes_on_from_there(pack, content_of, slot, clock, cap, at_first, later):
    content = content_of(pack(f'resource.ore = {{ rate = 1e299, clock = "always"{cap} }}'))
    ore = {"amount": 0.0, "since": -500_000_000, "rate": 1e299, "cap": 1e300, "worked": None}
    entries = {"clock": {"demo.always": {"time": 500_000_000, "carry": 0}}, "resource": {"demo.ore": ore}}
    systems = {"resources": {"version": 1, "state": {}, "entries": entries}}
    slot.path.parent.mkdir(parents=True)
    slot.path.write_text(json.dumps({"format": 1, "saved_at": clock().isoformat(), "systems": systems}))
    for seconds, amount in ((0, at_first), (10, later), (0, later)):
        clock.advance(seconds)
        with starcore.Session(content, slot, clock=clock) as session:
            session.tick()
            assert (session.game.amount("ore"), notices(session.game)) == (pytest.approx(amount), [])
