import json
import re
from xml.etree import ElementTree

import pytest

from starcore.tools.simulate import PLAYERS, html_page, simulate

HOUR = 3600
QUARRY = """
[clock.day]
name = "Day"
mode = "capped"
cap = "12h"

[resource.stone]
name = "Stone"
rate = 1
clock = "day"

[resource.statues]
name = "Statues"

[queue.yard]
name = "Yard"
slots = 1
clock = "day"
"""


def project(id, duration, statues, more=""):
    rewards = f'[{{ type = "resource", resource = "statues", amount = {statues} }}]'
    return f'[project.{id}]\nname = "{id}"\nqueue = "yard"\nduration = {duration}\nrewards = {rewards}\n{more}\n'


def tech(id, stone, more=""):
    return f'[tech.{id}]\nname = "{id}"\ncost = {{ stone = {stone} }}\n{more}\n'


def total(report, resource):
    return report.earned[f"resource.demo.{resource}"][-1][1]


@pytest.fixture
def play(make_pack, content_of):
    def play(content, seconds=HOUR, player="active", seed=1, **pack):
        return simulate(content_of(make_pack(content, **pack)), PLAYERS[player], seconds, seed=seed)

    return play


def test_it_reports_when_each_entry_was_reached_and_what_never_was(play):
    report = play(QUARRY + tech("chisel", 120) + tech("crane", 600) + tech("moon", 1e9))
    assert report.reached["tech.demo.chisel"] == 120
    assert report.reached["tech.demo.crane"] == 720
    assert set(report.never) == {"tech.demo.moon", "resource.demo.statues"}


def test_the_longest_wait_is_between_two_commands_or_after_the_last(play):
    content = QUARRY + tech("chisel", 120) + tech("crane", 600)
    wait = play(content, 900).longest_wait
    assert (wait.seconds, wait.until) == (600, 720)
    assert play(content, 2000).longest_wait.seconds == 1280


def test_it_tries_each_project_and_then_keeps_to_the_best(play):
    report = play(QUARRY + project("good", 10, 5) + project("poor", 100, 6))
    assert not report.never
    assert total(report, "statues") == 6 + 5 * 350


def test_it_weighs_a_project_by_what_it_can_afford(play):
    thrifty, lavish = project("thrifty", 10, 2, "cost = { stone = 10 }"), "cost = { stone = 100 }"
    assert total(play(QUARRY + thrifty + project("lavish", 10, 5, lavish)), "statues") > 0.9 * HOUR / 10 * 2


def test_a_visitor_leaves_a_long_project_behind(play):
    report = play(QUARRY + project("short", 60, 1) + project("long", 4 * HOUR, 100), 48 * HOUR, "visits")
    assert report.played == 6 * 600
    assert total(report, "statues") >= 6 * 100 + 6 * 8


def test_a_visitor_leaves_a_repeat_running(play):
    content = QUARRY + 'claim = "auto"\nrepeat = true\n' + project("carve", 100, 1)
    assert total(play(content, 8 * HOUR, "visits"), "statues") == 8 * HOUR / 100


def test_it_saves_up_for_the_next_goal(play):
    content = QUARRY + tech("chisel", 120) + tech("crane", 300)
    goal = '[goal.lift]\nname = "Lift"\ndone = "level(crane) >= 1"'
    assert play(content).reached["tech.demo.crane"] == 420
    assert play(content + goal).reached["tech.demo.crane"] == 300


def test_it_prestiges_and_takes_new_talents_first(play):
    talents = "".join(f'[talent.{id}]\nname = "{id}"\nmodifiers = []\nmax_level = 9\n' for id in "abc")
    prestige = '[prestige.again]\nname = "Again"\nunlock = true\nrewards = [{ type = "talent_choice", offer = 3 }]\n'
    report = play(talents + prestige, 15)
    assert report.prestiges == tuple(("prestige.demo.again", at) for at in (5, 10, 15))
    assert not report.never


