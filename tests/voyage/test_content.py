"""What the pack must be as a whole, and how it meets older saves and other packs."""

import re
from importlib.resources import files

import pytest
import tomli

import starcore
from voyage.passage import HOUR

FOLDER = files("starcore_voyage")


def texts_in(value):
    if isinstance(value, dict) and "en" in value:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def test_the_pack_has_no_warning_and_passes_its_scenarios(cli):
    for arguments in (("validate", "voyage", "--strict"), ("test", FOLDER)):
        result = cli(*arguments)
        assert result.exit_code == 0, result.output


def test_every_text_is_in_both_languages():
    texts = [text for path in FOLDER.rglob("*.toml") for text in texts_in(tomli.loads(path.read_text("utf-8")))]
    assert len(texts) > 400
    assert not [it for it in texts if not re.search("[\u4e00-\u9fff]", it.get("zh", ""))]


def test_it_changes_nothing_before_the_first_ascension(voyage, base_alone):
    """The bot weighs what it reads of later rules, so the commands here are fixed."""

    def first_days(content):
        game, seen = starcore.Game(content, seed=1), []
        game.set_amount("insights", 3000)
        for _ in range(6):
            for kind, verb in (("tech", "research"), ("project", "start"), ("action", "act")):
                for it in content.entries(kind)[::-1]:
                    if game.shows(it) and game.button(f"{verb} {it.id}").enabled:
                        game.do(f"{verb} {it.id}")
            game.play(600)
            game.away(7 * HOUR)
            if game.button("claim_all").enabled:
                game.do("claim_all")
            seen.append({it.id: game.amount(it) for it in content.entries("resource") if game.shows(it)})
            seen.append([it.id for it in content.entries("tab") if game.holds(f"opened({it.id})")])
        assert game.holds("level(shuttle_bay) >= 1 and total_claims(expedition) > 0")
        return seen

    assert first_days(voyage) == first_days(base_alone)


def test_no_rate_or_cap_needs_the_grid(voyage):
    assert not [it for it in voyage.entries("resource") for key in ("rate", "cap") if key in it and it[key].shape]


def test_no_other_pack_has_the_name_or_icon_of_one_of_its_currencies_or_tabs():
    content = starcore.load().content
    shown = [it for it in (*content.entries("resource"), *content.entries("tab")) if it.get("icon")]
    for ours in (it for it in shown if it.pack == "voyage" and it.local_id != "echo_shop"):
        for other in (it for it in shown if it.pack != "voyage"):
            assert ours.emoji != other.emoji, (ours, other)
            for language in ("en", "zh"):
                voice = starcore.Voice(language=language)
                assert voice.say(ours) != voice.say(other)


def test_a_section_that_an_earlier_mod_appends_stays(make_pack, content_of):
    patches = "".join(
        f'patch.tab.{it}.append.sections = [{{ type = "log" }}]\n' for it in ("expedition", "decode", "tech", "starmap")
    )
    content = content_of(make_pack(patches, id="aaa", requires=["base"]), "voyage")
    for tab in ("expedition", "decode", "tech", "starmap"):
        assert content.entry("tab", tab)["sections"][-1]["type"] == "log"


@pytest.mark.parametrize("leg", range(5))
def test_with_nothing_but_the_cores_own_output_there_is_a_way_to_full_contact(voyage, leg):
    game = starcore.Game(voyage, seed=1)
    game.set_amount("ascensions", 5)
    game.set_amount("legs", leg)
    for _ in range(20):
        game.do("start idle_anchor")
        game.away(1200)
        game.do("claim_all")
    game.do("prestige ascension")


def test_what_a_core_hides_is_found_by_whoever_has_the_bearings_to_leave_it(voyage):
    """Its sites cannot be gone back to before the end, and one of them may be three depths short."""
    game = starcore.Game(voyage, seed=1)
    for resource, amount in {"ascensions": 5, "legs": 4, "echoes": 300}.items():
        game.set_amount(resource, amount)
    game.do("research tide_tables")
    for site in (it for it in voyage.entries("resource") if it.local_id.endswith("_depth")):
        game.set_amount(site, 3 if game.cap(site) == 3 else game.evaluate("bearings_needed") - 2 * game.cap(site))
    for trial in voyage.entries("challenge"):
        game.update(trial, level=2)
    hidden = [*voyage.entries("job"), *voyage.entries("challenge"), *voyage.entries("fragment")]
    assert [it.local_id for it in hidden if not game.holds(it.unlock)] == ["new_list"]


def test_no_far_site_can_be_left_out(voyage):
    game, far = starcore.Game(voyage, seed=1), [it for it in voyage.entries("project") if "far" in it.tags]
    game.set_amount("ascensions", 5)
    for leg in range(5):
        game.set_amount("legs", leg)
        depths = [game.cap(f"{it.local_id}_depth") for it in far if game.shows(it)]
        assert sum(depths) - min(depths) < game.evaluate("bearings_needed") <= sum(depths)


def test_a_mod_may_still_delete_the_projects_that_it_lengthens(make_pack, content_of):
    ids = ("scan", "refine", "archive", "anchor", "drones", "resonance")
    patches = "".join(f"patch.project.idle_{it}.delete = true\n" for it in ids)
    assert "voyage" in [it.id for it in content_of(make_pack(patches, requires=["base"]), "voyage").packs]


def test_status_tells_a_new_player_of_no_relic(cli):
    shown = cli("status", "--only", "--pack", "voyage").output
    assert "Crystals" in shown and "Sockets" not in shown
