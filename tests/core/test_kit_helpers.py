import pytest

from starcore import Voice, kit

PACK = """
[resource.gold]
name = "Gold"
start = 5

[action.double]
name = "Double"
unlock = "gold >= 10"
rewards = [{ type = "resource", resource = "gold", amount = "gold" }]
"""


def test_a_deadline_is_due_on_its_microsecond_and_no_sooner():
    reading = kit.deadline(0.1, 0.2)
    assert reading == 0.3
    assert kit.is_due(reading, 0.3) and kit.is_due(0.1 + 0.2, 0.3)
    assert not kit.is_due(reading, 0.299999)


@pytest.mark.parametrize(("position", "place"), [(0, (0, 3)), (2, (0, 1)), (3, (1, 2)), (5, (0, 3)), (504, (1, 1))])
def test_the_place_in_a_cycle(position, place):
    assert kit.place_in_cycle([3, 2], position) == place


def test_a_lock_has_a_reason_until_its_condition_holds(new_game):
    game = new_game(PACK)
    unlock = game.entry("action", "double")["unlock"]
    assert kit.why_locked(game, unlock).target == 10
    game.add("gold", 5)
    assert kit.why_locked(game, unlock) is None
    assert kit.why_locked(game, None) is None


def test_a_grant_words_what_it_gave(new_game):
    game = new_game(PACK)
    (words,) = kit.grant(game, game.entry("action", "double")["rewards"])
    assert game.amount("gold") == 10
    assert "5" in Voice(language="en").say(words)
