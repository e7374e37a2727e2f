"""What the base pack must be as a whole, and what each talent does."""

import re
from importlib.resources import files

import pytest
import tomli

import starcore

FOLDER = files("starcore_base")


@pytest.fixture(scope="module")
def base():
    return starcore.load("base", only=True).content


def texts_in(value, key=""):
    if key in ("name", "desc", "text", "branch", "set") and value:
        yield value
    elif isinstance(value, dict):
        for inner, item in value.items():
            yield from texts_in(item, inner)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item)


def test_the_pack_has_no_warning_and_passes_its_scenarios(cli):
    for arguments in (("validate", "base", "--strict"), ("test", FOLDER)):
        result = cli(*arguments)
        assert result.exit_code == 0, result.output


def test_every_text_is_in_both_languages():
    paths = [path for path in FOLDER.rglob("*.toml") if path.parent.name != "scenarios"]
    texts = [text for path in paths for text in texts_in(tomli.loads(path.read_text("utf-8")))]
    assert len(texts) > 400
    for text in texts:
        assert re.search("[A-Za-z]", text["en"]), text
        assert re.search("[\u4e00-\u9fff]", text["zh"]), text


def test_no_rate_or_cap_needs_the_grid(base):
    """One that did would make catching up take a step a second."""
    assert not [it for it in base.entries("resource") for key in ("rate", "cap") if key in it and it[key].shape]


def test_achievements_change_no_number(base):
    assert not [it for it in base.entries("achievement") if it.get("rewards") or it.get("modifiers")]


# Commands, or seconds to play, and then what holds with the talent but not without.
TALENTS = {
    "night_watch": ([], "offline_efficiency == 0.55"),
    "long_winter": (["start idle_scan", 60], "decode_yield == 1.15 and cap(energy) == 8 and offline_limit == 8h"),
    "fourth_berth": ([], "idle_slots == 4"),
    "fallow_field": (["start idle_scan"], "rate(crystals) == 1.8 * crystals_per_sec"),
    "old_hands": (["prestige ascension"], "level(min_4) == 1 and level(min_5) == 0"),
    "second_ear": ([], "decode_slots == 2"),
    "deep_listening": ([], "decode_contact > 0"),
    "slow_thought": ([], "crystals_per_sec == 2"),
    "tide_caller": ([], "unlocked(call_tide)"),
    "night_school": (["start decode_0"], "remaining(decode_0) == 10"),
    "wingmate": ([], "expedition_slots == 2"),
    "tide_rider": ([420, "start site_outer_ring"], "crystals == 1000 and remaining(site_outer_ring) == 60"),
    "field_notes": (["start site_outer_ring", 120, "claim site_outer_ring"], "decode_yield == 2"),
    "hot_wire": ([], "unlocked(overdrive)"),
}


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("talent", TALENTS)
def test_each_talent_does_what_it_says(base, talent, level):
    game = starcore.Game(base, seed=1)
    for resource, amount in {"insights": 2545, "crystals": 1000, "contact": 100}.items():
        game.set_amount(resource, amount)
    game.update(game.entry("talent", talent), level=level)
    steps, outcome = TALENTS[talent]
    for step in ("research min_1", "research shuttle_bay", *steps):
        (game.do if isinstance(step, str) else game.play)(step)
    assert game.holds(outcome) == bool(level)


def test_a_mod_may_delete_any_project_of_the_idle_queue(base, make_pack, content_of):
    idle = [it.id for it in base.entries("project") if it["queue"].local_id == "idle"]
    patches = "".join(f'patch.project."{id}".delete = true\n' for id in idle)
    content = content_of(make_pack(patches, requires=["base"]))
    assert len(base.entries("project")) - len(content.entries("project")) == len(idle) >= 6


def test_no_fragment_is_found_before_its_site_is_open(base):
    game = starcore.Game(base, seed=1)
    game.set_amount("ascensions", 1)

    def sort_relics():
        for _ in range(30):
            game.do("start idle_archive")
            game.away(600)
            game.do("claim_all")
        return {it.tags[0] for it in base.entries("fragment") if game.record(it).found}

    assert sort_relics() == {"listening"} and game.holds("fragments() == 1 and found(tin_cup)")
    game.do("research shuttle_bay")
    game.do("research ring_charts")
    assert sort_relics() == {"listening", "orchard", "shipyard"}
