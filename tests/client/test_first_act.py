"""The return summary's shortcuts, the orb and the ceremony."""

FEAT = """
[achievement.early]
name = "Early"
unlock = true
collect_when = "ascensions >= 1"
rewards = [{ type = "resource", resource = "echoes", amount = 7 }]
"""


def test_the_summary_claims_and_sends_all_again(open_game):
    player = open_game()
    player.give(insights=5)
    player.client.do("research min_1", "start idle_scan", "start idle_refine")
    player.leave(3600)
    player.click("send again")
    assert player.game.holds("total_claims(idle) == 2 and running(idle_scan) and running(idle_refine)")
    assert not player.has("resume")


def test_no_tide_runs_down_behind_the_summary(open_game):
    player = open_game()
    player.wait(430)
    player.leave(3600)
    tide = player.game.entry("tide", "crystal_tide")
    for seconds in (20, 200):
        player.wait(seconds)
    player.click("resume")
    player.wait(0)
    assert player.game.view(tide).remaining == 50
    assert len(player.game.journal) == 1 and not player.has("resume")
    player.wait(20)
    assert player.game.view(tide).remaining == 30


def test_a_click_on_the_core_is_a_pulse_once_there_is_a_coil(open_game):
    player = open_game()
    player.click("orb click")
    assert player.game.holds("uses(core_pulse) == 0")
    player.give(insights=50)
    player.client.do("research auto_decode", "research pulse_coil")
    player.click("orb click")
    assert player.game.holds("uses(core_pulse) == 1")


def test_the_first_ascension_explains_echoes_and_names_what_it_opens(open_game):
    player = open_game(language="en")
    player.give(contact=100)
    player.client.do("prestige ascension")
    player.wait(0)
    assert player.sees("each adds 5%") and player.sees("Listening Room") and not player.sees("Mother Tongue")
    player.press("enter")
    assert not player.sees("each adds 5%")


def test_a_feat_keeps_its_reward_until_it_may_be_collected(open_game, write_pack):
    player = open_game(write_pack(FEAT))
    assert not player.game.button("collect early").enabled
    player.give(ascensions=1)
    assert player.client.do("collect early") and player.game.amount("echoes") == 7
