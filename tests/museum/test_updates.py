"""A save keeps its meaning when an update changes a list that a pack's author wrote."""

import json
from pathlib import Path

import pytest

import starcore
from museum.floors import wealthy
from starcore_museum.rules import views
from starcore_museum.rules.floor.store import Store

FIRST_RELEASE = Path(__file__).parents[1] / "saves/kept/format-1-every-pack.json"
FIRST_SIZES = [(12, 8), (16, 10), (20, 12), (24, 14), (30, 16)]
SIZES = [(6, 4), (10, 6), (14, 8)]
NAMES = ["Ada", "Ben"]
PARTS = ["Skull", "Body", "Tail"]


@pytest.fixture
def release(make_pack, content_of, tmp_path_factory):
    """One version of a pack with a hall, a role and a skeleton."""

    def content(sizes=SIZES, names=NAMES, parts=PARTS):
        sizes = ", ".join(f"{{ width = {width}, height = {height} }}" for width, height in sizes)
        names = ", ".join(f'{{ en = "{it}", zh = "小{it}" }}' for it in names)
        text = f"""
            [museum_hall.annex]
            name = "Annex"
            order = 900
            sizes = [{sizes}]
            [museum_role.usher]
            name = "Usher"
            job = "assistant"
            wage = 1
            names = [{names}]
            [museum_exhibit.whale]
            name = "Whale"
            buzz = 10
            parts = {parts}
        """
        return content_of(make_pack(text, requires=["museum"], at=tmp_path_factory.mktemp("demo")))

    return content


def find_part(game):
    game.system(Store).receive(game.entry("museum_exhibit", "whale"), 1)


@pytest.fixture
def saved(release):
    game = wealthy(release())
    find_part(game)
    find_part(game)
    for command in ("open annex", "expand annex", "show annex whale 9 5", "hire usher 2", "hire usher 3"):
        game.do(f"museum_{command}")
    return game.export()


@pytest.fixture
def first_version(saved):
    """The same museum as version 1 of its systems saved it."""
    halls, store, staff = (saved["systems"][f"museum.museum_{it}"] for it in ("halls", "store", "staff"))
    for block in (halls, store, staff):
        block["version"] = 1
    for id, record in halls["entries"]["museum_hall"].items():
        record["size"] = int(id == "demo.annex")
        del record["entrance"], record["size_index"], record["stars"], record["landmarks"]
    for record in store["entries"]["museum_exhibit"].values():
        record["parts"] = len(record["parts"])
    for position, member in enumerate(staff["state"]["members"].values(), 1):
        member["name"] = position
        del member["namesakes"]
    return saved


def annex(game):
    floor = views.floor(game, game.entry("museum_hall", "annex"))
    return (floor.width, floor.height), floor.entrance, len(floor.things), floor.next_size


def names(game, language="en"):
    return [starcore.Voice(game, language).say(it.name) for it in views.staff(game).members]


def parts(game):
    (whale,) = (it for it in views.collection(game).holdings if it.entry.local_id == "whale")
    return [starcore.Voice(game).say(it) for it, owned in zip(whale.entry["parts"], whale.parts, strict=True) if owned]


@pytest.mark.parametrize(
    ("sizes", "following"),
    [
        ([(6, 4), (8, 5), (10, 6), (14, 8)], (14, 8)),
        ([(3, 3), *SIZES], (14, 8)),
        ([(6, 4), (10, 6), (12, 6), (14, 8)], (12, 6)),
        ([(6, 4), (14, 8)], (14, 8)),
        ([(6, 4)], None),
    ],
)
def test_a_hall_keeps_the_size_that_was_bought(release, saved, sizes, following):
    assert annex(starcore.Game(release(sizes=sizes), saved)) == ((10, 6), (5, 0), 1, following)


@pytest.mark.parametrize("listed", [["Zoe", "Ada", "Ben"], ["Ben", "Ada"], ["Ada", "Ben", "Cy"]])
def test_staff_keep_their_names_and_nobody_new_repeats_one(release, saved, listed):
    before, game = starcore.Game(release(), saved), starcore.Game(release(names=listed), saved)
    assert names(game) == names(before) and names(game)[0] == "Ben"
    assert names(game, "zh") == names(before, "zh")
    for _ in range(6):
        game.do("museum_hire usher")
    assert len(set(names(game))) == 8


