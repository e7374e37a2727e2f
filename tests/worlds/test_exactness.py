from functools import cache

import pytest

from worlds.families import check

CASES = [*(("exact", seed) for seed in range(50)), *(("wild", seed) for seed in range(15))]
CASES += [("resetting", seed) for seed in range(12)]
CASES += [("working", seed) for seed in range(12)]
FEATURES = """
    held to the reference; loop; jump; loop, unforced; jump, unforced; big numbers; continuous chain; short timers;
    hook for all; hook for some; listener to all; listener to some; grid; converter; random reward;
    condition that rose and fell; stat that changes sign; undefined result; pack left out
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
