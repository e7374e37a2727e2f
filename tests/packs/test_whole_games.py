import json

import pytest

import starcore
from starcore.packs.sources import discovery

COINS = '[resource.coins]\nname = "Coins"\nstart = 7\n'


@pytest.fixture
def install(make_pack, home):
    def make(id, content="", *, game=False, **options):
        return make_pack(content, id=id, manifest="game = true\n" * game, at=home.mods / id, **options)

    return make


def ids(*packs, **options):
    loaded = starcore.load(*packs, **options)
    assert not loaded.errors, loaded.errors
    return {pack.id for pack in loaded.content.packs}


def test_a_game_has_only_the_mods_that_require_it(install, home):
    install("shop", COINS, game=True, requires=["story"])
    install("tills", requires=["shop"])
    install("receipts", requires=["tills"])
    install("loose")
    assert ids(home=home, game="shop") == {"story", "shop", "tills", "receipts"}
    assert ids(home=home, game="shop", only=True) == {"story", "shop"}
    assert ids("tills", home=home) == ids(home.mods / "shop", home=home) == ids(home=home, game="shop")
    assert ids(home=home) == ids() | {"loose"}
    assert "loose" in ids("loose", home=home, game="shop")


def test_a_game_may_be_built_on_another(install, home):
    install("remix", game=True, requires=["base"])
    assert ids(home=home, game="remix") == {"base", "remix"}
    assert ids("garden", "remix", home=home) == {"base", "remix", "garden"}
    assert "remix" not in ids(home=home)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--game", "shpo"], "there is no game `shpo`; did you mean `shop`"),
        (["--game", "garden"], "has no `game = true`"),
        (["--game", "shop", "--pack", "garden"], "`garden` is a mod of `base`"),
        (["--game", "base", "--pack", "shop"], "`shop` is a game of its own"),
    ],
)
def test_games_are_never_mixed(install, cli, home, arguments, words):
    install("shop", COINS, game=True)
    result = cli("status", *arguments)
    assert result.exit_code == 1 and words in result.output
    assert not home.saves.exists()


def test_a_mod_of_two_games_is_left_out_of_both(install, home):
    install("shop", COINS, game=True)
    install("bridge", requires=["shop", "base"])
    for game, other in (("shop", "base"), ("base", "shop")):
        loaded = starcore.load(home=home, game=game)
        assert [it.code for it in loaded.errors] == ["two-games"]
        assert {"bridge", other}.isdisjoint(it.id for it in loaded.content.packs)


def test_each_game_has_its_own_slots_and_refuses_the_saves_of_another(install, cli, home, tmp_path):
    install("shop", COINS, game=True)
    cli("status")
    before = (home.saves / "slot-1.json").read_bytes()
    assert json.loads(cli("status", "--game", "shop", "--json").output)["resources"] == {"shop.coins": 7}
    assert "game-shop" in cli("save", "list", "--game", "shop").output
    cli("save", "export", tmp_path / "shop.json", "--game", "shop")
    assert "another game" in cli("save", "import", tmp_path / "shop.json").output
    assert "another game" in cli("save", "import", home.saves / "slot-1.json", "--game", "shop").output
    assert cli("save", "import", tmp_path / "shop.json", "--game", "shop", "--slot", 2).exit_code == 0
    assert (home.saves / "slot-1.json").read_bytes() == before


def test_a_broken_game_is_not_played_as_what_it_requires(install, cli, home):
    install("shop", "[resource.coins]\nnmae = 1", game=True, requires=["story"])
    assert cli("status", "--game", "shop").exit_code == 1
    assert not home.saves.exists()
    assert cli("validate").exit_code == 0


def test_the_tools_take_games(install, make_pack, cli, tmp_path):
    shop, farm = install("shop", COINS, game=True), make_pack(COINS, id="farm", manifest="game = true")
    assert "Checked shop, farm: 0 errors" in cli("validate", shop, farm).output
    (tmp_path / "loose.toml").write_text('steps = [{ expect = "coins == 7" }]')
    assert cli("test", tmp_path / "loose.toml", "--game", "shop").exit_code == 0
    assert cli("test", tmp_path / "loose.toml", "--pack", farm).exit_code == 0
    assert "--game farm" in cli("packs", "install", farm).output
    assert {"base", "farm", "shop"} <= {it["id"] for it in json.loads(cli("packs", "list", "--json").output)["games"]}


def test_a_game_that_comes_with_the_engine_is_opened_only_when_wanted(make_pack, monkeypatch, install, home):
    folder = make_pack(COINS, id="shop", manifest="game = true")
    monkeypatch.setattr(discovery, "shipped_games", lambda: {"shop": folder})
    assert "shop" not in starcore.load(home=home).found
    assert [it.id for it in starcore.find_games()] == ["base", "shop"]
    install("tills", requires=["shop"])
    assert ids(home=home) == ids()
    assert ids(home=home, game="shop") == {"shop", "tills"}
