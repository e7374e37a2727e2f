from functools import cache

import pytest

from worlds.families import check

COUNTS = {"exact": 50, "genres": 30, "wild": 12, "resetting": 8, "working": 8}
CASES = [(family, seed) for family, count in COUNTS.items() for seed in range(count)]
CASES += [("wild", 52120)]  # it has no command for an automation to give
FEATURES = """
    held to the reference; loop; jump; loop, unforced; jump, unforced; big numbers; continuous chain; short timers;
    hook for all; hook for some; listener to all; listener to some; grid; converter; random reward;
    condition that rose and fell; stat that changes sign; undefined result; pack left out;
    `research`; `sell`; bulk; `prestige`; reset that an `unless` stops; `enter`; `assign`; `answer`; event that is lost;
    event that pays itself; automation; `power`; reward that sets; reward that is not earned
"""


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    return cache(lambda family, seed: check(family, seed, tmp_path_factory.mktemp("world")))


@pytest.mark.parametrize(("family", "seed"), CASES)
def test_a_world_has_one_result_however_it_is_played(checked, family, seed):
    checked(family, seed)


def test_those_worlds_reach_every_gear_and_feature(checked):
    reached = {name for case in CASES for name in checked(*case)}
    assert not {it.strip() for it in FEATURES.split(";")} - reached
