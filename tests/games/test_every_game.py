import pytest

from docs.pages import ROOT, follow, page

GAMES = sorted(it.parent for it in ROOT.glob("mods/games/*/pack.toml"))
RECIPES = sorted(f"genres/{it.stem}" for it in ROOT.glob("docs/genres/*.md"))


@pytest.mark.parametrize("folder", GAMES, ids=lambda it: it.name)
def test_a_game_is_clean_and_passes_its_scenarios(cli, folder):
    for command in ("validate", "test"):
        result = cli(command, folder, "--strict")
        assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", RECIPES)
def test_the_steps_of_a_genre_s_recipe_work(cli, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert follow(name, cli) == page(name).count("\n$ ") > 0
