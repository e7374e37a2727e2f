"""Harvests, prices and seeds beyond the range of floats."""

import pytest

import starcore
from garden.greenhouse import DAY, do, opened, plot, reloaded
from starcore import Big
from starcore.kit import equal

HUGE = pytest.mark.parametrize("size", ["1e308", "1e400", "1e1000000"])


def kelp(harvest, more=""):
    keys = f'ripens = "1m"\nsteady = true\nseeds = 2\nharvest = {{ pearls = "{harvest}" }}'
    return f'resource.pearls.name = "Pearls"\n{more}\n[plant.kelp]\nname = "Kelp"\n{keys}\n'


@pytest.fixture
def garden(make_pack, content_of):
    return lambda content: opened(starcore.Game(content_of(make_pack(content, requires=["garden"])), seed=1))


@HUGE
def test_huge_harvests_grow_with_care_and_add_up(garden, size):
    game = do(garden(kelp(size)), "plant kelp 1", "plant kelp 9", "tend 1")
    game.play(60)
    game = do(reloaded(game), "harvest_all")
    assert equal(game.amount("pearls"), game.evaluate(f"{size} * 2.1"))


@pytest.mark.parametrize("harvest", ["1e-400", "0 * pearls - 1e400"])
def test_a_tiny_or_negative_harvest_is_nothing(garden, harvest):
    game = do(garden(kelp(harvest)), "plant kelp 1")
    game.set_amount("pearls", 5)
    game.play(60)
    assert do(game, "harvest 1").amount("pearls") == 5


@HUGE
def test_a_huge_care_bonus_multiplies_the_harvest(garden, size):
    game = do(garden(kelp(10, f'patch.stat.garden_care_bonus.set.base = "{size}"')), "plant kelp 1", "tend 1")
    game.play(60)
    assert equal(do(game, "tend 1", "harvest 1").amount("pearls"), game.evaluate(f"{size} * 20"))


def test_influences_multiply_past_a_float(garden):
    rich = f'soil.rich = {{ name = "Rich", influences = [{"{ speed = 10, harvest = 10 }," * 400}] }}'
    game = do(garden(kelp(1, rich).replace("steady = true\n", "")), "resoil rich 1", "plant kelp 1")
    game.play(1)
    assert equal(do(reloaded(game), "harvest 1").amount("pearls"), Big("1e400"))


@HUGE
def test_a_huge_price_is_paid_only_in_full(garden, size):
    game = garden(kelp(1, f'soil.silt = {{ name = "Silt", cost = {{ pearls = "{size}" }} }}'))
    game.set_amount("pearls", game.evaluate(f"{size} * 0.99"))
    with pytest.raises(starcore.Refused):
        game.do("resoil silt 1")
    game.set_amount("pearls", game.evaluate(f"{size} * 3"))
    assert equal(do(game, "resoil silt 1").amount("pearls"), game.evaluate(f"{size} * 2"))


@HUGE
def test_huge_gifts_of_seeds_add_up_and_are_saved(garden, size):
    gift = f'action.dive = {{ name = "Dive", rewards = [{{ type = "seed", plant = "kelp", amount = "{size}" }}] }}'
    game = reloaded(do(garden(kelp(1, gift)), "act dive", "act dive", "plant kelp 1"))
    assert equal(game.evaluate("seeds(kelp)"), game.evaluate(f"{size} * 2"))


def test_a_season_and_a_plant_may_take_for_ever(garden):
    content = kelp(1, 'patch.season.dome_spring.set.duration = "1e400"').replace('"1m"', '"1e400"')
    game = do(garden(content), "plant kelp 1", "plant starmoss 2")
    game.away(3 * DAY)
    game = reloaded(game)
    assert (game.holds("in_season(dome_spring)"), plot(game, 1).stage, plot(game, 2).state) == (True, 0, "ripe")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_tab_shows_them(make_pack, open_game, language):
    more = """
    action.dive = { name = "Dive", rewards = [{ type = "seed", plant = "kelp", amount = "1e400" }] }
    patch.stat.garden_care_bonus.set.base = "1e400"
    patch.plot.bed_10.set.cost = { starleaf = "1e3000000" }
    patch.season.dome_spring.set.duration = "1e400"
    """
    player = open_game(make_pack(kelp("1e1000000", more), requires=["garden"]), language=language)
    do(opened(player.game), "act dive", "plant kelp 1", "tend 1").set_amount("starleaf", Big("1e400"))
    player.wait(10)
    player.click("tab:garden.garden")
    player.click("plot:1")
    number = starcore.Voice(player.game, language=language).number
    assert player.sees(number(Big("1e1000400")))
    player.click("plot:10")
    assert player.sees(number(Big("1e3000000")))
    for page in ("store", "book", "journal"):
        player.click(f"garden:{page}")
        assert number(Big("1e400")) in player.hover("seed:demo.kelp")
