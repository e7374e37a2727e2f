import pytest

from core.brief_packs import reopened
from museum.curator import begun

BRIEFLY = '"abs(tide - 100) < 0.02"'
TIDE = f"""
clock.moon = {{ mode = "full" }}
resource.tide = {{ name = "Tide", rate = 0.01, clock = "moon" }}
resource.shells = {{ name = "Shells" }}
patch.museum_hall.lodge.set = {{ unlock = {BRIEFLY} }}

[museum_goal.catch_the_tide]
name = "Catch the tide"
order = -1
done = {BRIEFLY}
rewards = [{{ type = "resource", resource = "shells", amount = "tide" }}]
"""


@pytest.mark.parametrize("cuts", [[20000], [7777, 2222.5, 10000.5]])
def test_a_goal_and_a_hall_see_a_condition_that_holds_for_seconds(make_pack, content_of, cuts):
    game = begun(content_of(make_pack(TIDE, requires=["museum"])), 1)
    for seconds in cuts:
        game.away(seconds)
        game = reopened(game)
    assert game.record(game.entry("museum_hall", "lodge")).unlocked
    assert game.amount("shells") == pytest.approx(99.98, abs=1e-6)
