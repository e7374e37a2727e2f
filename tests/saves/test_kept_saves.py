"""Real saves of each released format. A new format adds files to `kept/`; none is ever changed."""

import json
from pathlib import Path

import pytest

import starcore
from core.brief_packs import notices, values

KEPT = Path(__file__).with_name("kept")
RELEASED = [1]


@pytest.mark.parametrize("number", RELEASED)
def test_a_kept_save_opens_whole(number, content_of, slot, clock):
    file = KEPT / f"format-{number}.json"
    assert json.loads(file.read_bytes())["format"] == number
    clock.advance(150.5)
    with starcore.Session.replacing(content_of(KEPT / "pack"), slot, file, clock=clock) as session:
        session.tick()
    game = session.game
    assert not notices(game)
    assert values(game, "ore", "bars", "rate(bars)", "stars") == (150.5, 112.5, 1.5, 2)
    assert values(game, "completed(dig)", "remaining(dig)", "total_earned(stars, yard)") == (2, 59.5, 2)
    assert game.holds("found(shard) and choices() and active(glow) and active(flood) and loud and achieved(first)")
    assert game.view(game.entry("action", "wish")).remaining == 500
    assert game.view(game.entry("prestige", "rebirth")).count == 1
    assert [it.away for it in game.journal] == [150.5]


def with_timers_in_records(systems):
    for block in systems.values():
        for kind, timers in block["timers"].items():
            for id, left in timers.items():
                block["entries"][kind][id]["timer"] = left
    return systems


def lost(kept, now, path=()):
    """The places in `kept` that `now` does not hold alike. It may hold more."""
    if isinstance(kept, dict) and isinstance(now, dict):
        return [place for key, value in kept.items() for place in lost(value, now.get(key), (*path, key))]
    return [] if kept == now else [path]


@pytest.mark.parametrize("number", RELEASED)
def test_a_kept_save_of_every_first_party_pack_opens_whole_and_plays_on(number, content_of, slot, clock):
    """Two days of the museum, five plots, the tale at supper, and the base game after one ascension."""
    file, packs = KEPT / f"format-{number}-every-pack.json", ("base", "garden", "museum", "story", "echo_tale")
    with starcore.Session.replacing(content_of(*packs), slot, file, clock=clock) as session:
        game = session.game
        kept, exported = json.loads(file.read_bytes()), game.export()
        assert not notices(game) and not any(it.get("asleep") or it["dormant"] for it in exported["systems"].values())
        for record in exported["systems"]["resources"]["entries"]["resource"].values():
            record["cap"] = 1e300 if record["cap"] is None else record["cap"]  # how format 1 said "no cap"
        changed = lost(kept["systems"], with_timers_in_records(exported["systems"]))
        # The story's and the museum's migrations rewrite these fields, which their own tests compare.
        rewritten = {
            "story.stories": "read",
            "museum.museum_halls": "size",
            "museum.museum_staff": "name",
            "museum.museum_store": "parts",
        }
        expected = {(system, field) for system, name in rewritten.items() for field in ("version", name)}
        # A goal of the museum, which it had met out of turn, pays insights as it opens.
        paid = {place for place in changed if place[0] == "resources" and "base.insights" in place}
        assert {(place[0], place[-1]) for place in changed if place not in paid} == expected
        del kept["format"]
        assert starcore.Game(game.content, kept).export() == game.export()
        assert values(game, "ascensions", "level(storage)", "fragments()", "remaining(idle_drones)") == (1, 4, 25, 1780)
        assert values(game, "plots_growing()", "plots_ripe()") == (1, 4)
        assert values(game, "floor(museum_credits)", "museum_staff(floor_guard)") == (277_759, 2)
        assert game.holds("at(tale_supper) and flag(back_soon, honest)")
        clock.advance(3600)
        for command in ("claim idle_drones", "harvest 1", "turn"):
            session.do(command)
        assert game.holds("museum_donated() > 447868") and not notices(game)
