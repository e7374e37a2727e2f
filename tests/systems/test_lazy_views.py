"""A lazy view is the same view, with less worked out."""

import json
from pathlib import Path
from unittest import mock

import pytest

import starcore

TESTS = Path(__file__).parents[1]
KINDS = "achievement action buff challenge prestige project queue resource skill talent tech tide"


@pytest.mark.parametrize(
    ("pack", "save"),
    [("voyage", "voyage/saves/third-run.json"), (TESTS.parent / "mods/games/fernwick", "games/saves/fernwick.json")],
    ids=["voyage", "fernwick"],
)
def test_each_is_equal_to_the_whole_view(content_of, pack, save):
    game = starcore.Game(content_of(pack), json.loads((TESTS / save).read_bytes()))
    for entry in (it for kind in KINDS.split() for it in game.content.entries(kind)):
        assert game.view(entry, lazy=True) == game.view(entry)


def test_only_a_lazy_one_leaves_unread_fields_alone(content_of):
    game = starcore.Game(content_of("base"), seed=1)
    ascension = game.entry("prestige", "ascension")
    with mock.patch.object(game, "foresee_reset", wraps=game.foresee_reset) as foresee:
        view = game.view(ascension, lazy=True)
        assert not view.prestige.enabled and not foresee.called
        assert (view.rewards, view.losses) and foresee.call_count == 1
        game.view(ascension)
        assert foresee.call_count == 2
