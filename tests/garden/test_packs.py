"""The greenhouse as other packs meet it."""

import re
import shutil
from pathlib import Path

import pytest

import starcore
import starcore_garden
from garden.greenhouse import do, opened, plot, reloaded

FOLDER = Path(starcore_garden.__file__).parent
EXAMPLE = FOLDER.parent / "examples" / "garden_plant"
PLANT = '[plant.kelp]\nname = "Kelp"\nripens = "1h"\nharvest = { starleaf = 1 }\n'


@pytest.mark.parametrize("pack", [FOLDER, EXAMPLE], ids=lambda it: it.name)
def test_it_validates_strictly_and_passes_its_scenarios(cli, pack):
    for command in (("validate", pack, "--strict"), ("test", pack)):
        result = cli(*command, "--trust")
        assert result.exit_code == 0, result.output


def test_a_zipped_copy_plays(tmp_path, content_of):
    game = do(
        opened(starcore.Game(content_of(shutil.make_archive(tmp_path / "garden", "zip", FOLDER)))), "plant starmoss 1"
    )
    assert game.evaluate("plots_growing()") == 1


def test_a_pack_adds_a_soil_and_gives_seeds(make_pack, content_of):
    extra = """
    soil.silt = { name = "Silt", influences = [{ speed = 2 }] }
    action.dive = { name = "Dive", rewards = [{ type = "seed", plant = "kelp", amount = 2 }] }
    """
    game = opened(starcore.Game(content_of(make_pack(extra + PLANT, requires=["garden"]))))
    assert starcore.Voice(game).say(game.view(game.entry("action", "dive")).rewards[0]) == "2 Kelp seeds"
    do(game, "act dive", "resoil silt 2", "plant kelp 2").play(1800)
    assert (plot(game, 2).state, game.evaluate("seeds(kelp)"), game.evaluate("discovered(kelp)")) == ("ripe", 1, 1)


def test_reordered_plots_keep_their_plants(game, make_pack, content_of):
    do(game, "plant starmoss 2").play(100)
    updated = reloaded(game, content_of(make_pack("patch.plot.bed_5.set = { order = -1 }", requires=["garden"])))
    assert plot(updated, 2).state == "empty"
    assert (plot(updated, 3).entry.id, plot(updated, 3).plant.id) == ("garden.bed_2", "garden.starmoss")


def test_a_plant_returns_to_a_plot_that_was_renamed_while_its_pack_was_away(make_pack, content_of, tmp_path):
    kelp = make_pack(PLANT + "seeds = 1", requires=["garden"])
    game = reloaded(do(opened(starcore.Game(content_of(kelp))), "plant kelp 9"), content_of("garden"))
    updated = shutil.copytree(FOLDER, tmp_path / "garden")
    plots = (FOLDER / "plots.toml").read_text("utf-8").replace("bed_9 = {", 'corner = { renamed_from = "bed_9",')
    (updated / "plots.toml").write_text(plots, "utf-8")
    game = reloaded(game, content_of(updated, kelp))
    assert game.record(game.entry("plot", "corner"))["growth"][0] == "demo.kelp"


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (PLANT + 'seasons = ["dome_sprng"]', "unknown-id", 5),
        (PLANT + 'form = "kelp"', "bad-value", 5),
        (PLANT + "influences = [{ sped = 2 }]", "unknown-key", 5),
        (PLANT.replace('ripens = "1h"\n', ""), "missing-key", 1),
        ('[soil.silt]\nname = "Silt"\ninfluences = [{ speed = 0 }]', "bad-value", 3),
        ('[cross.odd]\nparents = ["starmoss"]\nchild = "glowcap"', "bad-value", 2),
        ('[cross.odd]\nparents = ["starmoss", "coilfrn"]\nchild = "glowcap"', "unknown-id", 2),
        ('[cross.odd]\nparents = ["starmoss", "coilfern"]\nchild = "starmoss"', "bad-value", 3),
        (PLANT + 'variant_of = "inkcap"', "bad-value", 5),
        ('[garden_order.odd]\nname = "Odd"\npatron = "dome_mechanic"\nrewards = []\nwants = []', "bad-value", 5),
        ('[garden_ornament.odd]\nname = "Odd"\nshape = "gnome"', "bad-value", 3),
        ('[plot.extra]\nrow = 1\ncolumn = 1\nsoil = "dome_loam"', "bad-value", 2),
        ('[patch.season.dome_spring]\nset = { duration = "2m" }', "bad-value", 2),
        ("[patch.season.dome_spring]\nset = { duration = 0.3 }", "bad-value", 2),
        ('[patch.season.dome_spring]\nset = { duration = "1e-400" }', "bad-value", 2),
        ('[patch.season.dome_spring]\nset = { duration = "1 / 0" }', "bad-value", 2),
        ('[patch.season.dome_spring]\nset = { duration = "1d + crystals" }', "bad-value", 2),
    ],
)
def test_a_fault_gets_one_located_error_and_the_greenhouse_plays_on(make_pack, content, code, line):
    loaded = starcore.load(make_pack(content, requires=["garden"]), only=True)
    assert [(it.code, it.pack, it.line) for it in loaded.errors] == [(code, "demo", line)]
    assert [it.id for it in loaded.content.packs] == ["base", "garden"]


def test_no_id_is_also_one_of_the_base_game(game):
    kinds = ("resource", "stat", "setting", "clock", "action", "buff", "tab", "tech", "project")
    ids = {
        pack: {it.local_id for kind in kinds for it in game.content.entries(kind) if it.pack == pack}
        for pack in ("base", "garden")
    }
    assert ids["garden"]
    assert not ids["garden"] & ids["base"]


def test_every_phrase_that_the_code_names_is_in_both_languages(game):
    code = "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.py"))
    keys = set(re.findall(r'(?:phrase\(|label=)"garden\.(\w+)"|visit\.(?:say|button)\("(\w+)"', code))
    assert len(keys) > 60
    for key in map("".join, keys):
        assert set(game.content.phrases[f"garden.{key}"]) == {"en", "zh"}, key


@pytest.mark.parametrize("price", ["1 / starleaf", "1 + 0 / starleaf"])
@pytest.mark.parametrize(
    ("patched", "command"), [("plot.bed_10", "open_plot 10"), ("soil.silt", "resoil silt 1")], ids=["plot", "soil"]
)
def test_an_undefined_price_cannot_be_paid(make_pack, content_of, patched, command, price):
    extra = f'soil.silt.name = "Silt"\npatch.{patched}.set.cost = {{ starleaf = 0, glow_nectar = "{price}" }}'
    game = opened(starcore.Game(content_of(make_pack(extra, requires=["garden"]))))
    game.set_amount("glow_nectar", 50)
    game.set_amount("starleaf", 0)
    with pytest.raises(starcore.Refused):
        game.do(command)
    assert "no defined result" in starcore.Voice(game).say(game.button(command).refusal)
    game.set_amount("starleaf", 1)
    assert do(game, command).amount("glow_nectar") == 49
