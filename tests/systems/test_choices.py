"""Settings of the type `choice`."""

import pytest

import starcore
from core.brief_packs import refusal, reopened

AIM = 'setting.aim = { type = "choice", options = ["Ore", "Gems", { en = "Rest", zh = "休息" }], default = 2 }'


def test_its_value_is_the_number_of_an_option(game_of):
    game = game_of(AIM)
    assert game.evaluate("aim") == 2
    game.do("option aim 3")
    assert reopened(game).evaluate("aim") == 3
    for word in ("0", "4", "1.5", "1e400"):
        assert refusal(game, f"option aim {word}") == "aim has options 1 to 3"


def test_the_default_counts_while_an_update_lacks_the_chosen_option(game_of, pack, content_of):
    game = game_of(AIM)
    game.do("option aim 3")
    fewer = content_of(pack('setting.aim = { type = "choice", options = ["Ore", "Gems"], default = 1 }'))
    assert reopened(game, fewer).evaluate("aim") == 1


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ('type = "choice", default = 1', "missing-key"),
        ('type = "choice", options = [], default = 1', "bad-value"),
        ('type = "choice", options = ["A"], default = 2', "bad-value"),
        ('type = "choice", options = ["A"], default = true', "bad-value"),
        ('type = "choice", options = ["A"], default = 1, max = 1', "bad-value"),
        ('type = "number", options = ["A"], default = 1', "bad-value"),
    ],
)
def test_faults(pack, keys, code):
    assert [it.code for it in starcore.load(pack(f"setting.aim = {{ {keys} }}"), only=True).errors] == [code]