def test_it_acts_collects_and_sees_a_short_tide(play):
    report = play(
        QUARRY
        + """
[action.polish]
name = "Polish"
cooldown = "100s"
clock = "day"
rewards = []

[achievement.shiny]
name = "Shiny"
unlock = "uses(polish) >= 3"
rewards = [{ type = "resource", resource = "statues", amount = 7 }]

[tide.gust]
name = "Gust"
modifiers = []
every = "1h"
duration = "1s"
offset = 217
clock = "day"
"""
    )
    assert (report.reached["achievement.demo.shiny"], report.reached["tide.demo.gust"]) == (200, 217)
    assert total(report, "statues") == 7


def test_free_endless_tech_and_huge_numbers_do_not_stall_it(play):
    report = play(QUARRY + tech("free", 0, 'max_level = "unlimited"') + project("vast", 60, 1e300), 600)
    assert report.seconds == 600
    assert not re.search(r"\b(nan|inf)\b", html_page(report))


def test_a_plugin_that_fails_is_named_and_the_run_goes_on(make_pack, content_of):
    plugin = """
        import starcore

        @starcore.hookimpl
        def starcore_event(game, event):
            if event.name == "project_finished":
                raise RuntimeError("cracked")
    """
    mod = make_pack(project("carve", 30, 1), id="faulty", requires=["demo"], plugin=plugin)
    report = simulate(content_of(make_pack(QUARRY + tech("crane", 900)), mod), PLAYERS["active"], HOUR)
    assert "tech.demo.crane" in report.reached
    assert any("faulty" in notice for notice in report.notices)


@pytest.mark.cold
def test_the_seed_decides_the_run(content_of):
    first, again, other = (simulate(content_of("base"), PLAYERS["active"], HOUR, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.reached != other.reached


def test_the_page_has_charts_and_keeps_names_as_text(play):
    page = html_page(play(QUARRY.replace('"Stone"', '"<script>\\"&</script>"')))
    assert "<script>" not in page
    timeline, growth = map(ElementTree.fromstring, re.findall(r"<svg.*?</svg>", page))
    assert [title.text.split(",")[0] for title in timeline.iter("title")] == ['<script>"&</script>']
    heights = [float(point.split(",")[1]) for point in growth.find("polyline").get("points").split()]
    assert heights == sorted(heights, reverse=True)
    assert heights[0] > heights[-1]


def test_the_command_prints_json_writes_a_page_and_makes_no_save(cli, make_pack, tmp_path):
    pack, page = make_pack(QUARRY + tech("chisel", 120)), tmp_path / "report.html"
    result = cli("simulate", "--only", "--pack", pack, "--for", "1h30m", "--json", "--html", page)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["seconds"], report["reached"]["tech.demo.chisel"]) == (0, 5400, 120)
    assert "chisel" in page.read_text("utf-8")
    assert not list(tmp_path.rglob("slot-*"))


def test_the_command_prints_a_readable_report(cli, make_pack):
    text = cli("simulate", "--only", "--pack", make_pack(QUARRY + tech("chisel", 120)), "--player", "visits").stdout
    assert re.search(r"2m +tech\.demo\.chisel", text)
    assert re.search(r"Never reached\n +resource\.demo\.statues", text)
    assert "4d, of which 2h open" in text


@pytest.mark.parametrize("span", ["soon", "0", "-5h", "", "9999d", "5 hours"])
def test_a_bad_duration_is_wrong_usage(cli, span):
    result = cli("simulate", "--for", span)
    assert result.exit_code == 2
    assert "not a duration" in result.stderr


def test_a_missing_folder_is_found_before_playing(cli, tmp_path):
    result = cli("simulate", "--html", tmp_path / "nowhere" / "report.html")
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_broken_pack_is_not_passed_over(cli, make_pack):
    result = cli("simulate", "--pack", make_pack(QUARRY + "[tech.odd]\nname = 'Odd'\n"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cost" in result.stderr