def test_a_name_that_is_no_longer_listed_stays(release, saved):
    assert names(starcore.Game(release(names=["Zoe"]), saved))[0] == "Ben"


def test_an_inserted_part_is_the_one_to_find(release, saved):
    game = starcore.Game(release(parts=["Skull", "Neck", "Body", "Tail"]), saved)
    assert parts(game) == ["Skull", "Body"]
    find_part(game)
    assert parts(game) == ["Skull", "Neck", "Body"]


def test_a_reworded_part_is_not_lost(release, saved):
    game = starcore.Game(release(parts=["Head", "Body", "Tail"]), saved)
    assert parts(game) == ["Head", "Body"]
    find_part(game)
    assert parts(game) == ["Head", "Body", "Tail"]


@pytest.mark.parametrize("left_out", [False, True], ids=["loaded", "left out at first"])
def test_a_save_of_positions_opens_whole_and_then_outlives_an_update(release, content_of, first_version, left_out):
    saved = starcore.Game(content_of("museum"), first_version).export() if left_out else first_version
    game = starcore.Game(release(), saved)
    updated = starcore.Game(release([(3, 3), *SIZES], ["Zoe", *NAMES], ["Horn", *PARTS]), game.export())
    for it in (game, updated):
        assert annex(it) == ((10, 6), (3, 0), 1, (14, 8))
        assert names(it) == ["Ben", "Red Ada"]
        assert parts(it) == ["Skull", "Body"]


def test_a_position_past_the_end_waits_for_its_list(release, first_version):
    short = starcore.Game(release(sizes=SIZES[:1], parts=PARTS[:1]), first_version)
    game = starcore.Game(release(), short.export())
    assert annex(game)[0] == (10, 6)
    assert parts(game) == ["Skull", "Body"]


def test_the_first_release_s_museum_loses_nothing_by_its_migration(content_of):
    kept = json.loads(FIRST_RELEASE.read_bytes())
    del kept["format"]
    game = starcore.Game(content_of("base", "garden", "museum", "story", "echo_tale"), kept)
    halls, store, staff = (kept["systems"][f"museum.museum_{it}"] for it in ("halls", "store", "staff"))
    for block in (halls, store, staff):
        for kind, records in block["entries"].items():
            for id, record in records.items():
                entry = game.entry(kind, id)
                now = dict(game.record(entry))
                if kind == "museum_hall":
                    floor, size = views.floor(game, entry), FIRST_SIZES[record["size"]]
                    assert not record["opened"] or (floor.width, floor.height, floor.entrance) == (*size, (6, 0))
                    assert len(floor.things) == len(record["things"]) and not floor.landmarks
                    now["size"] = record["size"]
                if kind == "museum_exhibit":
                    assert now["parts"] == [starcore.Voice().say(it) for it in entry["parts"][: record["parts"]]]
                    now["parts"] = record["parts"]
                assert {key: now[key] for key in record} == record
    state = game.export()["systems"]["museum.museum_staff"]["state"]
    assert state["members"].keys() == staff["state"]["members"].keys() != set()
    assert {**state, "members": None} == {**staff["state"], "members": None}
    for key, member in staff["state"]["members"].items():
        name = starcore.Voice().say(game.entry("museum_role", member["role"])["names"][member["name"]])
        assert state["members"][key] == {**member, "name": name, "namesakes": 0}


def test_the_first_release_s_museum_is_paid_the_goals_that_it_had_met(content_of):
    kept = json.loads(FIRST_RELEASE.read_bytes())
    del kept["format"]
    assert "museum.second_hall" not in kept["systems"]["museum.museum_standing"]["entries"]["museum_goal"]
    game, events = starcore.Game(content_of("base", "garden", "museum", "story", "echo_tale"), kept), []
    game.play(1)
    assert game.holds("museum_reached(second_hall) and not museum_reached(first_analysis)")
    assert (
        game.amount("insights") >= kept["systems"]["resources"]["entries"]["resource"]["base.insights"]["amount"] + 500
    )
    game.listen(events.append)
    game.play(120)
    assert "museum_goal" not in {it.name for it in events}
