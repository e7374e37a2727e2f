import pytest

import starcore
from docs.pages import ROOT

EXAMPLES = ROOT / "mods/examples"
FOLDERS = sorted(it.name for it in EXAMPLES.iterdir() if it.is_dir() and it.name[0].isalpha())


@pytest.mark.parametrize("name", FOLDERS)
def test_an_example_is_clean_listed_and_passes_its_scenarios(cli, name):
    for command in (("validate", "--strict"), ("test",)):
        result = cli(*command, EXAMPLES / name, "--trust")
        assert result.exit_code == 0, result.output
        assert "warning[" not in result.output
    assert f"]({name})" in (EXAMPLES / "README.md").read_text("utf-8"), "give it a row in the README"


def test_the_translation_reaches_content_and_interface(content_of):
    game = starcore.Game(content_of(EXAMPLES / "japanese"))
    texts = [game.entry("resource", "crystals"), starcore.phrase("ui.cruise"), game.entry("resource", "echoes")]
    assert list(map(starcore.Voice(game, "ja").say, texts)) == ["結晶", "巡航", "Echoes"]


def test_beacons_migrate_an_old_save(content_of):
    content = content_of(EXAMPLES / "beacons")
    saved = starcore.Game(content).export()
    saved["systems"]["beacons.beacons"] = {"version": 1, "state": {"history": ["a", "b"]}, "entries": {}}
    assert starcore.Game(content, saved).evaluate("beacons_lit()") == 2


def test_beacons_add_a_summary_line_a_lint_and_a_command(content_of, make_pack, cli):
    game = starcore.Game(content_of(EXAMPLES / "beacons"))
    game.do("light guide_light")
    assert "Guide Light went out" in [starcore.Voice(game).say(it.text) for it in game.away(3600).changes]
    dark = make_pack('patch.beacon.far_light.remove = ["modifiers"]', requires=["beacons"])
    assert "warning[dark-beacon]" in cli("validate", EXAMPLES / "beacons", dark, "--trust").output
    assert "beacons.far_light: 5m" in cli("beacons", "--pack", EXAMPLES / "beacons", "--trust").output


def test_a_beacon_counts_its_refuels_and_is_listed_among_a_prestige_s_losses(content_of):
    game = starcore.Game(content_of(EXAMPLES / "beacons"))
    beacon = game.entry("beacon", "guide_light")
    game.do("light guide_light")
    game.do("start idle_scan")
    game.play(60)
    game.do("claim idle_scan")
    assert (game.view(beacon).refuels, game.view(beacon).remaining) == (1, 270)
    losses = game.losses([game.entry("prestige", "ascension")])
    assert [it.value for it in losses if it.text is beacon] == [starcore.Span(270)]
