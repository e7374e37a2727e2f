"""A record's own fields stand apart from the engine's, in today's format and out of format 1."""

import json

import pytest

import starcore
from core.brief_packs import notices, reopened

PLUGIN = """
import starcore
CLOCK = {{"$ref": "common.json#/$defs/reference", "x-kind": "clock"}}
class Wells(starcore.System):
    name = "wells"
    version = {version}
    kinds = (starcore.Kind("well", {{"properties": {{"clock": CLOCK}}}}, record={record!r}),)
    @classmethod
    def migrate(cls, saved, version):
        wells = saved["entries"]["well"]
        {migrate}
@starcore.hookimpl
def starcore_systems():
    yield Wells
"""
WELLS = 'well.a = { clock = "always" }\nwell.b = { clock = "always" }\nwell.dry = {}\n'


@pytest.fixture
def wells(pack, content_of):
    def content(record, text=WELLS, version=1, migrate="pass"):
        return content_of(pack(text, plugin=PLUGIN.format(record=record, version=version, migrate=migrate)))

    return content


def state(game, id):
    well = game.entry("well", id)
    return dict(game.record(well)), game.timer(well)


@pytest.mark.parametrize("field", ["timer", "asleep", "dormant", "entry", "self", "since", "worked"])
@pytest.mark.parametrize("value", [42, True, "soon", {"a": 1}])
def test_any_field_comes_back_beside_a_timer_and_after_sleep(wells, slot, clock, field, value):
    content = wells({field: None})
    with starcore.Session(content, slot, clock=clock) as session:
        session.game.update(session.game.entry("well", "a"), **{field: value})
        session.game.set_timer(session.game.entry("well", "a"), 30)
    for each in (wells({field: None}, ""), content):
        with starcore.Session(each, slot, clock=clock) as session:
            assert not notices(session.game)
    assert state(session.game, "a") == ({field: value}, 30)


@pytest.mark.parametrize(
    ("defaults", "id", "written", "expected"),
    [
        ({"n": 0}, "a", {"n": 1, "timer": 500_000}, ({"n": 1}, 0.5)),
        ({"timer": 0}, "dry", {"timer": 42_000_000}, ({"timer": 42_000_000}, None)),
        ({"timer": 0}, "a", {"timer": 42}, ({"timer": 42}, None)),
        ({"timer": 0}, "a", {"timer": 42_000_000}, ({"timer": 0}, 42)),
        ({"timer": 0.0}, "a", {"timer": 1.5}, ({"timer": 1.5}, None)),
        ({"timer": ""}, "a", {"timer": 42}, ({"timer": ""}, 42e-6)),
        ({"asleep": False}, "a", {"asleep": True}, ({"asleep": True}, None)),
        ({"asleep": False}, "a", {"asleep": {}}, ({"asleep": False}, None)),
        ({"asleep": {}}, "a", {"asleep": {"cats": 2}}, ({"asleep": {"cats": 2}}, None)),
    ],
)
def test_format_1_is_told_apart_even_after_the_plugin_slept(
    wells, pack, content_of, slot, clock, defaults, id, written, expected
):
    systems = {"demo.wells": {"version": 1, "state": {}, "entries": {"well": {f"demo.{id}": written}}}}
    exported = {"seed": 1, "packs": {"demo": "1.0.0"}, "systems": systems}
    assert state(reopened(starcore.Game(wells(defaults), exported)), id) == expected
    slot.path.parent.mkdir(parents=True, exist_ok=True)
    slot.path.write_text(json.dumps({"format": 1, "saved_at": clock().isoformat(), **exported}))
    for content in (content_of(pack()), wells(defaults)):
        with starcore.Session(content, slot, clock=clock) as session:
            assert not notices(session.game)
    assert state(session.game, id) == expected


@pytest.mark.parametrize(
    ("migrate", "moved_to", "depth"),
    [
        ('assert wells == {"demo.a": {"depth": 3}}', "a", 3),
        ('wells["demo.a"] = {"depth": 4}', "a", 4),
        ('wells["demo.b"] = wells.pop("demo.a")', "b", 3),
        ('wells["demo.b"] = wells["demo.a"]; wells["demo.a"] = {"depth": 9}', "b", 3),
        ('wells["demo.b"] = dict(wells.pop("demo.a")); wells["demo.dry"] = {"depth": 1}', "b", 3),
        ('saved["entries"] = {"well": {"demo.b": {"depth": wells["demo.a"]["depth"] * 2}}}', "b", 6),
    ],
)
def test_a_migration_sees_its_own_fields_and_the_timer_follows(wells, migrate, moved_to, depth):
    game = starcore.Game(wells({"depth": 0}))
    game.update(game.entry("well", "a"), depth=3)
    game.set_timer(game.entry("well", "a"), 30)
    game = reopened(game, wells({"depth": 0}, version=2, migrate=migrate))
    assert state(game, moved_to) == ({"depth": depth}, 30)
    assert state(game, "b" if moved_to == "a" else "a")[1] is None


def test_a_late_rename_merges_a_plugins_record(wells):
    defaults = {"depth": 0, "lined": False, "finds": [], "marks": {}, "owner": "", "at": [0, 0]}
    game = starcore.Game(wells(defaults))
    old, new = game.entry("well", "a"), game.entry("well", "b")
    game.update(old, depth=5, lined=True, finds=["x", "y"], marks={"p": 2, "q": 1}, owner="old", at=[1, 2])
    game.update(new, depth=3, finds=["y", "z"], marks={"p": 1}, at=[3, 4])
    game.set_timer(old, 30)
    game = reopened(game, wells(defaults, 'well.b = { clock = "always", renamed_from = "a" }'))
    fields = {"depth": 5, "lined": True, "finds": ["x", "y", "z"], "marks": {"p": 2, "q": 1}, "owner": "old"}
    assert state(reopened(game), "b") == (fields | {"at": [3, 4]}, 30)
