from collections import Counter
from math import sqrt

import pytest

import starcore
from museum.curator import Careful, begun
from museum.floors import wealthy
from starcore_museum.rules import views

DIGS = 2000
QUICK = """
[patch.museum_site.raptor_gulch]
set = { duration = 2, requires = [] }
append = { finds = [{ exhibit = "mist_fern", weight = 0.2 }] }
"""


def test_the_odds_shown_agree_with_two_thousand_digs(make_pack, content_of):
    game = wealthy(content_of(make_pack(QUICK, requires=["museum"])))
    game.do("museum_hire fossil_expert")
    site, kit = game.entry("museum_site", "raptor_gulch"), game.entry("museum_kit", "aid_kit")
    seen, expected, variance = Counter(), Counter(), Counter()
    for number in range(DIGS):
        mode = game.content.entries("museum_mode")[number % 3]
        preview = views.dig_preview(game, site, mode, kit, [1])
        shown = {**dict(preview.finds), **dict(preview.qualities), "second": preview.second_find}
        shown |= {it.entry: it.chance for it in preview.cards}
        expected.update(shown)
        variance.update({it: chance * (1 - chance) for it, chance in shown.items()})
        game.do(preview.leave.button.command)
        game.play(6)
        if game.holds("museum_asking()"):
            game.do("museum_decide shuttle_lark 1")
            game.play(4)
        report = views.shuttles(game).reports[0]
        seen.update({it for it, _ in report.finds} | set(report.cards) | {report.finds[0][1]})
        seen["second"] += len(report.finds) - 1
    assert game.evaluate("museum_visits(raptor_gulch)") == DIGS
    assert sum(it > 100 for it in expected.values()) >= 7
    assert seen.keys() <= expected.keys()
    for what, count in expected.items():
        assert seen[what] == pytest.approx(count, abs=3.5 * sqrt(variance[what])), what


def test_a_dig_costs_and_takes_what_its_preview_says(content_of):
    game = begun(content_of("museum"))
    game.do("museum_hire fossil_expert")
    site = game.entry("museum_site", "shell_bank")
    mode, kit = game.entry("museum_mode", "thorough"), game.entry("museum_kit", "route_chart")
    preview = views.dig_preview(game, site, mode, kit, views.suggested_team(game, site))
    before = game.amount("museum_credits")
    game.do(preview.leave.button.command)
    assert before - game.amount("museum_credits") == preview.leave.prices[0].amount == 75
    assert preview.seconds == views.shuttles(game).shuttles[0].left == 72
    game.play(71.9)
    assert not views.shuttles(game).reports
    game.play(0.1)
    assert views.shuttles(game).reports


def test_a_team_is_refused_with_all_that_it_lacks(content_of):
    game = begun(content_of("museum"))
    game.do("museum_hire floor_guard")
    reason = starcore.Voice(game).say(game.button("museum_dig shell_bank safe fine_sieve 1").refusal)
    assert "Palaeontologist" in reason
    assert "No Fine sieve" in reason


def test_the_return_summary_lists_what_the_workshop_built(content_of):
    game = wealthy(content_of("museum"))
    game.do("museum_room prehistory craft_room 0 0 3 2")
    game.do("museum_craft drill_plan")
    assert "Rock drill" in [starcore.Voice(game).say(it.text) for it in game.away(600).changes]


@pytest.mark.parametrize("seed", range(2))
def test_the_scripted_player_has_a_set_within_an_hour(content_of, seed):
    game = begun(content_of("museum"), seed)
    Careful(game).visit(58)
    assert game.holds("museum_sets(prehistory) >= 1")
