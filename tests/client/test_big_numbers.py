"""The client with amounts and prices that no float can hold."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from giant_pack import giant
from starcore import Big
from starcore.kit import LIMIT
from starcore_arcade.sections.statistics.axis import axis_for

SIZES = st.builds(
    lambda digits, exponent: Big(f"{digits}e{exponent}"),
    st.integers(-999, 999),
    st.integers(-330, 330) | st.integers(-(10**15), 8 * 10**15),
)


@pytest.fixture
def open_giant(open_game, make_pack):
    return lambda exponent, **options: open_game(make_pack(giant(exponent)), **{"language": "en", **options})


@pytest.mark.parametrize(("exponent", "language"), [(302, "en"), (400, "zh"), (1000000, "en"), (1000000, "zh")])
def test_every_tab_and_the_summary_are_drawn_whole(open_giant, exponent, language):
    player = open_giant(exponent, language=language, size=(1024, 640))
    player.wait(10)
    assert player.client.do("research drill", "start eon", "start dig")
    player.leave(90)
    assert player.has("resume") and not player.clipped()
    player.press("escape")
    for tab in ("work", "more", "tech"):
        player.click(f"tab:demo.{tab}")
        assert not player.clipped() and not player.ui.attention.faults
    player.click("research demo.drill")
    assert player.game.holds("level(drill) == 2")


def test_countdowns_reach_years_and_then_never(open_giant):
    player = open_giant(400)
    player.client.do("start eon")
    assert player.sees("1e409 · in 31y") and player.sees("1e425 · never") and player.sees("Never ends")
    assert "Never affordable at this rate" in player.hover("act demo.dream")
    assert "Never fills" in player.hover("resource:demo.gem")
    assert player.sees("75%")


def test_a_tooltip_and_a_chart_write_a_long_exponent_out(open_giant):
    player = open_giant(1000000)
    assert {"1.5e1000000", "1e1000006", "+2e1000000/s"} <= set(player.hover("resource:demo.ore"))
    player.click("tab:demo.more")
    assert player.sees("1.5e1000000 · now")


def test_a_setting_goes_by_powers_of_ten(open_giant):
    player = open_giant(400)
    player.click("settings")
    player.click("setting:demo.target×10")
    assert player.game.evaluate("target") == Big("1e401")
    player.tab_to("setting:demo.reserve")
    for key, value in (("left", "1e396"), ("left", "1e392"), ("right", "1e396"), ("right", "1e400")):
        player.press(key)
        assert player.game.evaluate("reserve") == Big(value)


def test_each_notation_is_offered(open_giant):
    player = open_giant(400)
    player.click("settings")
    offered = {"12Qa": "short", "1.2京": "myriad", "1.2e16": "scientific", "12e15": "engineering", "12aa": "letters"}
    for example, notation in offered.items():
        player.click(example)
        assert player.client.voice.notation == notation
    player.leave(0)
    assert player.sees("15ey")


@given(st.lists(SIZES | st.sampled_from([0.0, LIMIT, 1.7e308, -1.7e308]), min_size=1, max_size=5))
def test_an_axis_holds_values_of_any_size_in_order(values):
    axis = axis_for(values)
    shares = [axis.share(value) for value in sorted(values)]
    assert shares == sorted(shares) and shares[0] >= -1e-9 and shares[-1] <= 1 + 1e-9
    assert 2 <= len(axis.marks) <= 8
