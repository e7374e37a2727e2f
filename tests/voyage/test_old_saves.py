"""Saves that 0.14.0 wrote, from the first evening to long after its end."""

import json

import pytest

from voyage.passage import DAY, OLD_SAVES, old_save, sail

# With something that the bot should reach in a day.
STAGES = {
    "first-evening": "tech.base.min_5",
    "before-ascending": "tech.voyage.reading_lamp",
    "third-run": "resource.voyage.bearings",
    "day-30": "tech.voyage.quartermaster",
}


@pytest.mark.parametrize("stage", STAGES)
def test_it_opens_whole(voyage, base_alone, stage):
    game, systems = old_save(voyage, stage), json.loads((OLD_SAVES / f"{stage}.json").read_bytes())["systems"]
    for system, kind in {
        "tech": "tech",
        "talents": "talent",
        "fragments": "fragment",
        "achievements": "achievement",
    }.items():
        for id, fields in systems[system]["entries"].get(kind, {}).items():
            if id.startswith("base."):
                record = game.record(game.entry(kind, id))
                assert {key: getattr(record, key) for key in fields} == fields
    for id in ("insights", "contact", "permanent_bonus", "ascensions", "echoes"):
        assert game.amount(id) == systems["resources"]["entries"]["resource"][f"base.{id}"]["amount"]
    alone = old_save(base_alone, stage)
    for it in ("crystals", "energy", "crystals_per_sec", "busy(idle)", "busy(expedition)", "busy(decode)"):
        assert game.evaluate(it) == alone.evaluate(it)
    assert game.holds("echoes_heard == echoes and legs == 0")


@pytest.mark.parametrize("stage", STAGES)
def test_it_goes_on(voyage, stage):
    passage = sail(voyage, 1, saved=old_save(voyage, stage).export())
    assert STAGES[stage] in passage.report.reached and passage.report.seconds == DAY
    assert not passage.without_a_goal and not passage.report.notices
